//! What a run begins with: the settings, and the file that was named or else the work that was left.

use super::paths;
use super::{Storage, carry_out, settings_file, work_file};
use crate::editor::{FileOutcome, FileRequest, Source, Startup};
use crate::formats::ReadOptions;
use crate::host::stored_settings;
use crate::wording::{Language, msg, whole_path};
use std::path::{Path, PathBuf};

/// A larger file is read once the window is open, so that it can show that it is at work.
const QUICK_BYTES: u64 = 4 << 20;

pub fn start_up(storage: &Storage, file: Option<PathBuf>) -> Startup {
    let system_language = sys_locale::get_locale().map(|tag| Language::of_locale(&tag)).unwrap_or_default();
    let mut startup = Startup { system_language, earlier_work: storage.earlier_work(), ..Startup::default() };
    if let Some(path) = storage.settings_file() {
        (startup.settings, startup.warning) =
            stored_settings::or_defaults(settings_file::read_fields(&path), whole_path(&path));
    }
    match file {
        Some(path) => open_file(&mut startup, path),
        None => resume(&mut startup, storage),
    }
    startup
}

fn open_file(startup: &mut Startup, path: PathBuf) {
    let absolute = Some(paths::absolute(&path));
    if startup.earlier_work.iter().find(|earlier| earlier.file == absolute).is_some_and(|last| last.is_unsaved) {
        startup.warning.get_or_insert(msg!("notice-earlier-edits"));
    }
    let is_slow = is_slow_to_read(&path);
    let (options, remembered) = (ReadOptions::default(), startup.settings.conventions.clone());
    let request = FileRequest::Read { source: Source::File(path), options, remembered };
    if is_slow {
        startup.to_open = Some(request);
    } else {
        startup.opened = Some(carry_out(request));
    }
}

/// From the latest work file that can be read.
fn resume(startup: &mut Startup, storage: &Storage) {
    for (_, path) in storage.work_files() {
        let tied_to = work_file::summary(&path).and_then(|summary| summary.file).filter(|file| file.is_file());
        if is_slow_to_read(&path) || tied_to.is_some_and(|file| is_slow_to_read(&file)) {
            startup.to_open = Some(FileRequest::Restore(path));
            return;
        }
        if let Some(work) = work_file::read(&path) {
            startup.opened = Some(FileOutcome::Restored(Box::new(work)));
            return;
        }
        startup.warning.get_or_insert(msg!("notice-cannot-restore", path = whole_path(&path)));
    }
}

fn is_slow_to_read(path: &Path) -> bool {
    paths::is_stream(path) || paths::stamp(path).is_some_and(|stamp| stamp.length > QUICK_BYTES)
}
