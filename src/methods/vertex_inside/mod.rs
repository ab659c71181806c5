//! Asks whether a corner of either shape is in or on the other.

use super::{Answer, Failure, Method};
use crate::analysis::Analysis;
use crate::diagram::Overlay;
use crate::scene::Scene;
use crate::wording::{Message, msg};
use crate::{Location, Shape, locate};

pub struct VertexInside;

impl Method for VertexInside {
    fn key(&self) -> &'static str {
        "vertex_inside"
    }

    fn answer(&self, a: &Shape, b: &Shape) -> Answer {
        (has_corner_in(a, b) || has_corner_in(b, a)).into()
    }

    fn cause(&self, _: Failure, _: &Scene, analysis: &Analysis) -> Option<Message> {
        Some(msg!("wrong-vertex-inside", crossings = analysis.crossings.len()))
    }

    fn overlays(&self) -> &'static [Overlay] {
        &[Overlay::VertexHits, Overlay::NoCrossings]
    }
}

fn has_corner_in(own: &Shape, other: &Shape) -> bool {
    own.corners().iter().any(|&corner| locate(corner, other) != Location::Outside)
}
