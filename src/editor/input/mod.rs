//! The pointer and the keys, and the gestures that they make.

mod bindings;
mod browser_keys;
mod drag;
mod held_keys;
mod state;
mod touch;

#[cfg(test)]
pub use bindings::all as all_bindings;
pub use bindings::{HELP, command_for, shortcut_of};
#[cfg(target_family = "wasm")]
pub use browser_keys::is_free_in_browser;
pub use state::{Input, InputState, KeyPress};
pub use touch::Fingers;
