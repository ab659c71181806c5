//! The shortest move that ends an overlap.

use super::box_frame::{BoxFrame, BoxTest};
use super::calipers::supports;
use super::relation::exact_relation;
use super::{Owner, Relation, Shape};
use crate::geometry::without_negative_zero;
use glam::DVec2;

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
        Some(verdict) => verdict.meets().then(|| box_push(&test, [a.frame(), b.frame()])),
        None => exact_push(a, b),
    }
}

#[inline]
fn box_push(test: &BoxTest, frames: [&BoxFrame; 2]) -> Push {
    // Index by the comparisons, since a branch on which of the four axes wins cannot be predicted.
    let owner = usize::from(test.separations[0].max_element() < test.separation);
    let which = usize::from(test.separations[owner].x < test.separation);
    let axis = [frames[owner].x_axis, frames[owner].x_axis.perp()][which];
    Push {
        depth: -test.separation,
        direction: without_negative_zero(axis * 1.0_f64.copysign(without_negative_zero(test.offsets[owner][which]))),
    }
}

fn exact_push(a: &Shape, b: &Shape) -> Option<Push> {
    if exact_relation(a, b) != Relation::Overlapping {
        return None;
    }
    least_reach(a.hull(), b.hull())
}

/// The push along the edge that the other hull reaches least far past. Two points have no such edge.
#[inline]
pub(super) fn least_reach(a: &[DVec2], b: &[DVec2]) -> Option<Push> {
    let pushes = Owner::BOTH.into_iter().flat_map(|owner| {
        let (own, other) = owner.own_and_other(a, b);
        supports(own, other).map(move |support| (support.reach(), owner, support.edge))
    });
    let (depth, owner, edge) = pushes.min_by(|p, q| p.0.total_cmp(&q.0))?;
    let direction = if owner == Owner::A { edge.outward() } else { without_negative_zero(-edge.outward()) };
    Some(Push { depth, direction })
}
