//! Where a shape is, and which way it faces.

use crate::geometry::direction;
use crate::{Body, Rectangle};
use glam::DVec2;

/// What a shape is moved and turned about: a rectangle's centre, or the mean of a polygon's corners.
pub fn center_of(shape: &Body) -> DVec2 {
    let corners = shape.corners();
    let mean = || corners[0] + corners.iter().map(|&corner| corner - corners[0]).sum::<DVec2>() / corners.len() as f64;
    shape.kind().pose().map_or_else(mean, |pose| pose.center)
}

/// A shape at its present size and angle, with its centre at `center`.
pub fn placed_at(shape: &Body, center: DVec2) -> Option<Body> {
    match shape.kind().pose() {
        Some(pose) => shape.with_pose(center, pose.size, pose.angle).ok(),
        None => shape.translated(center - center_of(shape)).ok(),
    }
}

/// The outward normal of a rectangle's edge, which has one even at zero size.
pub fn edge_normal(pose: &Rectangle, edge: usize) -> DVec2 {
    let x_axis = direction(pose.angle);
    [-x_axis.perp(), x_axis, x_axis.perp(), -x_axis][edge]
}
