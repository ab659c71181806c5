//! Every word that people read comes from the Fluent catalogue in `assets/locales`.

mod catalogue;
mod input_error;
mod message;
pub(crate) mod number;
mod printable;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod system_fonts;
pub(crate) mod typeface;

#[cfg(test)]
mod tests;

pub use catalogue::Language;
pub(crate) use input_error::input_error;
pub use message::Message;
pub(crate) use message::{msg, tr};
pub(crate) use printable::{file_name, is_unprintable, printable, whole_path};
