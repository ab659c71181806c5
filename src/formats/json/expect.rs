//! The parser of answers: a scene's `expect` in any of its forms, and a line that a tested program prints.

use super::fields::{Fields, JsonValue};
use super::trace::read_trace;
use super::write::relation_name;
use crate::Relation;
use crate::formats::error::Fault;
use crate::scene::{Claims, Expect, Quantity};
use crate::wording::msg;
use glam::{DVec2, dvec2};

pub fn read_expect(value: JsonValue) -> Result<Expect, Fault> {
    if !value.text.starts_with('{') {
        return expect_named(&word(value)).ok_or_else(|| value.is_not(msg!("read-want-expect")));
    }
    let mut fields = value.fields()?;
    let mut claims = read_claims(&mut fields, JsonValue::vector, JsonValue::any_finite_number)?;
    claims.trace = fields.read("trace", read_trace)?;
    fields.refuse_rest("meet, relation, mtv, depth, distance, area, iou, trace")?;
    if claims == Claims::default() { Err(value.fault(msg!("read-empty-expect"))) } else { Ok(Expect::Claims(claims)) }
}

fn read_claims<'a>(
    fields: &mut Fields<'a>,
    vector: fn(JsonValue<'a>) -> Result<DVec2, Fault>,
    number: fn(JsonValue<'a>) -> Result<f64, Fault>,
) -> Result<Claims, Fault> {
    let meet = |value| meet_named(&word(value)).ok_or_else(|| value.is_not(msg!("read-want-meet")));
    let relation = |value| relation_named(&word(value)).ok_or_else(|| value.is_not(msg!("read-want-relation")));
    let mut claims = Claims {
        meet: fields.read("meet", meet)?,
        relation: fields.read("relation", relation)?,
        push: fields.read("mtv", vector)?,
        ..Claims::default()
    };
    for (claim, quantity) in claims.quantities.iter_mut().zip(Quantity::ALL) {
        *claim = fields.read(quantity.key(), number)?;
    }
    Ok(claims)
}

/// An answer that a program prints as a JSON object. Unlike an `expect`, it may have extra fields, and NaN,
/// which makes a wrong answer and not a missing one. A trace that cannot be read does not spoil it.
pub fn parse_answer(line: &str) -> Option<Claims> {
    // Python writes these words, which are not JSON.
    let quoted = line.replace("-Infinity", "\"-inf\"").replace("Infinity", "\"inf\"").replace("NaN", "\"NaN\"");
    let mut fields = Fields::of_scene(line).or_else(|_| Fields::of_scene(&quoted)).ok()?;
    let claims = read_claims(&mut fields, vector_or_nan, number_or_nan).ok()?;
    let trace = fields.optional("trace").ok().flatten().and_then(|trace| read_trace(trace).ok());
    (claims != Claims::default()).then_some(Claims { trace, ..claims })
}

/// JavaScript writes NaN as null. A stored trace has it, and the infinities, in quotes.
pub fn number_or_nan(value: JsonValue) -> Result<f64, Fault> {
    match value.text {
        "null" | "\"NaN\"" => Ok(f64::NAN),
        "\"inf\"" => Ok(f64::INFINITY),
        "\"-inf\"" => Ok(f64::NEG_INFINITY),
        _ => value.any_number(),
    }
}

fn vector_or_nan(value: JsonValue) -> Result<DVec2, Fault> {
    match value.items().as_deref() {
        Some(&[x, y]) => Ok(dvec2(number_or_nan(x)?, number_or_nan(y)?)),
        _ => value.vector(),
    }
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
