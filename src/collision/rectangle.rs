//! A rectangle's pose, and the one way in which its corners are computed.

use super::error::flush_to_zero;
use glam::DVec2;

/// The pose of a rectangle, as [`Shape::as_rectangle`](super::Shape::as_rectangle) gives it back.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rectangle {
    /// The centre.
    pub center: DVec2,
    /// The full width and height.
    pub size: DVec2,
    /// In degrees. A positive angle turns +x towards +y.
    pub angle: f64,
}

impl Rectangle {
    /// In the order (-,-), (+,-), (+,+), (-,+). `box_frame` bounds the rounding of this very formula.
    #[inline]
    pub(super) fn corners(&self, x_axis: DVec2) -> [DVec2; 4] {
        let (across, up) = (x_axis * (self.size.x / 2.0), x_axis.perp() * (self.size.y / 2.0));
        [-across - up, across - up, across + up, up - across].map(|offset| flush_to_zero(self.center + offset))
    }
}
