//! Opening the user's files, which may be pipes.

use super::atomic_write::remove_leftovers;
use super::paths::{self, is_stream, stamp};
use crate::editor::{Conventions, FileOutcome, Source};
use crate::formats::{ReadError, ReadOptions};
use crate::host::reading;
use crate::wording::{Message, msg};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// What comes out of a pipe is held in memory, so that it can be read again under another convention.
const LARGEST_STREAM_MIB: usize = 256;

pub fn read(source: Source, options: ReadOptions, remembered: Conventions) -> FileOutcome {
    let Source::File(path) = &source else { return reading::read(source, None, options, remembered) };
    let path = paths::absolute(path);
    match buffer_if_stream(&path) {
        Ok(opened) => reading::read(opened, stamp(&path), options, remembered),
        Err(cause) => reading::refusal(&source, cause),
    }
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
