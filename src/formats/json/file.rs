//! A file of scenes, read one at a time.

use super::layout::Splitter;
use super::read::read_scene;
use crate::formats::error::ReadError;
use crate::formats::format::{FormatReader, Layout, Opened, Record};
use crate::formats::options::ReadOptions;
use crate::formats::stream::TextStream;
use crate::wording::{Message, msg};

struct SceneFile {
    splitter: Splitter,
    options: ReadOptions,
}

pub fn open(input: &mut TextStream, options: ReadOptions) -> Opened {
    Ok(Splitter::open(input)?.map(|splitter| Box::new(SceneFile { splitter, options }) as _))
}

impl FormatReader for SceneFile {
    fn next(&mut self, input: &mut TextStream) -> Result<Option<Record>, ReadError> {
        let Some((place, text)) = self.splitter.next(input)? else { return Ok(None) };
        let scene = read_scene(text, self.options).map_err(|fault| fault.within(text, place));
        let refused_text = (scene.is_err() && self.splitter.layout.can_keep(text)).then(|| text.to_owned());
        Ok(Some(Record { refused_text, ..Record::new(place, scene) }))
    }

    fn read_as(&self) -> Message {
        msg!("read-as-scene")
    }

    fn notes(&self) -> Vec<Message> {
        Vec::new()
    }

    fn skip(&mut self, input: &mut TextStream) -> bool {
        !matches!(self.splitter.next(input), Ok(None))
    }

    fn layout(&self) -> Option<Layout> {
        Some(self.splitter.layout)
    }

    fn has_lost_text(&self) -> bool {
        self.splitter.has_skipped
    }
}
