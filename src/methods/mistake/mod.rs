//! Each mistake of the referee's catalogue, as a method.

use super::{Answer, GradedAnswer, Method, has_too_many_corners, trial};
use crate::Body;
use crate::diagram::{Diagram, Layer, Overlay, Painter};
use crate::referee::{Mistake, Trial};
use crate::scene::{Scene, TraceCheck};
use crate::wording::Message;

fn small_trial(mistake: &Mistake, a: &Body, b: &Body) -> Option<Trial> {
    if has_too_many_corners(a, b) { None } else { mistake.trial(a, b) }
}

impl Method for Mistake {
    fn key(&self) -> &'static str {
        self.key
    }

    fn name(&self) -> Message {
        Mistake::name(self)
    }

    fn summary(&self) -> Message {
        self.usual_cause()
    }

    fn answer(&self, a: &Body, b: &Body) -> Answer {
        self.graded(a, b).answer
    }

    fn graded(&self, a: &Body, b: &Body) -> GradedAnswer {
        small_trial(self, a, b).map_or(GradedAnswer::NOT_APPLICABLE, |trial| trial::graded(&trial, false))
    }

    fn can_fail_anywhere(&self) -> bool {
        true
    }

    fn cost(&self, a: &Body, b: &Body) -> usize {
        trial::cost(a, b)
    }

    fn overlays(&self) -> &'static [Overlay] {
        &[Overlay::Axes, Overlay::Intervals, Overlay::Push]
    }

    fn layer(&self) -> Option<&dyn Layer> {
        Some(self)
    }
}

impl Layer for Mistake {
    fn draw(&self, diagram: &Diagram, painter: &mut Painter) {
        if let Some(trial) = small_trial(self, &diagram.scene.a, &diagram.scene.b) {
            trial::draw_push(&trial, &diagram.scene.b, diagram, painter);
        }
    }

    fn trace(&self, Scene { a, b, .. }: &Scene) -> Option<TraceCheck> {
        self.with_trace(small_trial(self, a, b)?).check_trace()
    }
}
