//! Opening, saving, copying and pasting, and what is kept between runs: the editor's side of them.

mod autosave;
mod command;
mod jobs;
mod link;
mod loader;
mod objects;
mod share;
mod sidecar;
mod state;

pub use autosave::Autosaver;
pub use command::FileCommand;
pub use link::{Autosave, EarlierWork, FileLink, Stamp};
pub use loader::{DocumentLoader, with_pasted_shape};
pub use sidecar::{Provenance, Sidecar};
pub use state::FileState;
