//! Plane geometry that knows nothing of shapes: edges, arcs, angles and exact arithmetic. The collision
//! core is built on it, and the application draws and edits with it.

mod aabb;
mod angle;
pub mod clearance;
pub mod curve;
mod dyadic;
pub mod edge;
pub mod exact;

pub use aabb::Aabb;
pub use angle::direction;

use glam::DVec2;
use std::ops::Add;

pub fn largest_coordinate(points: &[DVec2]) -> f64 {
    points.iter().fold(0.0, |largest, point| point.abs().max_element().max(largest))
}

/// Turns -0 into 0 in a number or a vector, and changes nothing else. The two are equal, but -0
/// prints with its sign, and turns the result of `signum` and `atan2` round.
#[inline]
pub fn without_negative_zero<T: Add<f64, Output = T>>(value: T) -> T {
    value + 0.0
}
