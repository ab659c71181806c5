//! Every word that people read comes from the Fluent catalogue in `assets/locales`.

mod catalogue;
mod message;
pub(crate) mod number;
pub(crate) mod typeface;

#[cfg(test)]
mod tests;

pub use catalogue::Language;
pub use message::Message;
pub(crate) use message::{msg, tr};
