//! How a pair is written as a line for the tested program.

use super::question::{Figure, Question};
use crate::formats::{Content, Convention, ReadOptions, read_text};
use crate::geometry::{direction, without_negative_zero};
use crate::scene::YAxis;
use crate::wording::{Message, msg};
use crate::{InputError, Rectangle, Shape};
use glam::{DVec2, dvec2};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum ShapeSet {
    /// ax ay aw ah aangle bx by bw bh bangle
    #[default]
    Rectangles,
    /// n x y x y ... m x y x y ...: convex and counter-clockwise
    Polygons,
    /// ax ay aw ah aangle bx by radius
    Circles,
}

/// The default is two rectangles, each as its centre, full size and degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Protocol {
    pub shapes: ShapeSet,
    pub y_axis: YAxis,
    pub(super) notation: Notation,
}

/// What a rectangle's numbers mean.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Notation {
    pub from_corner: bool,
    half_size: bool,
    /// The opposite corner stands where the size would.
    two_corners: bool,
    radians: bool,
    reversed: bool,
    /// There is no fifth number, so boxes cannot turn.
    upright: bool,
}

impl Notation {
    /// Found by reading a sample, so that the readers' table of conventions is the only one.
    fn of(convention: Convention) -> Option<Self> {
        let read = |sample: &str| -> Option<Rectangle> {
            let options = ReadOptions { convention: Some(convention), ..ReadOptions::default() };
            let Content::Pairs(document) = read_text(sample, options).ok()?.content else { return None };
            document.pairs.first()?.a.kind().pose()
        };
        let pose = read("10 20 30 50 1 10 20 30 50 1").or_else(|| read("10 20 30 50 10 20 30 50"))?;
        Some(Self {
            from_corner: pose.center != dvec2(10.0, 20.0),
            half_size: pose.size.x > 30.0,
            two_corners: pose.size.x < 30.0,
            radians: pose.angle.abs() > 1.0,
            reversed: pose.angle < 0.0,
            upright: pose.angle == 0.0,
        })
    }

    pub fn write(self, center: DVec2, size: DVec2, degrees: f64) -> [f64; 5] {
        let position = if self.from_corner { center - direction(degrees).rotate(size / 2.0) } else { center };
        let size = if self.half_size { size / 2.0 } else { size };
        let size = if self.two_corners { position + size } else { size };
        let angle = if self.radians { degrees.to_radians() } else { degrees };
        [position.x, position.y, size.x, size.y, if self.reversed { -angle } else { angle }]
    }

    /// The pivot, the full size and degrees from +x towards +y.
    pub fn read(self, [x, y, width, height, angle]: [f64; 5]) -> (DVec2, DVec2, f64) {
        let (position, size) = (dvec2(x, y), dvec2(width, height));
        let size = if self.two_corners { size - position } else { size };
        let degrees = if self.radians { angle.to_degrees() } else { angle };
        (position, if self.half_size { size * 2.0 } else { size }, if self.reversed { -degrees } else { degrees })
    }

    fn count(self) -> usize {
        if self.upright { 4 } else { 5 }
    }
}

impl Protocol {
    pub fn new(shapes: ShapeSet, convention: Option<Convention>) -> Result<Self, Message> {
        let Some(convention) = convention else { return Ok(Self { shapes, ..Self::default() }) };
        let notation = Notation::of(convention).filter(|_| shapes != ShapeSet::Polygons);
        Ok(Self { shapes, y_axis: convention.y_axis(), notation: notation.ok_or(msg!("referee-bad-convention"))? })
    }

    pub(super) fn boxes_turn(self) -> bool {
        !self.notation.upright
    }

    /// The numbers have no exponents, and read back as the same `f64`.
    pub fn line(self, question: &Question) -> String {
        let numbers = question.figures().into_iter().flat_map(|figure| self.numbers(figure));
        numbers.map(|number| without_negative_zero(number).to_string()).collect::<Vec<_>>().join(" ")
    }

    fn numbers(self, figure: &Figure) -> Vec<f64> {
        match figure {
            Figure::Rectangle { center, size, angle } => {
                self.notation.write(*center, *size, *angle)[..self.notation.count()].to_vec()
            }
            Figure::Polygon(corners) => {
                [corners.len() as f64].into_iter().chain(corners.iter().flat_map(DVec2::to_array)).collect()
            }
            Figure::Circle { center, radius } => vec![center.x, center.y, *radius],
        }
    }

    /// The pair that [`Self::line`] wrote, if the line is one.
    pub fn question(self, line: &str) -> Option<Question> {
        let number = |word: &str| word.parse().ok().filter(|&number| InputError::check_number(number).is_ok());
        let numbers: Vec<f64> = line.split_whitespace().map(number).collect::<Option<_>>()?;
        let mut rest = numbers.as_slice();
        let (a, b) = match self.shapes {
            ShapeSet::Rectangles => (self.take_rectangle(&mut rest)?, self.take_rectangle(&mut rest)?),
            ShapeSet::Polygons => (take_polygon(&mut rest)?, take_polygon(&mut rest)?),
            ShapeSet::Circles => (self.take_rectangle(&mut rest)?, take_circle(&mut rest)?),
        };
        Some(Question { a, b }).filter(|question| rest.is_empty() && question.is_fair())
    }

    fn take_rectangle(self, rest: &mut &[f64]) -> Option<Figure> {
        let given = rest.split_off(..self.notation.count())?;
        let (pivot, size, angle) = self.notation.read(std::array::from_fn(|i| given.get(i).copied().unwrap_or(0.0)));
        let center = if self.notation.from_corner { pivot + direction(angle).rotate(size / 2.0) } else { pivot };
        Some(Figure::Rectangle { center, size, angle })
    }
}

fn take_polygon(rest: &mut &[f64]) -> Option<Figure> {
    let count = *rest.split_off_first()?;
    if count.fract() != 0.0 || count > Shape::MAX_POINTS as f64 {
        return None;
    }
    Some(Figure::Polygon(rest.split_off(..2 * count as usize)?.chunks(2).map(DVec2::from_slice).collect()))
}

fn take_circle(rest: &mut &[f64]) -> Option<Figure> {
    let given = rest.split_off(..3)?;
    Some(Figure::Circle { center: DVec2::from_slice(given), radius: given[2] })
}
