//! Each edge of one hull with the corner of another that reaches farthest past it.

use crate::geometry::edge::{Edge, next_index, sides};
use glam::DVec2;

/// An edge, and the other hull's corner that is farthest towards its inner side.
#[derive(Clone, Copy)]
pub(super) struct Support {
    pub edge: Edge,
    pub corner: DVec2,
    /// The corner's place in its hull.
    pub index: usize,
}

impl Support {
    /// How far the corner reaches past the edge: negative if it stays outside.
    pub fn reach(&self) -> f64 {
        self.edge.cross(self.corner) / self.edge.vector().length()
    }
}

/// One for each side of `own`, chosen exactly. As the edge turns, the corner only moves on round its
/// hull, so the whole is linear in the number of corners.
pub(super) fn supports<'a>(own: &'a [DVec2], other: &'a [DVec2]) -> impl Iterator<Item = Support> + 'a {
    let mut index = 0;
    sides(own).enumerate().map(move |(side, edge)| {
        let is_deeper = |from: usize, to: usize| edge.turn_to(other[from], other[to]) > 0.0;
        // Search all corners for the first edge, and for a segment's second edge: that one points the
        // opposite way, and the walk below could stop at once on an edge that is parallel to it.
        if side == 0 || own.len() == 2 {
            index = (1..other.len()).fold(0, |best, next| if is_deeper(best, next) { next } else { best });
        }
        while is_deeper(index, next_index(other, index)) {
            index = next_index(other, index);
        }
        Support { edge, corner: other[index], index }
    })
}
