//! Whether an outline, as it was given, is convex.

use super::InputError;
use super::box_tree::BoxTree;
use super::hull::{area, deciding_edges, signed_area};
use super::rounding::ROUNDING_STEPS;
use crate::geometry::edge::{Edge, edges};
use crate::geometry::{Aabb, largest_coordinate, without_negative_zero};
use glam::DVec2;

/// An outline is convex when it goes round its hull and never leaves that boundary by more than
/// rounding. The tolerance only decides what is accepted; the shape is the exact hull either way.
pub(super) fn check_convex(outline: &[DVec2], hull: &[DVec2]) -> Result<(), InputError> {
    if hull.len() < 3 || outline == hull {
        return Ok(());
    }
    let rounding = ROUNDING_STEPS * f64::EPSILON * largest_coordinate(hull);
    // A point on the boundary is nearly always on one of its deciding edges, so those are tried first.
    let is_inside = |point: DVec2| {
        let mut sides = deciding_edges(hull, point).into_iter().chain(edges(hull));
        sides.all(|side| side.side(point) > rounding * side.vector().length())
    };
    let leaves_boundary = edges(outline).any(|edge| is_inside(edge.start) || is_inside(edge.start.midpoint(edge.end)));
    // A path there and back along the boundary encloses nothing. One that goes round may still
    // miss a strip as wide as rounding, which can be all of a sliver.
    let (enclosed, perimeter) = (signed_area(outline), edges(hull).map(|side| side.vector().length()).sum::<f64>());
    let goes_round = enclosed.abs() >= area(hull) / 2.0 - 2.0 * rounding * perimeter;
    if goes_round && !leaves_boundary {
        return Ok(());
    }
    let dent = || {
        // Name the vertex that bends inwards most, preferring those strictly inside the hull. There
        // may be none inside, since a notch can reach the far side.
        let bend = |index: usize| (without_negative_zero(enclosed.signum() * bulge(outline, index)), index);
        let mut ranked: Vec<_> = (0..outline.len()).map(bend).collect();
        ranked.sort_by(|p, q| p.0.total_cmp(&q.0));
        ranked.iter().find(|&&(_, index)| is_inside(outline[index])).unwrap_or(&ranked[0]).1
    };
    Err(self_crossing(outline).unwrap_or_else(|| InputError::Dented(dent())))
}

fn self_crossing(outline: &[DVec2]) -> Option<InputError> {
    let tree = BoxTree::of_edges(outline);
    edges(outline).enumerate().find_map(|(first, edge)| {
        let crosses = |&other: &usize| other > first + 1 && edge.crosses(Edge::of(outline, other));
        let second = tree.meeting(Aabb::of_edge(edge)).find(crosses)?;
        Some(InputError::CrossesItself(first, second))
    })
}

/// How far a vertex is from the line between its neighbours: positive where the outline turns left.
fn bulge(outline: &[DVec2], index: usize) -> f64 {
    let vertex = outline[index];
    let mut others = outline[index..].iter().chain(&outline[..index]).copied().filter(|&other| other != vertex);
    let (end, start) = (others.next().unwrap_or(vertex), others.next_back().unwrap_or(vertex));
    if start == end { 0.0 } else { -Edge { start, end }.cross(vertex) / start.distance(end) }
}
