//! A shape's outline on the screen, as the layout sees it.

use crate::diagram::Viewport;
use crate::{Body, Interval};
use glam::DVec2;

/// The convex hull of some points, grown by a radius. In pixels from the middle of the canvas.
#[derive(Clone, Debug, PartialEq)]
pub struct Footprint {
    points: Vec<DVec2>,
    radius: f64,
}

impl Footprint {
    pub fn of(viewport: &Viewport, body: &Body) -> Self {
        Self::new(viewport, body.corners().iter().copied(), body.radius())
    }

    /// From points and a radius in the scene's units.
    pub fn new(viewport: &Viewport, points: impl IntoIterator<Item = DVec2>, radius: f64) -> Self {
        let points = points.into_iter().map(|point| viewport.to_screen(point));
        Self::on_screen(viewport, points, radius * viewport.camera.scale)
    }

    /// From points and a radius in pixels.
    pub fn on_screen(viewport: &Viewport, points: impl IntoIterator<Item = DVec2>, radius: f64) -> Self {
        Self { points: points.into_iter().map(|point| point - viewport.middle()).collect(), radius }
    }

    /// The projection on a unit vector.
    pub fn span(&self, direction: DVec2) -> Interval {
        Interval::spanning(self.points.iter().map(|point| point.dot(direction))).grown(self.radius)
    }
}

/// The projection of several footprints together.
pub fn joint_span<'a>(footprints: impl IntoIterator<Item = &'a Footprint>, direction: DVec2) -> Interval {
    let spans = footprints.into_iter().map(|footprint| footprint.span(direction));
    Interval::spanning(spans.flat_map(|span| [span.min, span.max]))
}
