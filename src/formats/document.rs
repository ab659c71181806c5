//! All the pairs of a file, and what it takes to save it without loss.

use super::error::ReadError;
use super::format::Layout;
use super::json;
use super::limits::MAX_PAIRS;
use super::reader::Reader;
use crate::scene::Scene;
use crate::wording::msg;

/// Problems past this many are only counted.
const MAX_PROBLEMS: usize = 1000;
/// The memory for unreadable lines. A file with more cannot be saved over.
const MAX_KEPT_BYTES: usize = 16 << 20;

#[derive(Clone, Debug)]
pub struct Document {
    /// Never empty.
    pub pairs: Vec<Scene>,
    /// The first bad lines of a log.
    pub problems: Vec<ReadError>,
    problem_count: usize,
    layout: Layout,
    is_scene_json: bool,
    /// Each unreadable line, after the number of pairs that came before it.
    unreadable: Vec<(usize, String)>,
}

impl Document {
    pub fn single(scene: Scene) -> Self {
        Self { pairs: vec![scene], ..Self::empty(Some(Layout::Indented)) }
    }

    /// `None` for no pairs.
    pub(crate) fn of(pairs: Vec<Scene>) -> Option<Self> {
        let layout = if pairs.len() == 1 { Layout::Indented } else { Layout::Lines };
        (!pairs.is_empty()).then(|| Self { pairs, ..Self::empty(Some(layout)) })
    }

    fn empty(layout: Option<Layout>) -> Self {
        Self {
            pairs: Vec::new(),
            problems: Vec::new(),
            problem_count: 0,
            layout: layout.unwrap_or(Layout::Lines),
            is_scene_json: layout.is_some(),
            unreadable: Vec::new(),
        }
    }

    /// Fails, with the first problem, only where no pair can be read.
    pub(super) fn gather(reader: &mut Reader) -> Result<Self, ReadError> {
        let mut document = Self::empty(reader.format.layout());
        let mut kept_bytes = 0_usize;
        for record in reader.by_ref() {
            if document.pairs.len() + document.problem_count == MAX_PAIRS {
                return Err(ReadError::new(msg!("read-too-many-pairs")));
            }
            match record.scene {
                Ok(scene) => document.pairs.push(scene),
                Err(problem) => {
                    document.problem_count += 1;
                    document.problems.extend((document.problem_count <= MAX_PROBLEMS).then_some(problem));
                    kept_bytes = kept_bytes.saturating_add(record.refused_text.as_ref().map_or(0, String::len));
                    match record.refused_text {
                        Some(text) if kept_bytes <= MAX_KEPT_BYTES => {
                            document.unreadable.push((document.pairs.len(), text));
                        }
                        _ => document.is_scene_json = false,
                    }
                }
            }
        }
        document.is_scene_json &= !reader.has_lost_text();
        if reader.format.layout().is_none() && document.pairs.len() == 1 {
            document.layout = Layout::Indented;
        }
        if document.pairs.is_empty() {
            return Err(document.problems.into_iter().next().unwrap_or_else(|| ReadError::new(msg!("read-empty"))));
        }
        Ok(document)
    }

    /// Whether it was read from scene JSON that [`Self::to_json`] keeps whole, so that saving may
    /// overwrite its file.
    pub fn is_scene_json(&self) -> bool {
        self.is_scene_json
    }

    /// All the bad lines, of which [`Self::problems`] has the first thousand.
    pub fn problem_count(&self) -> usize {
        self.problem_count
    }

    /// The whole file, laid out as it was read, with its unreadable lines in their places.
    pub fn to_json(&self) -> String {
        let (open, between, close) = match self.layout {
            Layout::Array => ("[\n  ", ",\n  ", "\n]\n"),
            Layout::Indented | Layout::Lines => ("", "\n", "\n"),
        };
        let write = if self.layout == Layout::Indented { json::on_lines } else { json::on_one_line };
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
