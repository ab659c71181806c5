//! `settings.json`.

use super::atomic_write::write_atomically;
use crate::editor::Settings;
use crate::host::stored_settings::{self, Fields};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Where there is no file yet, there are none.
pub fn read_fields(path: &Path) -> io::Result<Option<Fields>> {
    match std::fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        text => stored_settings::parse(&text?).map(Some),
    }
}

/// A file that cannot be understood is first set aside under another name.
pub fn update(path: &Path, before: &Settings, after: &Settings) -> io::Result<()> {
    let lock = File::create(path.with_extension("lock"))?;
    // Some file systems have no locks, and two windows seldom write in the same instant.
    lock.lock().ok();
    let found = match read_fields(path) {
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            let free_name =
                (1..).map(|nth| path.with_extension(format!("unreadable-{nth}.json"))).find(|name| !name.exists());
            std::fs::rename(path, free_name.ok_or(error)?)?;
            None
        }
        found => found?,
    };
    write_atomically(path, stored_settings::updated(found, before, after)?.as_bytes())
}
