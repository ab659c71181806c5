//! Finds the few pairs of pieces that a query has to look at.

use super::Body;
use crate::collision::Shape;
use crate::collision::box_tree::BoxTree;
use crate::geometry::Aabb;
use crate::geometry::edge::Edge;
use glam::DVec2;
use std::borrow::Cow;

/// So many edges of a large hull stand in for it in a quick bound.
const SAMPLED_EDGES: usize = 32;

impl Body {
    fn piece_tree(&self) -> Cow<'_, BoxTree> {
        match self {
            Self::Concave(concave) => Cow::Borrowed(&concave.piece_tree),
            Self::Convex(_) | Self::Round(_) => Cow::Owned(BoxTree::new([Aabb::of(self.outline())].into_iter())),
        }
    }

    /// The indices of the pairs of pieces that may meet, once grown by the radii, in rising order.
    pub(crate) fn near_pieces<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = [usize; 2]> {
        let (of_a, of_b, reach) = (self.piece_tree(), other.piece_tree(), self.radii(other).sum().next_up());
        let grown = move |bounds: Aabb| Aabb {
            min: (bounds.min - reach).map(f64::next_down),
            max: (bounds.max + reach).map(f64::next_up),
        };
        let firsts: Vec<usize> = of_a.meeting(grown(of_b.bounds())).collect();
        firsts.into_iter().flat_map(move |first| {
            of_b.meeting(grown(of_a.item(first))).map(|second| [first, second]).collect::<Vec<_>>()
        })
    }

    /// What `measure` gives for the pair of pieces that overlap deepest, or else are nearest. It takes their
    /// indices, and also gives their distance or minus their depth.
    pub(crate) fn closest_pieces<T>(
        &self,
        other: &Self,
        mut measure: impl FnMut([usize; 2]) -> Option<(f64, T)>,
    ) -> Option<T> {
        let reach = self.reach_of_bounds(other);
        // Two pieces are never closer, nor deeper, than the boxes around them.
        let at_least = |a: Aabb, b: Aabb| {
            let gaps = a.gaps(b);
            (if gaps.min_element() > 0.0 { gaps.length() } else { gaps.max_element() }) - reach
        };
        self.piece_tree().least_pair(&other.piece_tree(), at_least, |indices @ [of_a, of_b], least| {
            let bound = sampled_separation(&self.pieces()[of_a], &other.pieces()[of_b], DVec2::ZERO) - reach;
            if bound > least { None } else { measure(indices) }
        })
    }

    /// What `measure` gives for the pair of pieces that meet first while `other` moves. It also gives the time.
    pub(super) fn first_pieces_to_meet<T>(
        &self,
        other: &Self,
        motion: DVec2,
        mut measure: impl FnMut(&Shape, &Shape) -> Option<(f64, T)>,
    ) -> Option<T> {
        // A time may be off by 1e-8 of itself.
        const MARGIN: f64 = 1.0 + 1e-7;
        let reach = self.reach_of_bounds(other);
        let boxes_meet_at = |a: Aabb, b: Aabb| {
            let (low, high) = (a.min - b.max - reach, a.max - b.min + reach);
            let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
            for axis in 0..2 {
                // With no motion along an axis these are infinite, with the signs that say always or never.
                let (one, other) = (low[axis] / motion[axis], high[axis] / motion[axis]);
                (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
            }
            if enters <= leaves { enters / MARGIN } else { f64::INFINITY }
        };
        self.piece_tree().least_pair(&other.piece_tree(), boxes_meet_at, |[of_a, of_b], earliest| {
            let (a, b) = (&self.pieces()[of_a], &other.pieces()[of_b]);
            if sampled_separation(a, b, motion * (earliest * MARGIN).min(1.0)) > reach { None } else { measure(a, b) }
        })
    }

    /// The radii, and more than any length is off by, so that a bound never hides a pair.
    fn reach_of_bounds(&self, other: &Self) -> f64 {
        self.radii(other).sum() + 64.0 * self.rounding_against(other, f64::EPSILON)
    }
}

/// The pieces at [`Body::near_pieces`].
pub(super) fn near_pieces<'a>(a: &'a Body, b: &'a Body) -> impl Iterator<Item = (&'a Shape, &'a Shape)> {
    a.near_pieces(b).map(|[of_a, of_b]| (&a.pieces()[of_a], &b.pieces()[of_b]))
}

/// A lower bound on the separation all along a motion of `b`, where a hull has so many corners that measuring
/// is dear. The box around such a hull rules out too few pieces.
fn sampled_separation(a: &Shape, b: &Shape, motion: DVec2) -> f64 {
    let (large, small, motion) =
        if a.hull().len() >= b.hull().len() { (a.hull(), b.hull(), motion) } else { (b.hull(), a.hull(), -motion) };
    if large.len() < 2 * SAMPLED_EDGES {
        return f64::NEG_INFINITY;
    }
    let sampled = (0..large.len()).step_by(large.len() / SAMPLED_EDGES).map(|index| Edge::of(large, index));
    sampled.map(|edge| edge.outward().dot(motion).min(0.0) - edge.reach(small)).fold(f64::NEG_INFINITY, f64::max)
}
