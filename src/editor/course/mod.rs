//! The Learn tab: a lesson or a round of the quiz, in a workspace of its own.

mod command;
mod demonstration;
mod quiz;
mod state;

pub use command::CourseCommand;
pub use state::{Activity, CourseState};
