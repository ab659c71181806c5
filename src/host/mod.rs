//! Everything outside the program, behind one trait. The files beside this one serve every host.

#[cfg(target_family = "wasm")]
#[warn(dead_code, unused_imports)]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod reading;
mod stored_settings;
mod stored_work;
mod writing;

use crate::editor::{Effect, Reply};

/// Files, the clipboard, storage between runs, the user's program, and the clock. No program outlives it.
pub trait Host {
    /// Returns at once. A slow effect holds up no other.
    fn request(&mut self, effect: Effect);

    fn has_reply(&mut self) -> bool;

    fn take_reply(&mut self) -> Option<Reply>;

    /// Since the host was made.
    fn seconds(&self) -> f64;
}
