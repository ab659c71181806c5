//! A step-through of a method, beside its pseudocode.

use crate::analysis::Analysis;
use crate::diagram::{Layer, Step};
use crate::scene::Scene;
use crate::wording::Message;

pub trait Walkthrough: Sync {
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
