//! From a raw shape to a shape. Only this stage knows of the convention and the hull.

use super::names::Wrapper;
use super::number::Number;
use super::spot::Spot;
use super::value::{Geometry, Notation, RawRectangle, RawShape};
use crate::Shape;
use crate::formats::convention::{Convention, Meaning};
use crate::formats::error::{Fault, Remedy};
use crate::formats::options::ReadOptions;
use crate::formats::vocabulary::Unit;
use crate::wording::{Message, msg};
use glam::{DVec2, dvec2};

pub struct Found {
    pub shape: Shape,
    pub notation: Notation,
}

/// Adds to the notes what they do not say yet.
pub fn build(raw: &RawShape, options: ReadOptions, notes: &mut Vec<Message>) -> Result<Found, Fault> {
    let mut builder = ShapeBuilder { spot: raw.spot, options, notes };
    match &raw.geometry {
        Geometry::Rectangle(rectangle) => builder.rectangle(rectangle),
        Geometry::Outline { points, wrapper, notation } => {
            Ok(Found { shape: builder.outline(points, *wrapper)?, notation: *notation })
        }
    }
}

struct ShapeBuilder<'a> {
    spot: Spot<'a>,
    options: ReadOptions,
    notes: &'a mut Vec<Message>,
}

impl ShapeBuilder<'_> {
    fn note_if(&mut self, applies: bool, note: Message) {
        if applies && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Degrees or radians anywhere but on the angle mean that the numbers are in another order.
    fn check_numbers(&mut self, lengths: &[Number], angle: Option<&Number>) -> Result<(), Fault> {
        self.note_if(lengths.iter().chain(angle).any(|number| number.is_single), msg!("read-note-f32"));
        if lengths.iter().any(|length| length.unit.is_some()) {
            return Err(self.spot.fault(msg!("read-misplaced-unit")));
        }
        Ok(())
    }

    fn rectangle(&mut self, raw: &RawRectangle) -> Result<Found, Fault> {
        let [lengths @ .., angle] = &raw.numbers;
        self.check_numbers(lengths, Some(angle))?;
        let (notation, mut meaning) = match (raw.notation, self.options.convention) {
            (Some(own), convention) => {
                let is_ignored = convention.is_some_and(|convention| convention != Convention::OpenCv);
                self.note_if(is_ignored, msg!("read-note-explains-itself"));
                (own, Meaning::PLAIN)
            }
            (None, Some(convention)) => (Notation::Numbers(convention), convention.meaning()),
            (None, None) => return Err(Fault::needs_convention(self.spot.at, msg!("read-five-numbers"))),
        };
        // What the text itself says about a number holds under any convention.
        let unit = angle.unit.or(raw.unit);
        meaning.radians = unit.map_or(meaning.radians, |unit| unit == Unit::Radians);
        meaning.half_size |= raw.is_half_size;
        meaning.from_corner &= !raw.is_centered;
        self.note_if(angle.looks_like_radians && !meaning.radians && unit.is_none(), msg!("read-note-pi-as-degrees"));
        let shape = meaning.rectangle(raw.numbers.map(|number| number.value));
        Ok(Found { shape: shape.map_err(|error| Fault::of_input(self.spot.at, error))?, notation })
    }

    fn outline(&mut self, points: &[[Number; 2]], wrapper: Wrapper) -> Result<Shape, Fault> {
        self.check_numbers(points.as_flattened(), None)?;
        let points: Vec<DVec2> = points.iter().map(|[x, y]| dvec2(x.value, y.value)).collect();
        let is_open = wrapper == Wrapper::Line && points.len() > 2 && points.first() != points.last();
        if is_open && !self.options.hull {
            return Err(Fault { remedy: Some(Remedy::Hull), ..self.spot.fault(msg!("read-open-line")) });
        }
        self.note_if(is_open || Shape::polygon(&points).is_err(), msg!("read-note-hull"));
        self.options.polygon(&points).map_err(|error| Fault::of_input(self.spot.at, error))
    }
}
