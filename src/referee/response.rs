//! How a program's answer is read from a line.

use crate::Relation;
use crate::formats::relation_name;
use crate::scene::{Claims, Quantity};
use glam::dvec2;
use serde_json::{Map, Value};

impl Claims {
    /// `None` for a line that is no answer, such as a banner or a debugging print.
    pub(super) fn parse(line: &str) -> Option<Self> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.starts_with('{') {
            return Self::parse_json(line);
        }
        let words: Vec<_> = line.split_whitespace().take(4).collect();
        let push = match words[..] {
            [_] => None,
            [_, dx, dy] => Some(dvec2(number(dx)?, number(dy)?)),
            _ => return None,
        };
        Some(Self { meet: Some(verdict(words[0])?), push, ..Self::default() })
    }

    fn parse_json(line: &str) -> Option<Self> {
        // Python writes these words, which are not JSON. They make a wrong answer, and not a missing one.
        let quoted = || line.replace("-Infinity", "NaN").replace("Infinity", "NaN").replace("NaN", "\"nan\"");
        let object: Map<String, Value> =
            serde_json::from_str(line).or_else(|_| serde_json::from_str(&quoted())).ok()?;
        let mut response = Self {
            meet: field(&object, "meet", |value| verdict(&value.to_string()))?,
            relation: field(&object, "relation", |value| {
                let all = [Relation::Apart, Relation::Touching, Relation::Overlapping];
                all.into_iter().find(|&relation| value.as_str() == Some(relation_name(relation)))
            })?,
            push: field(&object, "mtv", |value| match value.as_array()?.as_slice() {
                [dx, dy] => Some(dvec2(json_number(dx)?, json_number(dy)?)),
                _ => None,
            })?,
            ..Self::default()
        };
        for (claim, quantity) in response.quantities.iter_mut().zip(Quantity::ALL) {
            *claim = field(&object, quantity.key(), json_number)?;
        }
        (response != Self::default()).then_some(response)
    }

    /// Every number of the push and the measures that is checked.
    pub(super) fn numbers(&self) -> impl Iterator<Item = f64> {
        let push = self.meant_push().into_iter().flat_map(|push| push.to_array());
        push.chain(Quantity::ALL.into_iter().filter_map(|measure| self.meant(measure)))
    }

    pub(super) fn verdict_only(&self) -> Self {
        Self { meet: self.meets(), ..Self::default() }
    }
}

fn verdict(word: &str) -> Option<bool> {
    match word.to_ascii_lowercase().as_str() {
        "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    }
}

fn number(word: &str) -> Option<f64> {
    // Microsoft's C library writes `-nan(ind)`.
    word.strip_suffix("(ind)").unwrap_or(word).parse().ok()
}

/// JavaScript writes NaN as null.
fn json_number(value: &Value) -> Option<f64> {
    value.as_f64().or((value.is_null() || value == "nan").then_some(f64::NAN))
}

/// `Some(None)` for a field that is absent or null, and `None` for one of the wrong form.
fn field<T>(object: &Map<String, Value>, key: &str, read: impl Fn(&Value) -> Option<T>) -> Option<Option<T>> {
    match object.get(key) {
        None | Some(Value::Null) => Some(None),
        Some(value) => read(value).map(Some),
    }
}
