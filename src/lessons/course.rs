//! The lessons. Their set-ups are in `assets/lessons`, and their words in the catalogue.

use super::embedded_scene;
use super::goal::{Attempt, Cross, Goal};
use super::numbers::with_live_numbers;
use crate::Owner;
use crate::diagram::{Focus, Overlays};
use crate::methods::Method;
use crate::scene::Scene;
use crate::wording::{Message, msg};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::sync::LazyLock;

macro_rules! lesson_files {
    ($($name:literal),* $(,)?) => {
        [$(include_str!(concat!("../../assets/lessons/", $name, ".json"))),*]
    };
}

pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let files = lesson_files![
            "01-corners",
            "02-projection",
            "03-one-gap",
            "04-which-axes",
            "05-whole-test",
            "06-shortcut",
            "07-cross-product",
            "08-corner-inside",
            "09-plus-sign",
            "10-push",
            "11-touching",
            "12-beyond",
        ];
        files.map(|json| serde_json::from_str(json).expect("an embedded lesson is valid")).into()
    });
    &LESSONS
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The stem of its catalogue entries, and its name in the saved progress.
    pub id: String,
    scene: Map<String, Value>,
    pub overlays: Overlays,
    /// The axis or the cross product that is in focus unless another is chosen.
    axis: Option<usize>,
    cross: Option<Cross>,
    pub free_axis: Option<f64>,
    /// The method that is stepped through.
    pub steps: Option<&'static dyn Method>,
    #[serde(default)]
    pub aids: Vec<Aid>,
    goal: Goal,
    pub solution: Solution,
}

/// A part of the panel that a lesson shows under its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aid {
    Projections,
    Angle,
    Plot,
    Routine,
    Signs,
    Working,
    FlipY,
    Minkowski,
    Dent,
    Motion,
    Contact,
}

#[derive(Debug, Deserialize)]
pub struct Solution {
    pub free_axis: Option<f64>,
    #[serde(default)]
    pub last_step: bool,
    /// Fields that replace the starting scene's.
    #[serde(flatten)]
    scene: Map<String, Value>,
}

impl Lesson {
    pub fn scene(&self) -> Scene {
        embedded_scene(&Value::from(self.scene.clone()).to_string())
    }

    pub fn solved_scene(&self) -> Scene {
        let fields: Map<_, _> = self.scene.clone().into_iter().chain(self.solution.scene.clone()).collect();
        embedded_scene(&Value::from(fields).to_string())
    }

    pub fn pinned(&self) -> Option<Focus> {
        let corner =
            self.cross.map(|Cross { corner, edge }| Focus::Corner { owner: Owner::B, index: corner, edge: Some(edge) });
        self.axis.map(Focus::Axis).or(corner)
    }

    pub fn is_solved_by(&self, attempt: &Attempt) -> bool {
        self.goal.is_met_by(attempt)
    }

    pub fn words(&self, part: Part) -> Message {
        let part = match part {
            Part::Title => "title",
            Part::Text => "text",
            Part::Live => "live",
            Part::Task => "task",
            Part::Hint => "hint",
            Part::Moral => "moral",
        };
        msg!(format!("lesson-{}-{part}", self.id))
    }

    pub fn live_text(&self, attempt: &Attempt) -> Message {
        with_live_numbers(self.words(Part::Live), attempt)
    }
}

/// The parts of a lesson's words.
#[derive(Clone, Copy)]
pub enum Part {
    Title,
    Text,
    /// The idea again, in the numbers of the picture as it is now.
    Live,
    Task,
    Hint,
    /// What solving the task has shown.
    Moral,
}

impl Part {
    #[cfg(test)]
    pub const ALL: [Self; 6] = [Self::Title, Self::Text, Self::Live, Self::Task, Self::Hint, Self::Moral];
}
