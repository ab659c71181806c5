//! The order of the lessons, in three parts.
//!
//! A lesson is known by its key. Its set-up is `assets/lessons/KEY.json`, its words are `lesson-KEY-title`
//! and so on, and saved progress names it by that key. So a lesson may be moved freely, and a new key
//! needs a migration of the settings.

use super::Lesson;
use crate::diagram::Layer;
use crate::scene::Presentation;
use crate::wording::{Message, msg};
use std::collections::BTreeSet;
use std::sync::LazyLock;

macro_rules! course {
    ($($part:ident: [$($key:literal,)*])*) => {
        vec![$($(Lesson::read($key, Part::$part, include_str!(concat!("../../assets/lessons/", $key, ".json"))),)*)*]
    };
}

pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        course! {
            TheTest: [
                "goal",
                "corners",
                "projection",
                "one-gap",
                "which-axes",
                "enough",
                "push",
                "whole-test",
                "write-it",
            ]
            UsingIt: [
                "shortcut",
                "cross-product",
                "corner-inside",
                "plus-sign",
                "touching",
                "slide",
                "contacts",
                "bounce",
            ]
            BeyondRectangles: [
                "polygons",
                "circles",
                "concave",
                "seams",
                "first-contact",
                "broad-phase",
                "gjk",
                "three-d",
            ]
        }
    });
    &LESSONS
}

/// The lesson whose drawing a presentation has, if this version knows it.
pub fn lesson_of(presentation: &Presentation) -> Option<&'static Lesson> {
    lessons().iter().find(|lesson| presentation.lesson.as_deref() == Some(lesson.key))
}

pub fn lesson_layers(presentation: &Presentation) -> Vec<&'static dyn Layer> {
    Vec::from_iter(lesson_of(presentation).and_then(|lesson| lesson.experiment.as_ref()?.layer()))
}

/// Where a learner goes on: the index of the first lesson whose task is still to do.
pub fn first_unsolved(solved: &BTreeSet<String>) -> usize {
    let has_tick = |lesson: &Lesson| lesson.has_task() || lesson.is_about_code();
    lessons().iter().position(|lesson| has_tick(lesson) && !solved.contains(lesson.key)).unwrap_or(0)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    TheTest,
    UsingIt,
    BeyondRectangles,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::TheTest, Self::UsingIt, Self::BeyondRectangles];

    pub fn title(self) -> Message {
        match self {
            Self::TheTest => msg!("lesson-part-test"),
            Self::UsingIt => msg!("lesson-part-using"),
            Self::BeyondRectangles => msg!("lesson-part-beyond"),
        }
    }
}
