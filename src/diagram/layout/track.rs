//! The possible positions of one axis. The pair fixes its direction and its length; its side and offset are free.

use super::footprint::{Footprint, joint_span};
use crate::Interval;
use crate::diagram::clip::HalfPlane;
use crate::geometry::Aabb;
use glam::{DVec2, dvec2};

/// How far the line runs on before the intervals and after them, where the arrow head is.
pub const TAIL: f64 = 12.0;
pub const HEAD: f64 = 20.0;
/// From the arrow's tip to the middle of the name.
const NAME: f64 = 18.0;
/// From an axis's line to the edge of the canvas, so that its bars and its name are whole.
pub const MARGIN: f64 = 13.0;
/// From an axis's line to the next axis: room for a bracket and a bar.
pub const SPACING: f64 = 29.0;
/// From an axis's line to a shape or a handle, at the very least: room for a bar and its ticks.
const CLEARANCE: f64 = 12.0;
/// Corner markers stick out of a shape by this much.
const MARKERS: f64 = 8.0;
/// An axis moves out by this many pixels for each pixel that a neighbour comes nearer to its end.
/// Without the slope it would jump.
const GIVE_WAY: f64 = 4.0;
/// The size of a usual label on a bracket, and its distance from the axis's line.
const MEASUREMENT: DVec2 = dvec2(92.0, 22.0);
const MEASUREMENT_OFFSET: f64 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AxisId {
    /// An index into the analysis's axes.
    Candidate(usize),
    Free,
}

/// What the axes must avoid.
#[derive(Clone, Debug, PartialEq)]
pub struct Obstacles {
    pub canvas: Aabb,
    /// The preferred distance between an axis and the pair.
    pub lane: f64,
    pub shapes: [Footprint; 2],
    /// The handles of both shapes, so that changing the selection moves no axis.
    pub handles: [Footprint; 2],
    /// B where it is drawn a second time. Axes avoid it if there is room.
    pub ghost: Option<Footprint>,
}

/// Positions are pixels from the middle of the canvas.
#[derive(Clone, Debug, PartialEq)]
pub struct AxisTrack {
    pub id: AxisId,
    pub along: DVec2,
    /// A's interval and B's.
    pub spans: [Interval; 2],
    /// The projection of both whole bodies. The line spans it whichever pieces are in focus, and so keeps still.
    pub whole: Interval,
    /// It is a round body's extra axis, which exists only in some poses.
    pub is_extra: bool,
    /// From the tail of the line to the middle of its name.
    pub extent: Interval,
    pub sides: [Side; 2],
}

/// Offsets are measured along `outward`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Side {
    pub outward: DVec2,
    /// The projection of the two bodies, or pieces, on `outward`.
    pub pair: Interval,
    /// The least offset that is clear of the shapes and their handles.
    pub least: f64,
    /// The offset that also leaves room for the corners' names.
    pub wanted: f64,
    /// The offset with no other axis in the way: as near to `wanted` as the canvas allows.
    pub alone: f64,
}

impl Obstacles {
    /// How far the pair sticks out of the canvas; at most zero while it is wholly on it.
    pub fn overflow(&self) -> f64 {
        let beyond = |direction: DVec2| joint_span(&self.shapes, direction).max - self.canvas.max.dot(direction.abs());
        [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].map(beyond).into_iter().fold(f64::NEG_INFINITY, f64::max)
    }
}

impl AxisTrack {
    /// `projected` are the two bodies, or the two pieces of them, that have intervals on it.
    pub fn new(id: AxisId, along: DVec2, projected: &[Footprint; 2], obstacles: &Obstacles) -> Self {
        let (spans, whole) = (projected.each_ref().map(|one| one.span(along)), joint_span(&obstacles.shapes, along));
        let extent = Interval { min: whole.min - TAIL, max: whole.max + HEAD + NAME };
        let room = obstacles.canvas.max - MARGIN - 0.5;
        let sides = [along.perp(), -along.perp()].map(|outward| {
            let pair = joint_span(&obstacles.shapes, outward);
            let least = (pair.max + MARKERS).max(joint_span(&obstacles.handles, outward).max) + CLEARANCE;
            let past_ghost = obstacles.ghost.as_ref().map_or(least, |ghost| ghost.span(outward).max + 2.0 * CLEARANCE);
            let wanted = (pair.max + obstacles.lane).max(least).max(past_ghost);
            let reaches_edge =
                |t: f64| ((room - along * t * outward.signum()) / outward.abs().max(DVec2::splat(1e-9))).min_element();
            let alone = wanted.min(reaches_edge(extent.min)).min(reaches_edge(extent.max)).max(least);
            Side { outward, pair: joint_span(projected, outward), least, wanted, alone }
        });
        Self { id, along, spans, whole, is_extra: false, extent, sides }
    }

