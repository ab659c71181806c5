//! `satscope [FILE]`: all that happens before the window opens.

use crate::desktop::{self, Autosave};
use crate::editor::{Dialog, Editor, Reply, Settings, Source};
use crate::scene::ReadOptions;
use crate::window;
use crate::wording::{Language, Message, msg};
use std::path::PathBuf;

pub fn run(file: Option<PathBuf>) -> Result<(), Message> {
    let language = sys_locale::get_locale().map(|tag| Language::of_locale(&tag)).unwrap_or_default();
    let open = |settings: &Settings| {
        file.map(|path| desktop::read(Source::File(path), ReadOptions::default(), settings.convention))
    };
    let (autosave, editor) = match Autosave::usual_folders() {
        Some(folders) => {
            let (autosave, editor) = Autosave::start(folders, language, open);
            (Some(autosave), editor)
        }
        None => {
            let mut editor = Editor::new(Settings::default(), language);
            open(&editor.settings).into_iter().for_each(|reply: Reply| editor.start_from(reply));
            (None, editor)
        }
    };
    // A file that only needs a choice gets it in the window. One that cannot be read opens none.
    if let Some(Dialog::Problem { title, causes }) = &editor.dialog {
        return Err(msg!("start-problem", title = title.clone(), cause = causes[0].clone()));
    }
    window::check_display()?;
    window::open(editor, autosave)
}
