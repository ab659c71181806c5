//! The reads and writes that the host is busy with.

use crate::editor::feedback::Feedback;
use crate::editor::{Effect, FileOutcome, FileRequest, Guard, Source, Write};
use crate::wording::{Message, file_name, msg};
use std::collections::VecDeque;

/// A job that takes longer than this many seconds is shown in the status bar.
const QUICK: f64 = 0.15;

#[derive(Default)]
pub struct Jobs {
    started: u64,
    /// A later read takes the place of an earlier one, whose reply is then passed over.
    reading: Option<Job>,
    writing: Option<Job>,
    /// Writes go one at a time, so that none overtakes another.
    waiting: VecDeque<Write>,
}

struct Job {
    id: u64,
    since: f64,
    label: Message,
}

impl Jobs {
    pub fn start(&mut self, request: FileRequest, feedback: &mut Feedback) {
        let (slot, label) = match &request {
            FileRequest::Write(write) if self.writing.is_some() => return self.waiting.push_back(Write::clone(write)),
            FileRequest::Write(write) => (&mut self.writing, msg!("status-saving", name = file_name(&write.path))),
            FileRequest::Read { source: Source::File(path) | Source::Stream { path, .. }, .. } => {
                (&mut self.reading, msg!("status-opening", name = file_name(path)))
            }
            FileRequest::Read { source: Source::Text(_), .. } | FileRequest::Restore(_) => {
                (&mut self.reading, msg!("status-reading"))
            }
        };
        self.started += 1;
        *slot = Some(Job { id: self.started, since: feedback.now(), label });
        feedback.request(Effect::File { job: self.started, request });
    }

    /// False if the outcome is no longer wanted.
    pub fn finish(&mut self, id: u64, outcome: &FileOutcome, feedback: &mut Feedback) -> bool {
        if self.writing.take_if(|job| job.id == id).is_none() {
            return self.reading.take_if(|job| job.id == id).is_some();
        }
        // A save that was asked for during this one knew the file only as this one found it.
        if let FileOutcome::Written { write, stamp } = outcome {
            for next in self.waiting.iter_mut().filter(|next| next.path == write.path) {
                if matches!(next.guard, Guard::AsOpened(_) | Guard::Agreed(_)) {
                    next.guard = Guard::Agreed(*stamp);
                }
            }
        }
        if let Some(next) = self.waiting.pop_front() {
            self.start(FileRequest::Write(Box::new(next)), feedback);
        }
        true
    }

    /// Whether there was one to give up.
    pub fn abandon_read(&mut self) -> bool {
        self.reading.take().is_some()
    }

    pub fn is_saving(&self) -> bool {
        self.writing.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.writing.is_some() || self.reading.is_some()
    }

    /// What is taking a while.
    pub fn slow(&self, now: f64) -> Option<&Message> {
        self.writing.iter().chain(&self.reading).find(|job| now - job.since > QUICK).map(|job| &job.label)
    }
}
