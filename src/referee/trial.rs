//! One question with the program's answer, graded.

use super::question::{Question, rounded};
use super::truth::{Truth, f32_rounding, measure_rounding, true_measure};
use crate::Relation;
use crate::scene::{Claims, Quantity};
use glam::DVec2;

/// A number that is printed to six significant digits, as C++ does, is off by less than this share.
const SIX_DIGITS: f64 = 1e-5;

#[derive(Clone, Debug)]
pub struct Trial {
    pub question: Question,
    pub response: Claims,
    pub truth: Truth,
    pub grade: Grade,
    /// How far a wrong push or measure is from the right one.
    pub error: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Wrong(Flaw),
    /// Not the exact verdict, which is a failure only under strict rules.
    Excused(Excuse),
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    FalseAlarm,
    Miss,
    /// It says "touching" of shapes that plainly overlap.
    Relation,
    NotANumber,
    PushReversed,
    PushTooShort,
    PushTooLong,
    Measure(Quantity),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excuse {
    Touching,
    Rounding,
}

/// How far a push or a measure may be off because of the way it was printed, beyond `f32` rounding.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance(pub f64);

impl Tolerance {
    /// One step of the last decimal, for a program that prints from two to six of them.
    pub fn of(responses: &[Claims]) -> Self {
        let has_at_most = |decimals| {
            let mut numbers = responses.iter().flat_map(Claims::numbers).filter(|number| number.is_finite());
            numbers.all(|number| rounded(number, decimals) == number)
        };
        Self((2..=6).find(|&decimals| has_at_most(decimals)).map_or(0.0, |decimals| 10_f64.powi(-decimals)))
    }

    pub fn around(self, value: f64) -> f64 {
        self.0 + SIX_DIGITS * value.abs()
    }
}

impl Grade {
    /// Its place in the order in which they should be fixed.
    pub fn rank(self) -> usize {
        match self {
            Self::Wrong(Flaw::FalseAlarm) => 0,
            Self::Wrong(Flaw::Miss) => 1,
            Self::Wrong(Flaw::Relation) => 2,
            Self::Wrong(Flaw::NotANumber) => 3,
            Self::Wrong(Flaw::PushReversed) => 4,
            Self::Wrong(Flaw::PushTooShort) => 5,
            Self::Wrong(Flaw::PushTooLong) => 6,
            Self::Wrong(Flaw::Measure(quantity)) => 7 + quantity as usize,
            Self::Excused(excuse) => 7 + Quantity::ALL.len() + excuse as usize,
            Self::Right => usize::MAX,
        }
    }

    pub fn is_failure(self, strict: bool) -> bool {
        match self {
            Self::Wrong(_) => true,
            Self::Excused(_) => strict,
            Self::Right => false,
        }
    }

    pub fn is_wrong(self) -> bool {
        self.is_failure(false)
    }

    pub fn is_wrong_verdict(self) -> bool {
        matches!(self, Self::Wrong(Flaw::FalseAlarm | Flaw::Miss))
    }
}

impl Trial {
    /// Grades each answer against its question, as far as there are answers.
    pub fn all(questions: &[Question], responses: &[Claims], tolerance: Tolerance) -> Vec<Self> {
        let pairs = questions.iter().zip(responses);
        pairs.filter_map(|(question, response)| Self::new(question.clone(), *response, tolerance)).collect()
    }

    /// `None` where a number is past the core's limits.
    pub(super) fn new(question: Question, response: Claims, tolerance: Tolerance) -> Option<Self> {
        let (truth, rounding) = (Truth::of(&question)?, f32_rounding(&question));
        let mut trial = Self { question, response, truth, grade: Grade::Right, error: 0.0 };
        trial.grade = trial.grade_verdict(rounding);
        if !trial.grade.is_wrong()
            && let Some((flaw, error)) = trial.flaw_in_numbers(rounding, tolerance)
        {
            (trial.grade, trial.error) = (Grade::Wrong(flaw), error);
        }
        Some(trial)
    }

    fn grade_verdict(&self, rounding: f64) -> Grade {
        let (Claims { meet, relation, .. }, truth) = (self.response, self.truth.relation);
        let has_other_verdict = [meet, relation.map(Relation::meets)].contains(&Some(!truth.meets()));
        if !has_other_verdict && relation.is_none_or(|relation| relation == truth) {
            Grade::Right
        } else if truth == Relation::Touching {
            Grade::Excused(Excuse::Touching)
        } else if self.truth.separation.abs() <= rounding {
            Grade::Excused(Excuse::Rounding)
        } else if !has_other_verdict {
            Grade::Wrong(Flaw::Relation)
        } else {
            Grade::Wrong(if truth.meets() { Flaw::Miss } else { Flaw::FalseAlarm })
        }
    }

    fn flaw_in_numbers(&self, rounding: f64, tolerance: Tolerance) -> Option<(Flaw, f64)> {
        if self.response.numbers().any(|number| !number.is_finite()) {
            return Some((Flaw::NotANumber, f64::INFINITY));
        }
        if let Some(push) = self.response.meant_push()
            && let Some(flaw) = self.flaw_in_push(push, rounding + tolerance.around(push.length()))
        {
            return Some((flaw, push.distance(self.truth.push)));
        }
        Quantity::ALL.into_iter().find_map(|measure| {
            let (given, right) = (self.response.meant(measure)?, true_measure(&self.question, measure)?);
            let error = (given - right).abs();
            let allowed = measure_rounding(&self.question, measure, rounding) + tolerance.around(right);
            (error > allowed).then_some((Flaw::Measure(measure), error))
        })
    }

    /// Any push is right that parts the shapes and is as short as the shortest.
    fn flaw_in_push(&self, push: DVec2, allowed: f64) -> Option<Flaw> {
        let parts_them = |push| {
            let pushed = Question { a: self.question.a.clone(), b: self.question.b.moved(push) };
            Truth::of(&pushed).is_none_or(|truth| truth.separation >= -allowed)
        };
        let is_short = push.length() <= self.truth.push.length() + allowed;
        match (parts_them(push), is_short) {
            (true, true) => None,
            (true, false) => Some(Flaw::PushTooLong),
            (false, true) if parts_them(-push) => Some(Flaw::PushReversed),
            (false, _) => Some(Flaw::PushTooShort),
        }
    }
}
