//! Shared by what answers with a referee's trial: the known mistakes and the user's program.

use super::{Answer, Defect, Failure, GradedAnswer, has_too_many_corners};
use crate::Body;
use crate::diagram::{Diagram, Layer, Painter, draw_wrong_push};
use crate::referee::{Mistake, Trial};
use crate::scene::{Flaw, Grade, Scene, TraceCheck, Values};

/// Unless the rules are `strict`, a verdict that differs only by touching or by rounding has no defect.
pub fn graded(trial: &Trial, strict: bool) -> GradedAnswer {
    let answer = trial.response.meets().map_or(Answer::Unknown, Answer::from);
    let defect = match trial.values {
        Values::Push { .. } => Defect::Push,
        Values::Measure { .. } => Defect::Measure,
        Values::Verdict if trial.grade == Grade::Wrong(Flaw::Relation) => Defect::Measure,
        Values::Verdict if trial.truth.relation.meets() => Defect::Verdict(Failure::Miss),
        Values::Verdict => Defect::Verdict(Failure::FalseAlarm),
    };
    GradedAnswer { answer, defect: trial.grade.is_failure(strict).then_some(defect) }
}

/// Only a wrong push is drawn, since the true one is drawn already. A trace draws its own.
pub fn draw_push(trial: &Trial, b: &Body, diagram: &Diagram, painter: &mut Painter) {
    let is_wrong = matches!(graded(trial, false).defect, Some(Defect::Push | Defect::Verdict(_)));
    if let Some(push) = trial.response.meant_push().filter(|_| is_wrong && diagram.trace().is_none()) {
        draw_wrong_push(b, push, "referee-its-push", diagram, painter);
    }
}

pub fn of_mistake(mistake: &Mistake, a: &Body, b: &Body) -> Option<Trial> {
    if has_too_many_corners(a, b) { None } else { mistake.trial(a, b) }
}

impl Layer for Mistake {
    fn draw(&self, diagram: &Diagram, painter: &mut Painter) {
        if let Some(trial) = of_mistake(self, &diagram.scene.a, &diagram.scene.b) {
            draw_push(&trial, &diagram.scene.b, diagram, painter);
        }
    }

    fn trace(&self, Scene { a, b, .. }: &Scene) -> Option<TraceCheck> {
        self.with_trace(of_mistake(self, a, b)?).check_trace()
    }
}
