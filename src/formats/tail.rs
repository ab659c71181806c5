//! Reads a log that is still being written, a piece at a time.

use super::error::ReadError;

use super::options::ReadOptions;
use super::pair_file::PairFile;
use super::read::PairCollector;
use super::reader::{Opened, Reader, open};
use super::stream::TextStream;
use crate::wording::msg;
use std::io::Read;

/// It keeps its place between pieces: the encoding, the line number, a table's columns and half a line.
pub struct Tail {
    options: ReadOptions,
    /// Set once the format is known, from the first piece.
    started: Option<(Reader<'static>, PairCollector)>,
}

impl Tail {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, started: None }
    }

    /// The pairs on the lines that this piece ends, and the problems of the whole file so far.
    pub fn read(&mut self, piece: impl Read + 'static) -> Result<PairFile, ReadError> {
        if let Some((reader, collector)) = &mut self.started {
            reader.input.feed(piece);
            return collector.collect(reader);
        }
        let mut input = TextStream::new(std::io::empty());
        input.feed(piece);
        let (reader, collector) = match open(&mut input, self.options, &|_| None)? {
            Opened::Log(log) if log.describe().can_grow => {
                self.started.insert((Reader { input, log }, PairCollector::default()))
            }
            _ => return Err(ReadError::new(msg!("follow-other-format"))),
        };
        collector.collect(reader)
    }

    pub fn has_half_a_line(&self) -> bool {
        self.started.as_ref().is_some_and(|(reader, _)| !reader.has_caught_up())
    }
}
