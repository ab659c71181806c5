//! Decides a text's format, once, and then gives a log's pairs one at a time.

use super::error::ReadError;
use super::log::{Description, LogReader, Record};
use super::options::{ReadOptions, Siblings};
use super::reading::Reading;
use super::stream::TextStream;
use super::{console, json, objects, paste, table};
use crate::wording::msg;

pub enum Opened {
    /// Its pairs are still ahead in the input.
    Log(Box<dyn LogReader>),
    /// A label file, a level or a paste, which is parsed in one go.
    Whole(Box<Reading>),
}

/// If this fails, the text that it looked at is still ahead in the input.
pub fn open(input: &mut TextStream, options: ReadOptions, siblings: Siblings) -> Result<Opened, ReadError> {
    let opened = try_formats(input, options, siblings);
    let mut opened = opened.map_err(|error| error.with_encoding_note(input.has_invalid_bytes()))?;
    if let Opened::Whole(reading) = &mut opened {
        reading.notes.extend(input.has_invalid_bytes().then(|| msg!("read-note-encoding")));
        reading.notes.extend(reading.is_unscaled().then(|| msg!("labels-note-stretched")));
        if let Some(size) = options.image_size {
            reading.scale_to(size, msg!("labels-note-scaled"))?;
        }
    }
    Ok(opened)
}

/// Each format looks at the start of the text and gives `None` if it is not its own. The first that
/// recognises the text is the only one to parse it, so its error is final.
fn try_formats(input: &mut TextStream, options: ReadOptions, siblings: Siblings) -> Result<Opened, ReadError> {
    let whole = |reading| Opened::Whole(Box::new(reading));
    if input.skip_blank_lines()? == 0 {
        return Err(ReadError::new(msg!("read-empty")));
    }
    // JSON comes first: it alone may be answered before more input is read. It then fills the look-ahead.
    if let Some(reading) = objects::json::read(input, options, siblings)? {
        return Ok(whole(reading));
    }
    if let Some(log) = json::open(input, options)? {
        return Ok(Opened::Log(log));
    }
    if let Some(reading) = objects::xml::read(input, options, siblings)? {
        return Ok(whole(reading));
    }
    if let Some(log) = console::open(input) {
        return Ok(Opened::Log(log));
    }
    // YOLO's lines would pass for rows of a table.
    for read in [objects::dota::read, objects::yolo::read] {
        if let Some(reading) = read(input, options)? {
            return Ok(whole(reading));
        }
    }
    if let Some(log) = table::open(input, options)? {
        return Ok(Opened::Log(log));
    }
    paste::read(input, options).map(whole).map_err(|error| objects::foreign::blame_format(input.ahead(), error))
}

/// For counting pairs, which is no reason to parse a file of many shapes.
pub(super) fn open_log(input: &mut TextStream, options: ReadOptions) -> Result<Option<Box<dyn LogReader>>, ReadError> {
    json::open(input, options)?.map_or_else(|| table::open(input, options), |log| Ok(Some(log)))
}

/// The records of a log.
pub struct Reader<'a> {
    pub input: TextStream<'a>,
    pub log: Box<dyn LogReader>,
}

impl Reader<'_> {
    pub fn describe(&self) -> Description {
        let mut description = self.log.describe();
        if self.input.has_invalid_bytes() {
            description.notes.push(msg!("read-note-encoding"));
            description.is_lossless = false;
        }
        description
    }

    /// Whether all the input that has come so far has been read.
    pub fn has_caught_up(&self) -> bool {
        self.input.ahead().is_empty()
    }
}

impl Iterator for Reader<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let record = self.log.next(&mut self.input).transpose()?;
        let Record { line, scene } = record.unwrap_or_else(|error| Record::new(self.input.place(), Err(error)));
        Some(Record { line, scene: scene.map_err(|error| error.with_encoding_note(self.input.has_invalid_bytes())) })
    }
}
