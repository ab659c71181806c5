//! Reading the user's files and pastes.

use super::atomic_write::remove_leftovers;
use super::paths::{self, is_stream, stamp};
use crate::editor::{Action, Choice, Conventions, Dialog, FileOutcome, FileRequest, Loaded, Source};
use crate::formats::{Content, Convention, ReadError, ReadOptions, Reading, Remedy, read_bytes, read_file, read_text};
use crate::wording::{Message, msg, whole_path};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// What comes out of a pipe is held in memory, so that it can be read again under another convention.
const LARGEST_STREAM_MIB: usize = 256;

/// What was read, or the dialog that says what stands in the way.
pub fn read(source: Source, options: ReadOptions, remembered: Conventions) -> FileOutcome {
    let title = match &source {
        Source::File(path) | Source::Stream { path, .. } => msg!("dialog-cannot-open", path = whole_path(path)),
        Source::Text(_) => msg!("dialog-cannot-paste"),
    };
    let (source, stamp) = match source {
        Source::File(path) => match buffer_if_stream(&paths::absolute(&path)) {
            Ok(source) => (source, stamp(&paths::absolute(&path))),
            Err(cause) => return FileOutcome::Stopped(Dialog::Problem { title, causes: vec![cause] }),
        },
        in_memory @ (Source::Text(_) | Source::Stream { .. }) => (in_memory, None),
    };
    let error = match read_with(&source, options) {
        Ok(reading) => return FileOutcome::Loaded(Box::new(Loaded { source, options, stamp, reading })),
        Err(error) => error,
    };
    FileOutcome::Stopped(match error.remedy {
        Some(Remedy::Convention) => match error.form().and_then(|form| remembered.get(form)) {
            Some(&convention) if options.convention.is_none() => {
                return read(source, ReadOptions { convention: Some(convention), ..options }, remembered);
            }
            // With a convention given, a word of the text contradicts it. The user may insist.
            _ => chooser(source, ReadOptions { overrule: options.convention.is_some(), ..options }, error.form()),
        },
        Some(Remedy::Hull) => {
            let request = FileRequest::Read { source, options: ReadOptions { hull: true, ..options }, remembered };
            let choices = vec![Choice { label: msg!("dialog-take-hull"), action: Action::File(request) }];
            Dialog::Question { title, question: error.message(), choices }
        }
        None => Dialog::Problem { title, causes: vec![error.message()] },
    })
}

/// The chooser for text that has been read already.
pub fn preview(source: Source, options: ReadOptions) -> FileOutcome {
    let plain = ReadOptions { convention: None, overrule: false, ..options };
    let error = read_with(&source, plain).err();
    let form = error.as_ref().and_then(ReadError::form);
    FileOutcome::Stopped(chooser(source, ReadOptions { overrule: form.is_none(), ..plain }, form))
}

fn chooser(source: Source, options: ReadOptions, form: Option<&str>) -> Dialog {
    let under =
        |convention| read_with(&source, ReadOptions { convention: Some(convention), ..options }).map(first_only);
    let previews = Convention::ALL.iter().map(|&convention| (convention, under(convention))).collect();
    Dialog::Conventions { form: form.filter(|_| !options.overrule).map(str::to_owned), source, options, previews }
}

/// A source that can be read more than once.
fn buffer_if_stream(path: &Path) -> Result<Source, Message> {
    if !is_stream(path) {
        remove_leftovers(path);
        return Ok(Source::File(path.to_owned()));
    }
    let (mut bytes, most) = (Vec::new(), LARGEST_STREAM_MIB << 20);
    let read = File::open(path).and_then(|stream| stream.take(most as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| ReadError::from(error).message())? > most {
        return Err(msg!("dialog-stream-too-long", limit = LARGEST_STREAM_MIB));
    }
    Ok(Source::Stream { path: path.to_owned(), bytes: bytes.into() })
}

fn read_with(source: &Source, options: ReadOptions) -> Result<Reading, ReadError> {
    match source {
        Source::File(path) => read_file(path, options),
        Source::Text(text) => read_text(text, options),
        Source::Stream { bytes, .. } => read_bytes(&bytes[..], options),
    }
}

fn first_only(mut reading: Reading) -> Content {
    if let Content::Pairs(document) = &mut reading.content {
        document.pairs.truncate(1);
        document.pairs.shrink_to_fit();
    }
    reading.content
}
