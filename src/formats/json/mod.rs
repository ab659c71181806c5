//! The scene's own format.

mod fields;
mod layout;
mod outline;
mod read;
mod write;

pub use layout::{Layout, Splitter, is_scene_line};
pub use read::{expect_named, read_scene};
pub use write::{on_lines, on_one_line, relation_name};
