//! Whether an outline, as it was given, is convex.

use super::InputError;
use super::hull::{area, signed_area};
use super::rounding::ROUNDING_STEPS;
use crate::geometry::edge::{Edge, edges};
use crate::geometry::largest_coordinate;
use glam::DVec2;

/// An outline is convex when it goes round its hull and never leaves that boundary by more than
/// rounding. The tolerance only decides what is accepted; the shape is the exact hull either way.
pub(super) fn check_convex(outline: &[DVec2], hull: &[DVec2]) -> Result<(), InputError> {
    if hull.len() < 3 || outline == hull {
        return Ok(());
    }
    let rounding = ROUNDING_STEPS * f64::EPSILON * largest_coordinate(hull);
    let is_inside = |point: DVec2| edges(hull).all(|side| side.side(point) > rounding * side.vector().length());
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
        let rank = |index: usize| (!is_inside(outline[index]), enclosed.signum() * bulge(outline, index));
        (1..outline.len()).fold(0, |best, index| if rank(index) < rank(best) { index } else { best })
    };
    Err(self_crossing(outline).unwrap_or_else(|| InputError::Dented(dent())))
}

fn self_crossing(outline: &[DVec2]) -> Option<InputError> {
    edges(outline).enumerate().find_map(|(first, edge)| {
        let second = (first + 1..outline.len()).find(|&later| edge.crosses(Edge::of(outline, later)))?;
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
