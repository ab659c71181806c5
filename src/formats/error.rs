//! Why some input was refused, and where.

use crate::InputError;
use crate::wording::{Message, input_error, msg, printable};
use glam::DVec2;
use std::io;

#[derive(Clone, Debug, PartialEq)]
pub struct ReadError {
    pub remedy: Option<Remedy>,
    place: Option<Place>,
    cause: Message,
    topic: Option<Box<str>>,
    is_upright: bool,
    /// The input has invalid bytes, which may be the real cause.
    has_encoding_note: bool,
    /// How many later errors of a log had the same cause.
    pub(super) repeats: usize,
}

/// An option that would fix the error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Convention,
    Hull,
}

/// Both count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

/// An error at a byte offset in a text whose own place is not known yet.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fault {
    pub at: usize,
    pub cause: Message,
    pub remedy: Option<Remedy>,
    /// Distinguishes errors with the same message: the field that it is about, or the form
    /// of the text that needs a convention.
    pub topic: Option<Box<str>>,
    /// The convention that it needs is one of four numbers.
    pub is_upright: bool,
}

impl ReadError {
    pub(super) fn new(cause: Message) -> Self {
        Self { remedy: None, place: None, cause, topic: None, is_upright: false, has_encoding_note: false, repeats: 0 }
    }

    pub(super) fn at(place: Place, cause: Message) -> Self {
        Self { place: Some(place), ..Self::new(cause) }
    }

    pub(crate) fn with_encoding_note(self, has_invalid_bytes: bool) -> Self {
        Self { has_encoding_note: has_invalid_bytes && self.cause != msg!("read-binary"), ..self }
    }

    /// The place and the cause, and in a file of many pairs how often the cause came again.
    pub fn message(&self) -> Message {
        let mut first = match self.place {
            Some(Place { line, column }) => msg!("read-at", line = line, column = column, cause = self.cause.clone()),
            None => self.cause.clone(),
        };
        if self.has_encoding_note {
            first = first.then(msg!("read-note-encoding"));
        }
        if self.repeats == 0 { first } else { msg!("read-again", error = first, count = self.repeats) }
    }

    /// The number of repeats alone, for when the first error has been reported already.
    pub(crate) fn repeats(&self) -> Option<Message> {
        let line = self.place.map_or(1, |place| place.line);
        (self.repeats > 0).then(|| msg!("read-again-since", line = line, count = self.repeats))
    }

    /// With [`Remedy::Convention`], a short key for the form of the text, fit to be stored. It depends on
    /// the types, brackets, separators and fields, and not on the numbers, the variables or how many
    /// shapes there are.
    pub fn form(&self) -> Option<&str> {
        self.topic.as_deref().filter(|_| self.remedy == Some(Remedy::Convention))
    }

    /// With [`Remedy::Convention`], whether it needs one of four numbers.
    pub fn is_upright(&self) -> bool {
        self.is_upright
    }

    /// The same for errors that differ only in their places and in the values that they quote.
    pub(super) fn cause_key(&self) -> String {
        format!("{} {}", self.cause.id(), self.topic.as_deref().unwrap_or_default())
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::new(match error.kind() {
            io::ErrorKind::NotFound => msg!("read-not-found"),
            io::ErrorKind::PermissionDenied => msg!("read-denied"),
            io::ErrorKind::IsADirectory => msg!("read-folder"),
            _ => msg!("read-failed", reason = error.to_string()),
        })
    }
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    /// Where a text that starts here ends.
    pub fn after(self, text: &str) -> Self {
        match text.rsplit_once('\n') {
            Some((above, last)) => {
                Self { line: self.line + above.matches('\n').count() + 1, column: last.chars().count() + 1 }
            }
            None => Self { line: self.line, column: self.column + text.chars().count() },
        }
    }
}

impl Fault {
    pub fn new(at: usize, cause: Message) -> Self {
        Self { at, cause, remedy: None, topic: None, is_upright: false }
    }

    pub fn of_input(at: usize, error: InputError) -> Self {
        let is_mended_by_hull = matches!(
            error,
            InputError::CrossesItself(..) | InputError::TouchesItself(..) | InputError::RadiusOnConcave
        );
        Self { remedy: is_mended_by_hull.then_some(Remedy::Hull), ..Self::new(at, input_error(error)) }
    }

    /// The convex hull is not offered for a tiny loop, since it would destroy the outline.
    pub fn of_outline(at: usize, error: InputError, outline: &[DVec2]) -> Self {
        error.tiny_loop(outline).map_or_else(|| Self::of_input(at, error), |advice| Self::new(at, advice))
    }

    pub fn wrong_value(at: usize, field: &str, wanted: Message, text: &str) -> Self {
        Self::new(at, msg!("read-wrong-value", name = field, wanted = wanted, text = excerpt(text))).about(field)
    }

    pub fn missing(at: usize, field: &str) -> Self {
        Self::new(at, msg!("read-json-missing", name = field)).about(field)
    }

    pub fn needs_convention(at: usize, cause: Message, form: &str) -> Self {
        Self { remedy: Some(Remedy::Convention), ..Self::new(at, cause) }.about(form)
    }

    pub fn needs_upright_convention(at: usize, cause: Message, form: &str) -> Self {
        Self { is_upright: true, ..Self::needs_convention(at, cause, form) }
    }

    pub fn about(self, topic: &str) -> Self {
        Self { topic: Some(printable(topic, 160).into()), ..self }
    }

    /// The error, given the text and the place at which that starts.
    pub fn within(self, text: &str, start: Place) -> ReadError {
        Locator::new(text, start).error(self)
    }
}

/// Turns offsets in a text into places. Offsets that come in order walk the text only once.
pub(super) struct Locator<'a> {
    text: &'a str,
    start: Place,
    last: (usize, Place),
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str, start: Place) -> Self {
        Self { text, start, last: (0, start) }
    }

    pub fn place(&mut self, at: usize) -> Place {
        let at = self.text.floor_char_boundary(at);
        let (from, place) = if at < self.last.0 { (0, self.start) } else { self.last };
        self.last = (at, place.after(&self.text[from..at]));
        self.last.1
    }

    pub fn error(&mut self, Fault { at, cause, remedy, topic, is_upright }: Fault) -> ReadError {
        ReadError { remedy, topic, is_upright, ..ReadError::at(self.place(at), cause) }
    }
}

/// The number at an offset, unless it is too large or not finite.
pub(super) fn within_limit(at: usize, number: f64) -> Result<f64, Fault> {
    InputError::check_number(number).map(|()| number).map_err(|error| Fault::of_input(at, error))
}

/// The start of the user's text, to quote in an error.
pub(super) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 32;
    let mut lines = text[..text.floor_char_boundary(16 * LENGTH)].lines();
    let mut start = lines.next().unwrap_or_default().trim_end().to_owned();
    // A bracket on a line of its own tells nothing.
    if start.ends_with(['[', '{', '(']) {
        start.extend(lines.map(str::trim));
    }
    printable(&start, LENGTH)
}

/// Where a slice of a text starts in it.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
