//! The formats that hold any number of pairs, and are read a pair at a time: scene JSON, tables and traces.

use super::convention::Convention;
use super::error::{Place, ReadError};
use super::stream::TextStream;
use crate::scene::Scene;
use crate::wording::Message;

pub trait LogReader {
    fn next(&mut self, input: &mut TextStream) -> Result<Option<Record>, ReadError>;

    fn describe(&self) -> Description;

    /// Skips a record, and says whether there was one.
    fn skip(&mut self, input: &mut TextStream) -> bool {
        !matches!(self.next(input), Ok(None))
    }

    fn is_json_array(&self) -> bool {
        false
    }
}

/// How a log has been read so far. The first four fields are those of a [`Reading`](super::Reading).
pub struct Description {
    pub read_as: Message,
    pub notes: Vec<Message>,
    pub convention: Option<Convention>,
    pub can_overrule: bool,
    /// Whether each line that is added to the text can be read by itself.
    pub can_grow: bool,
    /// Whether saving the pairs as scene JSON would keep all that the file says.
    pub is_lossless: bool,
}

/// One entry of a log: a pair, or the error in it.
pub struct Record {
    pub line: usize,
    pub scene: Result<Scene, ReadError>,
}

impl Record {
    pub(super) fn new(place: Place, scene: Result<Scene, ReadError>) -> Self {
        Self { line: place.line, scene }
    }
}
