//! A scene's `expect`, in any of its forms.

use super::fields::JsonValue;
use super::write::relation_name;
use crate::Relation;
use crate::formats::error::Fault;
use crate::scene::{Claims, Expect, Quantity};
use crate::wording::msg;

pub fn read_expect(value: JsonValue) -> Result<Expect, Fault> {
    if !value.text.starts_with('{') {
        return expect_named(&word(value)).ok_or_else(|| value.is_not(msg!("read-want-expect")));
    }
    let meet = |value| meet_named(&word(value)).ok_or_else(|| value.is_not(msg!("read-want-meet")));
    let relation = |value| relation_named(&word(value)).ok_or_else(|| value.is_not(msg!("read-want-relation")));
    let mut fields = value.fields()?;
    let mut claims = Claims {
        meet: fields.optional("meet")?.map(meet).transpose()?,
        relation: fields.optional("relation")?.map(relation).transpose()?,
        push: fields.optional("mtv")?.map(JsonValue::vector).transpose()?,
        ..Claims::default()
    };
    for (claim, quantity) in claims.quantities.iter_mut().zip(Quantity::ALL) {
        *claim = fields.optional(quantity.key())?.map(JsonValue::any_finite_number).transpose()?;
    }
    fields.refuse_rest("meet, relation, mtv, depth, distance, area, iou")?;
    if claims == Claims::default() { Err(value.fault(msg!("read-empty-expect"))) } else { Ok(Expect::Claims(claims)) }
}

/// The text of a value, with or without quotes.
fn word(value: JsonValue) -> String {
    value.string().unwrap_or_else(|| value.text.to_owned())
}

/// A relation's name, `true` or `false`, in any letter case.
pub fn expect_named(word: &str) -> Option<Expect> {
    relation_named(word).map(Expect::Relation).or_else(|| word.to_ascii_lowercase().parse().ok().map(Expect::Meets))
}

pub fn relation_named(word: &str) -> Option<Relation> {
    let relations = [Relation::Apart, Relation::Touching, Relation::Overlapping];
    relations.into_iter().find(|&relation| word.eq_ignore_ascii_case(relation_name(relation)))
}

pub fn meet_named(word: &str) -> Option<bool> {
    match word.to_ascii_lowercase().as_str() {
        "true" | "1" | "yes" => Some(true),
        "false" | "0" | "no" => Some(false),
        _ => None,
    }
}
