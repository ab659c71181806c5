//! How the scene is looked at: the camera, the selection, the focus and the step of a walkthrough.

mod close_up;
mod command;
mod state;
mod stepper;

#[cfg(test)]
mod tests;

pub use command::ViewCommand;
pub use state::{Framing, ViewState};
pub use stepper::{StepControl, Stepper};
