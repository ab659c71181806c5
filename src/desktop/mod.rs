//! The editor's effects, carried out: files, the clipboard, file dialogs, and what is kept between runs.

mod autosave;
mod documents;
mod services;
mod settings_file;
mod work_file;

#[cfg(test)]
mod tests;

#[cfg(test)]
pub use documents::write;

pub use autosave::Autosave;
pub use documents::read;
pub use services::Services;
