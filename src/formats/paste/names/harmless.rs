//! Words that may be passed over without a note.

use super::calls::NumberType;
use super::keys::Key;
use super::types::{Wrapper, geojson_member, vector_constant};
use crate::formats::vocabulary::{COUNTERS, Unit, is_among, plain};

const KEYWORDS: &str = "let mut const constexpr static final var val local auto new public private def fn func function \
    return main some ok null none print println printf consolelog assert select python py rust cpp java js json text";
const LOG_WORDS: &str = "trace debug info warn warning error log src mainrs and vs the b";
/// They only hold other fields, which are judged in their turn.
const HOLDERS: &str = "type kind shapetype properties geometry geometries features";
/// A line that starts so names things without using them.
const IMPORTS: &str = "import from use using";
/// Fields whose value is the unit of the angle.
const UNIT_FIELDS: &str = "unit units angleunit angleunits rotationunit rotationunits";

pub fn is_keyword(word: &str) -> bool {
    is_among(KEYWORDS, &plain(word))
}

pub fn is_harmless(word: &str) -> bool {
    let name = plain(word);
    [KEYWORDS, LOG_WORDS, HOLDERS, COUNTERS].iter().any(|names| is_among(names, &name))
        || Wrapper::known(word.trim_end_matches(|last: char| last.is_ascii_digit()))
            .is_some_and(|wrapper| wrapper != Wrapper::Function)
        || geojson_member(word).is_some()
        || vector_constant(word).is_some()
        || NumberType::named(word).is_some()
        || Key::named(word).is_some()
        || Unit::named(word).is_some()
}

pub fn is_import(word: &str) -> bool {
    is_among(IMPORTS, word)
}

pub fn is_unit_field(label: &str) -> bool {
    is_among(UNIT_FIELDS, &plain(label))
}
