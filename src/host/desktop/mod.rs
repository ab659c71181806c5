//! The editor's effects, carried out: files, the clipboard, file dialogs, and what is kept between runs.

mod atomic_write;
mod autosave;
mod documents;
mod folders;
mod services;
mod settings_file;
mod startup;
mod work_file;

#[cfg(test)]
mod tests;

#[cfg(test)]
pub use documents::{read, write};

pub use atomic_write::write_atomically;
pub use autosave::Autosave;
pub use folders::Folders;
pub use services::Services;
pub use startup::start;
