//! The floating-point box test that stands in front of the exact one, and may say "don't know".
//!
//! # The error bound
//!
//! Let u = 2^-53. For a rectangle with centre c and half size h, let m = |c.x| + |c.y| + h.x + h.y,
//! and let M be the sum of m over the pair. Call *ideal* the rectangle with corners
//! c ± h.x X ± h.y Y in real arithmetic, where X is the computed (cos, sin) and Y its exact
//! perpendicular. libm is right to one ulp, so |X|² is within 4u of 1.
//!
//! 1. A corner's coordinate takes two products and two sums, so it is within 3u m of the ideal, plus
//!    1e-100 where it is flushed to zero. In any direction, then, the true shapes reach as far as the
//!    ideal ones to within 3√2 u M + 3e-100 < 5u M + 3e-100.
//! 2. On A's X the ideal separation is |d·X| - (h.x |X|² + g.x |cos| + g.y |sin|), where d joins the
//!    centres, g is B's half size, and cos and sin are the dot and cross products of the two X.
//!    As computed, d·X is off by at most 3u |d|, dropping |X|² costs 4u h.x, cos and sin are off by
//!    2u each and their products by u more, and three sums add 3u M. That is at most 7u M.
//!    The other three axes are alike.
//!
//! So the computed separation s is within 12u M + 3e-100 of the true one, up to terms in u². The
//! margin is 32u M + 2e-99. If s is above it, that axis separates the true shapes. If every s is
//! below minus the margin, the ideal Minkowski difference, whose edge normals are these four axes,
//! holds a disc about the origin that is wider than the error in 1. The true difference then has the
//! origin strictly inside it, and the shapes overlap.

use super::error::SMALLEST;
use super::{Rectangle, Relation};
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct BoxFrame {
    center: DVec2,
    pub x_axis: DVec2,
    half: DVec2,
    /// This rectangle's share of the margin.
    margin: f64,
}

impl BoxFrame {
    #[inline]
    pub fn new(pose: &Rectangle, x_axis: DVec2) -> Self {
        let half = pose.size / 2.0;
        let extent = (pose.center.abs() + half).element_sum();
        Self { center: pose.center, x_axis, half, margin: 16.0 * f64::EPSILON * extent + 10.0 * SMALLEST }
    }

    /// Whether both sides are so much longer than rounding that the corners surely turn left.
    #[inline]
    pub fn is_surely_solid(&self) -> bool {
        self.half.min_element() > self.margin
    }
}

/// The separations of two rectangles on A's x and y, and on B's x and y.
pub(super) struct BoxTest {
    /// From A's centre to B's, along each axis.
    pub offsets: [DVec2; 2],
    pub separations: [DVec2; 2],
    /// The largest of the four.
    pub separation: f64,
    margin: f64,
}

impl BoxTest {
    #[inline]
    pub fn new(a: &BoxFrame, b: &BoxFrame) -> Self {
        let between = b.center - a.center;
        let (cos, sin) = (a.x_axis.dot(b.x_axis).abs(), a.x_axis.perp_dot(b.x_axis).abs());
        let offset = |own: &BoxFrame| DVec2::new(own.x_axis.dot(between), own.x_axis.perp_dot(between));
        let reach = |own: &BoxFrame, other: &BoxFrame| {
            own.half + other.half * cos + DVec2::new(other.half.y, other.half.x) * sin
        };
        let offsets = [offset(a), offset(b)];
        let separations = [offsets[0].abs() - reach(a, b), offsets[1].abs() - reach(b, a)];
        let separation = separations[0].max(separations[1]).max_element();
        Self { offsets, separations, separation, margin: a.margin + b.margin }
    }

    /// `None` where rounding could change the answer.
    #[inline]
    pub fn verdict(&self) -> Option<Relation> {
        let verdict = if self.separation > 0.0 { Relation::Apart } else { Relation::Overlapping };
        (self.separation.abs() > self.margin).then_some(verdict)
    }
}
