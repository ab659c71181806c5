//! The state of the program, and all that changes it. It knows no window and no file system: input
//! and time come in as [`Input`], and the rest of the world is reached through [`Effect`]s.
//!
//! Each concern has a state and a command type of its own. [`Editor`] holds the states, and passes each
//! command on.

mod code;
mod command;
mod compare;
mod course;
mod document;
mod edit;
mod effect;
mod feedback;
mod files;
mod history;
mod input;
mod pages;
mod pair_list;
mod paste_view;
mod program;
mod program_task;
mod settings;
mod slides;
mod state;
mod tabs;
mod view;
mod work;
mod workspace;

#[cfg(test)]
pub(crate) mod tests;

pub use code::{Author, CodeCommand, Draft, Drafts, Place};
pub use command::{AppCommand, Command, Tab};
pub use compare::CompareCommand;
#[cfg(target_family = "wasm")]
pub use compare::Exchange;
pub use course::{Activity, CourseCommand};
pub use document::{Deck, Document, ImageFiles, Labels, Log, LogPairs, Provenance};
pub use edit::transform::tidy;
pub use edit::{EditCommand, Field, Form, Precision};
pub use effect::{
    Action, Choice, ConventionPreviews, Dialog, Effect, FileOutcome, FileRequest, Loaded, Overwrite, Payload, Purpose,
    Reply, Source, Startup, StoreResult, Write, WriteResult,
};
pub use files::{FileCommand, FileState, with_pasted_shape};
#[cfg(target_family = "wasm")]
pub use input::is_free_in_browser;
pub use input::{Fingers, HELP, Input, command_for, shortcut_of};
pub use pages::{FileChange, LogCommand, LogDiagnosis, LogView, PageCommand};
pub use pair_list::{MOST_MEETINGS, Measure, Meeting, OthersCommand, PairList};
pub use paste_view::{AngleUnit, PasteCommand, PasteView, PickForm, Picking, Slot};
pub use program::ProgramState;
pub use program_task::{ProgramOutcome, ProgramResult, ProgramTask};
pub use settings::{Conventions, ProgramInput, Settings};
pub use slides::{SlideCommand, SlideWords};
pub use state::Editor;
pub use view::{StepControl, Stepper, ViewCommand};
pub use work::{DocumentId, EarlierWork, FileLink, Origin, Stamp, Ties, Work};
