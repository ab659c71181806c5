//! The one thing that the referee needs from outside: answers to a batch of questions.

use crate::scene::Claims;
use crate::wording::{Message, printable};

/// A user's collision code.
pub trait Program {
    /// Runs it once from the start on these lines, each a question.
    fn ask(&mut self, lines: &[String], batch: Batch) -> Transcript;
}

/// What a batch is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Batch {
    /// The pairs on which it is judged.
    Test,
    Confirm,
    Shrink,
    /// Finding the pair on which it broke down. It may well stall again, so a short wait will do.
    Isolate,
}

/// What came of one run.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    pub responses: Vec<Claims>,
    /// How many lines were no answer, blank ones aside, and the first of them, made safe to show.
    pub passed_over: usize,
    pub first_passed_over: Option<String>,
    /// The last lines of its error output, made safe to show.
    pub errors: Vec<String>,
    /// Why it did not end well. The referee itself checks the number of answers.
    pub breakdown: Option<Breakdown>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Breakdown {
    NotStarted(Message),
    /// How it ended.
    Crashed(Message),
    Stalled {
        seconds: f64,
    },
    Flooded {
        mebibytes: usize,
    },
    TooFewAnswers,
    TooManyAnswers,
}

impl Transcript {
    /// Takes in a line of the program's output.
    pub fn hear(&mut self, line: &str) {
        match Claims::parse(line) {
            Some(response) => self.responses.push(response),
            None if line.trim().is_empty() => {}
            None => {
                self.passed_over += 1;
                self.first_passed_over.get_or_insert_with(|| printable(line.trim(), 100));
            }
        }
    }

    /// Makes a wrong number of answers a breakdown.
    pub(super) fn counted(mut self, asked: usize) -> Self {
        if self.responses.len() > asked {
            self.breakdown = Some(Breakdown::TooManyAnswers);
        } else if self.responses.len() < asked {
            self.breakdown.get_or_insert(Breakdown::TooFewAnswers);
        }
        self
    }

    /// The answers that surely belong to the questions in the same places.
    pub(super) fn aligned(&self) -> &[Claims] {
        match self.breakdown {
            None | Some(Breakdown::Crashed(_) | Breakdown::Stalled { .. }) => &self.responses,
            Some(Breakdown::NotStarted(_) | Breakdown::Flooded { .. }) => &[],
            Some(Breakdown::TooFewAnswers | Breakdown::TooManyAnswers) => &[],
        }
    }
}
