//! Reads a log that is still being written, a piece at a time.

use super::document::{Envelope, Gatherer};
use super::error::ReadError;
use super::format::FormatReader;
use super::options::ReadOptions;
use super::reader::Reader;
use super::stream::TextStream;
use crate::scene::Scene;
use crate::wording::msg;
use std::io::Read;

/// It keeps its place between pieces: the encoding, the line number, a table's columns and half a line.
pub struct Tail {
    input: TextStream<'static>,
    options: ReadOptions,
    /// Once the first piece has told the format.
    started: Option<(Box<dyn FormatReader>, Gatherer)>,
}

impl Tail {
    pub fn new(options: ReadOptions) -> Self {
        Self { input: TextStream::new(std::io::empty()), options, started: None }
    }

    /// The pairs on the lines that this piece ends, and the envelope of the whole file so far.
    pub fn read(&mut self, piece: impl Read + 'static) -> Result<(Vec<Scene>, Envelope), ReadError> {
        self.input.feed(piece);
        let (mut reader, mut gatherer) = match self.started.take() {
            Some((format, gatherer)) => (Reader::resume(&mut self.input, format), gatherer),
            None => {
                let reader = Reader::open(&mut self.input, self.options)?;
                if !reader.format.can_grow() {
                    return Err(ReadError::new(msg!("follow-other-format")));
                }
                let gatherer = Gatherer::new(&reader);
                (reader, gatherer)
            }
        };
        let gathered = gatherer.gather(&mut reader);
        self.started = Some((reader.format, gatherer));
        gathered
    }

    pub fn has_half_a_line(&self) -> bool {
        self.input.holds_back()
    }
}
