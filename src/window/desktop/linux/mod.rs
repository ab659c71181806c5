//! What miniquad leaves undone on X11.

mod display;
mod drops;

pub use display::{InputWatch, check_display};
pub use drops::watch_drops;
