//! All the pairs of a file, and what it takes to save it without loss.

use super::encoding::TextStyle;
use super::error::ReadError;
use super::format::FileLayout;
use super::json;
use super::limits::MAX_PAIRS;
use super::options::ReadOptions;
use super::problems::Problems;
use super::reader::Reader;
use super::stream::TextStream;
use crate::scene::Scene;
use crate::wording::{Message, msg};
use std::sync::Arc;

/// The memory for unreadable lines. A file with more cannot be saved over.
const MAX_KEPT_BYTES: usize = 16 << 20;

#[derive(Clone, Debug)]
pub struct Document {
    /// Never empty.
    pub pairs: Vec<Scene>,
    /// The first bad line of each cause in a log. Its message counts the others.
    pub problems: Vec<ReadError>,
    problem_count: usize,
    layout: FileLayout,
    style: TextStyle,
    is_scene_json: bool,
    can_grow: bool,
    /// Each unreadable line, after the number of pairs that came before it.
    unreadable: Vec<(usize, Arc<str>)>,
}

/// All of a [`Document`] but its pairs.
#[derive(Clone, Debug)]
pub struct Envelope(Document);

/// Sorts a reader's records into pairs and problems.
pub(super) struct Gatherer {
    envelope: Envelope,
    problems: Problems,
    pair_count: usize,
    kept_bytes: usize,
}

impl Gatherer {
    pub fn new(reader: &Reader) -> Self {
        let envelope =
            Envelope(Document { can_grow: reader.format.can_grow(), ..Document::empty(reader.format.layout()) });
        Self { envelope, problems: Problems::default(), pair_count: 0, kept_bytes: 0 }
    }

    /// The pairs up to where the reader stops, and the envelope of all that has been gathered.
    pub fn gather(&mut self, reader: &mut Reader) -> Result<(Vec<Scene>, Envelope), ReadError> {
        let (Envelope(document), mut pairs) = (&mut self.envelope, Vec::new());
        for record in reader.by_ref() {
            if self.pair_count + document.problem_count == MAX_PAIRS {
                return Err(ReadError::new(msg!("read-too-many-pairs")));
            }
            match record.scene {
                Ok(scene) => {
                    pairs.push(scene);
                    self.pair_count += 1;
                }
                Err(problem) => {
                    document.problem_count += 1;
                    self.problems.add(&problem);
                    self.kept_bytes =
                        self.kept_bytes.saturating_add(record.refused_text.as_ref().map_or(0, String::len));
                    match record.refused_text {
                        Some(text) if self.kept_bytes <= MAX_KEPT_BYTES => {
                            document.unreadable.push((self.pair_count, text.into()));
                        }
                        _ => document.is_scene_json = false,
                    }
                }
            }
        }
        document.is_scene_json &= !reader.has_lost_text();
        document.problems.clone_from(&self.problems.firsts);
        if reader.format.layout().is_some() {
            document.style = reader.style();
        }
        Ok((pairs, self.envelope.clone()))
    }
}

impl Envelope {
    /// As [`Document::problems`].
    pub fn problems(&self) -> &[ReadError] {
        &self.0.problems
    }

    pub fn problem_count(&self) -> usize {
        self.0.problem_count
    }

    pub fn is_scene_json(&self) -> bool {
        self.0.is_scene_json
    }

    /// Whether its format has a pair to a line, so that the file can be followed.
    pub fn can_grow(&self) -> bool {
        self.0.can_grow
    }

    /// The pairs must not be none.
    pub fn around(&self, pairs: Vec<Scene>) -> Document {
        Document { pairs, ..self.0.clone() }
    }
}

impl Document {
    pub fn single(scene: Scene) -> Self {
        Self { pairs: vec![scene], ..Self::empty(Some(FileLayout::Indented)) }
    }

    /// A pair that was read from another format.
    pub(super) fn pasted(scene: Scene) -> Self {
        Self { is_scene_json: false, ..Self::single(scene) }
    }

