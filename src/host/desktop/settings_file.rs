//! `settings.json`.

use super::atomic_write::write_atomically;
use crate::editor::Settings;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

const VERSION: u64 = 1;

/// The settings, and the names of those that hold a value which this version does not know. Such a value
/// is passed over. Where there is no file yet, they are the defaults.
pub fn read(path: &Path) -> io::Result<(Settings, Vec<String>)> {
    let mut fields = read_fields(path)?.unwrap_or_default();
    let is_known = |name: &str, value: Value| Settings::deserialize(json!({ name: value })).is_ok();
    let mut skipped = Vec::new();
    fields.retain(|name, value| {
        if is_known(name, value.clone()) {
            return true;
        }
        skipped.push(name.clone());
        match value {
            Value::Array(items) => items.retain(|item| is_known(name, json!([item]))),
            Value::Object(entries) => entries.retain(|key, item| is_known(name, json!({ key: item }))),
            Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => {}
        }
        is_known(name, value.clone())
    });
    Ok((Settings::deserialize(Value::Object(fields))?, skipped))
}

fn read_fields(path: &Path) -> io::Result<Option<Map<String, Value>>> {
    let text = match std::fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        text => text?,
    };
    let fields: Map<String, Value> = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| io::Error::new(ErrorKind::InvalidData, error))?;
    let version = fields.get("version").unwrap_or(&Value::Null);
    if version.as_u64().is_none_or(|version| version > VERSION) {
        return Err(io::Error::new(ErrorKind::InvalidData, format!("version {version} is not {VERSION}")));
    }
    Ok(Some(fields))
}

/// Stores what differs between `before` and `after`, and leaves the rest of the file as another window or
/// another version wrote it. A file that cannot be understood is first set aside under another name.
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
    let mut stored = found.map_or_else(|| json!({ "version": VERSION }), Value::Object);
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
