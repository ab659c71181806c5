//! Asking the user for a path.

use super::paths;
use crate::editor::{Overwrite, Purpose, Reply};
use std::path::Path;
use std::time::{Duration, Instant};

/// A system with no file dialog answers just as Cancel does, only sooner than anyone can click.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

/// `None` if the user cancels.
pub fn ask(purpose: Purpose, suggestion: &Path, is_typed: bool) -> Option<Reply> {
    let suggestion = paths::absolute(&Path::new(".").join(suggestion));
    if is_typed {
        return Some(Reply::TypePath { purpose, suggestion });
    }
    let (dialog, opened) = (rfd::FileDialog::new(), Instant::now());
    let chosen = match (&purpose, suggestion.parent(), suggestion.file_name()) {
        (Purpose::Write(_), Some(folder), Some(name)) => {
            dialog.set_directory(folder).set_file_name(name.to_string_lossy()).save_file()
        }
        _ => dialog.set_directory(&suggestion).pick_file(),
    };
    match chosen {
        Some(path) => Some(Reply::Path { purpose, path, overwrite: Overwrite::SystemAsked }),
        None => (opened.elapsed() < QUICKEST_CANCEL).then_some(Reply::TypePath { purpose, suggestion }),
    }
}
