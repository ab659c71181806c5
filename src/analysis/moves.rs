//! The push as it is taught: how far B must move along each axis to be clear of A.

use crate::Axis;

/// The signed distances along the axis that take B out past A's upper end, and past its lower end.
pub fn moves(axis: &Axis) -> [f64; 2] {
    [axis.a.max - axis.b.min, axis.a.min - axis.b.max]
}

/// The one that is nearer to zero.
pub fn shorter_move(axis: &Axis) -> f64 {
    let [forwards, backwards] = moves(axis);
    if forwards.abs() <= backwards.abs() { forwards } else { backwards }
}
