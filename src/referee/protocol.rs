//! How a pair is written as a line for the tested program.

use super::program::{Batch, Program, Transcript};
use super::question::{Figure, Question};
use super::truth::bodies;
use crate::formats::{Convention, Meaning};
use crate::geometry::{direction, without_negative_zero};
use crate::scene::{Kind, Scene, YAxis};
use crate::wording::{Message, msg};
use crate::{Body, InputError, Rectangle, Shape};
use glam::DVec2;

pub use crate::scene::ShapeSet;

/// The default is two rectangles, each as its centre, full size and degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Protocol {
    pub shapes: ShapeSet,
    pub convention: Option<Convention>,
    pub y_axis: YAxis,
    /// A polygon's corners are written in the opposite order.
    pub is_clockwise: bool,
    /// Some shapes have no area.
    pub has_zero_sizes: bool,
    pub(super) notation: Meaning,
}

impl Protocol {
    pub fn new(shapes: ShapeSet, convention: Option<Convention>) -> Result<Self, Message> {
        let Some(convention) = convention else { return Ok(Self { shapes, ..Self::default() }) };
        if shapes == ShapeSet::Polygons {
            return Err(msg!("referee-bad-convention"));
        }
        let (y_axis, notation) = (convention.y_axis(), convention.meaning());
        Ok(Self { shapes, convention: Some(convention), y_axis, notation, ..Self::default() })
    }

    /// The pair as it would be asked, if a line can hold it.
    pub fn express(self, a: &Body, b: &Body) -> Option<Question> {
        let (a, b) = match self.shapes {
            ShapeSet::Rectangles => (as_rectangle(a)?, as_rectangle(b)?),
            ShapeSet::Polygons => (as_polygon(a)?, as_polygon(b)?),
            ShapeSet::Circles => (as_rectangle(a)?, as_circle(b)?),
        };
        Some(Question { a, b }).filter(|question| self.can_ask(question))
    }

    /// Whether a rectangle is four numbers, with no angle.
    pub(super) fn is_upright(self) -> bool {
        self.convention.is_some_and(Convention::is_upright)
    }

    pub(super) fn can_ask(self, question: &Question) -> bool {
        let is_turned = |figure: &&Figure| figure.angle().is_some_and(|angle| angle != 0.0);
        let is_well_formed = question.is_well_formed() || (self.has_zero_sizes && question.has_zero_size());
        is_well_formed && !(self.is_upright() && question.figures().iter().any(is_turned))
    }

    /// `None` where a number is past the core's limits.
    pub fn scene(self, question: &Question) -> Option<Scene> {
        bodies(question).map(|(a, b)| Scene { y_axis: self.y_axis, ..Scene::new(a, b) })
    }

    /// The numbers have no exponents, and read back as the same `f64`.
    pub fn line(self, question: &Question) -> String {
        let numbers = question.figures().into_iter().flat_map(|figure| self.numbers(figure));
        numbers.map(|number| without_negative_zero(number).to_string()).collect::<Vec<_>>().join(" ")
    }

    fn numbers(self, figure: &Figure) -> Vec<f64> {
        match figure {
            Figure::Rectangle { center, size, angle } => match self.convention.and_then(Convention::layout) {
                Some(layout) => layout.write(*center, *size, [center - size / 2.0, center + size / 2.0]).to_vec(),
                None => self.notation.write(*center, *size, *angle).to_vec(),
            },
            Figure::Polygon(corners) => {
                let coordinates = self.wound(corners.clone()).into_iter().flat_map(|corner| corner.to_array());
                [corners.len() as f64].into_iter().chain(coordinates).collect()
            }
            Figure::Circle { center, radius } => vec![center.x, center.y, *radius],
        }
    }

    /// Turns counter-clockwise corners into those of a line, and back.
    pub(super) fn wound(self, mut corners: Vec<DVec2>) -> Vec<DVec2> {
        if self.is_clockwise {
            corners.reverse();
        }
        corners
    }

    /// One run of the program on these pairs. A wrong number of answers is a breakdown.
    pub(super) fn ask<'a>(
        self,
        program: &mut dyn Program,
        questions: impl IntoIterator<Item = &'a Question>,
        batch: Batch,
    ) -> Transcript {
        let lines = Vec::from_iter(questions.into_iter().map(|question| self.line(question)));
        program.ask(&lines, batch).with_count_checked(lines.len())
    }

    /// The pair that [`Self::line`] wrote, if the line is one and an answer to it can be graded.
    pub fn question(self, line: &str) -> Option<Question> {
        let number = |word: &str| word.parse().ok().filter(|&number| InputError::check_number(number).is_ok());
        let numbers: Vec<f64> = line.split_whitespace().map(number).collect::<Option<_>>()?;
        let mut rest = numbers.as_slice();
        let (a, b) = match self.shapes {
            ShapeSet::Rectangles => (self.take_rectangle(&mut rest)?, self.take_rectangle(&mut rest)?),
            ShapeSet::Polygons => (self.take_polygon(&mut rest)?, self.take_polygon(&mut rest)?),
            ShapeSet::Circles => (self.take_rectangle(&mut rest)?, take_circle(&mut rest)?),
        };
        Some(Question { a, b })
            .filter(|question| rest.is_empty() && self.can_ask(question) && bodies(question).is_some())
    }

    fn take_polygon(self, rest: &mut &[f64]) -> Option<Figure> {
        let count =
            *rest.split_off_first().filter(|&&count| count.fract() == 0.0 && count <= Shape::MAX_POINTS as f64)?;
        let corners = rest.split_off(..2 * count as usize)?.chunks(2).map(DVec2::from_slice);
        Some(Figure::Polygon(self.wound(corners.collect())))
    }

    fn take_rectangle(self, rest: &mut &[f64]) -> Option<Figure> {
        if let Some(layout) = self.convention.and_then(Convention::layout) {
            let (center, size) = layout.read(rest.split_off(..4)?.try_into().ok()?);
            return Some(Figure::Rectangle { center, size, angle: 0.0 });
        }
        let (pivot, size, angle) = self.notation.read(rest.split_off(..5)?.try_into().ok()?);
        let center = if self.notation.from_corner { pivot + direction(angle).rotate(size / 2.0) } else { pivot };
        Some(Figure::Rectangle { center, size, angle })
    }
}

fn as_rectangle(body: &Body) -> Option<Figure> {
    let Rectangle { center, size, angle } = body.as_convex()?.as_rectangle()?;
    Some(Figure::Rectangle { center, size, angle })
}

/// From the corner that was given first, where the given order will do.
fn as_polygon(body: &Body) -> Option<Figure> {
    let shape = body.as_convex()?;
    [shape.given_points(), shape.corners()]
        .into_iter()
        .map(|corners| Figure::Polygon(corners.to_vec()))
        .find(Figure::is_solid)
}

fn as_circle(body: &Body) -> Option<Figure> {
    (body.kind() == Kind::Circle).then(|| Figure::Circle { center: body.corners()[0], radius: body.radius() })
}

fn take_circle(rest: &mut &[f64]) -> Option<Figure> {
    let given = rest.split_off(..3)?;
    Some(Figure::Circle { center: DVec2::from_slice(given), radius: given[2] })
}
