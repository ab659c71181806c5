//! All that the reader knows about names, as tables. A new name is a new row, or a word in one.

mod calls;
mod engines;
mod extras;
mod harmless;
mod keys;
mod types;

pub use calls::{Function, MethodEffect, NumberType, constant, is_test};
pub use engines::Engine;
pub use extras::{is_extra_number, is_extra_vector, is_neutral};
pub use harmless::{is_harmless, is_import, is_keyword, is_unit_field};
pub use keys::{Anchor, Extent, Key};
pub use types::{RoundForm, Wrapper, geojson_member, type_name, vector_constant};
