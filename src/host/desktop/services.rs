//! Runs effects off the window's thread, so that no file or dialog holds up a frame.

use super::{documents, work_file};
use crate::editor::{Dialog, Effect, Guard, Purpose, Reply};
use crate::wording::msg;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// A system with no file dialog answers just as Cancel does, only sooner than anyone can click.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

type Clipboard = Arc<Mutex<Option<arboard::Clipboard>>>;

/// Effects run one at a time and in order, so two saves cannot overtake each other.
#[derive(Default)]
pub struct Services {
    /// On X11 the copied text lives only as long as this does.
    clipboard: Clipboard,
    waiting: VecDeque<Effect>,
    running: Option<JoinHandle<Option<Reply>>>,
    is_writing: bool,
    file_dialog: Option<JoinHandle<Option<Reply>>>,
}

impl Services {
    pub fn start(&mut self, effect: Effect) {
        match effect {
            // It stays open for as long as the user likes, and must hold nothing up.
            Effect::AskPath { .. } => drop(self.file_dialog.get_or_insert_with(|| spawn(effect, &self.clipboard))),
            _ => self.waiting.push_back(effect),
        }
        self.start_next();
    }

    fn start_next(&mut self) {
        if self.running.is_none()
            && let Some(effect) = self.waiting.pop_front()
        {
            self.is_writing = matches!(effect, Effect::Write(_));
            self.running = Some(spawn(effect, &self.clipboard));
        }
    }

    pub fn has_reply(&self) -> bool {
        self.running.iter().chain(&self.file_dialog).any(JoinHandle::is_finished)
    }

    pub fn take_reply(&mut self) -> Option<Reply> {
        let finished = [&mut self.running, &mut self.file_dialog]
            .into_iter()
            .find_map(|job| job.take_if(|job| job.is_finished()))?;
        let reply = finished.join().ok().flatten();
        // A save that was asked for during the last one knows the file as that one found it.
        if let Some(Reply::Written { write, stamp }) = &reply {
            for effect in &mut self.waiting {
                if let Effect::Write(next) = effect
                    && next.path == write.path
                    && matches!(next.guard, Guard::Unchanged(_))
                {
                    next.guard = Guard::Unchanged(*stamp);
                }
            }
        }
        self.start_next();
        reply
    }

    /// Whether quitting now would cut a save short.
    pub fn is_saving(&self) -> bool {
        (self.running.is_some() && self.is_writing)
            || self.waiting.iter().any(|effect| matches!(effect, Effect::Write(_)))
    }
}

fn spawn(effect: Effect, clipboard: &Clipboard) -> JoinHandle<Option<Reply>> {
    let clipboard = Arc::clone(clipboard);
    std::thread::spawn(move || match effect {
        Effect::AskPath { purpose, suggestion } => ask_path(purpose, suggestion),
        Effect::Read { source, options, remembered } => Some(documents::read(source, options, remembered)),
        Effect::Write(write) => Some(documents::write(write)),
        Effect::Restore(path) => Some(work_file::read(&path).map_or_else(
            || Reply::Notice(msg!("notice-cannot-restore", path = path.display().to_string())),
            |work| Reply::Restored(Box::new(work)),
        )),
        Effect::Copy(text) => Some(with_clipboard(&clipboard, |board| {
            board.set_text(text).map(|()| Reply::Notice(msg!("notice-copied")))
        })),
        Effect::Paste => Some(with_clipboard(&clipboard, |board| board.get_text().map(Reply::Pasted))),
        // These are the window's own.
        Effect::Fullscreen(_) | Effect::Quit | Effect::QuitAnyway => None,
    })
}

fn with_clipboard(
    clipboard: &Clipboard,
    action: impl FnOnce(&mut arboard::Clipboard) -> Result<Reply, arboard::Error>,
) -> Reply {
    let mut slot = clipboard.lock().unwrap_or_else(PoisonError::into_inner);
    let outcome = slot.take().map_or_else(arboard::Clipboard::new, Ok).and_then(|board| action(slot.insert(board)));
    outcome.unwrap_or_else(|error| {
        Reply::Notice(match error {
            arboard::Error::ContentNotAvailable => msg!("notice-clipboard-empty"),
            _ => msg!("notice-clipboard-failed", cause = error.to_string()),
        })
    })
}

fn ask_path(purpose: Purpose, suggestion: PathBuf) -> Option<Reply> {
    let (dialog, opened) = (rfd::FileDialog::new(), Instant::now());
    let chosen = match (&purpose, suggestion.parent(), suggestion.file_name()) {
        (Purpose::Write(_), Some(folder), Some(name)) => {
            dialog.set_directory(folder).set_file_name(name.to_string_lossy()).save_file()
        }
        _ => dialog.set_directory(&suggestion).pick_file(),
    };
    match chosen {
        // The system's dialog has asked about replacing.
        Some(path) => Some(Reply::Path { purpose, path, guard: Guard::Anything }),
        None => (opened.elapsed() < QUICKEST_CANCEL).then_some(Reply::Ask(Dialog::TypePath { purpose, suggestion })),
    }
}