    pub fn side_towards(&self, direction: DVec2) -> &Side {
        &self.sides[usize::from(self.sides[0].outward.dot(direction) < 0.0)]
    }

    /// The line, with the room for its name.
    pub fn segment(&self, outward: DVec2, offset: f64) -> [DVec2; 2] {
        [self.extent.min, self.extent.max].map(|t| self.along * t + outward * offset)
    }

    /// The preferred box for the label on the bracket.
    pub fn measurement(&self, outward: DVec2, offset: f64) -> Aabb {
        let [a, b] = self.spans;
        let t = if a.is_before(b) { a.max.midpoint(b.min) } else { b.max.midpoint(a.min) };
        let to_center = MEASUREMENT_OFFSET + outward.abs().dot(MEASUREMENT) / 2.0;
        Aabb::around(self.along * t + outward * (offset + to_center), MEASUREMENT)
    }

    /// The least offset at which this axis passes outside another one.
    pub fn offset_beyond(&self, outward: DVec2, other: [DVec2; 2]) -> f64 {
        let (low, high) = (self.extent.min - SPACING * 0.8, self.extent.max + SPACING * 0.8);
        let [from, to] = other.map(|point| dvec2(point.dot(self.along), point.dot(outward)));
        let height = |point: DVec2| point.y - GIVE_WAY * (low - point.x).max(point.x - high).max(0.0);
        // The height is greatest at an end of the other axis, or where it passes an end of this one.
        let mut highest = height(from).max(height(to));
        for end in [low, high] {
            let share = (end - from.x) / (to.x - from.x);
            if (0.0..=1.0).contains(&share) {
                highest = highest.max(from.y + (to.y - from.y) * share);
            }
        }
        highest + SPACING
    }

    /// The offset nearest to `offset` at which enough of the axis is visible.
    pub fn offset_in_sight(&self, side: &Side, offset: f64, obstacles: &Obstacles) -> f64 {
        // A tangent of an ellipse well within the canvas always has a long stretch in sight.
        let half = obstacles.canvas.max;
        let central = (side.outward * (half - 62.0).max(half / 4.0)).length();
        // While the pair is on the canvas, avoiding it matters more, and a short visible part is enough.
        let overflow = (obstacles.overflow() / 200.0).clamp(0.0, 1.0);
        let limit = |side: &Side| {
            self.farthest_in_sight(side, obstacles.canvas).max(central) * (1.0 - overflow) + central * overflow
        };
        if overflow == 0.0 && self.sides.iter().all(|side| limit(side) < side.least) {
            let [a, b] = [0, 1].map(|nth| joint_span([&obstacles.shapes[nth], &obstacles.handles[nth]], side.outward));
            let (low, high) = (a.max.min(b.max), a.min.max(b.min));
            // Neither side has room, but the axis can run between the shapes.
            if high - low >= 2.0 * (MARKERS + CLEARANCE) {
                return low.midpoint(high);
            }
        }
        offset.min(limit(side)).max(-limit(self.side_towards(-side.outward)))
    }

    /// The greatest offset at which some of the axis, besides its very ends, is on the canvas.
    pub fn farthest_in_sight(&self, side: &Side, canvas: Aabb) -> f64 {
        let end = (self.extent.length() / 3.0).min(70.0);
        let after_tail = HalfPlane { normal: self.along, offset: -(self.extent.min + end) };
        let before_head = HalfPlane { normal: -self.along, offset: self.extent.max - end };
        let region = before_head.keep(&after_tail.keep(&canvas.grown(-MARGIN).corners()));
        region.iter().map(|point| point.dot(side.outward)).fold(f64::NEG_INFINITY, f64::max)
    }
}
