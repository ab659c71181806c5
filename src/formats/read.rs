//! Reads a paste or a file whole.

use super::convention::Convention;
use super::document::Document;
use super::error::ReadError;
use super::format::FileLayout;
use super::limits::{MAX_BYTES, MAX_PAIRS, MAX_SCENE_BYTES};
use super::options::ReadOptions;
use super::reader::Reader;
use super::stream::TextStream;
use crate::Body;
use crate::scene::YAxis;
use crate::wording::{Message, msg};
use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;

/// Ten digits, with the commas between them.
const SHORTEST_ROW_BYTES: usize = 19;

#[derive(Clone, Debug)]
pub struct Reading {
    pub content: Content,
    /// The format, as a noun phrase.
    pub read_as: Message,
    /// What else the reader did, in whole sentences.
    pub notes: Vec<Message>,
    /// The convention that was really used: OpenCV's for its tuples, and none for corners or scenes.
    pub convention: Option<Convention>,
    /// Whether reading again with another convention and [`ReadOptions::overrule`] could change it.
    pub can_overrule: bool,
}

#[derive(Clone, Debug)]
pub enum Content {
    /// Exactly one shape, and the direction of y where its format has one.
    Shape {
        shape: Body,
        y_axis: Option<YAxis>,
    },
    Pairs(Document),
}

impl Content {
    pub(crate) fn into_first_pair(self) -> Option<crate::scene::Scene> {
        match self {
            Self::Pairs(document) => document.pairs.into_iter().next(),
            Self::Shape { .. } => None,
        }
    }
}

/// Reads a paste, of at most 1 MiB unless it is a scene.
pub fn read_text(text: &str, options: ReadOptions) -> Result<Reading, ReadError> {
    let is_object = text.trim_start_matches('\u{feff}').trim_start().starts_with('{');
    if text.len() > if is_object { MAX_SCENE_BYTES } else { MAX_BYTES } {
        return Err(ReadError::new(msg!("read-too-long")));
    }
    read_bytes(text.as_bytes(), options)
}

pub fn read_file(path: &Path, options: ReadOptions) -> Result<Reading, ReadError> {
    read_bytes(open_counted(path, options, |_| true)?, options)
}

/// Reads a stream in any encoding.
pub fn read_bytes(bytes: impl Read, options: ReadOptions) -> Result<Reading, ReadError> {
    let mut input = TextStream::new(bytes);
    let mut reader = Reader::open(&mut input, options)?;
    let content = match reader.format.lone_shape() {
        Some((shape, y_axis)) => Content::Shape { shape, y_axis },
        None => Content::Pairs(Document::gather(&mut reader)?),
    };
    let (convention, can_overrule) = (reader.convention(), reader.format.can_overrule());
    Ok(Reading { content, read_as: reader.read_as(), notes: reader.notes(), convention, can_overrule })
}

/// Opens a file whose pairs will not be kept, so that only an array has a limit on their number.
pub fn open_to_stream(path: &Path, options: ReadOptions) -> Result<File, ReadError> {
    open_counted(path, options, |reader| reader.format.layout() == Some(FileLayout::Array))
}

/// Counts the pairs of a large file first, so that too many are refused before they fill the memory.
fn open_counted(path: &Path, options: ReadOptions, is_limited: fn(&Reader) -> bool) -> Result<File, ReadError> {
    let mut file = File::open(path)?;
    let metadata = file.metadata()?;
    if metadata.is_file() && metadata.len() > (MAX_PAIRS * SHORTEST_ROW_BYTES) as u64 {
        let is_too_long = |reader: Reader| is_limited(&reader) && reader.count_up_to(MAX_PAIRS + 1) > MAX_PAIRS;
        if Reader::open(&mut TextStream::new(&file), options).is_ok_and(is_too_long) {
            return Err(ReadError::new(msg!("read-too-many-pairs")));
        }
        file.rewind()?;
    }
    Ok(file)
}
