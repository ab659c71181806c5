//! The shortest move that ends an overlap.

use super::box_edges::visit_close_edges;
use super::calipers::{clearly_shallowest, supports};
use super::relation::of_hulls;
use super::{Owner, Relation, Shape};
use crate::geometry::edge::Edge;
use crate::geometry::exact::close_cross;
use crate::geometry::without_negative_zero;
use glam::DVec2;
use std::hint::select_unpredictable;

/// The shortest move of the second shape that ends the overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Push {
    /// The length of the move, always above zero. Under containment it is more than the length that
    /// the intervals share.
    pub depth: f64,
    /// The unit vector along which the second shape moves.
    pub direction: DVec2,
}

impl Push {
    /// The move itself: the minimum translation vector.
    #[inline]
    pub fn vector(&self) -> DVec2 {
        without_negative_zero(self.direction * self.depth)
    }
}

/// The shortest push of `b` out of `a`, or `None` unless they overlap. It never allocates.
///
/// The moved corners are rounded, so the pair may still overlap by that much: check again with
/// [`relation`](super::relation) where that matters. Of pushes that tie, one is given.
///
/// ```
/// use satscope::{Shape, glam::dvec2, push};
/// let wall = Shape::rectangle(dvec2(0.0, 0.0), dvec2(10.0, 20.0), 0.0)?;
/// let inside = Shape::rectangle(dvec2(1.0, 0.0), dvec2(2.0, 2.0), 0.0)?;
/// assert_eq!(push(&wall, &inside).map(|push| push.vector()), Some(dvec2(5.0, 0.0)));
/// # Ok::<(), satscope::InputError>(())
/// ```
#[inline]
pub fn push(a: &Shape, b: &Shape) -> Option<Push> {
    let test = a.box_test(b);
    match test.verdict() {
        Some(verdict) => {
            verdict.meets().then(|| Push { depth: -test.separation, direction: test.normal([a.frame(), b.frame()]) })
        }
        None => exact_push(a, b),
    }
}

fn exact_push(a: &Shape, b: &Shape) -> Option<Push> {
    let (mut depths, mut normals, mut count, mut least) = ([f64::INFINITY; 8], [DVec2::ZERO; 8], 0, 0);
    let are_rectangles = visit_close_edges(a, b, close_cross, |owner, edge, cross| {
        (depths[count % 8], normals[count % 8]) = (cross / edge.vector().length(), way_out(owner, edge));
        least = select_unpredictable(depths[count % 8] < depths[least % 8], count, least);
        count += 1;
    });
    if are_rectangles {
        return (depths[least % 8] > 0.0).then_some(Push { depth: depths[least % 8], direction: normals[least % 8] });
    }
    if of_hulls(a.hull(), b.hull()) == Relation::Overlapping { least_reach(a.hull(), b.hull()) } else { None }
}

/// The push along the edge that the other hull reaches least far past. Two points have no such edge.
pub(super) fn least_reach(a: &[DVec2], b: &[DVec2]) -> Option<Push> {
    let (owner, support) = clearly_shallowest(a, b).or_else(|| {
        let of_owner = |owner: Owner| {
            let (own, other) = owner.own_and_other(a, b);
            supports(own, other).map(move |support| (support.reach(), (owner, support)))
        };
        Some(Owner::BOTH.into_iter().flat_map(of_owner).min_by(|p, q| p.0.total_cmp(&q.0))?.1)
    })?;
    Some(Push { depth: support.reach(), direction: way_out(owner, support.edge) })
}

/// The direction in which B leaves by an edge of either shape.
#[inline]
fn way_out(owner: Owner, edge: Edge) -> DVec2 {
    without_negative_zero(edge.outward() * owner.pick(1.0, -1.0))
}
