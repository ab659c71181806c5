//! Going from one pair of a log to another. In Learn the same commands turn the lessons.

use super::Dialog;
use super::document::Draft;
use super::feedback::Feedback;
use crate::wording::{Message, msg};

const MOST_PROBLEMS_SHOWN: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PageCommand {
    GoTo(usize),
    Previous,
    Next,
    NextMismatch,
    ShowProblems,
}

impl PageCommand {
    pub fn label(self) -> Option<Message> {
        match self {
            Self::Previous => Some(msg!("command-previous")),
            Self::Next => Some(msg!("command-next")),
            Self::NextMismatch => Some(msg!("command-next-mismatch")),
            Self::GoTo(_) | Self::ShowProblems => None,
        }
    }

    pub(super) fn can_run(self, draft: &Draft) -> bool {
        match self {
            Self::GoTo(index) => index < draft.pair_count(),
            Self::Previous => draft.index() > 0,
            Self::Next => draft.index() + 1 < draft.pair_count(),
            Self::NextMismatch => draft.pair_count() > 1,
            Self::ShowProblems => draft.document().problem_count() > 0,
        }
    }

    /// Gives back the pair to go to, if there is one.
    pub(super) fn run(self, draft: &Draft, feedback: &mut Feedback) -> Option<usize> {
        feedback.notice = None;
        match self {
            Self::GoTo(index) => Some(index),
            Self::Previous => Some(draft.index() - 1),
            Self::Next => Some(draft.index() + 1),
            Self::NextMismatch => next_mismatch(draft, feedback),
            Self::ShowProblems => {
                let problems = draft.document().problems.iter().take(MOST_PROBLEMS_SHOWN);
                let causes = problems.map(|problem| problem.message()).collect();
                feedback.dialog = Some(Dialog::Problem { title: msg!("dialog-bad-lines"), causes });
                None
            }
        }
    }
}

/// Goes round to the start of the log if it has to.
fn next_mismatch(draft: &Draft, feedback: &mut Feedback) -> Option<usize> {
    let (here, count) = (draft.index(), draft.pair_count());
    let found = (1..=count).map(|step| (here + step) % count).find(|&index| draft.pair(index).is_mismatch());
    match found {
        Some(index) if index <= here => feedback.tell(vec![msg!("notice-first-mismatch")]),
        Some(_) => {}
        None => feedback.tell(vec![msg!("notice-no-mismatch")]),
    }
    found
}
