//! How far a trace's numbers may be off through `f32` and printing alone.

use super::{Outline, Trace, TracedAxis};
use crate::Body;
use crate::scene::{SIX_DIGITS, last_decimal};
use glam::DVec2;

pub struct Precision {
    /// A corner as it was printed.
    pub corner: f64,
    /// A corner as it was computed.
    rounding: f64,
    /// One step of the last decimal in the directions, and in the intervals.
    direction_step: f64,
    interval_step: f64,
    /// No point of the pair is farther from the origin, or from another point of it.
    reach: f64,
    pub extent: f64,
}

impl Precision {
    pub fn of(trace: &Trace, [a, b]: [&Body; 2]) -> Self {
        let bounds = a.bounds().union(b.bounds());
        let reach = bounds.min.abs().max(bounds.max.abs()).length();
        // Numbers such as 1 and 0.5 do not show how many decimals are printed, so the rest of the trace is asked.
        let step = |numbers: Vec<f64>| {
            let is_short = numbers.iter().all(|number| (number * 10.0).round() / 10.0 == *number);
            if is_short { last_decimal(trace.numbers()) } else { last_decimal(numbers.into_iter()) }
        };
        let rounding = 16.0 * f64::from(f32::EPSILON) * reach;
        let corner_step = step(trace.outlines.iter().flatten().flat_map(Outline::numbers).collect());
        Self {
            corner: rounding + SIX_DIGITS * reach + corner_step,
            rounding,
            direction_step: step(trace.axes.iter().flat_map(|axis| axis.direction.to_array()).collect()),
            interval_step: step(trace.axes.iter().flat_map(TracedAxis::ends).collect()),
            reach,
            extent: bounds.size().length(),
        }
    }

    /// The sine of the angle by which a printed direction may be off.
    pub fn tilt(&self, direction: DVec2) -> f64 {
        SIX_DIGITS + self.direction_step / direction.length()
    }

    /// Whether a printed direction is parallel to one that is computed from two corners, `between` apart.
    pub fn is_parallel(&self, direction: DVec2, between: DVec2) -> bool {
        let sine = direction.normalize().perp_dot(between.normalize()).abs();
        sine <= self.tilt(direction) + self.rounding / between.length()
    }

    /// An interval's end against a projection on the printed direction. The end is `scale` times a length.
    pub fn projection(&self, direction: DVec2, scale: f64) -> f64 {
        let printing = SIX_DIGITS * self.reach + self.interval_step / scale;
        self.corner + self.tilt(direction) * self.reach + printing
    }
}
