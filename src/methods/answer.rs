//! What a method says of a pair, and what is wrong with that.

use crate::diagram::{Color, Palette};
use crate::wording::{Message, msg};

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
