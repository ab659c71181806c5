//! Cuts a simple polygon into few convex pieces, by Hertel and Mehlhorn's method: cut it into
//! triangles, and then undo each cut that no dent needs. Every test is exact.

use crate::geometry::edge::{Edge, edges};
use glam::DVec2;

/// Corners and pieces are named by their indices.
pub(super) struct Decomposition {
    /// Each is counter-clockwise from its least index.
    pub pieces: Vec<Vec<usize>>,
    /// The two ends of each cut, and the pieces on its left and its right.
    pub seams: Vec<([usize; 2], [usize; 2])>,
}

/// The outline is simple and counter-clockwise.
pub(super) fn decompose(outline: &[DVec2]) -> Decomposition {
    let (mut pieces, mut cuts) = triangulate(outline);
    // Undoing the long cuts first leaves short seams and compact pieces.
    let length = |[start, end]: [usize; 2]| outline[start].distance_squared(outline[end]);
    cuts.sort_by(|&p, &q| length(q).total_cmp(&length(p)));
    cuts.retain(|&cut| {
        let [left, right] = pieces_beside(&pieces, cut);
        let Some(joined) = joined_if_convex(outline, &pieces[left], &pieces[right], cut) else { return true };
        pieces[left] = joined;
        pieces.swap_remove(right);
        false
    });
    pieces.sort();
    let seams = cuts.into_iter().map(|cut| (cut, pieces_beside(&pieces, cut))).collect();
    Decomposition { pieces, seams }
}

/// The triangles and the cuts, by clipping ears, the one with the shortest cut first.
///
/// A piece's corners keep the order of the outline, so its indices are simply kept sorted.
fn triangulate(outline: &[DVec2]) -> (Vec<Vec<usize>>, Vec<[usize; 2]>) {
    let mut rest: Vec<usize> = (0..outline.len()).collect();
    let mut ears: Vec<Option<f64>> = (0..rest.len()).map(|place| ear_cut(outline, &rest, place)).collect();
    let (mut triangles, mut cuts) = (Vec::new(), Vec::new());
    while rest.len() > 3 {
        let lengths = ears.iter().enumerate().filter_map(|(place, length)| Some((place, (*length)?)));
        let (place, _) = lengths.min_by(|p, q| p.1.total_cmp(&q.1)).expect("every simple polygon has an ear");
        let mut triangle = with_neighbours(&rest, place);
        cuts.push([triangle[0], triangle[2]]);
        triangle.sort_unstable();
        triangles.push(triangle.to_vec());
        rest.remove(place);
        ears.remove(place);
        for neighbour in [place + rest.len() - 1, place].map(|place| place % rest.len()) {
            ears[neighbour] = ear_cut(outline, &rest, neighbour);
        }
    }
    triangles.push(rest);
    (triangles, cuts)
}

/// The squared length of the cut that takes this corner off, if that cut is strictly inside.
fn ear_cut(outline: &[DVec2], rest: &[usize], place: usize) -> Option<f64> {
    let indices = with_neighbours(rest, place);
    let triangle @ [before, corner, after] = indices.map(|index| outline[index]);
    let is_in_the_way =
        |index: &usize| edges(&triangle).all(|edge| edge.side(outline[*index]) >= 0.0) && !indices.contains(index);
    let is_ear = Edge { start: before, end: corner }.side(after) > 0.0 && !rest.iter().any(is_in_the_way);
    is_ear.then(|| before.distance_squared(after))
}

fn with_neighbours(ring: &[usize], place: usize) -> [usize; 3] {
    [place + ring.len() - 1, place, place + 1].map(|place| ring[place % ring.len()])
}

/// The piece that has the cut as an edge, and the one that has it the other way round.
fn pieces_beside(pieces: &[Vec<usize>], [start, end]: [usize; 2]) -> [usize; 2] {
    [(start, end), (end, start)].map(|(from, to)| {
        let has_edge =
            |piece: &Vec<usize>| piece.binary_search(&from).is_ok_and(|at| piece[(at + 1) % piece.len()] == to);
        pieces.iter().position(has_edge).expect("a cut has a piece on each side")
    })
}

fn joined_if_convex(outline: &[DVec2], left: &[usize], right: &[usize], cut: [usize; 2]) -> Option<Vec<usize>> {
    let mut joined = [left, right].concat();
    joined.sort_unstable();
    joined.dedup();
    let is_convex_at = |place: usize| {
        let [start, end, next] = with_neighbours(&joined, place).map(|index| outline[index]);
        Edge { start, end }.side(next) >= 0.0
    };
    let is_convex = (0..joined.len()).filter(|&place| cut.contains(&joined[place])).all(is_convex_at);
    is_convex.then_some(joined)
}
