//! One lesson, as its file in `assets/lessons` gives it.

use super::goal::{Attempt, Cross, Goal};
use super::numbers::with_live_numbers;
use super::terms::Selector;
use super::{Exercise, Experiment, Part, embedded_scene};
use crate::Owner;
use crate::diagram::{Focus, Overlays};
use crate::methods::Method;
use crate::scene::{Presentation, Scene, YAxis};
use crate::wording::{Message, msg};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The name of its file, the stem of its catalogue entries, and its name in the saved progress.
    #[serde(skip)]
    pub key: &'static str,
    #[serde(skip)]
    pub part: Part,
    scene: Map<String, Value>,
    pub overlays: Overlays,
    pub experiment: Option<Experiment>,
    /// What its symbols and phrases stand for on the canvas. A phrase's words are `lesson-term-NAME`.
    #[serde(default)]
    pub terms: BTreeMap<String, Selector>,
    /// The axis or the cross product that is in focus unless another is chosen.
    axis: Option<usize>,
    cross: Option<Cross>,
    pub free_axis: Option<f64>,
    /// The method that is stepped through.
    pub steps: Option<&'static Method>,
    /// Where they do not all fit after the words, presentation mode puts the first under the canvas.
    #[serde(default)]
    pub aids: Vec<Aid>,
    /// With none it has no task in the picture, and no hint or moral.
    goal: Option<Goal>,
    #[serde(default)]
    pub solution: Solution,
    pub exercise: Option<Exercise>,
}

/// A part of the panel that a lesson shows besides its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aid {
    /// A lesson that has `steps` gets this first, unless it lists it elsewhere.
    Steps,
    /// The solved starter, which follows the steps. It waits until the learner has written the test.
    Code,
    /// The starter with its function still to fill in.
    Starter,
    Moves,
    Projections,
    Angle,
    Plot,
    Routine,
    Signs,
    Working,
    FlipY,
    Throw,
    Contact,
}

#[derive(Debug, Default, Deserialize)]
pub struct Solution {
    pub free_axis: Option<f64>,
    #[serde(default)]
    pub last_step: bool,
    /// Fields that replace the starting scene's.
    #[serde(flatten)]
    scene: Map<String, Value>,
}

impl Lesson {
    pub(super) fn read(key: &'static str, part: Part, json: &str) -> Self {
        let mut lesson: Self = serde_json::from_str(json).unwrap_or_else(|error| panic!("lesson {key}: {error}"));
        if lesson.steps.is_some() && !lesson.aids.contains(&Aid::Steps) {
            lesson.aids.insert(0, Aid::Steps);
        }
        Self { key, part, ..lesson }
    }

    pub fn scene(&self) -> Scene {
        embedded_scene(&Value::from(self.scene.clone()).to_string())
    }

    pub fn solved_scene(&self) -> Scene {
        let fields: Map<_, _> = self.scene.clone().into_iter().chain(self.solution.scene.clone()).collect();
        embedded_scene(&Value::from(fields).to_string())
    }

    pub fn presentation(&self) -> Presentation {
        let (axis, free_axis, lesson) = (self.axis, self.free_axis, Some(self.key.to_owned()));
        Presentation { overlays: self.overlays.clone(), hides_answer: false, axis, free_axis, lesson }
    }

    /// The cross product that its drawing shows, unless something else is in focus.
    pub fn corner_in_focus(&self) -> Option<Focus> {
        self.cross.map(|Cross { corner, edge }| Focus::Corner { owner: Owner::B, index: corner, edge: Some(edge) })
    }

    /// Whether it has the animation of the rocking band.
    pub fn rocks(&self) -> bool {
        matches!(self.experiment, Some(Experiment::Rocking))
    }

    pub fn has_task(&self) -> bool {
        self.goal.is_some()
    }

    /// Whether its exercise is its only task, and so earns its tick.
    pub fn is_about_code(&self) -> bool {
        !self.has_task() && self.exercise.is_some()
    }

    pub fn is_solved_by(&self, attempt: &Attempt) -> bool {
        !self.is_upside_down(attempt.scene) && self.goal.as_ref().is_some_and(|goal| goal.is_met_by(attempt))
    }

    /// Tasks and hints speak of up and of clockwise, so they hold only with y up, unless the lesson is about that.
    pub fn is_upside_down(&self, scene: &Scene) -> bool {
        scene.y_axis == YAxis::Down && !self.aids.contains(&Aid::FlipY)
    }

    pub fn words(&self, passage: Passage) -> Message {
        let passage = match passage {
            Passage::Title => "title",
            Passage::Text => "text",
            Passage::Live => "live",
            Passage::Task => "task",
            Passage::Hint => "hint",
            Passage::Moral => "moral",
        };
        let platform = if cfg!(target_family = "wasm") { "page" } else { "desktop" };
        msg!(format!("lesson-{}-{passage}", self.key), platform = platform)
    }

    pub fn live_text(&self, attempt: &Attempt) -> Message {
        with_live_numbers(self.words(Passage::Live), attempt)
    }

    pub fn moral(&self, attempt: &Attempt) -> Message {
        with_live_numbers(self.words(Passage::Moral), attempt)
    }

    #[cfg(test)]
    pub fn all_words(&self) -> impl Iterator<Item = Message> {
        let of_task = [Passage::Task, Passage::Hint, Passage::Moral].into_iter().filter(|_| self.has_task());
        let passages = [Passage::Title, Passage::Text, Passage::Live].into_iter().chain(of_task);
        let phrases = self.terms.keys().filter_map(|name| super::terms::phrases_of(name));
        let of_exercise = self.exercise.iter().flat_map(Exercise::all_words);
        passages.map(|passage| self.words(passage)).chain(phrases).chain(of_exercise)
    }
}

/// The pieces of a lesson's words.
#[derive(Clone, Copy)]
pub enum Passage {
    Title,
    /// A paragraph a line. One that begins with a bar is set off. Code stands between backticks.
    Text,
    /// The idea again, in the numbers of the picture as it is now.
    Live,
    Task,
    Hint,
    /// What solving the task has shown.
    Moral,
}
