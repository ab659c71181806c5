//! Finds the pair on which a program crashes, stalls or skips an answer.
//!
//! The number of answers does not say which it is: a program may read all its input first, or die
//! with answers still in its buffer.

use super::program::{Batch, Breakdown, Program, Transcript};
use super::protocol::Protocol;
use super::question::Question;
use std::mem::discriminant;

/// A run that failed.
#[derive(Clone, Debug)]
pub struct Incident {
    pub breakdown: Breakdown,
    pub asked: usize,
    pub answered: usize,
    /// The last lines of its error output.
    pub errors: Vec<String>,
    /// The first lines of its output, for as few pairs as still break it.
    pub first_lines: Vec<String>,
    pub is_of_one_pair: bool,
    /// A pair that reproduces it when asked alone.
    pub culprit: Option<Question>,
}

impl Incident {
    pub(super) fn of(transcript: &Transcript, asked: usize) -> Option<Self> {
        let (breakdown, errors) = (transcript.breakdown.clone()?, transcript.errors.clone());
        let (answered, first_lines) = (transcript.responses.len(), transcript.first_lines.clone());
        Some(Self { breakdown, asked, answered, errors, first_lines, is_of_one_pair: asked == 1, culprit: None })
    }

    pub(super) fn isolate(&mut self, program: &mut dyn Program, questions: &[Question], protocol: Protocol) {
        let first_suspect = match self.breakdown {
            Breakdown::NotStarted(_) | Breakdown::Flooded { .. } => return,
            Breakdown::Crashed(_) | Breakdown::Threw(_) | Breakdown::Stalled { .. } => self.answered,
            Breakdown::TooFewAnswers | Breakdown::TooManyAnswers => 0,
        };
        let kind = discriminant(&self.breakdown);
        let mut breaks_on = |questions: &[Question]| {
            let transcript = protocol.ask(program, questions, Batch::Isolate);
            let breaks = transcript.breakdown.is_some_and(|breakdown| discriminant(&breakdown) == kind);
            if breaks && questions.len() == 1 && !self.is_of_one_pair {
                (self.first_lines, self.is_of_one_pair) = (transcript.first_lines, true);
            }
            breaks
        };
        let mut suspects = questions.get(first_suspect..).unwrap_or_default();
        let Some(first) = suspects.get(..1) else { return };
        if breaks_on(first) {
            // A program that breaks down on any pair, as with a syntax error, has no culprit.
            let others = [questions.len() / 2, questions.len() - 1].map(|index| &questions[index..=index]);
            if others.into_iter().any(|other| !breaks_on(other)) {
                self.culprit = Some(first[0].clone());
            }
            return;
        }
        while suspects.len() > 1 {
            let (front, back) = suspects.split_at(suspects.len() / 2);
            suspects = if breaks_on(front) { front } else { back };
        }
        if breaks_on(suspects) {
            self.culprit = Some(suspects[0].clone());
        }
    }
}
