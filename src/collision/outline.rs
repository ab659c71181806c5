//! Whether an outline, as it was given, is convex.

use super::InputError;
use super::edge::{Edge, edges};
use super::shape::{ROUNDING_STEPS, largest_coordinate};
use glam::DVec2;

/// An outline is convex when it never leaves the boundary of its hull by more than rounding.
/// The tolerance only decides what is accepted; the shape is the exact hull either way.
pub(super) fn check_convex(outline: &[DVec2], hull: &[DVec2]) -> Result<(), InputError> {
    if hull.len() < 3 || outline == hull {
        return Ok(());
    }
    let rounding = ROUNDING_STEPS * f64::EPSILON * largest_coordinate(hull);
    let is_inside = |point: DVec2| edges(hull).all(|side| side.side(point) > rounding * side.vector().length());
    let dent = outline.iter().position(|&point| is_inside(point));
    let chord = || edges(outline).position(|edge| is_inside(edge.start.midpoint(edge.end)));
    let Some(vertex) = dent.or_else(chord) else { return Ok(()) };
    Err(self_crossing(outline).unwrap_or(InputError::Dented(vertex)))
}

fn self_crossing(outline: &[DVec2]) -> Option<InputError> {
    edges(outline).enumerate().find_map(|(first, edge)| {
        let second = (first + 1..outline.len()).find(|&later| edge.crosses(Edge::of(outline, later)))?;
        Some(InputError::CrossesItself(first, second))
    })
}
