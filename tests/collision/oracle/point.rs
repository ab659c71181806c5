//! Exact points, and the segments between them.

use super::Number;
use satscope::glam::{DVec2, dvec2};
use std::cmp::Ordering;
use std::ops::{Add, Sub};

#[derive(Clone, Debug)]
pub struct Point {
    pub x: Number,
    pub y: Number,
}

impl Point {
    pub fn of(point: DVec2) -> Self {
        Self { x: Number::of(point.x), y: Number::of(point.y) }
    }

    pub fn origin() -> Self {
        Self::of(DVec2::ZERO)
    }

    pub fn rounded(&self) -> DVec2 {
        dvec2(self.x.rounded(), self.y.rounded())
    }

    pub fn dot(&self, other: &Self) -> Number {
        &(&self.x * &other.x) + &(&self.y * &other.y)
    }

    pub fn cross(&self, other: &Self) -> Number {
        &(&self.x * &other.y) - &(&self.y * &other.x)
    }

    pub fn times(&self, factor: &Number) -> Self {
        Self { x: &self.x * factor, y: &self.y * factor }
    }

    /// From the bottom up, and then from the left.
    pub fn order(&self, other: &Self) -> Ordering {
        (&self.y - &other.y).sign().cmp(&0).then_with(|| (&self.x - &other.x).sign().cmp(&0))
    }
}

impl Add for &Point {
    type Output = Point;
    fn add(self, other: Self) -> Point {
        Point { x: &self.x + &other.x, y: &self.y + &other.y }
    }
}

impl Sub for &Point {
    type Output = Point;
    fn sub(self, other: Self) -> Point {
        Point { x: &self.x - &other.x, y: &self.y - &other.y }
    }
}

pub struct Segment {
    pub start: Point,
    pub end: Point,
    pub vector: Point,
    /// The corners of the upright bounding box, which spares most of the slow arithmetic.
    bounds: [DVec2; 2],
}

impl Segment {
    pub fn new(start: &Point, end: &Point) -> Self {
        // Rounding keeps order, so boxes that meet still meet when rounded.
        let (from, to) = (start.rounded(), end.rounded());
        Self { start: start.clone(), end: end.clone(), vector: end - start, bounds: [from.min(to), from.max(to)] }
    }

    pub fn turn(&self, point: &Point) -> Number {
        self.vector.cross(&(point - &self.start))
    }

    pub fn holds(&self, point: &Point) -> bool {
        self.turn(point).sign() == 0 && (point - &self.start).dot(&(point - &self.end)).sign() <= 0
    }

    pub fn spans_height(&self, y: f64) -> bool {
        self.bounds[0].y <= y && y <= self.bounds[1].y
    }

    pub fn distance(&self, point: &Point) -> f64 {
        let (from_start, from_end) = (point - &self.start, point - &self.end);
        if from_start.dot(&self.vector).sign() > 0 && from_end.dot(&self.vector).sign() < 0 {
            self.turn(point).rounded().abs() / self.vector.rounded().length()
        } else {
            from_start.rounded().length().min(from_end.rounded().length())
        }
    }

    /// The sign of the distance to a point, less a length that is not negative.
    pub fn compare_distance(&self, point: &Point, length: &Number) -> i32 {
        let (from_start, from_end, squared) = (point - &self.start, point - &self.end, length * length);
        if from_start.dot(&self.vector).sign() > 0 && from_end.dot(&self.vector).sign() < 0 {
            let turn = self.turn(point);
            (&(&turn * &turn) - &(&squared * &self.vector.dot(&self.vector))).sign()
        } else {
            (&from_start.dot(&from_start) - &squared).sign().min((&from_end.dot(&from_end) - &squared).sign())
        }
    }

    pub fn at(&self, fraction: &Number) -> Point {
        &self.start + &self.vector.times(fraction)
    }

    /// The fraction of this segment at which the other cuts it, inside both.
    pub fn crossing(&self, other: &Self) -> Option<Number> {
        let ([low, high], [other_low, other_high]) = (self.bounds, other.bounds);
        if low.x > other_high.x || low.y > other_high.y || other_low.x > high.x || other_low.y > high.y {
            return None;
        }
        // Cramer's rule, with both fractions held strictly between 0 and 1 before any division.
        let (between, divisor) = (&other.start - &self.start, self.vector.cross(&other.vector));
        let is_proper = |dividend: &Number| dividend.sign() * (&divisor - dividend).sign() > 0;
        let dividend = between.cross(&other.vector);
        (is_proper(&dividend) && is_proper(&between.cross(&self.vector))).then(|| dividend.over(&divisor))
    }
}
