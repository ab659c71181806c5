//! The host on Linux, Windows and macOS. Each effect runs off the window's thread.

mod atomic_write;
mod child_program;
mod clipboard;
mod file_dialog;
mod follow;
mod open;
mod paths;
mod process_tree;
mod programs;
mod save;
mod save_slides;
mod settings_file;
mod startup;
mod storage;
mod work_file;
mod writers;

pub use atomic_write::write_atomically;
pub use child_program::{ChildProgram, StopSwitch};
#[cfg(test)]
pub use follow::Follower;
#[cfg(test)]
pub use save::write_after;
pub use storage::Storage;

use super::{Host, reading, stored_work};
use crate::editor::{Autosave, Dialog, Effect, FileOutcome, FileRequest, LogDiagnosis, Reply, Settings, Startup};
use crate::wording::{Language, msg};
use clipboard::Clipboard;
use programs::Programs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{JoinHandle, spawn};

pub struct Desktop {
    storage: Storage,
    /// The effects of each of these three keep their order.
    work_worker: Worker<Storage>,
    settings_worker: Worker<Storage>,
    clipboard: Worker<Clipboard>,
    file_dialog: Option<JoinHandle<()>>,
    programs: Programs,
    /// Dropping it ends the following of a file.
    following: Option<Sender<()>>,
    sender: Sender<Reply>,
    replies: Receiver<Reply>,
    next_reply: Option<Reply>,
}

impl Desktop {
    pub fn new(storage: Storage) -> Self {
        let (sender, replies) = channel();
        Self {
            work_worker: Worker::new(storage.clone(), sender.clone()),
            settings_worker: Worker::new(storage.clone(), sender.clone()),
            clipboard: Worker::new(Clipboard::default(), sender.clone()),
            storage,
            file_dialog: None,
            programs: Programs::default(),
            following: None,
            sender,
            replies,
            next_reply: None,
        }
    }

    /// With no `file`, it takes up the work that the last run left.
    pub fn start_up(&self, file: Option<PathBuf>) -> Startup {
        startup::start_up(&self.storage, file)
    }

    fn on_own_thread(&self, task: impl FnOnce() -> Option<Reply> + Send + 'static) -> JoinHandle<()> {
        let sender = self.sender.clone();
        spawn(move || {
            if let Some(reply) = task() {
                // If the window has gone, no one needs the reply.
                sender.send(reply).ok();
            }
        })
    }
}

impl Host for Desktop {
    fn request(&mut self, effect: Effect) {
        match effect {
            Effect::AskPath { purpose, suggestion, is_typed } => {
                if is_typed || self.file_dialog.as_ref().is_none_or(JoinHandle::is_finished) {
                    let thread = self.on_own_thread(move || file_dialog::ask(purpose, &suggestion, is_typed));
                    self.file_dialog = self.file_dialog.take().filter(|_| is_typed).or(Some(thread));
                }
            }
            Effect::File { job, request } => {
                self.on_own_thread(move || Some(Reply::File { job, outcome: carry_out(request) }));
            }
            Effect::KeepWork(work) => self.work_worker.run(move |storage| keep_work(storage, work)),
            Effect::KeepSettings { before, after } => {
                self.settings_worker.run(move |storage| keep_settings(storage, &before, after))
            }
            Effect::RunProgram { job, plan, task } => {
                let run = self.programs.add(job, plan, task);
                self.on_own_thread(run);
            }
            Effect::StopProgram { job } => self.programs.stop(job),
            Effect::DiagnoseLog { draft, convention } => {
                self.on_own_thread(move || Some(Reply::LogDiagnosed(LogDiagnosis::of(&draft, convention))));
            }
            Effect::Follow(file) => {
                self.following = file.map(|(job, link)| follow::start(job, *link, self.sender.clone()))
            }
            Effect::Copy(text) => self.clipboard.run(|clipboard| clipboard.copy(text)),
            Effect::CopyLink(fragment) => self.clipboard.run(move |clipboard| clipboard.copy_link(&fragment)),
            Effect::Paste => self.clipboard.run(Clipboard::paste),
        }
    }

    fn has_reply(&mut self) -> bool {
        self.next_reply = self.take_reply();
        self.next_reply.is_some()
    }

    fn take_reply(&mut self) -> Option<Reply> {
        self.next_reply.take().or_else(|| self.replies.try_recv().ok())
    }

    fn seconds(&self) -> f64 {
        self.storage.seconds()
    }
}

/// Returns when it is done.
pub fn carry_out(request: FileRequest) -> FileOutcome {
    let outcome = catch_unwind(AssertUnwindSafe(|| match request {
        FileRequest::Read { source, options, remembered } => open::read(source, options, remembered),
        FileRequest::Preview { source, options } => reading::preview(source, options),
        FileRequest::Write(write) => save::write(*write),
        FileRequest::Restore(path) => stored_work::restored(work_file::read(&path), &path),
    }));
    let title = msg!("notice-internal-error");
    outcome.unwrap_or_else(|_| FileOutcome::Stopped(Dialog::Problem { title, causes: Vec::new() }))
}

pub fn keep_work(storage: &Storage, work: Box<Autosave>) -> Reply {
    Reply::WorkKept { result: result_of(|| storage.keep_work(&work)), work }
}

pub fn keep_settings(storage: &Storage, before: &Settings, after: Box<Settings>) -> Reply {
    Reply::SettingsKept(result_of(|| storage.keep_settings(before, &after)).map(|()| after))
}

/// The editor waits for a reply, so even a panic must become one.
fn result_of<T>(write: impl FnOnce() -> std::io::Result<T>) -> Result<T, String> {
    let result = catch_unwind(AssertUnwindSafe(write)).map_err(|_| Language::En.say(&msg!("notice-internal-error")))?;
    result.map_err(|error| error.to_string())
}

type Task<T> = Box<dyn FnOnce(&mut T) -> Reply + Send>;

/// A thread that owns a `T`, and runs tasks on it in order.
struct Worker<T>(Sender<Task<T>>);

impl<T: Send + 'static> Worker<T> {
    fn new(mut resource: T, replies: Sender<Reply>) -> Self {
        let (sender, tasks) = channel::<Task<T>>();
        spawn(move || {
            for task in tasks {
                replies.send(task(&mut resource)).ok();
            }
        });
        Self(sender)
    }

    fn run(&self, task: impl FnOnce(&mut T) -> Reply + Send + 'static) {
        self.0.send(Box::new(task)).ok();
    }
}
