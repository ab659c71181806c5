//! The user's own program, as a method. It answers asynchronously, so this keeps its latest answer.

mod steps;

pub use steps::TraceWalk;

use super::{Answer, GradedAnswer, trial};
use crate::Body;
use crate::diagram::{Diagram, Layer, Painter};
use crate::referee::{TestPlan, Trial};
use crate::scene::{Scene, TraceCheck};
use crate::wording::Message;

#[derive(Default)]
pub struct UserProgram {
    /// Its command is empty until the user gives one.
    pub plan: TestPlan,
    pub last: Option<LastAnswer>,
}

pub struct LastAnswer {
    pub a: Body,
    pub b: Body,
    /// An error says how the program broke down.
    pub result: Result<Trial, Message>,
}

impl LastAnswer {
    pub fn is_for(&self, a: &Body, b: &Body) -> bool {
        self.a == *a && self.b == *b
    }
}

impl UserProgram {
    pub fn graded(&self, a: &Body, b: &Body) -> GradedAnswer {
        match self.last.as_ref().filter(|last| last.is_for(a, b)).map(|last| &last.result) {
            Some(Ok(trial)) => trial::graded(trial, self.plan.rules.strict),
            None if !self.applies_to(a, b) => GradedAnswer::NOT_APPLICABLE,
            Some(Err(_)) | None => GradedAnswer { answer: Answer::Unknown, defect: None },
        }
    }

    pub fn applies_to(&self, a: &Body, b: &Body) -> bool {
        self.plan.rules.protocol.express(a, b).is_some()
    }
}

impl Layer for UserProgram {
    /// While B is dragged the answers lag, so a push is drawn on a faint outline of the B that it was for.
    fn draw(&self, diagram: &Diagram, painter: &mut Painter) {
        let scene = diagram.scene;
        let Some(LastAnswer { a, b, result: Ok(trial) }) = &self.last else { return };
        if *a != scene.a || !self.applies_to(&scene.a, &scene.b) {
            return;
        }
        if *b != scene.b {
            painter.body_outline(b, diagram.palette.muted.pen(1.0));
        }
        trial::draw_push(trial, b, diagram, painter);
    }

    /// In a drag it is that of a moment ago.
    fn trace(&self, scene: &Scene) -> Option<TraceCheck> {
        self.last.as_ref().filter(|_| self.applies_to(&scene.a, &scene.b))?.result.as_ref().ok()?.check_trace()
    }
}
