//! A flawed shortcut: it asks whether a corner projects within an edge, instead of comparing intervals.

mod checks;
mod overlay;

use super::{Answer, Checks, Failure, Method};
use crate::Body;
use crate::analysis::{Analysis, letter};
use crate::diagram::{Diagram, Layer, Overlay};
use crate::scene::Scene;
use crate::wording::number::short;
use crate::wording::{Message, msg};

pub struct ProjectedCorners;

impl Method for ProjectedCorners {
    fn key(&self) -> &'static str {
        "vertex_projection"
    }

    fn answer(&self, a: &Body, b: &Body) -> Answer {
        checks::run(a, b).map_or(Answer::NotApplicable, |run| run.meets().into())
    }

    fn cause(&self, _: Failure, scene: &Scene, analysis: &Analysis) -> Option<Message> {
        let run = checks::run(&scene.a, &scene.b)?;
        let Some(stop) = run.stops_at.map(|index| run.edges[index]) else {
            return Some(msg!("wrong-projection-alarm", distance = short(analysis.distance())));
        };
        let id = if stop.length == 0.0 {
            "wrong-projection-no-length"
        } else if stop.distances.iter().any(|&distance| distance > 0.0) {
            "wrong-projection-spans"
        } else {
            "wrong-projection-at-zero"
        };
        Some(msg!(id, edge = checks::edge_name(&stop), other = letter(stop.owner.other())))
    }

    fn layer(&self) -> Option<&dyn Layer> {
        Some(&overlay::ReferenceEdges)
    }

    fn switch(&self) -> Option<Overlay> {
        Some(Overlay::VertexProjection)
    }

    fn fix(&self) -> Option<(Overlay, Message)> {
        Some((Overlay::ProjectionFix, msg!("routine-fix")))
    }

    fn checks(&self, diagram: &Diagram) -> Option<Checks> {
        checks::table(diagram)
    }
}
