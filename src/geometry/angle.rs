//! Angles in degrees.

use super::without_negative_zero;
use glam::DVec2;

/// (cos, sin) of an angle in degrees: exact at multiples of 90, and the same on every platform.
#[inline]
pub fn direction(degrees: f64) -> DVec2 {
    // Both the remainder and the subtraction are exact.
    let within_turn = if degrees.abs() < 360.0 { degrees } else { degrees % 360.0 };
    let quarters = (within_turn / 90.0 + 4.5) as i32 - 4;
    let (sin, cos) = libm::sincos((within_turn - 90.0 * f64::from(quarters)).to_radians());
    // A table, since a branch on the quarter cannot be predicted.
    let (turning, first) = ([cos, -sin, -cos, sin], quarters.rem_euclid(4) as usize);
    without_negative_zero(DVec2::new(turning[first], turning[(first + 3) % 4]))
}
