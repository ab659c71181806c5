//! The document that is being edited: its pairs, its history, and the commands that change it.

mod batch;
mod command;
mod contact;
mod draft;
mod field;
mod form;
mod order;
pub(super) mod polygon;
mod state;
pub(super) mod transform;

pub use batch::{Batch, Extension, Growth};
pub use command::EditCommand;
pub use draft::{Draft, Rearrangement};
pub use field::Field;
pub use form::Form;
pub use order::Order;
pub use state::DocumentState;
pub use transform::Precision;
