//! `settings.json`.

use super::atomic_write::write_atomically;
use crate::editor::Settings;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    settings: Settings,
}

/// The defaults where there is no file yet.
pub fn read(path: &Path) -> io::Result<Settings> {
    Ok(read_whole(path)?.map(|(settings, _)| settings).unwrap_or_default())
}

/// The settings, and all the file's fields, known or not.
fn read_whole(path: &Path) -> io::Result<Option<(Settings, Value)>> {
    let text = match std::fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        text => text?,
    };
    let text = text.trim_start_matches('\u{feff}');
    let invalid = |error| io::Error::new(ErrorKind::InvalidData, error);
    let stored: Stored = serde_json::from_str(text).map_err(invalid)?;
    if stored.version > VERSION {
        return Err(io::Error::new(ErrorKind::InvalidData, format!("version {} > {VERSION}", stored.version)));
    }
    Ok(Some((stored.settings, serde_json::from_str(text).map_err(invalid)?)))
}

/// Stores what differs between `before` and `after`, and leaves the rest of the file as another window or
/// another version wrote it. A file that cannot be understood is first set aside under another name.
pub fn update(path: &Path, before: &Settings, after: &Settings) -> io::Result<()> {
    let lock = File::create(path.with_extension("lock"))?;
    // Some file systems have no locks, and two windows seldom write in the same instant.
    lock.lock().ok();
    let found = match read_whole(path) {
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            let free_name =
                (1..).map(|nth| path.with_extension(format!("unreadable-{nth}.json"))).find(|name| !name.exists());
            std::fs::rename(path, free_name.ok_or(error)?)?;
            None
        }
        found => found?,
    };
    let mut stored = found.map_or_else(|| serde_json::json!({ "version": VERSION }), |(_, fields)| fields);
    apply_change(&mut stored, &serde_json::to_value(before)?, &serde_json::to_value(after)?);
    write_atomically(path, (serde_json::to_string_pretty(&stored)? + "\n").as_bytes())
}

/// Makes the change from `before` to `after` in `stored`. Lists are taken as sets.
fn apply_change(stored: &mut Value, before: &Value, after: &Value) {
    match (stored, before, after) {
        (Value::Object(stored), Value::Object(before), Value::Object(after)) => change_fields(stored, before, after),
        (Value::Array(stored), Value::Array(before), Value::Array(after)) => {
            stored.retain(|item| after.contains(item) || !before.contains(item));
            let added: Vec<_> = after.iter().filter(|item| !before.contains(item) && !stored.contains(item)).collect();
            stored.extend(added.into_iter().cloned());
        }
        (stored, _, _) if before != after => *stored = after.clone(),
        _ => {}
    }
}

fn change_fields(stored: &mut Map<String, Value>, before: &Map<String, Value>, after: &Map<String, Value>) {
    stored.retain(|name, _| after.contains_key(name) || !before.contains_key(name));
    for (name, value) in after {
        apply_change(
            stored.entry(name).or_insert_with(|| value.clone()),
            before.get(name).unwrap_or(&Value::Null),
            value,
        );
    }
}
