//! A buffered stream of text with a bounded look-ahead, which tracks its line and column.

use super::encoding::Decoder;
use super::error::{Place, ReadError};
use super::limits::MAX_SCENE_BYTES;
use crate::wording::msg;
use std::io::{ErrorKind, Read};

const CHUNK_BYTES: usize = 64 << 10;
const BYTE_ORDER_MARK: char = '\u{feff}';
/// Markdown's code fence, which is often copied with the code.
pub const FENCE: &str = "```";

/// The length of the blank lines, comments and fences at the start of a text.
pub fn preamble_length(text: &str) -> usize {
    let is_preamble =
        |line: &&str| line.trim().is_empty() || [FENCE, "//", "#"].iter().any(|mark| line.starts_with(mark));
    text.split_inclusive('\n').take_while(is_preamble).map(str::len).sum()
}

pub struct TextStream<'a> {
    /// `None` once it has ended or failed.
    reader: Option<Box<dyn Read + 'a>>,
    chunk: Vec<u8>,
    decoder: Decoder,
    buffer: String,
    /// How much of the buffer has been consumed.
    start: usize,
    place: Place,
    /// The current line was refused for its length, and its remainder is yet to be skipped.
    in_long_line: bool,
    /// More may be fed to it, so a line or a character that is cut short waits for its end.
    may_grow: bool,
}

impl<'a> TextStream<'a> {
    pub fn new(reader: impl Read + 'a) -> Self {
        Self {
            reader: Some(Box::new(reader)),
            chunk: vec![0; CHUNK_BYTES],
            decoder: Decoder::new(),
            buffer: String::new(),
            start: 0,
            place: Place::START,
            in_long_line: false,
            may_grow: false,
        }
    }

    /// Goes on with more bytes of a file that is still being written.
    pub(super) fn feed(&mut self, reader: impl Read + 'a) {
        self.reader = Some(Box::new(reader));
        self.may_grow = true;
    }

    /// The text that has been read and not consumed.
    pub fn ahead(&self) -> &str {
        &self.buffer[self.start..]
    }

    pub(super) fn place(&self) -> Place {
        self.place
    }

    /// The current line.
    pub fn line(&self) -> usize {
        self.place.line
    }

    pub(super) fn may_grow(&self) -> bool {
        self.may_grow
    }

    pub fn has_invalid_bytes(&self) -> bool {
        self.decoder.has_invalid_bytes
    }

    /// Reads until more than this many bytes are ahead, and says whether there were as many.
    pub(super) fn look_past(&mut self, bytes: usize) -> Result<bool, ReadError> {
        while self.ahead().len() <= bytes {
            let Some(reader) = &mut self.reader else { return Ok(false) };
            let count = match reader.read(&mut self.chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => {
                    self.abandon();
                    return Err(error.into());
                }
                Ok(count) => count,
            };
            if count == 0 {
                self.reader = None;
                if self.may_grow {
                    return Ok(false);
                }
            }
            self.buffer.drain(..std::mem::take(&mut self.start));
            self.decoder.decode(&self.chunk[..count], &mut self.buffer);
        }
        Ok(true)
    }

    pub(super) fn consume(&mut self, bytes: usize) -> &str {
        let text = &self.buffer[self.start..self.start + bytes];
        self.start += bytes;
        self.place = self.place.after(text);
        text
    }

    /// Ends the input here.
    pub(super) fn abandon(&mut self) {
        (self.reader, self.start) = (None, self.buffer.len());
    }

    /// Consumes white space, and gives the character after it.
    pub(super) fn skip_space(&mut self) -> Result<Option<char>, ReadError> {
        while self.look_past(0)? {
            let rest = self.ahead().trim_start_matches(|next: char| next.is_whitespace() || next == BYTE_ORDER_MARK);
            let next = rest.chars().next();
            self.consume(self.ahead().len() - rest.len());
            if next.is_some() {
                return Ok(next);
            }
        }
        Ok(None)
    }

    /// Gives the length of the first line that is not blank, or 0 where there is none.
    pub(super) fn skip_blank_lines(&mut self) -> Result<usize, ReadError> {
        loop {
            self.skip_byte_order_marks()?;
            let length = self.line_end(0)?;
            if self.ahead().is_empty() || length > MAX_SCENE_BYTES || !self.ahead()[..length].trim().is_empty() {
                return Ok(length);
            }
            self.consume_line(length);
        }
    }

    /// Concatenated files have one at the start of each part.
    fn skip_byte_order_marks(&mut self) -> Result<(), ReadError> {
        while self.look_past(0)? && self.ahead().starts_with(BYTE_ORDER_MARK) {
            self.start += BYTE_ORDER_MARK.len_utf8();
        }
        Ok(())
    }

    /// The length of the current line without its end, or `None` at the end of the input. A line
    /// past the limit is an error, and the next call goes on after it.
    pub(super) fn line_length(&mut self, limit: usize) -> Result<Option<usize>, ReadError> {
        while self.in_long_line && self.look_past(0)? {
            let end = self.ahead().find('\n');
            self.in_long_line = end.is_none();
            self.consume(end.map_or(self.ahead().len(), |end| end + 1));
        }
        self.skip_byte_order_marks()?;
        let length = self.line_end(0)?;
        if length > limit {
            self.in_long_line = true;
            return Err(ReadError::at(self.place, msg!("read-too-long")));
        }
        let is_line = if self.may_grow { length < self.ahead().len() } else { !self.ahead().is_empty() };
        Ok(is_line.then_some(length))
    }

    /// The first line end from an offset on. Where there is none, the search stops past the limit.
    pub(super) fn line_end(&mut self, mut from: usize) -> Result<usize, ReadError> {
        loop {
            if let Some(end) = self.ahead()[from..].find('\n') {
                return Ok(from + end);
            }
            from = self.ahead().len();
            if from > MAX_SCENE_BYTES || !self.look_past(from)? {
                return Ok(from);
            }
        }
    }

    /// Consumes a line of a known length, and its end.
    pub(super) fn consume_line(&mut self, length: usize) -> &str {
        &self.consume((length + 1).min(self.ahead().len()))[..length]
    }
}
