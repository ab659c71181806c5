//! What Compare holds against the exact test.

use super::method::corners;
use super::trial;
use super::{GradedAnswer, Method, UserProgram};
use crate::Body;
use crate::diagram::{Layer, Overlay};
use crate::referee::Mistake;
use crate::wording::{Message, msg};

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Method(&'static Method),
    Mistake(&'static Mistake),
    Program(&'a UserProgram),
}

impl<'a> Subject<'a> {
    pub fn name(self) -> Message {
        match self {
            Self::Method(method) => method.name(),
            Self::Mistake(mistake) => mistake.name(),
            Self::Program(_) => msg!("referee-your-program"),
        }
    }

    pub fn graded(self, a: &Body, b: &Body) -> GradedAnswer {
        match self {
            Self::Method(method) => method.graded(a, b),
            Self::Mistake(it) => {
                trial::of_mistake(it, a, b).map_or(GradedAnswer::NOT_APPLICABLE, |it| trial::graded(&it, false))
            }
            Self::Program(program) => program.graded(a, b),
        }
    }

    pub fn applies_to(self, a: &Body, b: &Body) -> bool {
        match self {
            Self::Method(method) => (method.applies)(a, b),
            Self::Mistake(mistake) => trial::of_mistake(mistake, a, b).is_some(),
            Self::Program(program) => program.applies_to(a, b),
        }
    }

    pub fn as_method(self) -> Option<&'static Method> {
        if let Self::Method(method) = self { Some(method) } else { None }
    }

    /// Whether it may be wrong even about shapes whose bounding boxes are far apart.
    pub(super) fn can_fail_anywhere(self) -> bool {
        self.as_method().is_none()
    }

    /// Roughly how many times more an answer costs than a method's for two rectangles.
    pub(super) fn cost(self, a: &Body, b: &Body) -> usize {
        // Grading a trial finds the true push twice.
        self.as_method().map_or(24 + corners(a, b).pow(2) / 8, |method| (method.cost)(a, b))
    }

    /// Those that are on when it is chosen.
    pub fn overlays(self) -> Vec<Overlay> {
        let of_method = |method: &Method| method.overlays.iter().copied().chain(method.switch).collect();
        self.as_method().map_or(vec![Overlay::Axes, Overlay::Intervals, Overlay::Push], of_method)
    }

    /// What it draws itself, unless that has a switch.
    pub fn layer(self) -> Option<&'a dyn Layer> {
        match self {
            Self::Method(method) => Some(method.layer.filter(|_| method.switch.is_none())?),
            Self::Mistake(mistake) => Some(mistake),
            Self::Program(program) => Some(program),
        }
    }
}
