//! What a paste comes to: one shape, a pair, or a set of many.

use super::shapes::Found;
use super::value::ShapeNotation;
use crate::Body;
use crate::formats::convention::Convention;
use crate::formats::error::{Fault, Place, ReadError};
use crate::formats::format::{FormatReader, Record};
use crate::formats::objects::ObjectFile;
use crate::formats::problems::Problems;
use crate::formats::stream::TextStream;
use crate::scene::{Kind, Label, Object, Scene, YAxis};
use crate::wording::{Message, msg};

pub struct Paste {
    /// Never empty.
    found: Vec<Found>,
    /// Present for three or more shapes, until they are taken.
    objects: Option<ObjectFile>,
    notes: Vec<Message>,
    is_taken: bool,
}

/// Where a shape starts in the text, and what it is called there.
pub type Source<'a> = (usize, Option<&'a str>);

impl Paste {
    pub fn new(found: Vec<Found>, notes: Vec<Message>) -> Self {
        Self { found, objects: None, notes, is_taken: false }
    }

    /// The shapes that could not be built are its problems. Both lists are in the order of the text.
    pub fn into_set(mut self, text: &str, start: Place, sources: &[Source], mut faults: Vec<Fault>) -> Self {
        let walk = || {
            let (mut last, mut place) = (0, start);
            move |at: usize| {
                (place, last) = (place.after(&text[last..at]), at);
                place
            }
        };
        let object = |(found, (_, name)): (&Found, &Source)| Object {
            body: found.shape.clone(),
            label: Label { name: name.map(str::to_owned), score: None },
        };
        let (mut problems, problem_count, mut place_of) = (Problems::default(), faults.len(), walk());
        faults.sort_by_key(|fault| fault.at);
        for fault in faults {
            let place = place_of(fault.at);
            problems.add(&fault.within("", place));
        }
        self.objects = Some(ObjectFile {
            objects: self.found.iter().zip(sources).map(object).collect(),
            lines: sources.iter().map(|&(at, _)| at).map(walk()).map(|place| place.line).collect(),
            y_axis: self.y_axis(),
            problems: problems.firsts,
            problem_count,
            ..ObjectFile::default()
        });
        self
    }

    fn notations(&self) -> impl Iterator<Item = ShapeNotation> {
        self.found.iter().map(|found| found.notation)
    }

    fn y_axis(&self) -> Option<YAxis> {
        self.notations().find_map(ShapeNotation::y_axis)
    }

    fn pair(&self) -> Result<Scene, ReadError> {
        match (&self.objects, &self.found[..]) {
            (Some(objects), _) => objects.only_pair(),
            (None, [a, b]) => {
                Ok(Scene { y_axis: self.y_axis().unwrap_or_default(), ..Scene::new(a.shape.clone(), b.shape.clone()) })
            }
            (None, _) => Err(ReadError::new(msg!("read-one-shape"))),
        }
    }
}

impl FormatReader for Paste {
    fn next(&mut self, input: &mut TextStream) -> Result<Option<Record>, ReadError> {
        let is_taken = std::mem::replace(&mut self.is_taken, true);
        Ok((!is_taken).then(|| Record::new(input.place(), self.pair())))
    }

    fn read_as(&self) -> Message {
        let mut names = Vec::new();
        for name in self.notations().map(ShapeNotation::name) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let both = |first, second| msg!("read-as-both", first = first, second = second);
        names.into_iter().reduce(both).unwrap_or_else(|| msg!("read-as-corners"))
    }

    fn notes(&self) -> Vec<Message> {
        self.notes.clone()
    }

    fn convention(&self) -> Option<Convention> {
        // One that was asked for says more than that of a tuple beside it.
        self.notations()
            .filter(|notation| notation.convention().is_some())
            .max_by_key(|&notation| notation != ShapeNotation::OpenCv)?
            .convention()
    }

    fn can_overrule(&self) -> bool {
        self.found.iter().any(|found| match found.notation {
            ShapeNotation::Scene => matches!(found.shape.kind(), Kind::Rectangle(_)),
            notation => notation.convention().is_some(),
        })
    }

    fn lone_shape(&self) -> Option<(Body, Option<YAxis>)> {
        (self.objects.is_none() && self.found.len() == 1).then(|| (self.found[0].shape.clone(), self.y_axis()))
    }

    fn take_objects(&mut self) -> Option<ObjectFile> {
        self.objects.take()
    }
}
