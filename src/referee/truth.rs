//! The exact answer to a question, from the collision core.

use super::question::{Figure, Question, edges};
use super::response::Measure;
use crate::{Relation, Shape};
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Truth {
    pub relation: Relation,
    /// The distance, or minus the depth.
    pub separation: f64,
    /// Zero unless they overlap.
    pub push: DVec2,
}

pub fn shape(figure: &Figure) -> Option<Shape> {
    match figure {
        Figure::Rectangle { center, size, angle } => Shape::rectangle(*center, *size, *angle).ok(),
        Figure::Polygon(corners) => Shape::hull_of(corners).ok(),
        Figure::Circle { .. } => None,
    }
}

impl Truth {
    /// `None` where a number is past the core's limits.
    pub fn of(question: &Question) -> Option<Self> {
        let (a, b) = (shape(&question.a)?, shape(&question.b)?);
        let push = crate::push(&a, &b);
        let separation = crate::gap(&a, &b).map(|gap| gap.distance).or(push.map(|push| -push.depth)).unwrap_or(0.0);
        Some(Self {
            relation: crate::relation(&a, &b),
            separation,
            push: push.map_or(DVec2::ZERO, |push| push.vector()),
        })
    }
}

fn area(figure: &Figure) -> f64 {
    shape(figure).map_or(std::f64::consts::PI * figure.radius().powi(2), |shape| shape.area())
}

pub fn true_measure(question: &Question, measure: Measure) -> Option<f64> {
    let overlap = || Some(crate::overlap(&shape(&question.a)?, &shape(&question.b)?));
    Some(match measure {
        Measure::Depth => Truth::of(question)?.push.length(),
        Measure::Distance => Truth::of(question)?.separation.max(0.0),
        Measure::Area => overlap()?.area,
        Measure::Iou => overlap()?.iou,
    })
}

/// The length by which a right program that works in `f32` can be off.
///
/// Its corners are off by a few steps of the largest coordinate. An axis that it takes from a short
/// edge is then tilted, and the tilt counts for more the farther the shapes reach from that edge.
pub fn f32_rounding(question: &Question) -> f64 {
    let mut shortest_edge = f64::INFINITY;
    for corners in question.figures().map(Figure::corners) {
        let lengths = edges(&corners).map(|(start, end)| start.distance(end));
        shortest_edge = lengths.filter(|&length| length > 0.0).fold(shortest_edge, f64::min);
    }
    f64::from(f32::EPSILON) * question.largest_coordinate() * (8.0 + 2.0 * question.extent() / shortest_edge)
}

/// How far off a measure can be when lengths are off by `rounding`.
pub fn measure_rounding(question: &Question, measure: Measure, rounding: f64) -> f64 {
    // The shoelace formula multiplies coordinates, so it loses more far from the origin.
    let of_area =
        || rounding * question.extent() + 4.0 * f64::from(f32::EPSILON) * question.largest_coordinate().powi(2);
    match measure {
        Measure::Depth | Measure::Distance => rounding,
        Measure::Area => of_area(),
        Measure::Iou => 2.0 * of_area() / area(&question.a).max(area(&question.b)),
    }
}
