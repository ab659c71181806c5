//! The selected shape's handles: a round one to turn it, and one on each edge.

use crate::Shape;
use crate::analysis::{center_of, edge_normal};
use crate::diagram::painter::Painter;
use crate::diagram::{Diagram, Target};
use crate::geometry::edge::edges;
use glam::DVec2;

const REACH: f64 = 9.0;
const STALK: f64 = 28.0;
/// An edge handle stays at least this many pixels from the centre, so that a thin shape can still be
/// grabbed, and from the corners.
const CLEARANCE: f64 = 17.0;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let Some(owner) = diagram.selected else { return };
    let (viewport, shape, color) = (&diagram.viewport, diagram.scene.shape(owner), diagram.palette.of(owner));
    let center = viewport.to_screen(center_of(shape));
    let mut handles = Vec::new();
    for (index, edge) in edges(shape.corners()).enumerate() {
        let middle = viewport.to_screen(edge.start).midpoint(viewport.to_screen(edge.end));
        handles.push(match shape.as_rectangle() {
            Some(pose) => {
                let outward = viewport.flip(edge_normal(&pose, index));
                (middle + outward * (CLEARANCE - middle.distance(center)).max(0.0), outward, true)
            }
            None => {
                let has_room = edge.vector().length() * viewport.camera.scale > 2.0 * CLEARANCE;
                let outward = viewport.flip(-edge.vector().perp()).normalize_or(DVec2::NEG_Y);
                (middle, outward, has_room && shape.corners().len() < Shape::MAX_POINTS)
            }
        });
    }

    let (foot, outward, _) = handles[handles.len() / 2];
    let knob = foot + outward * STALK;
    painter.line(foot, knob, color.pen(1.0));
    painter.ring(knob, 6.5, color.pen(2.0));
    painter.target(Target::Rotate(owner), vec![knob], REACH + 2.0);

    for (index, (at, outward, _)) in handles.into_iter().enumerate().filter(|(_, handle)| handle.2) {
        if shape.as_rectangle().is_some() {
            // A grip that lies along its edge looks like no corner.
            let half = outward.perp() * 8.0;
            painter.line(at - half, at + half, color.pen(7.0));
            painter.line(at - half * 0.8, at + half * 0.8, diagram.palette.canvas.pen(3.6));
        } else {
            painter.rounded_square(at, 5.5, 2.0, diagram.palette.canvas, color.pen(1.0));
            for arm in [DVec2::X * 3.0, DVec2::Y * 3.0] {
                painter.line(at - arm, at + arm, color.pen(1.4));
            }
        }
        painter.target(Target::EdgeHandle(owner, index), vec![at], REACH);
    }
}
