//! `settings.json`.

use crate::editor::Settings;
use crate::host::desktop::write_atomically;
use serde::{Deserialize, Serialize};
use std::io::{self, ErrorKind};
use std::path::Path;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    settings: Settings,
}

/// `Ok(None)` where there is no file yet.
pub fn read(path: &Path) -> io::Result<Option<Settings>> {
    let text = match std::fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        text => text?,
    };
    let stored: Stored = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| io::Error::new(ErrorKind::InvalidData, error))?;
    if stored.version > VERSION {
        return Err(io::Error::new(ErrorKind::InvalidData, format!("version {} > {VERSION}", stored.version)));
    }
    Ok(Some(stored.settings))
}

/// Keeps the lessons that another window has solved. A file that cannot be understood is first set
/// aside under another name.
pub fn write(path: &Path, settings: &Settings) -> io::Result<()> {
    let mut settings = settings.clone();
    match read(path) {
        Ok(found) => settings.solved_lessons.extend(found.into_iter().flat_map(|found| found.solved_lessons)),
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            let free_name =
                (1..).map(|nth| path.with_extension(format!("unreadable-{nth}.json"))).find(|name| !name.exists());
            std::fs::rename(path, free_name.ok_or(error)?)?;
        }
        Err(error) => return Err(error),
    }
    let json = serde_json::to_string_pretty(&Stored { version: VERSION, settings })? + "\n";
    write_atomically(path, json.as_bytes())
}
