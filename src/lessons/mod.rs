//! Ready-made scenes: the named cases, the lessons with their tasks, and the quiz.

mod cases;
mod course;
mod goal;
mod numbers;
mod quiz;

pub use cases::CASES;
pub use course::{Aid, Lesson, Part, lessons};
pub use goal::Attempt;
pub use quiz::near_miss;

use crate::formats::{ReadOptions, read_text};
use crate::scene::Scene;

fn embedded_scene(json: &str) -> Scene {
    let reading = read_text(json, ReadOptions::default()).expect("an embedded scene is valid");
    reading.content.into_first_pair().expect("an embedded scene is a pair")
}
