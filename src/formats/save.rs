//! Writes scenes as a file of scene JSON.

use super::error::ReadError;
use super::json;
use super::options::ReadOptions;
use super::reader::{Opened, Reader, open};
use super::stream::TextStream;
use crate::scene::Scene;
use crate::wording::{Message, msg};
use std::path::Path;

/// The UTF-8 text of a scene file. Many scenes make an array in a `.json` file, and JSON Lines in any other.
/// The text is read back first, and refused if a scene would be lost.
pub fn write_scenes(scenes: &[Scene], path: &Path) -> Result<String, Message> {
    let has_extension = |wanted: &str| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted));
    let lines = || Vec::from_iter(scenes.iter().map(json::on_one_line));
    let text = match scenes {
        [scene] if !has_extension("jsonl") => json::on_lines(scene) + "\n",
        _ if has_extension("json") => format!("[\n  {}\n]\n", lines().join(",\n  ")),
        _ => lines().join("\n") + "\n",
    };
    read_back(&text).map_err(|error| msg!("read-cannot-save", error = error.message()))?;
    Ok(text)
}

fn read_back(text: &str) -> Result<(), ReadError> {
    let mut input = TextStream::new(text.as_bytes());
    match open(&mut input, ReadOptions::default(), &|_| None)? {
        Opened::Log(log) => Reader { input, log }.try_for_each(|record| record.scene.map(drop)),
        Opened::Whole(other) => Err(ReadError::new(msg!("check-read-as", format = other.read_as))),
    }
}
