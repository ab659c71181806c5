//! What the answers in an open log say of the program that gave them. The host works it out off the
//! window's thread, from the pairs as they were read.

use super::feedback::Feedback;
use super::{Draft, Effect};
use crate::formats::Convention;
use crate::referee::{Paragraph, diagnose_log};
use crate::scene::DEFAULT_TOLERANCE;

/// A log that grows is diagnosed again after this many seconds, and this many times as long as it last took.
const REST: f64 = 2.0;
const REST_FACTOR: f64 = 5.0;

#[derive(Clone, Debug)]
pub struct LogDiagnosis {
    /// The [`Draft::id`] of the log.
    pub draft: u64,
    pub has_answers: bool,
    pub paragraphs: Vec<Paragraph>,
}

impl LogDiagnosis {
    /// It takes a while for a long log.
    pub fn of(draft: &Draft, convention: Option<Convention>) -> Self {
        let pairs = || (0..draft.pair_count()).map(|index| draft.unedited(index));
        Self {
            draft: draft.id(),
            has_answers: pairs().any(|scene| scene.expect.is_some()),
            paragraphs: diagnose_log(pairs(), convention, DEFAULT_TOLERANCE),
        }
    }
}

#[derive(Default)]
pub struct Diagnoser {
    /// The id and the length of the last log that was sent, and when.
    asked: Option<(u64, usize, f64)>,
    /// The last that came back for that log.
    latest: Option<LogDiagnosis>,
    rests_until: f64,
}

impl Diagnoser {
    pub fn of(&self, draft: &Draft) -> Option<&LogDiagnosis> {
        self.latest.as_ref().filter(|diagnosis| diagnosis.draft == draft.id())
    }

    pub fn tick(&mut self, draft: &Draft, convention: Option<Convention>, feedback: &mut Feedback) {
        let is_due = self.asked.is_none_or(|(id, count, _)| {
            id != draft.id() || (count != draft.pair_count() && feedback.now() >= self.rests_until)
        });
        if draft.pair_count() > 1 && is_due {
            (self.asked, self.rests_until) = (Some((draft.id(), draft.pair_count(), feedback.now())), f64::INFINITY);
            feedback.request(Effect::DiagnoseLog { draft: draft.clone(), convention });
        }
    }

    pub fn take(&mut self, diagnosis: LogDiagnosis, now: f64) {
        if let Some((.., since)) = self.asked.filter(|(id, ..)| *id == diagnosis.draft) {
            (self.latest, self.rests_until) = (Some(diagnosis), now + REST + REST_FACTOR * (now - since));
        }
    }
}
