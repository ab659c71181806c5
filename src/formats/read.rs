//! Reads a paste or a file into memory.

use super::error::ReadError;
use super::limits::{MAX_BYTES, MAX_PAIRS, MAX_SCENE_BYTES};
use super::log::Description;
use super::options::{ReadOptions, Siblings};
use super::pair_file::PairFile;
use super::problems::Problems;
use super::reader::{Opened, Reader, open, open_log};
use super::reading::{Content, Reading};
use super::stream::TextStream;
use crate::wording::msg;
use std::io::Read;

/// Reads a paste, of at most 1 MiB unless it is a scene.
pub fn read_text(text: &str, options: ReadOptions) -> Result<Reading, ReadError> {
    let is_object = text.trim_start_matches('\u{feff}').trim_start().starts_with('{');
    if text.len() > if is_object { MAX_SCENE_BYTES } else { MAX_BYTES } {
        return Err(ReadError::new(msg!("read-too-long")));
    }
    read_bytes(text.as_bytes(), options).map(|reading| Reading { content: reading.content.pasted(), ..reading })
}

/// Reads the bytes of a file. A log fails, with its first problem, only if no pair can be read.
pub fn read_bytes(bytes: impl Read, options: ReadOptions) -> Result<Reading, ReadError> {
    read_bytes_with(bytes, options, &|_| None)
}

/// Like [`read_bytes`], for a file that may refer to others.
pub fn read_bytes_with(bytes: impl Read, options: ReadOptions, siblings: Siblings) -> Result<Reading, ReadError> {
    let mut input = TextStream::new(bytes);
    let mut reader = match open(&mut input, options, siblings)? {
        Opened::Log(log) => Reader { input, log },
        Opened::Whole(reading) => return Ok(*reading),
    };
    let file = PairCollector::default().collect(&mut reader)?;
    if file.pairs.is_empty() {
        return Err(file.first_problem());
    }
    let Description { read_as, notes, convention, can_overrule, .. } = reader.describe();
    Ok(Reading { content: Content::Pairs(file), read_as, notes, convention, can_overrule })
}

/// Sorts a log's records into pairs and problems, in one go or a piece at a time.
#[derive(Default)]
pub(super) struct PairCollector {
    problems: Problems,
    record_count: usize,
}

impl PairCollector {
    /// The pairs up to where the reader stops, with the problems of all pieces so far.
    pub fn collect(&mut self, reader: &mut Reader) -> Result<PairFile, ReadError> {
        let mut pairs = Vec::new();
        for record in reader.by_ref() {
            self.record_count += 1;
            match record.scene {
                _ if self.record_count > MAX_PAIRS => return Err(ReadError::new(msg!("read-too-many-pairs"))),
                Ok(scene) => pairs.push(scene),
                Err(problem) => _ = self.problems.add(&problem),
            }
        }
        let (Description { can_grow, is_lossless, .. }, problem_count) = (reader.describe(), self.problems.count);
        let is_scene_json = is_lossless && problem_count == 0;
        Ok(PairFile { pairs, problems: self.problems.firsts.clone(), problem_count, is_scene_json, can_grow })
    }
}

/// Which files are held to the limit on pairs.
#[derive(Clone, Copy, PartialEq)]
pub enum PairLimit {
    AnyFile,
    ArraysOnly,
}

impl PairLimit {
    /// A shorter file cannot be past the limit: a row has at least ten digits and the commas between them.
    pub const MIN_BYTES: u64 = 19 * MAX_PAIRS as u64;

    /// Counts the pairs without keeping them, so that too many are refused before they fill the memory.
    pub fn check(self, bytes: impl Read, options: ReadOptions) -> Result<(), ReadError> {
        let mut input = TextStream::new(bytes);
        if let Ok(Some(mut log)) = input.skip_blank_lines().and_then(|_| open_log(&mut input, options))
            && (self == Self::AnyFile || log.is_json_array())
            && (0..=MAX_PAIRS).all(|_| log.skip(&mut input))
        {
            return Err(ReadError::new(msg!("read-too-many-pairs")));
        }
        Ok(())
    }
}
