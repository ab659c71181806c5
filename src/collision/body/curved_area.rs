//! The area that two convex shapes share, where one or both are round.
//!
//! Upright lines through every joint and crossing of the outlines cut the overlap into strips. In
//! each strip it has one curve above and one below, and the area under a curve has a formula. Nothing
//! depends on which outline is inside the other, so outlines that coincide need no special case.

use crate::collision::hull::ends;
use crate::geometry::clearance::Radii;
use crate::geometry::curve::{Curve, angle_between};
use crate::geometry::edge::{Edge, next_index};
use glam::DVec2;
use std::f64::consts::PI;

pub(super) fn curved_area(a: &[DVec2], b: &[DVec2], radii: Radii) -> f64 {
    // Measured from a corner, so that the distance from the origin costs no digits.
    let origin = a[0];
    let chains = [(a, radii.0, -1.0), (b, radii.1, -1.0), (a, radii.0, 1.0), (b, radii.1, 1.0)]
        .map(|(hull, radius, side)| Chain::of(hull, radius, side, origin));
    let left = chains.iter().map(|chain| chain.left).fold(f64::NEG_INFINITY, f64::max);
    let right = chains.iter().map(|chain| chain.right).fold(f64::INFINITY, f64::min);
    let joints = chains.iter().flat_map(|chain| &chain.curves).map(|&(x, _)| x);
    let mut area = 0.0;
    for [left, right] in strips(left, right, joints) {
        let curves @ [low_a, low_b, high_a, high_b] =
            chains.each_ref().map(|chain| chain.curve_at(left.midpoint(right)));
        let pairs = [(low_a, low_b), (low_a, high_b), (high_a, low_b), (high_a, high_b)];
        let crossings = pairs.into_iter().flat_map(|(of_a, of_b)| of_a.crossings(of_b).map(|place| of_a.at(place).x));
        for strip in strips(left, right, crossings) {
            let under = |index: usize| area_under(curves[index], chains[index].side, strip);
            area += (under(2).min(under(3)) - under(0).max(under(1))).max(0.0);
        }
    }
    area
}

/// The intervals into which some values cut the one from `left` to `right`.
fn strips(left: f64, right: f64, cuts: impl Iterator<Item = f64>) -> Vec<[f64; 2]> {
    if left >= right {
        return Vec::new();
    }
    let mut cuts: Vec<f64> = cuts.filter(|&x| left < x && x < right).chain([left, right]).collect();
    cuts.sort_by(f64::total_cmp);
    cuts.dedup();
    cuts.windows(2).map(|pair| [pair[0], pair[1]]).collect()
}

/// The lower or the upper half of a grown hull's outline.
struct Chain {
    /// -1 for the lower half, and 1 for the upper.
    side: f64,
    left: f64,
    right: f64,
    /// From left to right, each with the x at which it begins. An arc is given as its whole half circle.
    curves: Vec<(f64, Curve)>,
}

impl Chain {
    fn of(hull: &[DVec2], radius: f64, side: f64, origin: DVec2) -> Self {
        let [first, last] = ends(hull);
        let (left, right) = (first.x - origin.x - radius, last.x - origin.x + radius);
        // A counter-clockwise outline runs to the right along its lower half, and back along the upper.
        let (start, mut x, end_x) = if side < 0.0 { (first, left, right) } else { (last, right, left) };
        let mut curves = Vec::new();
        let mut add = |curve: Curve, until: f64| {
            if curve.length() > 0.0 {
                curves.push((x.min(until), curve));
            }
            x = until;
        };
        let half_circle = |corner: DVec2| Curve::arc(corner - origin, radius, DVec2::X * side, PI);
        let mut index = hull.iter().position(|&corner| corner == start).unwrap_or(0);
        while let edge = Edge::of(hull, index)
            && edge.vector().x * side < 0.0
        {
            let [from, to] = [edge.start, edge.end].map(|corner| corner - origin + edge.outward() * radius);
            add(half_circle(edge.start), from.x);
            add(Curve::line(from, edge.vector()), to.x);
            index = next_index(hull, index);
        }
        add(half_circle(hull[index]), end_x);
        if side > 0.0 {
            curves.reverse();
        }
        Self { side, left, right, curves }
    }

    fn curve_at(&self, x: f64) -> &Curve {
        &self.curves[self.curves.partition_point(|&(begins, _)| begins <= x).saturating_sub(1)].1
    }
}

/// The signed area between a curve and the x axis, over a strip.
fn area_under(curve: &Curve, side: f64, strip @ [left, right]: [f64; 2]) -> f64 {
    let trapezium = |[at_left, at_right]: [f64; 2]| (right - left) * at_left.midpoint(at_right);
    match *curve {
        Curve::Line { start, direction, length } => {
            trapezium(strip.map(|x| curve.at(((x - start.x) / direction.x).clamp(0.0, length)).y))
        }
        Curve::Arc { center, radius, .. } => {
            let [from, to] = strip.map(|x| {
                let across = (x - center.x).clamp(-radius, radius);
                DVec2::new(across, ((radius - across) * (radius + across)).sqrt())
            });
            let angle = angle_between(from, to).abs();
            let bulge = radius * radius * (angle - libm::sin(angle)) / 2.0;
            trapezium([from, to].map(|point| center.y + side * point.y)) + side * bulge
        }
    }
}
