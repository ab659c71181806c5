//! Opening, saving, copying and pasting, and what is kept between runs: the editor's side of them.

mod arrival;
mod autosave;
mod command;
mod jobs;
mod link;
mod state;

pub use arrival::{Arrival, with_pasted_shape};
pub use autosave::Autosaver;
pub use command::FileCommand;
pub use link::{Autosave, EarlierWork, FileLink, Stamp};
pub use state::FileState;
