//! The signed distance between two rectangles, segments or points, in floating point. It stands in
//! front of the exact test for circles, capsules and rounded rectangles, and may say "don't know".
//!
//! Apart, the distance is that from one's nearest corner to the other, and otherwise it is the box
//! test's separation. In the terms of `box_frame`, a corner's place in the other's frame is off by at most
//! 11u M along each axis, the frame's scale and the square root add 6u M, and the true shapes are 5u M
//! from the ideal ones. Where rounding has chosen between the two formulas, they differ by under
//! 20u M. A sum of radii that comes near the distance is rounded by u M. Two margins, 64u M, cover all of it.

use super::box_frame::{BoxFrame, BoxTest, nearest_side};
use super::{Push, Relation};
use crate::geometry::without_negative_zero;
use glam::DVec2;
use std::hint::select_unpredictable;

/// The relation of two frames grown by radii that sum to `reach`, unless rounding could change it.
#[inline(always)]
pub(super) fn grown_verdict(a: &BoxFrame, b: &BoxFrame, reach: f64) -> Option<Relation> {
    let squared = match point_and_box(a, b) {
        Some((point, frame, _)) => outside(frame, frame.turned_back(point - frame.center)).length_squared(),
        None => squared_distance(a, b, &BoxTest::new(a, b)),
    };
    verdict(squared, a, b, reach)
}

/// The same for the push, which is `Some(None)` where they are surely apart.
#[inline(always)]
pub(super) fn grown_box_push(a: &BoxFrame, b: &BoxFrame, reach: f64) -> Option<Option<Push>> {
    let signed_distance = match point_and_box(a, b) {
        Some((point, frame, sign)) => {
            let local = frame.turned_back(point - frame.center);
            let meets = verdict(outside(frame, local).length_squared(), a, b, reach)?.meets();
            meets.then(|| to_point(frame, local)).map(|(distance, direction)| (distance, direction * sign))
        }
        None => {
            let test = BoxTest::new(a, b);
            let squared = squared_distance(a, b, &test);
            verdict(squared, a, b, reach)?.meets().then(|| between_boxes(a, b, &test, squared.sqrt()))
        }
    };
    Some(signed_distance.map(|(distance, way)| Push { depth: reach - distance, direction: without_negative_zero(way) }))
}

#[inline(always)]
fn verdict(squared_distance: f64, a: &BoxFrame, b: &BoxFrame, reach: f64) -> Option<Relation> {
    let margin = 2.0 * (a.margin + b.margin);
    let excess = squared_distance - reach * reach;
    let verdict = if excess > 0.0 { Relation::Apart } else { Relation::Overlapping };
    (excess.abs() > margin * (2.0 * reach + margin)).then_some(verdict)
}

/// Where one is a point: that point, the other frame, and 1 if the point is B's or -1 if it is A's.
#[inline(always)]
fn point_and_box<'a>(a: &'a BoxFrame, b: &'a BoxFrame) -> Option<(DVec2, &'a BoxFrame, f64)> {
    if b.is_point() { Some((b.center, a, 1.0)) } else { a.is_point().then_some((a.center, b, -1.0)) }
}

/// The way from a frame's box to a point, both in that frame. It is zero for a point inside.
#[inline(always)]
fn outside(frame: &BoxFrame, point: DVec2) -> DVec2 {
    point - point.min(frame.half).max(-frame.half)
}

/// The signed distance to a point in the frame, and the direction in the world in which it grows.
#[inline(always)]
fn to_point(frame: &BoxFrame, point: DVec2) -> (f64, DVec2) {
    let (way, separations) = (outside(frame, point), point.abs() - frame.half);
    let is_outside = way.length_squared() > frame.margin * frame.margin;
    // Indexed, since a branch on whether the point is inside cannot be predicted.
    let towards = [nearest_side(separations, point), way][usize::from(is_outside)];
    let length = towards.length();
    ([separations.max_element(), length][usize::from(is_outside)], frame.x_axis.rotate(towards) / length)
}

/// Zero where the boxes meet.
#[inline(always)]
fn squared_distance(a: &BoxFrame, b: &BoxFrame, test: &BoxTest) -> f64 {
    let least = |own: &BoxFrame, other: &BoxFrame, center: DVec2| {
        let [p, q, r, s] = ways_to_corners(own, other, center).map(DVec2::length_squared);
        if other.half.y == 0.0 { DVec2::new(p, q) } else { DVec2::new(p, q).min(DVec2::new(r, s)) }
    };
    let squares = least(a, b, test.offsets[0]).min(least(b, a, -test.offsets[1]));
    squares.min_element() * f64::from(u8::from(test.separation > 0.0))
}

/// The signed distance, and the direction in which it grows.
#[inline(always)]
fn between_boxes(a: &BoxFrame, b: &BoxFrame, test: &BoxTest, distance: f64) -> (f64, DVec2) {
    if test.separation <= test.margin {
        return (test.separation, test.normal([a, b]));
    }
    // Two corners almost in line are as near as a side to within rounding, but lie in another direction.
    // So the direction is that of a real way, and one that ends square on a side is preferred.
    let handicap = 2.0 * distance * test.margin;
    let nearest = |own: &BoxFrame, other: &BoxFrame, center: DVec2| {
        let cost = |way: DVec2| way.length_squared() + select_unpredictable(way.x * way.y == 0.0, 0.0, handicap);
        let [p, q, r, s] = ways_to_corners(own, other, center).map(|way| (cost(way), way));
        nearer(nearer(p, q), nearer(r, s))
    };
    let (from_a, from_b) = (nearest(a, b, test.offsets[0]), nearest(b, a, -test.offsets[1]));
    let (way, x_axis) = select_unpredictable(from_b.0 < from_a.0, (from_b.1, -b.x_axis), (from_a.1, a.x_axis));
    (distance, x_axis.rotate(way / way.length()))
}

#[inline(always)]
fn nearer(p: (f64, DVec2), q: (f64, DVec2)) -> (f64, DVec2) {
    select_unpredictable(q.0 < p.0, q, p)
}

/// From one box to each corner of another, whose centre is given, all in the frame of the first.
#[inline(always)]
fn ways_to_corners(own: &BoxFrame, other: &BoxFrame, center: DVec2) -> [DVec2; 4] {
    let x_axis = own.turned_back(other.x_axis);
    let (across, up) = (x_axis * other.half.x, x_axis.perp() * other.half.y);
    let (left, right) = (center - across, center + across);
    [left - up, right - up, left + up, right + up].map(|corner| outside(own, corner))
}
