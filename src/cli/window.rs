//! `satscope [FILE]`: all that happens before the window opens.

use crate::editor::Dialog;
use crate::host::desktop::{self, Folders};
use crate::window;
use crate::wording::{Language, Message, msg};
use std::path::PathBuf;

pub fn run(file: Option<PathBuf>) -> Result<(), Message> {
    let language = sys_locale::get_locale().map(|tag| Language::of_locale(&tag)).unwrap_or_default();
    let (editor, autosave) = desktop::start(Folders::usual(), language, file);
    // A file that only needs a choice gets it in the window. One that cannot be read opens none.
    if let Some(Dialog::Problem { title, causes }) = &editor.dialog {
        return Err(msg!("start-problem", title = title.clone(), cause = causes[0].clone()));
    }
    window::check_display()?;
    window::open(editor, autosave)
}
