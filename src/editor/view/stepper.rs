//! A place in the steps of a walkthrough.

use crate::analysis::Analysis;
use crate::diagram::{AxisStage, Step};
use crate::methods::{Method, Walkthrough};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepControl {
    Start(&'static Method),
    /// Starts on the trace that is shown.
    WalkTrace,
    Stop,
    Rewind,
    Back,
    Forward,
    PlayOrPause,
}

pub struct Stepper {
    pub walkthrough: &'static dyn Walkthrough,
    steps: Vec<Step>,
    position: usize,
    /// While playing, when the present step came on.
    shown_since: Option<f64>,
}

impl Stepper {
    /// `None` for a method that has no steps.
    pub fn new(method: &'static Method, analysis: &Analysis) -> Option<Self> {
        Some(Self::through(method.walkthrough?, analysis))
    }

    pub fn through(walkthrough: &'static dyn Walkthrough, analysis: &Analysis) -> Self {
        Self { walkthrough, steps: walkthrough.steps(analysis), position: 0, shown_since: None }
    }

    pub fn step(&self) -> Step {
        self.steps[self.position]
    }

    /// The number of the present step, from 1, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.position + 1, self.steps.len())
    }

    pub fn is_at_end(&self) -> bool {
        self.position + 1 == self.steps.len()
    }

    pub fn is_playing(&self) -> bool {
        self.shown_since.is_some()
    }

    /// Stays on the same step, where the changed pair still has it.
    pub fn follow(&mut self, analysis: &Analysis) {
        let step = self.step();
        self.steps = self.walkthrough.steps(analysis);
        self.position =
            self.steps.iter().position(|&other| other == step).unwrap_or(self.position.min(self.steps.len() - 1));
    }

    pub fn jump(&mut self, by: isize) {
        self.go_to(self.position.saturating_add_signed(by));
    }

    pub fn go_to(&mut self, index: usize) {
        self.position = index.min(self.steps.len() - 1);
        self.shown_since = None;
    }

    pub fn play_or_pause(&mut self, now: f64) {
        if self.is_at_end() {
            self.position = 0;
        }
        self.shown_since = self.shown_since.xor(Some(now));
    }

    pub fn tick(&mut self, now: f64) {
        let seconds = if matches!(self.step(), Step::Axis { stage: AxisStage::Project(_), .. }) { 0.35 } else { 1.1 };
        if self.shown_since.is_some_and(|since| now - since >= seconds) {
            self.jump(1);
            self.shown_since = (!self.is_at_end()).then_some(now);
        }
    }
}