    /// A pair to a line, as a deck is saved.
    pub(crate) fn starting_with(scene: Scene) -> Self {
        Self { pairs: vec![scene], ..Self::empty(Some(FileLayout::Lines)) }
    }

    /// `None` for no pairs.
    pub(crate) fn of(pairs: Vec<Scene>) -> Option<Self> {
        let layout =
            if matches!(&pairs[..], [only] if only.slide.is_none()) { FileLayout::Indented } else { FileLayout::Lines };
        (!pairs.is_empty()).then(|| Self { pairs, ..Self::empty(Some(layout)) })
    }

    fn empty(layout: Option<FileLayout>) -> Self {
        Self {
            pairs: Vec::new(),
            problems: Vec::new(),
            problem_count: 0,
            layout: layout.unwrap_or(FileLayout::Lines),
            style: TextStyle::default(),
            is_scene_json: layout.is_some(),
            can_grow: false,
            unreadable: Vec::new(),
        }
    }

    /// Fails, with the first problem, only where no pair can be read.
    pub(super) fn gather(reader: &mut Reader) -> Result<Self, ReadError> {
        let (pairs, Envelope(envelope)) = Gatherer::new(reader).gather(reader)?;
        let mut document = Self { pairs, ..envelope };
        if reader.format.layout().is_none() && document.pairs.len() == 1 {
            document.layout = FileLayout::Indented;
        }
        if document.pairs.is_empty() {
            return Err(document.problems.into_iter().next().unwrap_or_else(|| ReadError::new(msg!("read-empty"))));
        }
        Ok(document)
    }

    pub(crate) fn into_parts(mut self) -> (Vec<Scene>, Envelope) {
        (std::mem::take(&mut self.pairs), Envelope(self))
    }

    /// Whether it was read from scene JSON that [`Self::to_json`] keeps whole, so that saving may
    /// overwrite its file.
    pub fn is_scene_json(&self) -> bool {
        self.is_scene_json
    }

    /// All the bad lines, of which [`Self::problems`] has one for each cause.
    pub fn problem_count(&self) -> usize {
        self.problem_count
    }

    /// What to save: [`Self::to_json`] with the encoding, byte order mark and line ends of the JSON
    /// file that it came from. The bytes are read back first, and are not given if a pair would be lost.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Message> {
        let bytes = self.style.encode(self.to_json());
        self.read_back(&bytes).map_err(|error| msg!("read-cannot-save", error = error.message()))?;
        Ok(bytes)
    }

    fn read_back(&self, bytes: &[u8]) -> Result<(), ReadError> {
        if self.pairs.len() + self.unreadable.len() > MAX_PAIRS {
            return Err(ReadError::new(msg!("read-too-many-pairs")));
        }
        let (mut count, mut last_error) = (0, ReadError::new(msg!("read-empty")));
        for record in Reader::open(&mut TextStream::new(bytes), ReadOptions::default())? {
            match record.scene {
                Ok(_) => count += 1,
                Err(error) => last_error = error,
            }
        }
        if count >= self.pairs.len() { Ok(()) } else { Err(last_error) }
    }

    /// The whole file, laid out as it was read, with its unreadable lines in their places.
    pub fn to_json(&self) -> String {
        let (open, between, close) = match self.layout {
            FileLayout::Array => ("[\n  ", ",\n  ", "\n]\n"),
            FileLayout::Indented | FileLayout::Lines => ("", "\n", "\n"),
        };
        let write = if self.layout == FileLayout::Indented { json::on_lines } else { json::on_one_line };
        let mut text = open.to_owned();
        let mut push = |item: &str| text.extend([item, between]);
        let mut unreadable = self.unreadable.iter().peekable();
        for (index, scene) in self.pairs.iter().enumerate() {
            while let Some((_, line)) = unreadable.next_if(|(after, _)| *after <= index) {
                push(line);
            }
            push(&write(scene));
        }
        unreadable.for_each(|(_, line)| push(line));
        text.truncate(text.strip_suffix(between).map_or(text.len(), str::len));
        text + close
    }
}
