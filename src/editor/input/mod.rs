//! The pointer and the keys, and the gestures that they make.

mod bindings;
mod drag;
mod held_keys;
mod state;

#[cfg(test)]
pub use bindings::all as all_bindings;
pub use bindings::{HELP, command_for, shortcut_of};
pub use state::{Input, InputState, KeyPress};
