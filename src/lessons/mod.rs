//! Ready-made scenes: the named cases, the lessons with their tasks, and the quiz.

mod cases;
mod course;

mod exercise;
mod experiments;
mod goal;
mod lesson;
mod numbers;
mod quiz;
mod rocking;
mod script;
mod starter;
mod syntax;
mod terms;

pub use cases::CASES;
pub use course::{Part, first_unsolved, lesson_layers, lesson_of, lessons};

pub use exercise::{Drawn, Exercise};
pub use experiments::{Bounce, Constraint, Experiment};
pub use goal::Attempt;
pub use lesson::{Aid, Lesson, Passage};
pub use quiz::{QuizQuestion, Topic};
pub use rocking::Rocking;
pub use script::{Example, as_starter, blank_script, script_of};
pub use starter::{CodeLine, Starter};
pub use syntax::{Lexer, Token};
pub use terms::{Glossary, Span, SpanKind, Term};

use crate::formats::{ReadOptions, read_text};
use crate::scene::Scene;

fn embedded_scene(json: &str) -> Scene {
    let reading = read_text(json, ReadOptions::default()).expect("an embedded scene is valid");
    reading.content.into_first_pair().expect("an embedded scene is a pair")
}
