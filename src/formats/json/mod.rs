//! The scene's own format.

mod fields;
mod file;
mod layout;
mod outline;
mod read;
mod version;
mod write;

pub use file::open;
pub use read::{check_length, expect_named};
pub use write::{on_lines, on_one_line, relation_name};
