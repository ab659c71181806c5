//! The state of the program, and all that changes it. It knows no window and no file system: input
//! and time come in as [`Input`], and the rest of the world is reached through [`Effect`]s.

mod bindings;
mod command;
mod contact;
mod dispatch;
mod draft;
mod effect;
mod field;
mod files;
mod input;
mod keyboard;
mod pointer;
mod polygon;
mod practice;
mod settings;
mod state;
mod stepper;
mod transform;
mod workspace;

#[cfg(test)]
pub(crate) mod tests;

pub use bindings::{HELP, command_for, shortcut_of};
pub use command::{Command, Form, Precision, StepControl, Tab};
pub use draft::{Draft, FileLink, Stamp, Work};
pub use effect::{Dialog, Effect, Guard, Loaded, Payload, Purpose, Reply, Source, Write};
pub use field::Field;
pub use input::Input;
pub use practice::Activity;
pub use settings::Settings;
pub use state::{EarlierWork, Editor};
pub use stepper::Stepper;
