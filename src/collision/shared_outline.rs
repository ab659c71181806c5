//! The outline of what two overlapping polygons share, by O'Rourke's chase of two edges.
//!
//! Only the given corners are ever tested, so the walk is exact, and each point that it gives is
//! a corner or the crossing of two given edges. Clipping by one edge after another would test
//! rounded points, and could put the end of a sliver anywhere along it.

use super::Owner;
use crate::geometry::edge::{Edge, edges, next_index};
use glam::DVec2;

/// Counter-clockwise. Both hulls have area, and they overlap.
pub(super) fn shared_outline(a: &[DVec2], b: &[DVec2]) -> Vec<DVec2> {
    let lap = a.len() + b.len();
    let mut chase = Chase { a, b, on_a: 0, on_b: 0 };
    // If the outlines cross, two laps find a crossing and one more finds all the others in order.
    for _ in 0..2 * lap {
        let step = chase.step();
        if let Some(inner) = step.inner_after_crossing {
            return trace(inner, std::iter::once(step).chain((1..lap).map(|_| chase.step())), lap);
        }
    }
    let a_is_inner = edges(b).all(|edge| is_inside_b(edge, a[0]));
    if a_is_inner { a } else { b }.to_vec()
}

fn trace(mut inner: Owner, steps: impl Iterator<Item = ChaseStep>, most_points: usize) -> Vec<DVec2> {
    let mut points = Vec::with_capacity(most_points);
    for ChaseStep { edges: [of_a, of_b], inner_after_crossing, advanced } in steps {
        if let Some(owner) = inner_after_crossing {
            points.push(meeting_point(of_a, of_b));
            inner = owner;
        }
        if advanced == inner {
            points.push(inner.pick(of_a, of_b).end);
        }
    }
    without_repeats(points)
}

#[inline]
pub(super) fn without_repeats(mut points: Vec<DVec2>) -> Vec<DVec2> {
    points.dedup();
    if points.len() > 1 && points.first() == points.last() {
        points.pop();
    }
    points
}

/// An edge of each hull, by its index.
struct Chase<'a> {
    a: &'a [DVec2],
    b: &'a [DVec2],
    on_a: usize,
    on_b: usize,
}

struct ChaseStep {
    edges: [Edge; 2],
    /// Where the two edges cross, the one that goes on inside the other hull.
    inner_after_crossing: Option<Owner>,
    /// Whose edge was then left behind.
    advanced: Owner,
}

impl Chase<'_> {
    /// Moves on from the edge that is heading for the other's line, or else from the outer one.
    #[inline(always)]
    fn step(&mut self) -> ChaseStep {
        let (of_a, of_b) = (Edge::of(self.a, self.on_a), Edge::of(self.b, self.on_b));
        let (a_starts_in, a_ends_in) = (is_inside_b(of_b, of_a.start), is_inside_b(of_b, of_a.end));
        let (b_starts_in, b_ends_in) = (is_inside_a(of_a, of_b.start), is_inside_a(of_a, of_b.end));
        let crosses = (a_starts_in != a_ends_in) & (b_starts_in != b_ends_in);
        let advances_a = if of_a.turn_to(of_b.start, of_b.end) >= 0.0 { b_ends_in } else { !a_ends_in };
        self.on_a = if advances_a { next_index(self.a, self.on_a) } else { self.on_a };
        self.on_b = if advances_a { self.on_b } else { next_index(self.b, self.on_b) };
        let a_or_b = |is_a| if is_a { Owner::A } else { Owner::B };
        ChaseStep {
            edges: [of_a, of_b],
            inner_after_crossing: crosses.then_some(a_or_b(a_ends_in)),
            advanced: a_or_b(advances_a),
        }
    }
}

/// Ties are broken as if A had shrunk, by a vanishing amount, towards a point inside both hulls.
/// Then no corner is on an edge's line: A's have moved to the inner side of B's edges.
#[inline(always)]
fn is_inside_b(edge_of_b: Edge, corner_of_a: DVec2) -> bool {
    edge_of_b.side(corner_of_a) >= 0.0
}

/// By the same shrinking, A's edges have left B's corners outside.
#[inline(always)]
fn is_inside_a(edge_of_a: Edge, corner_of_b: DVec2) -> bool {
    edge_of_a.side(corner_of_b) > 0.0
}

/// Where a tie made the edges cross at a corner, that corner is copied.
#[inline]
pub(super) fn meeting_point(one: Edge, other: Edge) -> DVec2 {
    let end_on = |line: Edge, edge: Edge| [edge.start, edge.end].into_iter().find(|&end| line.side(end) == 0.0);
    end_on(one, other).or_else(|| end_on(other, one)).unwrap_or_else(|| one.crossing(other))
}
