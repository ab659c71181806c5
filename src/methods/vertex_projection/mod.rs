//! A flawed shortcut: it asks whether a corner projects within an edge, instead of comparing intervals.

mod overlay;

pub use overlay::ReferenceEdges;

use crate::analysis::{Analysis, corner_name, letter};
use crate::diagram::{Diagram, Focus};
use crate::methods::{Check, Checks};
use crate::scene::Scene;
use crate::wording::number::{digits_to_differ, short, significant};
use crate::wording::{Message, msg};
use crate::{Body, ReferenceEdge, VertexProjection, vertex_projection};

/// `None` unless both shapes are rectangles.
pub fn run(a: &Body, b: &Body) -> Option<VertexProjection> {
    vertex_projection(a.as_convex()?, b.as_convex()?)
}

fn edge_name(edge: &ReferenceEdge) -> String {
    format!("{}→{}", corner_name(edge.owner, 0), corner_name(edge.owner, edge.to_corner))
}

/// The check at which the shortcut stops, unless something else has the focus.
fn in_focus(diagram: &Diagram, run: &VertexProjection) -> Option<usize> {
    match diagram.focus {
        Some(Focus::Check(index)) => (index < run.edges.len()).then_some(index),
        Some(Focus::Axis(_) | Focus::Corner { .. }) => None,
        None | Some(Focus::Others(_)) => Some(run.stops_at.unwrap_or(0)),
    }
}

pub fn table(diagram: &Diagram) -> Option<Checks> {
    let run = run(&diagram.scene.a, &diagram.scene.b)?;
    let row = |(index, edge): (usize, &ReferenceEdge)| Check {
        name: edge_name(edge),
        owner: edge.owner,
        passes: edge.lands.into(),
        outcome: match run.stops_at {
            Some(stop) if stop == index => msg!("routine-stops"),
            Some(stop) if stop < index => msg!("routine-not-reached"),
            _ => msg!("routine-goes-on"),
        },
        is_deciding: run.stops_at == Some(index),
    };
    let in_focus = in_focus(diagram, &run);
    let edge = &run.edges[in_focus.or(run.stops_at).unwrap_or(0)];
    // The note compares each distance with the length.
    let digits = edge.distances.iter().fold(3, |least, &distance| digits_to_differ(distance, edge.length, least));
    let number = |value| significant(value, digits);
    let note = msg!("routine-working", distances = edge.distances.map(number).join(", "), length = number(edge.length));
    Some(Checks { rows: run.edges.iter().enumerate().map(row).collect(), in_focus, note })
}

pub fn cause(scene: &Scene, analysis: &Analysis) -> Option<Message> {
    let run = run(&scene.a, &scene.b)?;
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
    Some(msg!(id, edge = edge_name(&stop), other = letter(stop.owner.other())))
}
