//! What every method gives: its answer, its explanation, its drawing and its steps.

use crate::analysis::Analysis;
use crate::diagram::{Color, Diagram, Layer, Overlay, Palette, Step};
use crate::referee::{Mistake, all_mistakes};
use crate::scene::Scene;
use crate::wording::{Language, Message, msg};
use crate::{Body, Owner, Shape};
use std::fmt;

/// The most corners in a pair for a method, or a step-through, whose work grows with their square.
pub const MAX_CORNERS: usize = 2 * Shape::MANY_CORNERS;

pub fn has_too_many_corners(a: &Body, b: &Body) -> bool {
    a.corners().len() + b.corners().len() > MAX_CORNERS
}

pub trait Method: Sync + 'static {
    /// Its name in JSON, and the stem of its catalogue entries.
    fn key(&self) -> &'static str;

    fn name(&self) -> Message {
        msg!(format!("method-{}", self.key()))
    }

    /// How it works, in a sentence.
    fn summary(&self) -> Message {
        msg!(format!("method-{}-how", self.key()))
    }

    fn answer(&self, a: &Body, b: &Body) -> Answer;

    /// Its answer, compared with the exact one. A method that gives a push has that checked too.
    fn graded(&self, a: &Body, b: &Body) -> GradedAnswer {
        let answer = self.answer(a, b);
        let failure = answer.says_meet().and_then(|_| answer.failure(a.relation(b).meets()));
        GradedAnswer { answer, defect: failure.map(Defect::Verdict) }
    }

    /// Whether it may be wrong even about shapes whose bounding boxes are far apart.
    fn can_fail_anywhere(&self) -> bool {
        false
    }

    /// Whether it is for shapes of these kinds.
    fn applies_to(&self, a: &Body, b: &Body) -> bool {
        self.answer(a, b) != Answer::NotApplicable
    }

    /// The cause of its failure on this pair. An exact method has none to give.
    fn cause(&self, _failure: Failure, _scene: &Scene, _analysis: &Analysis) -> Option<Message> {
        None
    }

    /// A further comment on this pair, whether or not its answer is right.
    fn remark(&self, _scene: &Scene, _analysis: &Analysis) -> Option<Message> {
        None
    }

    /// Roughly how many times more an answer costs for this pair than for two rectangles.
    fn cost(&self, a: &Body, b: &Body) -> usize {
        let corners = a.corners().len() + b.corners().len();
        // Past the limit, the methods that are left take little more than a pass over the corners.
        if corners > MAX_CORNERS { corners / 8 } else { corners.pow(2) / 64 }
    }

    /// The common overlays that illustrate it.
    fn overlays(&self) -> &'static [Overlay] {
        &[]
    }

    /// What it draws itself.
    fn layer(&self) -> Option<&dyn Layer> {
        None
    }

    /// The overlay that switches its layer on in any tab, and in `render`.
    fn switch(&self) -> Option<Overlay> {
        None
    }

    /// The overlay that shows the fixed method, and a description of the fix.
    fn fix(&self) -> Option<(Overlay, Message)> {
        None
    }

    /// Its checks on the pair, for a table beside its layer.
    fn checks(&self, _diagram: &Diagram) -> Option<Checks> {
        None
    }

    fn walkthrough(&self) -> Option<&dyn Walkthrough> {
        None
    }
}

/// A step-through of a method, beside its pseudocode.
pub trait Walkthrough {
    /// Its entry in a menu.
    fn title(&self) -> Message;

    fn pseudocode(&self, analysis: &Analysis) -> Message;

    /// Why it does not apply to these kinds of shape.
    fn obstacle(&self, _analysis: &Analysis) -> Option<Message> {
        None
    }

    /// Never empty.
    fn steps(&self, analysis: &Analysis) -> Vec<Step>;

    /// `None` for a step that is not one of its own.
    fn describe(&self, step: Step, scene: &Scene, analysis: &Analysis) -> Option<StepText>;

    /// The lines to keep free for a step's calculation, so that the panel keeps its height.
    fn calculation_lines(&self) -> usize;

    /// What draws its steps, where those are [`Step::Own`].
    fn layer(&self) -> Option<&dyn Layer> {
        None
    }
}

pub struct StepText {
    /// The line of the pseudocode that the step is on, from 0.
    pub line: usize,
    pub calculation: Vec<Message>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Meet,
    Apart,
    /// The method is not for shapes of these kinds, or of so many corners.
    NotApplicable,
    /// The method is asynchronous, and has not answered for this pair.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GradedAnswer {
    pub answer: Answer,
    pub defect: Option<Defect>,
}

/// What is wrong with an answer, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defect {
    Verdict(Failure),
    Push,
    /// A depth, a distance, an area or an IoU.
    Measure,
}

/// How an answer differs from the exact one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Miss,
    FalseAlarm,
}

impl From<bool> for Answer {
    fn from(meet: bool) -> Self {
        if meet { Self::Meet } else { Self::Apart }
    }
}

impl Answer {
    pub fn says_meet(self) -> Option<bool> {
        match self {
            Self::Meet => Some(true),
            Self::Apart => Some(false),
            Self::NotApplicable | Self::Unknown => None,
        }
    }

    pub fn failure(self, truly_meet: bool) -> Option<Failure> {
        (self.says_meet()? != truly_meet).then_some(if truly_meet { Failure::Miss } else { Failure::FalseAlarm })
    }

    pub fn word(self) -> Message {
        match self {
            Self::Meet => msg!("answer-meet"),
            Self::Apart => msg!("answer-apart"),
            Self::NotApplicable => msg!("answer-none"),
            Self::Unknown => msg!("referee-no-answer"),
        }
    }
}

impl GradedAnswer {
    pub const NOT_APPLICABLE: Self = Self { answer: Answer::NotApplicable, defect: None };
}

impl Defect {
    pub const ALL: [Self; 4] =
        [Self::Verdict(Failure::Miss), Self::Verdict(Failure::FalseAlarm), Self::Push, Self::Measure];

    pub fn word(self) -> Message {
        match self {
            Self::Verdict(Failure::Miss) => msg!("failure-miss"),
            Self::Verdict(Failure::FalseAlarm) => msg!("failure-false-alarm"),
            Self::Push => msg!("referee-wrong-push"),
            Self::Measure => msg!("referee-wrong-measure"),
        }
    }

    pub fn color(self, palette: &Palette) -> Color {
        match self {
            Self::Verdict(Failure::Miss) => palette.hit,
            Self::Verdict(Failure::FalseAlarm) => palette.touch,
            Self::Push => palette.accent,
            Self::Measure => palette.muted,
        }
    }
}

impl dyn Method {
    /// Its entry in the referee's catalogue, if using it is a known mistake.
    pub(crate) fn mistake(&self) -> Option<&'static Mistake> {
        all_mistakes().find(|mistake| Language::En.say(&mistake.name()) == Language::En.say(&self.name()))
    }

    pub fn failure(&self, a: &Body, b: &Body) -> Option<Failure> {
        self.answer(a, b).failure(a.relation(b).meets())
    }

    /// Why it is wrong about this very pair, where it is.
    pub fn why_wrong(&self, scene: &Scene, analysis: &Analysis) -> Option<Message> {
        self.cause(self.answer(&scene.a, &scene.b).failure(analysis.relation.meets())?, scene, analysis)
    }
}

impl PartialEq for dyn Method {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl fmt::Debug for dyn Method {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.key())
    }
}
