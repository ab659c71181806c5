//! The reading of a paste: one shape, a pair, or a set of many.

use super::Paste;
use super::shapes::Found;
use super::value::Notation;
use crate::formats::convention::Convention;
use crate::formats::error::Locator;
use crate::formats::object_file::ObjectFile;

use crate::formats::problems::Problems;
use crate::formats::reading::{Content, Reading};
use crate::scene::{Kind, Label, Object};
use crate::wording::{Message, msg};

/// `None` if there is no shape.
pub fn reading(Paste { found, problems: faults, notes }: Paste, mut locator: Locator) -> Option<Reading> {
    let read_as = read_as(&found)?;
    let notations = || found.iter().map(|found| found.notation);
    let object = |found: &Found| Object {
        body: found.shape.clone(),
        label: Label { name: found.name.map(str::to_owned), ..Label::default() },
    };
    let problems = Problems::from_iter(faults.into_iter().map(|fault| locator.error(fault)));
    let file = ObjectFile {
        objects: found.iter().map(object).collect(),
        lines: found.iter().map(|found| locator.place(found.at).line).collect(),
        y_axis: notations().find_map(Notation::y_axis),
        problems: problems.firsts,
        problem_count: problems.count,
        ..ObjectFile::default()
    };
    // A convention that was asked for comes before that of an OpenCV tuple beside it.
    let convention = notations().filter_map(Notation::convention).max_by_key(|&it| it != Convention::OpenCv);
    let is_rectangle = |it: &Found| it.notation == Notation::Scene && matches!(it.shape.kind(), Kind::Rectangle(_));
    let can_overrule = convention.is_some() || found.iter().any(is_rectangle);
    Some(Reading { content: Content::Objects(file).pasted(), read_as, notes, convention, can_overrule })
}

/// The notations of the shapes, each once.
pub fn read_as(found: &[Found]) -> Option<Message> {
    let mut names = Vec::new();
    for name in found.iter().map(|found| found.notation.name()) {
        names.extend((!names.contains(&name)).then_some(name));
    }
    names.into_iter().reduce(|first, second| msg!("join-and", first = first, second = second))
}
