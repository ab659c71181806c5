//! What a run begins with: the settings, and the file that was named or else the work that was left.

use super::paths::{self, shown};
use super::{Storage, open, settings_file, work_file};
use crate::editor::{FileOutcome, Source, Startup};
use crate::formats::ReadOptions;
use crate::wording::{Language, msg};
use std::path::PathBuf;

pub fn start_up(storage: &Storage, file: Option<PathBuf>) -> Startup {
    let system_language = sys_locale::get_locale().map(|tag| Language::of_locale(&tag)).unwrap_or_default();
    let mut startup = Startup { system_language, earlier_work: storage.earlier_work(), ..Startup::default() };
    if let Some(path) = storage.settings_file() {
        match settings_file::read(&path) {
            Ok(settings) => startup.settings = settings,
            Err(error) => {
                startup.warning =
                    Some(msg!("notice-settings-unreadable", path = shown(&path), cause = error.to_string()));
            }
        }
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
    startup.opened = Some(open::read(Source::File(path), ReadOptions::default(), startup.settings.convention));
}

/// From the latest work file that can be read.
fn resume(startup: &mut Startup, storage: &Storage) {
    for (_, path) in storage.work_files() {
        if let Some(work) = work_file::read(&path) {
            startup.opened = Some(FileOutcome::Restored(Box::new(work)));
            return;
        }
        startup.warning.get_or_insert(msg!("notice-cannot-restore", path = shown(&path)));
    }
}
