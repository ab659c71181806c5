//! Bytes to scenes and back. Each format has one strict reader, and `paste` is the one lenient reader.

pub(crate) mod bitmap;
mod convention;
mod copy;
mod document;
mod encoding;
mod error;
mod format;
mod hints;
mod json;
mod limits;
mod objects;
mod options;
mod paste;
mod problems;
mod read;
mod reader;
mod stream;
mod table;
mod unread;
mod vocabulary;

pub use bitmap::{Picture, Tile, parse_image_size};
pub use convention::Convention;
pub(crate) use convention::Meaning;
pub use copy::CopyFormat;
pub use document::Document;
pub use error::{ReadError, Remedy};
pub(crate) use json::relation_name;
use objects::yolo;
pub use objects::{FoundPicture, ObjectFile, find_picture};
pub use options::ReadOptions;
pub(crate) use problems::Problems;
pub(crate) use read::open_to_stream;
pub use read::{Content, Reading, read_bytes, read_file, read_text};
pub(crate) use reader::Reader;
pub(crate) use stream::TextStream;
