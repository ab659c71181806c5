//! A pair of shapes, as the numbers that a tested program is given.

use crate::geometry::edge::{Edge, edges};
use crate::geometry::{Aabb, direction, largest_coordinate, without_negative_zero};
use glam::{DVec2, dvec2};

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// The full size, and degrees from +x towards +y.
    Rectangle {
        center: DVec2,
        size: DVec2,
        angle: f64,
    },
    /// Convex and counter-clockwise. Which corner comes first matters to some mistakes.
    Polygon(Vec<DVec2>),
    Circle {
        center: DVec2,
        radius: f64,
    },
}

/// Only B may be a circle.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub a: Figure,
    pub b: Figure,
}

/// A rectangle's corners, counter-clockwise, as multiples of its half size.
pub const CORNER_SIGNS: [DVec2; 4] = [dvec2(-1.0, -1.0), dvec2(1.0, -1.0), dvec2(1.0, 1.0), dvec2(-1.0, 1.0)];

pub fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    without_negative_zero((value * scale).round() / scale)
}

impl Figure {
    /// A circle has one: its centre.
    pub fn corners(&self) -> Vec<DVec2> {
        match self {
            Self::Rectangle { center, size, angle } => {
                let turn = direction(*angle);
                CORNER_SIGNS.map(|signs| center + turn.rotate(signs * size / 2.0)).to_vec()
            }
            Self::Polygon(corners) => corners.clone(),
            Self::Circle { center, .. } => vec![*center],
        }
    }

    pub fn radius(&self) -> f64 {
        match self {
            Self::Circle { radius, .. } => *radius,
            Self::Rectangle { .. } | Self::Polygon(_) => 0.0,
        }
    }

    pub fn angle(&self) -> Option<f64> {
        match self {
            Self::Rectangle { angle, .. } => Some(*angle),
            Self::Polygon(_) | Self::Circle { .. } => None,
        }
    }

    pub fn center(&self) -> DVec2 {
        match self {
            Self::Rectangle { center, .. } | Self::Circle { center, .. } => *center,
            Self::Polygon(corners) => corners.iter().sum::<DVec2>() / corners.len() as f64,
        }
    }

    pub fn area(&self) -> f64 {
        let corners = self.corners();
        let twice: f64 = edges(&corners).map(|edge| (edge.start - corners[0]).perp_dot(edge.vector())).sum();
        twice.abs() / 2.0 + std::f64::consts::PI * self.radius().powi(2)
    }

    /// The point that lies farthest along a unit vector.
    pub fn support(&self, along: DVec2) -> DVec2 {
        let farthest = self.corners().into_iter().max_by(|p, q| p.dot(along).total_cmp(&q.dot(along)));
        farthest.unwrap_or_default() + along * self.radius()
    }

    /// The same figure with `position` applied to its centre or corners, and `length` to its sizes.
    pub fn map(&self, position: impl Fn(DVec2) -> DVec2, length: impl Fn(f64) -> f64) -> Self {
        match self {
            Self::Rectangle { center, size, angle } => {
                Self::Rectangle { center: position(*center), size: size.map(length), angle: *angle }
            }
            Self::Polygon(corners) => Self::Polygon(corners.iter().copied().map(position).collect()),
            Self::Circle { center, radius } => Self::Circle { center: position(*center), radius: length(*radius) },
        }
    }

    pub fn moved(&self, by: DVec2) -> Self {
        self.map(|point| point + by, |length| length)
    }

    pub fn turned(&self, pivot: DVec2, degrees: f64) -> Self {
        let mut turned = self.map(|point| pivot + direction(degrees).rotate(point - pivot), |length| length);
        if let Self::Rectangle { angle, .. } = &mut turned {
            *angle += degrees;
        }
        turned
    }

    /// Squashed until it has no height. A circle stays as it is.
    pub fn flattened(&self) -> Self {
        match *self {
            Self::Rectangle { center, size, angle } => Self::Rectangle { center, size: size.with_y(0.0), angle },
            Self::Polygon(ref corners) => Self::Polygon(corners.iter().map(|it| it.with_y(corners[0].y)).collect()),
            Self::Circle { .. } => self.clone(),
        }
    }

    fn is_flat(&self) -> bool {
        match self {
            Self::Rectangle { size, .. } => size.min_element() == 0.0,
            Self::Polygon(corners) => corners.len() >= 3 && corners.iter().all(|corner| corner.y == corners[0].y),
            Self::Circle { .. } => false,
        }
    }

    pub fn rounded(&self, decimals: i32) -> Self {
        self.map(|point| point.map(|value| rounded(value, decimals)), |length| rounded(length, decimals))
    }

    /// Whether it has an area and, if it is a polygon, turns left at every corner and goes round once.
    pub(super) fn is_solid(&self) -> bool {
        match self {
            Self::Rectangle { size, .. } => size.min_element() > 0.0,
            Self::Circle { radius, .. } => *radius > 0.0,
            Self::Polygon(corners) => {
                let has_the_rest_on_its_left = |Edge { start, end }| {
                    let on_the_left = corners.iter().filter(|&corner| (end - start).perp_dot(corner - start) > 0.0);
                    on_the_left.count() + 2 == corners.len()
                };
                corners.len() >= 3 && edges(corners).all(has_the_rest_on_its_left)
            }
        }
    }
}

impl Question {
    pub fn figures(&self) -> [&Figure; 2] {
        [&self.a, &self.b]
    }

    pub fn map(&self, change: impl Fn(&Figure) -> Figure) -> Self {
        Self { a: change(&self.a), b: change(&self.b) }
    }

    pub fn bounds(&self) -> Aabb {
        let [a, b] = self.figures().map(|figure| Aabb::of(&figure.corners()).grown(figure.radius()));
        a.union(b)
    }

    /// The longer side of [`Self::bounds`].
    pub fn extent(&self) -> f64 {
        self.bounds().size().max_element()
    }

    pub fn largest_coordinate(&self) -> f64 {
        largest_coordinate(&self.bounds().corners())
    }

    /// Whether one shape has no area, and the other has.
    pub fn has_zero_size(&self) -> bool {
        (self.a.is_flat() && self.b.is_solid()) || (self.a.is_solid() && self.b.is_flat())
    }

    /// Whether no axis of the textbook test has zero length, so that a right program can answer.
    pub fn is_well_formed(&self) -> bool {
        let is_centred_on_a_corner = self.b.radius() > 0.0
            && self.a.corners().iter().any(|corner| corner.distance(self.b.center()) < 1e-3 * self.b.radius());
        self.a.is_solid() && self.b.is_solid() && !is_centred_on_a_corner
    }
}
