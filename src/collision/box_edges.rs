//! The edges of two nearly touching rectangles that still need the exact test. A flush pair has two.
//!
//! In the terms of `box_frame`, rounding moves an end of an edge by at most e = 5u M + 3e-100, which
//! is under a sixth of the margin. That turns the normal of an edge of half length h by at most 2e/h,
//! and so changes how far a corner reaches past it by at most 2e/h times the pair's span. The span is
//! above h. So where the ideal reach is above 3 margins times span/h, the true one is above 2 margins:
//! the edge does not separate the pair, and it does not give the push, which is shorter than that.

use super::{Owner, Shape};
use crate::geometry::edge::Edge;
use glam::{BVec4, DVec2, Vec2Swizzles};

/// For a pair that the box test leaves open, visits A's edges in order and then B's, less those that the
/// other surely reaches well past. Each comes with the largest `cross` of the other's corners.
/// It is false, and visits nothing, unless both are rectangles that surely have area.
#[inline(always)]
pub(super) fn visit_close_edges(
    a: &Shape,
    b: &Shape,
    cross: impl Fn([DVec2; 2], [DVec2; 2]) -> f64,
    mut visit: impl FnMut(Owner, Edge, f64),
) -> bool {
    let (Some(of_a), Some(of_b)) = (a.solid_corners(), b.solid_corners()) else { return false };
    let test = a.box_test(b);
    let span = (test.offsets[0].abs() + a.frame().half + b.frame().half).element_sum();
    for (owner, own, other) in [(Owner::A, of_a, of_b), (Owner::B, of_b, of_a)] {
        let towards_other = owner.pick(test.offsets[0], -test.offsets[1]);
        let centred = towards_other.abs() - owner.pick(test.separations[0], test.separations[1]);
        let half_lengths = owner.pick(a, b).frame().half.yx();
        let is_close = |reach: DVec2| (reach * half_lengths).cmple(DVec2::splat(3.0 * test.margin * span));
        let (positive, negative) = (is_close(centred - towards_other), is_close(centred + towards_other));
        // From corner 0 the edges face -y, +x, +y and -x.
        let mut close = BVec4::new(negative.y, positive.x, positive.y, negative.x).bitmask();
        while close != 0 {
            let index = close.trailing_zeros() as usize % 4;
            close &= close - 1;
            let edge = Edge { start: own[index], end: own[(index + 1) % 4] };
            let one = cross([edge.end, -edge.start], [deeper_end(edge, other, 0), -edge.start]);
            let another = cross([edge.end, -edge.start], [deeper_end(edge, other, 1), -edge.start]);
            visit(owner, edge, if one > another { one } else { another });
        }
    }
    true
}

/// Of a diagonal. Where rounding picks the wrong end, both are level with the centre,
/// and the deepest corner is on the other diagonal.
#[inline(always)]
fn deeper_end(edge: Edge, corners: &[DVec2; 4], first: usize) -> DVec2 {
    corners[first + 2 * usize::from(edge.vector().perp_dot(corners[first + 2] - corners[first]) > 0.0)]
}
