//! A file of scenes, read one at a time.

use super::layout::{FileLayout, SceneSplitter};
use super::read::read_scene;
use crate::formats::convention::{Convention, Meaning};
use crate::formats::error::ReadError;
use crate::formats::ignored::{IgnoredNames, is_harmless_field};
use crate::formats::log::{Description, LogReader, Record};
use crate::formats::options::ReadOptions;
use crate::formats::stream::TextStream;
use crate::scene::Scene;
use crate::wording::msg;
use std::collections::HashSet;

/// How many names of unknown fields are remembered, so that a log's are judged only once.
const MAX_SEEN: usize = 100;

struct SceneFile {
    splitter: SceneSplitter,
    options: ReadOptions,
    has_rectangle: bool,
    ignored: IgnoredNames,
    seen: HashSet<String>,
}

pub fn open(input: &mut TextStream, options: ReadOptions) -> Result<Option<Box<dyn LogReader>>, ReadError> {
    let Some(splitter) = SceneSplitter::open(input)? else { return Ok(None) };
    let (ignored, seen) = Default::default();
    Ok(Some(Box::new(SceneFile { splitter, options, has_rectangle: false, ignored, seen })))
}

impl SceneFile {
    fn observe(&mut self, scene: &Scene) {
        self.has_rectangle |= scene.a.kind().pose().or(scene.b.kind().pose()).is_some();
        let meaning = self.options.overruling().map_or(Meaning::PLAIN, Convention::meaning);
        for (name, value) in &scene.unknown {
            if self.seen.contains(name) {
                continue;
            }
            if self.seen.len() < MAX_SEEN && name.len() < 100 {
                self.seen.insert(name.clone());
            }
            if !is_harmless_field(name) {
                self.ignored.field_beside(meaning, name, &value[..value.floor_char_boundary(100)]);
            }
        }
    }
}

impl LogReader for SceneFile {
    fn next(&mut self, input: &mut TextStream) -> Result<Option<Record>, ReadError> {
        let Some((place, text)) = self.splitter.next(input)? else { return Ok(None) };
        let scene = read_scene(text, self.options).map_err(|fault| fault.within(text, place));
        if let Ok(scene) = &scene {
            self.observe(scene);
        }
        Ok(Some(Record::new(place, scene)))
    }

    fn describe(&self) -> Description {
        let convention = self.options.overruling().filter(|_| self.has_rectangle);
        Description {
            read_as: msg!("read-as-scene"),
            notes: self.ignored.notes("read-note-unread-fields"),
            convention,
            can_overrule: self.has_rectangle,
            can_grow: self.splitter.layout == FileLayout::Lines,
            // Under a convention the numbers are no longer those of the file.
            is_lossless: !self.splitter.has_skipped && convention.is_none(),
        }
    }

    fn skip(&mut self, input: &mut TextStream) -> bool {
        !matches!(self.splitter.next(input), Ok(None))
    }

    fn is_json_array(&self) -> bool {
        self.splitter.layout == FileLayout::Array
    }
}
