//! Reading and writing the user's files.

use crate::editor::{Dialog, Effect, Guard, Loaded, Payload, Reply, Source, Stamp, Write};
use crate::export::Format;
use crate::formats::{Content, Convention, ReadError, ReadOptions, Reading, Remedy, read_file, read_text};
use crate::host::desktop::write_atomically;
use crate::wording::{Message, msg};
use std::path::Path;

/// An exported PNG has this many pixels to each logical one, to stay sharp on a slide.
const IMAGE_ZOOM: f32 = 2.0;

pub(super) fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok()?;
    Some(Stamp { length: metadata.len(), modified: metadata.modified().ok()? })
}

fn read_with(source: &Source, options: ReadOptions) -> Result<Reading, ReadError> {
    match source {
        Source::File(path) => read_file(path, options),
        Source::Text(text) => read_text(text, options),
    }
}

/// What was read, or the dialog that says what stands in the way.
pub fn read(source: Source, options: ReadOptions, remembered: Option<Convention>) -> Reply {
    let (source, stamp, title) = match source {
        Source::File(path) => {
            let title = msg!("dialog-cannot-open", path = path.display().to_string());
            (Source::File(std::path::absolute(&path).unwrap_or(path.clone())), stamp(&path), title)
        }
        text @ Source::Text(_) => (text, None, msg!("dialog-cannot-paste")),
    };
    let error = match read_with(&source, options) {
        Ok(reading) => return Reply::Loaded(Box::new(Loaded { source, options, stamp, reading })),
        Err(error) => error,
    };
    Reply::Ask(match error.remedy {
        Some(Remedy::Convention) if remembered.is_some() => {
            return read(source, ReadOptions { convention: remembered, ..options }, None);
        }
        Some(Remedy::Convention) => {
            let preview = |convention| {
                read_with(&source, ReadOptions { convention: Some(convention), ..options }).map(first_only)
            };
            let previews = Convention::ALL.map(|convention| (convention, preview(convention))).into();
            Dialog::Conventions { source, options, previews }
        }
        Some(Remedy::Hull) => {
            let effect = Effect::Read { source, options: ReadOptions { hull: true, ..options }, remembered };
            Dialog::Confirm { title, question: error.message(), yes: msg!("dialog-take-hull"), effect }
        }
        None => Dialog::Problem { title, causes: vec![error.message()] },
    })
}

fn first_only(mut reading: Reading) -> Content {
    if let Content::Pairs(document) = &mut reading.content {
        document.pairs.truncate(1);
        document.pairs.shrink_to_fit();
    }
    reading.content
}

pub fn write(write: Box<Write>) -> Reply {
    let path = write.path.display().to_string();
    let title = msg!("dialog-cannot-save", path = &*path);
    let found = stamp(&write.path).filter(|_| write.path.is_file());
    let is_known = found.is_none() || write.guard == Guard::Unchanged(found);
    if !is_known && matches!(write.payload, Payload::Scenes { .. }) && !may_become_json(&write.path) {
        return Reply::Ask(Dialog::Problem { title, causes: vec![msg!("dialog-other-format")] });
    }
    if !is_known && write.guard != Guard::Anything {
        let question =
            msg!(if write.guard == Guard::Nothing { "dialog-exists" } else { "dialog-changed-on-disk" }, path = path);
        let effect = Effect::Write(Box::new(Write { guard: Guard::Anything, ..*write }));
        return Reply::Ask(Dialog::Confirm {
            title: msg!("dialog-replace-title"),
            question,
            yes: msg!("dialog-replace"),
            effect,
        });
    }
    match store(&write) {
        Ok(()) => Reply::Written { stamp: stamp(&write.path), write },
        Err(cause) => Reply::Ask(Dialog::Problem { title, causes: vec![cause] }),
    }
}

fn may_become_json(path: &Path) -> bool {
    let is_scene_json =
        |reading: Reading| matches!(reading.content, Content::Pairs(document) if document.is_scene_json());
    stamp(path).is_some_and(|stamp| stamp.length == 0)
        || read_file(path, ReadOptions { convention: None, hull: true, overrule: false }).is_ok_and(is_scene_json)
}

fn store(write: &Write) -> Result<(), Message> {
    let bytes = match &write.payload {
        Payload::Scenes { draft, view } => draft.to_json(*view).into_bytes(),
        Payload::Image(image, format) => image.encode(Format::of_path(&write.path).unwrap_or(*format), IMAGE_ZOOM)?,
    };
    write_atomically(&write.path, &bytes).map_err(|error| msg!("dialog-write-failed", cause = error.to_string()))
}
