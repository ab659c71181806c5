//! Where the two outlines cut each other.

use super::box_tree::BoxTree;
use super::{Relation, Shape, relation};
use crate::geometry::Aabb;
use crate::geometry::edge::{Edge, edges};
use glam::DVec2;

/// [`Shape::crossings`] as a function.
pub fn crossings(a: &Shape, b: &Shape) -> Vec<DVec2> {
    if relation(a, b) == Relation::Overlapping { outline_crossings(a.hull(), b.hull()) } else { Vec::new() }
}

pub(super) fn outline_crossings(a: &[DVec2], b: &[DVec2]) -> Vec<DVec2> {
    // For as few edges as a rectangle has, a tree costs more than it saves.
    if a.len().min(b.len()) > 4 {
        let tree = BoxTree::of_edges(b);
        return crossings_among(a, |edge| tree.meeting(Aabb::of_edge(edge)).map(|index| Edge::of(b, index)));
    }
    crossings_among(a, |_| each_edge_once(b))
}

#[inline(never)]
fn crossings_among<I: Iterator<Item = Edge>>(outline: &[DVec2], candidates: impl Fn(Edge) -> I) -> Vec<DVec2> {
    let mut points = Vec::new();
    for edge in each_edge_once(outline) {
        let cutting = candidates(edge).filter(|&other| edge.crosses(other));
        points.extend(cutting.map(|other| edge.crossing(other)));
    }
    points
}

/// A segment's outline runs along it twice.
fn each_edge_once(outline: &[DVec2]) -> impl Iterator<Item = Edge> {
    edges(outline).take(if outline.len() < 3 { outline.len() - 1 } else { outline.len() })
}
