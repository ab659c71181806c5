//! The exact separating-axis test, which gives the verdict.

mod steps;

use super::{Answer, Method, Walkthrough};
use crate::Body;
use crate::diagram::Overlay;

pub struct Sat;

impl Method for Sat {
    fn key(&self) -> &'static str {
        "sat"
    }

    fn answer(&self, a: &Body, b: &Body) -> Answer {
        a.relation(b).meets().into()
    }

    fn cost(&self, a: &Body, b: &Body) -> usize {
        (a.corners().len() + b.corners().len()) / 8
    }

    fn overlays(&self) -> &'static [Overlay] {
        &[Overlay::Axes, Overlay::Intervals]
    }

    fn walkthrough(&self) -> Option<&dyn Walkthrough> {
        Some(&steps::AxisByAxis)
    }
}
