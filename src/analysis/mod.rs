//! From a scene to every fact that is shown or printed.

mod facts;
mod methods;
mod sentences;
pub mod textbook;

pub use facts::{Analysis, Sweep};
pub use methods::{Method, Mistake};
pub use sentences::{corner_name, letter, location_word, relation_word};
