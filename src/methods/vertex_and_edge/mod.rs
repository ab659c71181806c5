//! Asks whether a corner is in or on the other shape, or two edges cross.

mod steps;

use super::vertex_inside::VertexInside;
use super::{Answer, Method, Walkthrough};
use crate::diagram::Overlay;
use crate::{Shape, crossings};

pub struct VertexAndEdge;

impl Method for VertexAndEdge {
    fn key(&self) -> &'static str {
        "vertex_and_edge"
    }

    fn answer(&self, a: &Shape, b: &Shape) -> Answer {
        (VertexInside.answer(a, b) == Answer::Meet || !crossings(a, b).is_empty()).into()
    }

    fn overlays(&self) -> &'static [Overlay] {
        &[Overlay::VertexHits]
    }

    fn walkthrough(&self) -> Option<&dyn Walkthrough> {
        Some(&steps::CornerByCorner)
    }
}
