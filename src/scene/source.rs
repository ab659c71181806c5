//! Tells the format from the content, and then gives the pairs one at a time.

use super::error::ReadError;
use super::input::Input;
use super::json::{self, Layout, Splitter};
use super::limits::MAX_BYTES;
use super::{ReadOptions, Scene};
use crate::wording::{Message, msg};

pub struct Source<'a, 'r> {
    input: &'a mut Input<'r>,
    options: ReadOptions,
    splitter: Splitter,
}

/// A pair, or what stood in place of one.
pub struct Record {
    pub line: usize,
    pub scene: Result<Scene, ReadError>,
    /// The text of a JSON scene that was refused, unless it was past keeping.
    pub refused_text: Option<String>,
}

impl<'a, 'r> Source<'a, 'r> {
    pub fn open(input: &'a mut Input<'r>, options: ReadOptions) -> Result<Self, ReadError> {
        let length = input.line_length()?.unwrap_or(0);
        let layout = if json::is_scene_line(&input.ahead()[..length]) {
            Layout::Lines
        } else {
            input.look_past(MAX_BYTES)?;
            Layout::of(input.ahead()).ok_or_else(|| ReadError::new(msg!("read-no-shape")))?
        };
        Ok(Self { input, options, splitter: Splitter::new(layout) })
    }

    pub fn read_as(&self) -> Message {
        msg!("read-as-scene")
    }

    pub fn notes(&self) -> Vec<Message> {
        self.input.is_encoding_guessed().then(|| msg!("read-note-encoding")).into_iter().collect()
    }

    pub(super) fn layout(&self) -> Option<Layout> {
        Some(self.splitter.layout)
    }

    pub(super) fn is_encoding_guessed(&self) -> bool {
        self.input.is_encoding_guessed()
    }
}

impl Iterator for Source<'_, '_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        Some(match self.splitter.next(self.input).transpose()? {
            Ok((place, text)) => {
                let scene = json::read_scene(text, self.options).map_err(|fault| fault.within(text, place));
                Record { line: place.line, refused_text: scene.is_err().then(|| text.to_owned()), scene }
            }
            Err(error) => Record { line: self.input.place().line, scene: Err(error), refused_text: None },
        })
    }
}
