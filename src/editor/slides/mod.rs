//! Making a deck, and presenting it. A deck is a file of pairs of which some have a `slide`.

mod command;
mod on_show;

pub use command::{SlideCommand, SlideWords};
pub use on_show::SlideOnShow;
