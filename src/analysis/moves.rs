//! The push as it is taught: how far B must move along each axis to be clear of A.

use super::Analysis;
use crate::Axis;
use crate::wording::number::{pair, signed};
use crate::wording::{Message, msg};

/// The signed distances along the axis that take B out past A's upper end, and past its lower end.
pub fn moves(axis: &Axis) -> [f64; 2] {
    [axis.a.max - axis.b.min, axis.a.min - axis.b.max]
}

/// The one of [`moves`] that is nearer to zero, for an axis that has no gap. Its length is the separation's,
/// which unlike the intervals' ends is right for shapes that barely meet.
pub fn shorter_move(axis: &Axis) -> f64 {
    let [forwards, backwards] = moves(axis);
    if forwards.abs() <= backwards.abs() { -axis.separation } else { axis.separation }
}

impl Analysis {
    /// The push as a multiple of the deciding axis: below zero where it runs against it.
    pub fn signed_depth(&self) -> Option<f64> {
        let push = self.push.filter(|_| self.pieces.is_none())?;
        Some(push.depth.copysign(push.direction.dot(self.axes[self.deciding_axis].direction)))
    }

    /// "along Ax" or "against Ax".
    pub(super) fn way_of_push(&self) -> Message {
        let id = if self.signed_depth().is_some_and(|depth| depth < 0.0) { "push-against" } else { "push-along" };
        msg!(id, axis = self.axis_name(self.deciding_axis))
    }

    pub fn push_calculation(&self) -> Option<Message> {
        let (m, direction) = (signed(self.signed_depth()?), pair(self.axes[self.deciding_axis].direction, 3));
        let by = pair(self.push?.vector(), 3);
        Some(msg!("working-push", m = m, direction = direction, by = by, way = self.way_of_push()))
    }
}
