//! What the answers in an open log say of the program that gave them. The host works it out off the
//! window's thread, from the log as it was opened.

use super::Draft;
use crate::formats::Convention;
use crate::referee::{Paragraph, diagnose_log};
use crate::scene::DEFAULT_TOLERANCE;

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
        let pairs = &draft.document().pairs;
        Self {
            draft: draft.id(),
            has_answers: pairs.iter().any(|scene| scene.expect.is_some()),
            paragraphs: diagnose_log(pairs, convention, DEFAULT_TOLERANCE),
        }
    }
}
