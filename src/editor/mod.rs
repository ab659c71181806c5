//! The state of the program, and all that changes it. It knows no window and no file system: input
//! and time come in as [`Input`], and the rest of the world is reached through [`Effect`]s.
//!
//! Each concern has a state and a command type of its own. [`Editor`] holds the states, and passes each
//! command on.

mod command;
mod compare;
mod course;
mod document;
mod effect;
mod feedback;
mod files;
mod input;
mod log_diagnosis;
mod others;
mod pages;
mod program;
mod program_task;
mod settings;
mod slides;
mod state;
mod tabs;
mod view;
mod workspace;

#[cfg(test)]
pub(crate) mod tests;

pub use command::{AppCommand, Command, Tab};
#[cfg(target_family = "wasm")]
pub use compare::Exchange;
pub use compare::{Chosen, CompareCommand};
pub use course::{Activity, CourseCommand};
pub use document::transform::tidy;
pub use document::{Batch, Draft, EditCommand, Field, Form, Growth, Precision, Rearrangement};
pub use effect::{
    Action, Choice, Dialog, Effect, FileOutcome, FileRequest, Kept, Loaded, Overwrite, Payload, Purpose, Reply, Source,
    Startup, Write,
};
pub use files::{Autosave, EarlierWork, FileCommand, FileLink, Provenance, Sidecar, Stamp, with_pasted_shape};
#[cfg(target_family = "wasm")]
pub use input::is_free_in_browser;
pub use input::{Fingers, HELP, Input, command_for, shortcut_of};
pub use log_diagnosis::LogDiagnosis;
pub use others::{MOST_MEETINGS, Measure, Meeting, OthersCommand, PairList};
pub use pages::{FileChange, LogCommand, PageCommand};
pub use program::ProgramState;
pub use program_task::{ProgramOutcome, ProgramTask};
pub use settings::{Conventions, Settings};
pub use slides::{SlideCommand, SlideWords};
pub use state::Editor;
pub use view::{StepControl, Stepper, ViewCommand};
