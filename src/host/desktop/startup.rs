//! The editor as a run begins: as it was left, or on the file that was named.

use super::{Autosave, Folders, documents, settings_file, work_file};
use crate::editor::{Editor, Reply, Settings, Source};
use crate::formats::ReadOptions;
use crate::wording::{Language, msg};
use std::path::PathBuf;

pub fn start(folders: Option<Folders>, language: Language, file: Option<PathBuf>) -> (Editor, Autosave) {
    let settings_path = folders.as_ref().map(Folders::settings_file);
    let (settings, problem) = match settings_path.as_ref().map(|path| (path, settings_file::read(path))) {
        Some((_, Ok(found))) => (found.unwrap_or_default(), None),
        Some((path, Err(error))) => {
            let problem =
                msg!("notice-settings-unreadable", path = path.display().to_string(), cause = error.to_string());
            (Settings::default(), Some(problem))
        }
        None => (Settings::default(), None),
    };
    let mut editor = Editor::new(settings, language);
    editor.earlier_work = folders.as_ref().map(Folders::earlier_work).unwrap_or_default();
    let is_new_work = file.is_some();
    match file {
        Some(path) => open(&mut editor, path),
        None => folders.iter().for_each(|folders| resume(&mut editor, folders)),
    }
    problem.into_iter().for_each(|problem| editor.warn(problem));
    let autosave = Autosave::new(folders, &editor, is_new_work);
    (editor, autosave)
}

fn open(editor: &mut Editor, path: PathBuf) {
    editor.start_from(documents::read(Source::File(path), ReadOptions::default(), editor.settings.convention));
    let opened = editor.file().map(|file| &file.path);
    let last_time = editor.earlier_work.iter().find(|earlier| earlier.file.as_ref() == opened);
    if last_time.is_some_and(|earlier| earlier.is_edited) {
        editor.warn(msg!("notice-earlier-edits"));
    }
}

/// From the latest work file that can be read.
fn resume(editor: &mut Editor, folders: &Folders) {
    let mut passed_over = None;
    for (_, path) in folders.work_files() {
        if let Some(work) = work_file::read(&path) {
            editor.start_from(Reply::Restored(Box::new(work)));
            break;
        }
        passed_over.get_or_insert(path);
    }
    if let Some(path) = passed_over {
        editor.warn(msg!("notice-cannot-restore", path = path.display().to_string()));
    }
}
