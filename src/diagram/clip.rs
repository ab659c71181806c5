//! Cutting screen geometry down to what can be seen, before it is narrowed to f32.

use crate::geometry::Aabb;
use crate::geometry::edge::{Edge, edges, opposite};
use glam::DVec2;

/// The points p with `normal . p + offset >= 0`.
#[derive(Clone, Copy, Debug)]
pub struct HalfPlane {
    pub normal: DVec2,
    pub offset: f64,
}

impl HalfPlane {
    pub fn height(self, point: DVec2) -> f64 {
        self.normal.dot(point) + self.offset
    }

    /// What is left of a convex outline.
    pub fn keep(self, outline: &[DVec2]) -> Vec<DVec2> {
        let mut kept = Vec::with_capacity(outline.len() + 1);
        for edge in edges(outline) {
            let (at_start, at_end) = (self.height(edge.start), self.height(edge.end));
            kept.extend((at_start >= 0.0).then_some(edge.start));
            kept.extend(opposite(at_start, at_end).then(|| self.cut(edge.start, edge.end)));
        }
        kept
    }

    /// Where a segment crosses the boundary. It is measured from the nearer end, since the other
    /// may be 1e18 pixels away.
    fn cut(self, one: DVec2, other: DVec2) -> DVec2 {
        let (near, far) = if self.height(one).abs() <= self.height(other).abs() { (one, other) } else { (other, one) };
        let point = near + (far - near) * (self.height(near) / (self.height(near) - self.height(far)));
        point - self.normal * self.height(point)
    }
}

/// The distance between two segments.
pub fn distance_between(one: [DVec2; 2], other: [DVec2; 2]) -> f64 {
    let straddles = |[from, to]: [DVec2; 2], ends: [DVec2; 2]| {
        let [first, second] = ends.map(|end| (to - from).perp_dot(end - from));
        opposite(first, second)
    };
    if straddles(one, other) && straddles(other, one) {
        return 0.0;
    }
    let to_ends = |[start, end]: [DVec2; 2], [first, second]: [DVec2; 2]| {
        let edge = Edge { start, end };
        edge.nearest(first).1.min(edge.nearest(second).1)
    };
    to_ends(one, other).min(to_ends(other, one))
}

impl Aabb {
    pub fn distance_to(self, segment: [DVec2; 2]) -> f64 {
        if self.clip_segment(segment[0], segment[1]).is_some() {
            return 0.0;
        }
        let edge = Edge { start: segment[0], end: segment[1] };
        let from_ends = segment.map(|end| end.distance(end.max(self.min).min(self.max)));
        let from_corners = self.corners().map(|corner| edge.nearest(corner).1);
        from_ends.into_iter().chain(from_corners).fold(f64::INFINITY, f64::min)
    }

    fn sides(self) -> [HalfPlane; 4] {
        [(DVec2::X, -self.min.x), (DVec2::Y, -self.min.y), (-DVec2::X, self.max.x), (-DVec2::Y, self.max.y)]
            .map(|(normal, offset)| HalfPlane { normal, offset })
    }

    pub fn clip_outline(self, outline: Vec<DVec2>) -> Vec<DVec2> {
        if outline.iter().all(|&point| self.contains(point)) {
            return outline;
        }
        let kept = self.sides().into_iter().fold(outline, |kept, side| side.keep(&kept));
        kept.into_iter().map(|point| point.clamp(self.min, self.max)).collect()
    }

    pub fn clip_segment(self, mut from: DVec2, mut to: DVec2) -> Option<[DVec2; 2]> {
        if self.contains(from) && self.contains(to) {
            return Some([from, to]);
        }
        for side in self.sides() {
            match (side.height(from) >= 0.0, side.height(to) >= 0.0) {
                (true, true) => {}
                (true, false) => to = side.cut(from, to),
                (false, true) => from = side.cut(from, to),
                (false, false) => return None,
            }
        }
        Some([from, to].map(|point| point.clamp(self.min, self.max)))
    }

    /// The range of t for which `origin + t * direction` is in the box.
    pub fn chord(self, origin: DVec2, direction: DVec2) -> Option<[f64; 2]> {
        let mut range = [f64::NEG_INFINITY, f64::INFINITY];
        for side in self.sides() {
            let (height, rate) = (side.height(origin), side.normal.dot(direction));
            match rate {
                rate if rate > 0.0 => range[0] = range[0].max(-height / rate),
                rate if rate < 0.0 => range[1] = range[1].min(-height / rate),
                _ if height < 0.0 => return None,
                _ => {}
            }
        }
        (range[0] <= range[1]).then_some(range)
    }
}
