//! The document: a pair of shapes, and how it is read and written.

mod convention;
mod copy;
mod document;
mod encoding;
mod error;
mod input;
mod json;
mod limits;
mod model;
mod read;
mod save;
mod source;
mod table;
mod text;

pub use convention::Convention;
pub use copy::CopyFormat;
pub use document::Document;
pub(crate) use error::is_unprintable;
pub use error::{ReadError, Remedy, input_error, printable};
pub(crate) use input::Input;
pub(crate) use json::relation_name;
pub use model::{Expect, Scene, View, YAxis};
pub(crate) use read::open_to_stream;
pub use read::{Content, ReadOptions, Reading, read_bytes, read_file, read_text};
pub use save::write_atomically;
pub(crate) use source::Source;
