//! What labels keep off: lines, and the insides of shapes and gaps.

use crate::diagram::clip::distance_between;
use crate::geometry::Aabb;
use crate::geometry::edge::{Edge, edges};
use glam::DVec2;

/// A point is within an area if it is this many pixels from its edge.
pub const WITHIN: f64 = 2.0;

#[derive(Clone, Copy)]
pub struct Obstacle {
    pub from: DVec2,
    pub to: DVec2,
    pub radius: f64,
    pub cost: f64,
}

/// A shape or a gap.
pub struct Area {
    parts: Vec<ConvexPart>,
}

pub struct ConvexPart {
    /// Its inside is where the cross product with each edge is positive.
    outline: Vec<DVec2>,
    bounds: Aabb,
}

impl Obstacle {
    pub fn touches(&self, place: Aabb) -> bool {
        let place = place.grown(self.radius + 1.0);
        if !place.overlaps(Aabb::of(&[self.from, self.to])) {
            return false;
        }
        let normal = (self.to - self.from).perp();
        normal.dot(place.min.midpoint(place.max) - self.from).abs() <= normal.abs().dot(place.size()) / 2.0
    }
}

impl Area {
    pub fn new(convex_outlines: Vec<Vec<DVec2>>) -> Self {
        Self { parts: convex_outlines.into_iter().filter_map(ConvexPart::new).collect() }
    }

    pub fn contains(&self, point: DVec2) -> bool {
        self.holds(Aabb::around(point, DVec2::splat(2.0 * WITHIN)))
    }

    /// Whether a place is partly inside and partly outside, so that a label there would hide the outline.
    pub fn is_straddled_by(&self, place: Aabb) -> bool {
        self.parts.iter().any(|part| part.touches(place)) && !self.holds(place)
    }

    fn holds(&self, place: Aabb) -> bool {
        place.corners().iter().all(|&at| self.parts.iter().any(|part| part.touches(Aabb { min: at, max: at })))
    }

    pub fn is_crossed_by(&self, line: [DVec2; 2]) -> bool {
        let mut sides = self.parts.iter().flat_map(|part| edges(&part.outline));
        sides.any(|side| distance_between([side.start, side.end], line) < WITHIN)
    }

    pub fn parts_near(&self, place: Aabb) -> impl Iterator<Item = &ConvexPart> {
        self.parts.iter().filter(move |part| part.bounds.overlaps(place))
    }
}

impl ConvexPart {
    fn new(mut outline: Vec<DVec2>) -> Option<Self> {
        // Finer detail would only cost time, on an outline of thousands of corners.
        outline.dedup_by(|point, last| point.distance(*last) < 1.0);
        if edges(&outline).map(|edge| edge.start.perp_dot(edge.end)).sum::<f64>() < 0.0 {
            outline.reverse();
        }
        (!outline.is_empty()).then(|| Self { bounds: Aabb::of(&outline), outline })
    }

    pub fn touches(&self, place: Aabb) -> bool {
        let (center, half) = (place.min.midpoint(place.max), place.size() / 2.0);
        let separates = |edge: Edge| {
            let inward = edge.vector().perp();
            inward.dot(center - edge.start) < -inward.abs().dot(half)
        };
        self.bounds.overlaps(place) && !edges(&self.outline).any(separates)
    }
}
