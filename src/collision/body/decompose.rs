//! Cuts a simple polygon into few convex pieces, by Hertel and Mehlhorn's method: cut it into
//! triangles, and then undo each cut that no dent needs. Every test is exact.

use crate::collision::box_tree::BoxTree;
use crate::geometry::Aabb;
use crate::geometry::edge::{Edge, edges, next_index, previous_index};
use glam::DVec2;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Corners and pieces are named by their indices.
pub(super) struct Decomposition {
    /// Each is counter-clockwise from its least index.
    pub pieces: Vec<Vec<usize>>,
    /// The two ends of each cut, and the pieces on its left and its right.
    pub seams: Vec<([usize; 2], [usize; 2])>,
}

/// The outline is simple and counter-clockwise.
pub(super) fn decompose(outline: &[DVec2]) -> Decomposition {
    let mut cuts = triangulate(outline);
    let mut fans = Fans::new(outline, &cuts);
    // Undoing the long cuts first leaves short seams and compact pieces.
    let length = |[start, end]: [usize; 2]| outline[start].distance_squared(outline[end]);
    cuts.sort_by(|&p, &q| length(q).total_cmp(&length(p)));
    cuts.retain(|&[start, end]| {
        let is_needed = fans.is_dented_without(start, end) || fans.is_dented_without(end, start);
        if !is_needed {
            fans.remove(start, end);
            fans.remove(end, start);
        }
        is_needed
    });
    let pieces = fans.trace_pieces();
    let beside = |from: usize, to: usize| fans.spokes[from][fans.place(from, to)].piece;
    let seams = cuts.into_iter().map(|cut @ [start, end]| (cut, [beside(start, end), beside(end, start)])).collect();
    Decomposition { pieces, seams }
}

/// The cuts into triangles, by clipping ears, the one with the shortest cut first.
fn triangulate(outline: &[DVec2]) -> Vec<[usize; 2]> {
    let corners = 0..outline.len();
    let mut neighbours: Vec<_> =
        corners.clone().map(|index| [previous_index(outline, index), next_index(outline, index)]).collect();
    let mut rest = BoxTree::of_points(outline);
    // The bits of a length are in the same order as the lengths.
    let ear = |corner: usize, cut @ [before, after]: [usize; 2], rest: &BoxTree| {
        let length = outline[before].distance_squared(outline[after]).to_bits();
        is_ear(outline, [before, corner, after], rest).then_some(Reverse((length, corner, cut)))
    };
    let mut ears: BinaryHeap<_> = corners.filter_map(|corner| ear(corner, neighbours[corner], &rest)).collect();
    let mut cuts = Vec::with_capacity(outline.len() - 3);
    while cuts.len() + 3 < outline.len() {
        let Reverse((_, corner, cut @ [before, after])) = ears.pop().expect("every simple polygon has an ear");
        // It is out of date once a neighbour has been clipped.
        if neighbours[corner] != cut {
            continue;
        }
        cuts.push(cut);
        rest.remove(corner);
        (neighbours[before][1], neighbours[after][0]) = (after, before);
        ears.extend(cut.into_iter().filter_map(|neighbour| ear(neighbour, neighbours[neighbour], &rest)));
    }
    cuts
}

/// Whether the cut that takes the middle corner off is strictly inside the `rest` of the corners.
fn is_ear(outline: &[DVec2], indices: [usize; 3], rest: &BoxTree) -> bool {
    let triangle @ [before, corner, after] = indices.map(|index| outline[index]);
    let is_in_the_way =
        |index: usize| !indices.contains(&index) && edges(&triangle).all(|edge| edge.side(outline[index]) >= 0.0);
    Edge { start: before, end: corner }.side(after) > 0.0 && !rest.meeting(Aabb::of(&triangle)).any(is_in_the_way)
}

/// The edges and cuts that leave each corner, counter-clockwise. Cuts do not cross, so that is the order in
/// which the outline reaches their far ends.
struct Fans<'a> {
    outline: &'a [DVec2],
    spokes: Vec<Vec<Spoke>>,
}

struct Spoke {
    end: usize,
    /// The piece on its left, once the pieces are traced.
    piece: usize,
}

impl<'a> Fans<'a> {
    fn new(outline: &'a [DVec2], cuts: &[[usize; 2]]) -> Self {
        let mut fans = Self { outline, spokes: outline.iter().map(|_| Vec::new()).collect() };
        let edges = (0..outline.len()).map(|index| [index, next_index(outline, index)]);
        for (from, end) in edges.chain(cuts.iter().copied()).flat_map(|[start, end]| [(start, end), (end, start)]) {
            let place = fans.place(from, end);
            fans.spokes[from].insert(place, Spoke { end, piece: 0 });
        }
        fans
    }

    fn place(&self, from: usize, to: usize) -> usize {
        self.spokes[from].partition_point(|spoke| (spoke.end < from, spoke.end) < (to < from, to))
    }

    fn remove(&mut self, from: usize, to: usize) {
        let place = self.place(from, to);
        self.spokes[from].remove(place);
    }

    /// Whether the two pieces beside a cut would together have a dent at its start.
    fn is_dented_without(&self, from: usize, to: usize) -> bool {
        let place = self.place(from, to);
        let [before, after] = [place + 1, place - 1].map(|place| self.outline[self.spokes[from][place].end]);
        Edge { start: before, end: self.outline[from] }.side(after) < 0.0
    }

    /// Walks round each piece from its least corner, which is where both of its spokes lead to later ones.
    fn trace_pieces(&mut self) -> Vec<Vec<usize>> {
        let mut pieces = Vec::new();
        for first in 0..self.outline.len() {
            for spoke in 1..self.spokes[first].partition_point(|spoke| spoke.end > first) {
                let (mut piece, mut corner, mut place) = (Vec::new(), first, spoke - 1);
                while piece.is_empty() || corner != first {
                    piece.push(corner);
                    self.spokes[corner][place].piece = pieces.len();
                    let next = self.spokes[corner][place].end;
                    (corner, place) = (next, self.place(next, corner) - 1);
                }
                pieces.push(piece);
            }
        }
        pieces
    }
}
