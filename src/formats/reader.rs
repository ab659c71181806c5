//! Tells the format from the content, and then gives the pairs one at a time.

use super::ReadOptions;
use super::error::{Place, ReadError};
use super::json::{self, Layout, Splitter};
use super::limits::MAX_BYTES;
use super::paste::{self, Found, Shapes};
use super::stream::TextStream;
use super::table::Table;
use crate::scene::Scene;
use crate::wording::{Message, msg};

pub struct Reader<'a, 'r> {
    input: &'a mut TextStream<'r>,
    options: ReadOptions,
    format: Format,
}

enum Format {
    Json(Splitter),
    Table(Box<Table>),
    Text { shapes: Box<Shapes>, is_taken: bool },
}

/// A pair, or what stood in place of one.
pub struct Record {
    pub line: usize,
    pub scene: Result<Scene, ReadError>,
    /// The text of a JSON scene that was refused, unless it was past keeping.
    pub refused_text: Option<String>,
}

impl Record {
    pub(super) fn new(place: Place, scene: Result<Scene, ReadError>) -> Self {
        Self { line: place.line, scene, refused_text: None }
    }
}

impl Format {
    fn of(input: &mut TextStream, options: ReadOptions) -> Result<Self, ReadError> {
        let length = input.skip_blank_lines()?;
        if length == 0 {
            return Err(ReadError::new(msg!("read-empty")));
        }
        // Looking no further lets a program write one scene and wait for its answer.
        let line = &input.ahead()[..length];
        if json::is_scene_line(line) || length > MAX_BYTES && line.starts_with('{') {
            return Ok(Self::Json(Splitter::new(Layout::Lines)));
        }
        let is_long = input.look_past(MAX_BYTES)?;
        if let Some(splitter) = Splitter::open(input) {
            return Ok(Self::Json(splitter));
        }
        if let Some(table) = Table::open(input, options.convention)? {
            return Ok(Self::Table(Box::new(table)));
        }
        let text = input.ahead();
        if text.contains('\0') {
            return Err(ReadError::new(msg!("read-binary")));
        }
        if is_long {
            return Err(ReadError::new(msg!("read-too-long")));
        }
        let shapes = paste::read_shapes(text, options).map_err(|fault| fault.within(text, input.place()))?;
        let shapes = shapes.ok_or_else(|| ReadError::new(msg!("read-no-shape")))?;
        Ok(Self::Text { shapes: Box::new(shapes), is_taken: false })
    }
}

impl<'a, 'r> Reader<'a, 'r> {
    /// Where this fails, the text that it looked at is still ahead in the input.
    pub fn open(input: &'a mut TextStream<'r>, options: ReadOptions) -> Result<Self, ReadError> {
        Ok(Self { format: Format::of(input, options)?, input, options })
    }

    pub fn read_as(&self) -> Message {
        match &self.format {
            Format::Json(_) => msg!("read-as-scene"),
            Format::Table(table) => table.read_as(),
            Format::Text { shapes, .. } => shapes.read_as.clone(),
        }
    }

    /// What the reader has done so far that people should know.
    pub fn notes(&self) -> Vec<Message> {
        let mut notes = match &self.format {
            Format::Json(_) => Vec::new(),
            Format::Table(table) => table.notes(),
            Format::Text { shapes, .. } => shapes.notes.clone(),
        };
        notes.extend(self.input.is_encoding_guessed().then(|| msg!("read-note-encoding")));
        notes
    }

    /// The shape of a text that holds only one.
    pub(super) fn lone_shape(&self) -> Option<&Found> {
        match &self.format {
            Format::Text { shapes, .. } if shapes.b.is_none() => Some(&shapes.a),
            _ => None,
        }
    }

    pub(super) fn layout(&self) -> Option<Layout> {
        if let Format::Json(splitter) = &self.format { Some(splitter.layout) } else { None }
    }

    /// Whether some of the file so far is in no record as it was written.
    pub(super) fn has_lost_text(&self) -> bool {
        self.input.is_encoding_guessed() || matches!(&self.format, Format::Json(splitter) if splitter.has_skipped)
    }

    fn next_record(&mut self) -> Result<Option<Record>, ReadError> {
        Ok(match &mut self.format {
            Format::Json(splitter) => splitter.next(self.input)?.map(|(place, text)| {
                let scene = json::read_scene(text, self.options).map_err(|fault| fault.within(text, place));
                Record {
                    refused_text: (scene.is_err() && splitter.layout.can_keep(text)).then(|| text.to_owned()),
                    ..Record::new(place, scene)
                }
            }),
            Format::Table(table) => table.next(self.input)?,
            Format::Text { shapes, is_taken } => {
                (!std::mem::replace(is_taken, true)).then(|| Record::new(self.input.place(), pair(shapes)))
            }
        })
    }

    /// Counts up to this many records, which for JSON is much quicker than reading them.
    pub(super) fn count_up_to(mut self, most: usize) -> usize {
        let Format::Json(splitter) = &mut self.format else { return self.take(most).count() };
        (0..most).take_while(|_| !matches!(splitter.next(self.input), Ok(None))).count()
    }
}

fn pair(shapes: &Shapes) -> Result<Scene, ReadError> {
    let (a, Some(b)) = (&shapes.a, &shapes.b) else { return Err(ReadError::new(msg!("read-one-shape"))) };
    let y_axis = a.y_axis().or(b.y_axis()).unwrap_or_default();
    Ok(Scene { y_axis, ..Scene::new(a.shape.clone(), b.shape.clone()) })
}

impl Iterator for Reader<'_, '_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let record = self.next_record();
        record.unwrap_or_else(|error| Some(Record::new(self.input.place(), Err(error))))
    }
}
