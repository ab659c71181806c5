//! Shapes as programs print them and people type them. Every number has to find its place in a
//! shape, or have a name that cannot bear on one, or the text is refused. A word is used, is known to be
//! harmless, or is named in a note. Nothing is run.
//!
//! Each stage imports only from those above it.
//!
//! | Stage | Turns | Into | With |
//! |---|---|---|---|
//! | [`tokens`] | characters | numbers, words and punctuation | [`noise`], [`number`] |
//! | [`parser`] | tokens | a [`tree`] of brackets and labels | |
//! | [`brackets`] | a node of the tree | a [`value`]: a number, a point, or raw shapes | [`rows`], [`lists`], [`round`], [`upright`] |
//! | [`statements`] | the lines at the top of the tree | raw shapes | |
//! | [`words`] | the tree and where the shapes start | the words that speak of each | |
//! | [`shapes`] | a raw shape, its words and the options | a shape | [`clues`], [`upright`] |
//!
//! What a name means is looked up in the tables of [`names`], and in `formats::hints`.

mod brackets;
mod clues;
mod lists;
mod names;
mod noise;
mod number;
mod parser;
mod round;
mod rows;
mod shapes;
mod spot;
mod statements;
mod tokens;
mod tree;
mod upright;
mod value;
mod words;

use super::convention::Convention;
use super::error::{Fault, ReadError, Remedy};
use super::format::{FormatReader, Opened, Record};
use super::limits::MAX_BYTES;
use super::options::ReadOptions;
use super::stream::TextStream;
use crate::scene::{Kind, Scene, YAxis};
use crate::wording::{Message, msg};
use crate::{Body, Owner};
use shapes::{Found, ShapeBuilder};
use std::collections::BTreeSet;
use value::ShapeNotation;
use words::words;

struct Paste {
    a: Found,
    b: Option<Found>,
    notes: Vec<Message>,
    is_taken: bool,
}

/// Takes any text, so it comes last among the formats.
pub fn open(input: &mut TextStream, options: ReadOptions) -> Opened {
    let text = input.ahead();
    if text.contains('\0') {
        return Err(ReadError::new(msg!("read-binary")));
    }
    if text.len() > MAX_BYTES {
        return Err(ReadError::new(msg!("read-too-long")));
    }
    let paste = read(text, options).map_err(|fault| fault.within(text, input.place()))?;
    Ok(paste.map(|paste| Box::new(paste) as _))
}

fn read(text: &str, options: ReadOptions) -> Result<Option<Paste>, Fault> {
    let tree = parser::parse(text, 0..text.len())?;
    let raw = statements::raw_shapes(&tree.nodes).map_err(|fault| {
        let words = words(text, &tree, &[fault.at]);
        clues::real_cause(fault, text, &words)
    })?;
    if let Some(third) = raw.get(2) {
        return Err(third.spot.fault(msg!("read-many-shapes", count = raw.len())));
    }
    let words = words(text, &tree, &Vec::from_iter(raw.iter().map(|raw| raw.spot.at)));
    let clues = clues::clues(text, words.iter());
    let mut builder = ShapeBuilder::new(options);
    let (mut found, mut faults) = (Vec::new(), Vec::new());
    for (index, raw) in raw.iter().enumerate() {
        match builder.build(raw, clues.iter().filter(|clue| clue.shapes.contains(&index)).collect()) {
            Ok(shape) => found.push(shape),
            Err(fault) => faults.push(fault),
        }
    }
    if let Some(fault) = fault_to_report(faults, &found) {
        return Err(fault);
    }
    let notes = builder.into_notes(text, &words);
    if raw.iter().map(|raw| raw.letter).eq([Some(Owner::B), Some(Owner::A)]) {
        found.reverse();
    }
    let mut found = found.into_iter();
    Ok(found.next().map(|a| Paste { a, b: found.next(), notes, is_taken: false }))
}

/// A fault that no option mends comes before a question. One question stands for the forms of both shapes.
fn fault_to_report(mut faults: Vec<Fault>, found: &[Found]) -> Option<Fault> {
    faults.sort_by_key(|fault| fault.remedy.is_some());
    let questions = faults.iter().filter(|fault| fault.remedy == Some(Remedy::Convention));
    let answered = found.iter().filter_map(|found| match found.notation {
        ShapeNotation::Numbers(convention) => Some(convention.is_upright()),
        _ => None,
    });
    let is_mixed = BTreeSet::from_iter(questions.clone().map(|fault| fault.is_upright).chain(answered)).len() > 1;
    let forms = Vec::from_iter(BTreeSet::from_iter(questions.filter_map(|fault| fault.topic.as_deref()))).join(" + ");
    let first = faults.into_iter().next()?;
    Some(match first.remedy {
        Some(Remedy::Convention) if is_mixed => Fault::new(first.at, msg!("read-two-conventions")),
        Some(Remedy::Convention) => first.about(&forms),
        Some(Remedy::Hull) | None => first,
    })
}

impl Paste {
    fn shapes(&self) -> impl Iterator<Item = &Found> {
        std::iter::once(&self.a).chain(&self.b)
    }

    fn pair(&self) -> Result<Scene, ReadError> {
        let (a, Some(b)) = (&self.a, &self.b) else { return Err(ReadError::new(msg!("read-one-shape"))) };
        let y_axis = a.notation.y_axis().or(b.notation.y_axis()).unwrap_or_default();
        Ok(Scene { y_axis, ..Scene::new(a.shape.clone(), b.shape.clone()) })
    }
}

impl FormatReader for Paste {
    fn next(&mut self, input: &mut TextStream) -> Result<Option<Record>, ReadError> {
        let is_taken = std::mem::replace(&mut self.is_taken, true);
        Ok((!is_taken).then(|| Record::new(input.place(), self.pair())))
    }

    fn read_as(&self) -> Message {
        let first = self.a.notation;
        match &self.b {
            Some(b) if b.notation != first => msg!("read-as-both", first = first.name(), second = b.notation.name()),
            _ => first.name(),
        }
    }

    fn notes(&self) -> Vec<Message> {
        self.notes.clone()
    }

    fn convention(&self) -> Option<Convention> {
        // One that was asked for says more than that of a tuple beside it.
        let notations = self.shapes().map(|found| found.notation);
        notations
            .filter(|notation| notation.convention().is_some())
            .max_by_key(|&notation| notation != ShapeNotation::OpenCv)?
            .convention()
    }

    fn can_overrule(&self) -> bool {
        self.shapes().any(|found| match found.notation {
            ShapeNotation::Scene => matches!(found.shape.kind(), Kind::Rectangle(_)),
            notation => notation.convention().is_some(),
        })
    }

    fn lone_shape(&self) -> Option<(Body, Option<YAxis>)> {
        self.b.is_none().then(|| (self.a.shape.clone(), self.a.notation.y_axis()))
    }
}
