//! Everything outside the program, behind one trait.

pub mod desktop;

use crate::editor::{Effect, Reply, Startup};
use std::path::PathBuf;

/// Files, the clipboard, storage between runs, the user's program, and the clock. No program outlives it.
pub trait Host {
    /// With no `file`, it takes up the work that the last run left.
    fn start_up(&mut self, file: Option<PathBuf>) -> Startup;

    /// Returns at once. A slow effect holds up no other.
    fn request(&mut self, effect: Effect);

    fn has_reply(&mut self) -> bool;

    fn take_reply(&mut self) -> Option<Reply>;

    /// Since the host was made.
    fn seconds(&self) -> f64;
}
