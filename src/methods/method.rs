//! What every method gives: its answer, its explanation, its drawing and its steps.

use super::{Answer, Defect, Failure, GradedAnswer, Walkthrough};
use crate::analysis::Analysis;
use crate::diagram::{Diagram, Layer, Overlay};
use crate::referee::{Mistake, all_mistakes};
use crate::scene::Scene;
use crate::wording::{Message, msg};
use crate::{Body, Owner, Shape};
use std::fmt;

/// The most corners in a pair for a method, or a step-through, whose work grows with their square.
pub const MAX_CORNERS: usize = 2 * Shape::MANY_CORNERS;

pub(super) fn corners(a: &Body, b: &Body) -> usize {
    a.corners().len() + b.corners().len()
}

pub fn has_too_many_corners(a: &Body, b: &Body) -> bool {
    corners(a, b) > MAX_CORNERS
}

pub struct Method {
    /// Its name in JSON, and the stem of its messages.
    pub key: &'static str,
    /// Whether it is for shapes of these kinds. Only then is it asked whether they meet.
    pub(super) applies: fn(&Body, &Body) -> bool,
    pub(super) says_meet: fn(&Body, &Body) -> bool,
    pub(super) has_wrong_push: fn(&Body, &Body) -> bool,
    /// Roughly how many times more an answer costs than for two rectangles.
    pub(super) cost: fn(&Body, &Body) -> usize,
    /// Why it fails on this pair.
    pub(super) cause: fn(Failure, &Scene, &Analysis) -> Option<Message>,
    /// A further comment on this pair, whether or not its answer is right.
    pub remark: fn(&Scene) -> Option<Message>,
    /// Its key in the referee's catalogue, if using it is a known mistake.
    pub(super) mistake: Option<&'static str>,
    /// The common overlays that illustrate it.
    pub(super) overlays: &'static [Overlay],
    pub layer: Option<&'static (dyn Layer + Sync)>,
    /// The overlay that switches its layer on in any tab, and in `render`.
    pub switch: Option<Overlay>,
    /// The overlay that shows the fixed method, and the id of the fix's description.
    pub fix: Option<(Overlay, &'static str)>,
    /// Its checks on the pair, for a table beside its layer.
    pub checks: fn(&Diagram) -> Option<Checks>,
    pub walkthrough: Option<&'static dyn Walkthrough>,
}

pub struct Checks {
    /// Row i stands for `Focus::Check(i)`.
    pub rows: Vec<Check>,
    pub in_focus: Option<usize>,
    pub note: Message,
}

pub struct Check {
    pub name: String,
    /// The shape that the check is made on.
    pub owner: Owner,
    /// Whether each corner of the other shape passes.
    pub passes: Vec<bool>,
    pub outcome: Message,
    pub is_deciding: bool,
}

impl Method {
    pub fn name(&self) -> Message {
        msg!(format!("method-{}", self.key))
    }

    /// How it works, in a sentence.
    pub fn summary(&self) -> Message {
        msg!(format!("method-{}-how", self.key))
    }

    pub fn answer(&self, a: &Body, b: &Body) -> Answer {
        if (self.applies)(a, b) { (self.says_meet)(a, b).into() } else { Answer::NotApplicable }
    }

    /// Its answer, compared with the exact one.
    pub fn graded(&self, a: &Body, b: &Body) -> GradedAnswer {
        let answer = self.answer(a, b);
        let failure = answer.says_meet().and_then(|_| answer.failure(a.relation(b).meets()));
        let of_push = || (answer == Answer::Meet && (self.has_wrong_push)(a, b)).then_some(Defect::Push);
        GradedAnswer { answer, defect: failure.map(Defect::Verdict).or_else(of_push) }
    }

    pub fn failure(&self, a: &Body, b: &Body) -> Option<Failure> {
        self.answer(a, b).failure(a.relation(b).meets())
    }

    /// Why it is wrong about this very pair, where it is.
    pub fn why_wrong(&self, scene: &Scene, analysis: &Analysis) -> Option<Message> {
        (self.cause)(self.answer(&scene.a, &scene.b).failure(analysis.relation.meets())?, scene, analysis)
    }

    pub(crate) fn mistake(&self) -> Option<&'static Mistake> {
        all_mistakes().find(|mistake| Some(mistake.key) == self.mistake)
    }
}

impl PartialEq for Method {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl fmt::Debug for Method {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.key)
    }
}
