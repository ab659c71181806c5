//! Keeps the settings and the working document on disk, within seconds of a change.
//!
//! Each document of each window has a work file of its own, so none is written over another.

use super::folders::{Folders, new_work_name};
use crate::editor::{Dialog, EarlierWork, Editor, Effect, Reply, Settings, Work};
use crate::wording::msg;
use std::collections::BTreeMap;
use std::io;
use std::thread::JoinHandle;
use std::time::SystemTime;

const SECONDS_BETWEEN_WRITES: f64 = 1.0;

pub struct Autosave {
    folders: Option<Folders>,
    /// The names of the work files that this run has written, by the id of their draft.
    work_names: BTreeMap<u64, String>,
    /// What is on disk, or on its way there.
    settings: Option<Settings>,
    work: Work,
    is_work_stale: bool,
    last_write: f64,
    writing: Option<JoinHandle<Outcome>>,
    has_warned_of_settings: bool,
}

/// `None` for what had not changed.
struct Outcome {
    work: Option<io::Result<()>>,
    settings: Option<io::Result<()>>,
}

impl Autosave {
    pub(super) fn new(folders: Option<Folders>, editor: &Editor, is_new_work: bool) -> Self {
        Self {
            folders,
            work_names: BTreeMap::new(),
            settings: Some(editor.settings.clone()),
            work: editor.work(),
            is_work_stale: is_new_work,
            last_write: 0.0,
            writing: None,
            has_warned_of_settings: false,
        }
    }

    /// Called in every frame. Writes on another thread.
    pub fn tick(&mut self, editor: &mut Editor, now: f64) {
        if self.writing.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wait(editor);
        }
        self.follow(editor);
        if self.writing.is_none() && now - self.last_write >= SECONDS_BETWEEN_WRITES && self.write(&editor.settings) {
            self.last_write = now;
        }
    }

    /// Writes what is left, and waits for it. False, with a question on show, if quitting would lose work.
    pub fn finish(&mut self, editor: &mut Editor) -> bool {
        self.follow(editor);
        self.wait(editor);
        // Another window may have made room by removing it.
        self.is_work_stale |= self.describe().is_some_and(|kept| !kept.path.exists());
        self.write(&editor.settings);
        self.wait(editor);
        let is_safe = editor.is_work_kept || !self.work.is_unsaved();
        if !is_safe {
            let (title, question, yes) = (msg!("dialog-quit-title"), msg!("dialog-quit-loses"), msg!("command-quit"));
            editor.receive(Reply::Ask(Dialog::Confirm { title, question, yes, effect: Effect::QuitAnyway }));
        }
        is_safe
    }

    fn follow(&mut self, editor: &mut Editor) {
        let work = editor.work();
        let (old, new) = (self.work.draft.id(), work.draft.id());
        let is_left_behind = old != new && self.work.is_unsaved();
        if is_left_behind {
            // It is written at once, or its last second is lost.
            self.wait(editor);
            self.write(&editor.settings);
            editor.earlier_work.splice(..0, self.describe());
        } else if old != new
            && let Some(name) = self.work_names.remove(&old)
        {
            self.work_names.entry(new).or_insert(name);
        }
        self.is_work_stale |= work != self.work;
        self.work = work;
        if old != new
            && let Some(present) = self.describe()
        {
            editor.earlier_work.retain(|earlier| earlier.path != present.path);
        }
    }

    /// The work, if this run has written it.
    fn describe(&self) -> Option<EarlierWork> {
        let Work { draft, file, .. } = &self.work;
        Some(EarlierWork {
            path: self.folders.as_ref()?.work.join(self.work_names.get(&draft.id())?),
            written: SystemTime::now(),
            name: draft.scene().name.clone(),
            file: file.as_ref().map(|file| file.path.clone()),
            is_edited: file.is_some() && self.work.is_unsaved(),
        })
    }

    /// What has failed is told once, and tried again in case room or permission comes back.
    fn wait(&mut self, editor: &mut Editor) {
        let Some(Outcome { work, settings }) = self.writing.take().and_then(|job| job.join().ok()) else { return };
        if let Some(Err(error)) = settings {
            self.settings = None;
            if !std::mem::replace(&mut self.has_warned_of_settings, true) {
                editor.warn(msg!("notice-settings-not-kept", cause = error.to_string()));
            }
        }
        match work {
            Some(Ok(())) => editor.is_work_kept = true,
            Some(Err(error)) => {
                self.is_work_stale = true;
                if std::mem::take(&mut editor.is_work_kept) {
                    editor.warn(msg!("notice-autosave-failed", cause = error.to_string()));
                }
            }
            None => {}
        }
    }

    /// False if nothing has changed.
    fn write(&mut self, settings: &Settings) -> bool {
        let changed_settings = (self.settings.as_ref() != Some(settings)).then(|| settings.clone());
        let changed_work = std::mem::take(&mut self.is_work_stale).then(|| {
            (self.work_names.entry(self.work.draft.id()).or_insert_with(new_work_name).clone(), self.work.clone())
        });
        if changed_settings.is_none() && changed_work.is_none() {
            return false;
        }
        self.settings = Some(settings.clone());
        let folders = self.folders.clone();
        self.writing = Some(std::thread::spawn(move || {
            let folders = || folders.as_ref().ok_or(io::ErrorKind::NotFound);
            Outcome {
                work: changed_work.map(|(name, work)| folders()?.write_work(&name, &work)),
                settings: changed_settings.map(|settings| folders()?.write_settings(&settings)),
            }
        }));
        true
    }
}
