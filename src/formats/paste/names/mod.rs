//! All that the reader knows about names, as tables. A new name is a new row, or a word in one.

mod calls;
mod harmless;
mod keys;
mod types;

pub use calls::{Function, MethodEffect, NumberType, constant};
pub use harmless::{is_harmless, is_import, is_keyword, is_unit_field};
pub use keys::{Anchor, Extent, Key};
pub use types::{Wrapper, geojson_member, type_name};
