//! `satscope [FILE]`: all that happens before the window opens.

use crate::editor::{Dialog, Editor};
use crate::host::desktop::{Desktop, Storage};
use crate::window;
use crate::wording::{Message, msg};
use std::path::PathBuf;

/// `prepare` may put something else on show first.
pub fn run(file: Option<PathBuf>, prepare: impl FnOnce(&mut Editor)) -> Result<(), Message> {
    let host = Desktop::new(Storage::usual());
    let mut editor = Editor::new(host.start_up(file));
    // A file that only needs a choice gets it in the window. One that cannot be read opens none.
    if let Some(Dialog::Problem { title, causes }) = &editor.feedback.dialog {
        return Err(msg!("start-problem", title = title.clone(), cause = causes[0].clone()));
    }
    window::check_display()?;
    prepare(&mut editor);
    window::open(editor, host)
}
