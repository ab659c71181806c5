//! The document that is being edited: its pairs, its history, and the commands that change it.

mod command;
mod contact;
mod draft;
mod field;
mod form;
pub(super) mod polygon;
mod state;
pub(super) mod transform;

pub use command::EditCommand;
pub use draft::Draft;
pub use field::Field;
pub use form::Form;
pub use state::DocumentState;
pub use transform::Precision;
