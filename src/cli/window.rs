//! `satscope [FILE]`: all that happens before the window opens.

use crate::editor::{Dialog, Editor, FileState, Source};
use crate::host::desktop::{Desktop, Storage};
use crate::window;
use crate::wording::{Message, msg};
use std::path::{Path, PathBuf};

/// One file opens as the document, and the others are added to it.
pub fn open_files(files: Vec<PathBuf>) -> Result<(), Message> {
    let mut sources = Vec::from_iter(files.into_iter().map(Source::File));
    let first = FileState::take_first(&mut sources);
    run(first.as_ref().and_then(Source::path), |editor| editor.files.queue_beside(sources))
}

/// `prepare` may open something else first.
pub fn run(file: Option<&Path>, prepare: impl FnOnce(&mut Editor)) -> Result<(), Message> {
    let storage = Storage::usual();
    let mut editor = Editor::new(storage.start_up(file));
    // A file that only needs a choice gets it in the window. One that cannot be read opens none.
    if let Some(Dialog::Problem { title, causes }) = &editor.feedback.dialog {
        return Err(msg!("start-problem", title = title.clone(), cause = causes[0].clone()));
    }
    window::check_display()?;
    prepare(&mut editor);
    window::open(editor, Desktop::new(storage))
}
