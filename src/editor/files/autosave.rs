//! Has the settings and the working document kept within a second of a change, and before quitting.

use super::{Autosave, EarlierWork};
use crate::editor::feedback::Feedback;
use crate::editor::{Action, Choice, Dialog, Effect, Kept, Settings};
use crate::wording::{Message, msg};
use std::collections::BTreeMap;

const SECONDS_BETWEEN_WRITES: f64 = 1.0;

pub struct Autosaver {
    /// The work as it was last seen, and whether that has yet to be written.
    work: Autosave,
    is_work_stale: bool,
    /// The work whose last write failed, by the id of its draft. It may have been replaced since.
    failed: BTreeMap<u64, Autosave>,
    /// The settings as they were last stored.
    settings: Settings,
    have_settings_failed: bool,
    last_write: f64,
    replies_due: usize,
    /// What this run has written, by the id of its draft, and what earlier runs left.
    written: BTreeMap<u64, EarlierWork>,
    of_earlier_runs: Vec<EarlierWork>,
    quit: Quit,
}

#[derive(Clone, Copy, PartialEq)]
enum Quit {
    NotAsked,
    AfterSaves,
    AfterLastWrite,
    Now,
}

impl Autosaver {
    /// `is_new` says that the work is not yet among the `earlier`.
    pub fn new(work: Autosave, is_new: bool, settings: Settings, earlier: Vec<EarlierWork>) -> Self {
        Self {
            work,
            is_work_stale: is_new,
            failed: BTreeMap::new(),
            settings,
            have_settings_failed: false,
            last_write: 0.0,
            replies_due: 0,
            written: BTreeMap::new(),
            of_earlier_runs: earlier,
            quit: Quit::NotAsked,
        }
    }

    /// False while the work cannot be written for the next start.
    pub fn is_work_kept(&self) -> bool {
        self.failed.is_empty()
    }

    /// The unsaved work that this run has replaced, and what earlier runs left, the latest first.
    pub fn earlier_work(&self) -> Vec<&EarlierWork> {
        let replaced = self.written.iter().filter(|(id, work)| **id != self.work.draft.id() && work.is_unsaved);
        let mut all: Vec<_> = replaced.map(|(_, work)| work).chain(&self.of_earlier_runs).collect();
        all.sort_by(|p, q| q.written.total_cmp(&p.written));
        all
    }

    /// Called in every frame. `is_saving` says that one of the user's own saves is under way.
    pub fn tick(&mut self, work: Autosave, settings: &Settings, is_saving: bool, feedback: &mut Feedback) {
        // Unsaved work that has just been replaced is written at once, or its last second would be lost.
        if work.draft.id() != self.work.draft.id() && self.is_work_stale && self.work.is_unsaved() {
            self.write_work(feedback);
        }
        self.is_work_stale |= work != self.work;
        self.work = work;
        if self.replies_due > 0 {
            return;
        }
        match self.quit {
            Quit::AfterSaves if !is_saving => {
                // Another window may have removed its file to make room.
                self.is_work_stale |= self.written.contains_key(&self.work.draft.id());
                self.write(settings, feedback);
                self.quit = Quit::AfterLastWrite;
            }
            Quit::AfterLastWrite if is_saving => self.quit = Quit::AfterSaves,
            Quit::AfterLastWrite if self.failed.values().any(Autosave::is_unsaved) => {
                self.ask_to_quit(msg!("dialog-quit-loses"), feedback);
            }
            Quit::AfterLastWrite if self.is_work_stale => self.write(settings, feedback),
            Quit::AfterLastWrite => self.quit = Quit::Now,
            Quit::NotAsked | Quit::AfterSaves | Quit::Now => {
                if feedback.now() - self.last_write >= SECONDS_BETWEEN_WRITES {
                    self.write(settings, feedback);
                }
            }
        }
    }

    /// Has the next frame write whatever has changed, since there may be no other.
    #[cfg(target_family = "wasm")]
    pub fn hurry(&mut self) {
        self.last_write = f64::NEG_INFINITY;
    }

    /// Writes whatever has changed.
    fn write(&mut self, settings: &Settings, feedback: &mut Feedback) {
        let present = self.work.draft.id();
        self.failed.retain(|&id, work| id == present || work.is_unsaved());
        if self.is_work_stale || self.failed.contains_key(&present) {
            self.write_work(feedback);
        }
        for replaced in self.failed.clone().into_values().filter(|work| work.draft.id() != present) {
            self.request(Effect::KeepWork(Box::new(replaced)), feedback);
        }
        if *settings != self.settings {
            let (before, after) = (Box::new(self.settings.clone()), Box::new(settings.clone()));
            self.request(Effect::KeepSettings { before, after }, feedback);
        }
    }

    fn write_work(&mut self, feedback: &mut Feedback) {
        self.is_work_stale = false;
        self.request(Effect::KeepWork(Box::new(self.work.clone())), feedback);
    }

    fn request(&mut self, effect: Effect, feedback: &mut Feedback) {
        self.replies_due += 1;
        self.last_write = feedback.now();
        feedback.request(effect);
    }

    /// A failure is told once, and the write is tried again in case room or permission comes back.
    pub fn work_kept(&mut self, work: Autosave, result: Result<Kept, String>, feedback: &mut Feedback) {
        self.replies_due -= 1;
        match result {
            Ok(Kept { written, removed }) => {
                self.of_earlier_runs.retain(|earlier| !removed.contains(&earlier.path));
                self.written.retain(|_, earlier| !removed.contains(&earlier.path));
                self.failed.remove(&work.draft.id());
                self.written.insert(work.draft.id(), written);
            }
            Err(cause) => {
                if self.failed.is_empty() {
                    feedback.warn(msg!("notice-autosave-failed", cause = cause));
                }
                self.failed.insert(work.draft.id(), work);
            }
        }
    }

    pub fn settings_kept(&mut self, result: Result<Box<Settings>, String>, feedback: &mut Feedback) {
        self.replies_due -= 1;
        let had_failed = std::mem::replace(&mut self.have_settings_failed, result.is_err());
        match result {
            Ok(settings) => self.settings = *settings,
            // The warning about the work matters more, and is not covered up.
            Err(cause) if !had_failed && self.failed.is_empty() => {
                feedback.warn(msg!("notice-settings-not-kept", cause = cause));
            }
            Err(_) => {}
        }
    }

    /// Quits once nothing would be lost. Asked again meanwhile, it offers not to wait.
    pub fn quit(&mut self, feedback: &mut Feedback) {
        match self.quit {
            Quit::NotAsked => self.quit = Quit::AfterSaves,
            Quit::AfterSaves | Quit::AfterLastWrite => self.ask_to_quit(msg!("dialog-quit-busy"), feedback),
            Quit::Now => {}
        }
    }

    fn ask_to_quit(&mut self, question: Message, feedback: &mut Feedback) {
        self.stay();
        let choices = vec![Choice { label: msg!("command-quit"), action: Action::Quit }];
        feedback.dialog = Some(Dialog::Question { title: msg!("dialog-quit-title"), question, choices });
    }

    pub fn stay(&mut self) {
        self.quit = Quit::NotAsked;
    }

    pub fn quit_anyway(&mut self) {
        self.quit = Quit::Now;
    }

    pub fn is_quitting(&self) -> bool {
        self.quit != Quit::NotAsked
    }

    pub fn has_quit(&self) -> bool {
        self.quit == Quit::Now
    }
}
