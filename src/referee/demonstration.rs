//! Demonstrates a known mistake: what a program that makes it in the usual way would answer.

use super::catalogue::Mistake;
use super::hard_pairs::hard_pairs;
use super::hypothesis::{mistaken_response, trace_of, usual_prediction};
use super::protocol::Protocol;
use super::question::Question;
use super::shrink::shrink;
use super::trial::{Leeway, Trial};
use crate::Body;
use crate::scene::Scene;
use glam::DVec2;

/// Enough for every mistake to show.
const PAIRS_FOR_AN_EXAMPLE: usize = 300;

impl Mistake {
    fn protocols(&self) -> impl Iterator<Item = Protocol> {
        self.shapes.iter().map(|&shapes| Protocol { shapes, ..Protocol::default() })
    }

    /// `None` for shapes with which it cannot be made.
    pub fn trial(&self, a: &Body, b: &Body) -> Option<Trial> {
        self.answer_to(self.protocols().find_map(|protocol| protocol.express(a, b))?)
    }

    /// The corners of A and of B, as a program that makes it works them out.
    pub fn outlines(&self, a: &Body, b: &Body) -> Option<[Vec<DVec2>; 2]> {
        let seen = usual_prediction(&[self], &self.protocols().find_map(|protocol| protocol.express(a, b))?).seen;
        Some([seen.a.corners(), seen.b.corners()])
    }

    /// Adds what such a program would print on the way to its answer.
    pub fn with_trace(&self, mut trial: Trial) -> Trial {
        trial.response.trace = Some(trace_of(&usual_prediction(&[self], &trial.question)).into());
        trial
    }

    fn answer_to(&self, question: Question) -> Option<Trial> {
        let response = mistaken_response(&[self], &question);
        Trial::new(question, response, Leeway::default())
    }

    /// A simple pair on which it goes wrong, with a wrong verdict if there is one.
    pub fn simplest_case(&self) -> Option<Scene> {
        let protocol = self.protocols().next()?;
        let certain_trial =
            |question| self.answer_to(question).filter(|it| usual_prediction(&[self], &it.question).is_certain());
        let trials = hard_pairs(protocol, 1).take(PAIRS_FOR_AN_EXAMPLE).filter_map(certain_trial);
        let (verdicts, pushes): (Vec<_>, Vec<_>) =
            trials.filter(|trial| trial.grade.is_wrong()).partition(|trial| trial.grade.is_wrong_verdict());
        let failures = if verdicts.is_empty() { pushes } else { verdicts };
        let simplest = shrink(failures, protocol, 1, &mut |questions| {
            Some(questions.iter().cloned().filter_map(certain_trial).collect())
        })?;
        protocol.scene(&simplest.question)
    }
}
