//! A simple polygon with dents, and the check that an outline is one.

use super::decompose::{Decomposition, decompose};
use crate::collision::box_tree::BoxTree;
use crate::collision::error::flush_to_zero;
use crate::collision::hull::lexicographic;
use crate::collision::{InputError, Shape};
use crate::geometry::Aabb;
use crate::geometry::edge::{Edge, edges, turn_at};
use glam::DVec2;

/// A simple polygon with at least one dent, cut at its own corners into convex
/// [pieces](super::Body::pieces): at most twice as many as it has dents, and one more.
///
/// ```
/// use satscope::{Body, glam::dvec2};
/// let outline = [(0.0, 0.0), (4.0, 0.0), (4.0, 2.0), (2.0, 2.0), (2.0, 6.0), (0.0, 6.0)];
/// let Body::Concave(letter_l) = Body::polygon(&outline.map(|(x, y)| dvec2(x, y)))? else { panic!() };
/// assert_eq!(letter_l.dents(), [3]);
/// assert_eq!(letter_l.piece_corners(), [[0, 1, 2, 3], [0, 3, 4, 5]]);
/// # Ok::<(), satscope::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Concave {
    pub(super) given: Vec<DVec2>,
    pub(super) corners: Vec<DVec2>,
    dents: Vec<usize>,
    pub(super) pieces: Vec<Shape>,
    piece_corners: Vec<Vec<usize>>,
    pub(super) seams: Vec<Seam>,
    pub(super) edge_tree: BoxTree,
    pub(super) piece_tree: BoxTree,
}

/// A cut between two pieces. All of it but its ends is strictly inside the outline.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Seam {
    pub edge: Edge,
    /// The piece on its left, and the one on its right.
    pub pieces: [usize; 2],
}

impl Concave {
    /// From an outline that [`Shape::polygon`] found dented, so its numbers are valid and no edges cross.
    pub(super) fn new(given: &[DVec2]) -> Result<Self, InputError> {
        let points: Vec<DVec2> = given.iter().copied().map(flush_to_zero).collect();
        check_no_touching(&points)?;
        let corners = counter_clockwise_corners(points);
        let Decomposition { pieces: mut piece_corners, seams } = decompose(&corners);
        let piece = |indices: &mut Vec<usize>| {
            let points: Vec<DVec2> = indices.iter().map(|&index| corners[index]).collect();
            // A piece may run straight through a corner of the outline.
            let mut turns = (0..points.len()).map(|place| turn_at(&points, place));
            indices.retain(|_| turns.next() != Some(0.0));
            Shape::of_hull(indices.iter().map(|&index| corners[index]).collect())
        };
        let pieces: Vec<Shape> = piece_corners.iter_mut().map(piece).collect();
        let seam = |([start, end], pieces): ([usize; 2], _)| Seam {
            edge: Edge { start: corners[start], end: corners[end] },
            pieces,
        };
        let seams = seams.into_iter().map(seam).collect();
        let dents = (0..corners.len()).filter(|&index| turn_at(&corners, index) < 0.0).collect();
        let edge_tree = BoxTree::of_edges(&corners);
        let piece_tree = BoxTree::new(pieces.iter().map(|piece| Aabb::of(piece.hull())));
        Ok(Self { given: given.to_vec(), corners, dents, pieces, piece_corners, seams, edge_tree, piece_tree })
    }

    /// The indices of the body's [corners](super::Body::corners) at which the outline turns inwards.
    pub fn dents(&self) -> &[usize] {
        &self.dents
    }

    /// For each piece, the indices of its corners among the body's, in the piece's own order.
    pub fn piece_corners(&self) -> &[Vec<usize>] {
        &self.piece_corners
    }
}

/// Refuses an outline in which an edge starts on any edge but the one before it.
fn check_no_touching(points: &[DVec2]) -> Result<(), InputError> {
    let with_length: Vec<(usize, Edge)> =
        edges(points).enumerate().filter(|(_, edge)| edge.start != edge.end).collect();
    let (count, starts) =
        (with_length.len(), BoxTree::new(with_length.iter().map(|(_, edge)| Aabb::of(&[edge.start]))));
    for (place, &(index, edge)) in with_length.iter().enumerate() {
        let steps_on = starts.meeting(Aabb::of_edge(edge)).map(|other| (other + count - place) % count);
        let after = |steps: usize| with_length[(place + steps) % count];
        if let Some((other, _)) =
            steps_on.filter(|&steps| steps > 1 && edge.holds(after(steps).1.start)).min().map(after)
        {
            return Err(InputError::TouchesItself(index.min(other), index.max(other)));
        }
    }
    Ok(())
}

/// The first corner stays first, so that corners keep their numbers while a polygon is edited.
fn counter_clockwise_corners(mut points: Vec<DVec2>) -> Vec<DVec2> {
    points.dedup();
    if points.first() == points.last() {
        points.pop();
    }
    let is_corner = |index: &usize| turn_at(&points, *index) != 0.0;
    let mut corners: Vec<DVec2> = (0..points.len()).filter(is_corner).map(|index| points[index]).collect();
    // The leftmost corner is never a dent, so it turns the way that the whole outline does.
    let leftmost = (0..corners.len()).min_by(|&p, &q| lexicographic(&corners[p], &corners[q])).unwrap_or(0);
    if turn_at(&corners, leftmost) < 0.0 {
        corners[1..].reverse();
    }
    corners
}
