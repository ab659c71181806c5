//! A file of many pairs, be it a log or a deck: its list, and turning, playing and following it.

mod command;
mod follow;
mod list;
mod play;
mod state;

pub use command::{LogCommand, PageCommand};
pub use follow::FileChange;
pub use state::Pages;
