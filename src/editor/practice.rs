//! The Learn tab's own workspace: a lesson, or a round of the quiz.

use super::stepper::Stepper;
use super::workspace::{Room, Workspace};
use crate::Shape;
use crate::diagram::{Focus, Overlay, Overlays};
use crate::lessons::{Attempt, Lesson, lessons, near_miss};
use crate::scene::Scene;
use glam::DVec2;

const DEMONSTRATION_SECONDS: f64 = 1.0;

pub struct Practice {
    pub activity: Activity,
    /// The lesson that is open, or that the quiz goes back to.
    pub lesson_index: usize,
    pub(super) workspace: Workspace,
    pub(super) overlays: Overlays,
    pub(super) demonstration: Option<Demonstration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Lesson {
        shows_hint: bool,
    },
    /// `Some(None)` is the guess that no axis separates them.
    Quiz {
        guess: Option<Option<usize>>,
    },
}

/// "Show me" on its way from the learner's picture to the solution.
pub(super) struct Demonstration {
    started: f64,
    from: Scene,
    from_angle: f64,
    to: Scene,
}

impl Practice {
    pub(super) fn lesson(index: usize, canvas: DVec2) -> Self {
        let lesson = &lessons()[index];
        let solved = lesson.solved_scene();
        let travel = solved.motion.unwrap_or_default();
        let places = solved.b.corners().iter().flat_map(|&corner| [corner, corner + travel]).collect();
        let has_rail = |overlay| lesson.overlays.has(overlay);
        let for_axes = lesson.steps.is_some() || [Overlay::Intervals, Overlay::FreeAxis].into_iter().any(has_rail);
        let mut workspace = Workspace::new(lesson.scene(), Room { places, for_axes }, canvas);
        workspace.free_axis = lesson.free_axis.unwrap_or(workspace.free_axis);
        workspace.stepper = lesson.steps.and_then(|method| Stepper::new(method, workspace.analysis()));
        let activity = Activity::Lesson { shows_hint: false };
        Self { activity, lesson_index: index, workspace, overlays: lesson.overlays.clone(), demonstration: None }
    }

    pub(super) fn start_quiz(&mut self, seed: u64) {
        self.workspace = Workspace::new(near_miss(seed), Room::default(), self.workspace.viewport().size);
        self.overlays = Overlays::from_iter([Overlay::Axes]);
        self.activity = Activity::Quiz { guess: None };
    }

    pub(super) fn guess(&mut self, axis: Option<usize>) {
        if self.activity == (Activity::Quiz { guess: None })
            && axis.is_none_or(|axis| axis < self.workspace.analysis().axes.len())
        {
            self.activity = Activity::Quiz { guess: Some(axis) };
            self.overlays = Overlays::default();
            self.workspace.pinned = axis.filter(|_| self.is_right(axis)).map(Focus::Axis);
        }
    }

    pub fn is_right(&self, guess: Option<usize>) -> bool {
        let analysis = self.workspace.analysis();
        guess
            .map_or(analysis.relation.meets(), |axis| analysis.axes.get(axis).is_some_and(|axis| axis.separation > 0.0))
    }

    pub fn open_lesson(&self) -> Option<&'static Lesson> {
        matches!(self.activity, Activity::Lesson { .. }).then(|| &lessons()[self.lesson_index])
    }

    pub fn attempt(&self) -> Attempt<'_> {
        let workspace = &self.workspace;
        let is_at_last_step = workspace.stepper.as_ref().is_some_and(Stepper::is_at_end);
        Attempt {
            scene: workspace.scene(),
            analysis: workspace.analysis(),
            free_axis: workspace.free_axis,
            is_at_last_step,
        }
    }

    /// The open lesson, if the picture solves its task right now.
    pub fn solved_lesson(&self) -> Option<&'static Lesson> {
        self.open_lesson().filter(|lesson| lesson.is_solved_by(&self.attempt()))
    }

    pub(super) fn show_solution(&mut self, now: f64) {
        self.demonstration = self.open_lesson().map(|lesson| Demonstration {
            started: now,
            from: self.workspace.scene().clone(),
            from_angle: self.workspace.free_axis,
            to: lesson.solved_scene(),
        });
    }

    /// Moves the demonstration on to this time.
    pub(super) fn demonstrate(&mut self, now: f64) {
        let Some(Demonstration { started, from, from_angle, to }) = &self.demonstration else { return };
        let solution = &lessons()[self.lesson_index].solution;
        let progress = ((now - started) / DEMONSTRATION_SECONDS).clamp(0.0, 1.0);
        let eased = progress * progress * (3.0 - 2.0 * progress);
        if let Some(angle) = solution.free_axis {
            self.workspace.free_axis = (from_angle + (angle - from_angle) * eased).round();
        }
        if progress < 1.0 {
            let motion = from.motion.zip(to.motion).map(|(from, to)| from.lerp(to, eased));
            self.workspace.preview(Scene {
                a: between(&from.a, &to.a, eased),
                b: between(&from.b, &to.b, eased),
                motion,
                ..to.clone()
            });
            return;
        }
        self.workspace.preview(to.clone());
        self.workspace.commit();
        self.demonstration = None;
        if let Some(stepper) = self.workspace.stepper.as_mut().filter(|_| solution.last_step) {
            stepper.jump(isize::MAX);
        }
    }
}

fn between(from: &Shape, to: &Shape, share: f64) -> Shape {
    let blend = from.as_rectangle().zip(to.as_rectangle()).and_then(|(from, to)| {
        let angle = from.angle + (to.angle - from.angle) * share;
        Shape::rectangle(from.center.lerp(to.center, share), from.size.lerp(to.size, share), angle).ok()
    });
    blend.unwrap_or_else(|| to.clone())
}
