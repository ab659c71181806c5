//! The selected shape's handles: a round one to turn it, and one on each edge.

use crate::Shape;
use crate::analysis::{center_of, edge_normal};
use crate::collision::edge::edges;
use crate::diagram::sketch::Sketch;
use crate::diagram::{Picture, Target};
use glam::DVec2;

const REACH: f64 = 9.0;
const STALK: f64 = 28.0;
/// An edge handle stays at least this many pixels from the centre, so that a thin shape can still be
/// grabbed, and from the corners.
const CLEARANCE: f64 = 17.0;

pub(super) fn draw(picture: &Picture, sketch: &mut Sketch) {
    let Some(owner) = picture.selected else { return };
    let (lens, shape, color) = (&picture.lens, picture.scene.shape(owner), picture.palette.of(owner));
    let center = lens.to_screen(center_of(shape));
    let mut handles = Vec::new();
    for (index, edge) in edges(shape.corners()).enumerate() {
        let middle = lens.to_screen(edge.start).midpoint(lens.to_screen(edge.end));
        handles.push(match shape.as_rectangle() {
            Some(pose) => {
                let outward = lens.flip(edge_normal(&pose, index));
                (middle + outward * (CLEARANCE - middle.distance(center)).max(0.0), outward, true)
            }
            None => {
                let has_room = edge.vector().length() * lens.camera.scale > 2.0 * CLEARANCE;
                let outward = lens.flip(-edge.vector().perp()).normalize_or(DVec2::NEG_Y);
                (middle, outward, has_room && shape.corners().len() < Shape::MAX_POINTS)
            }
        });
    }

    let (foot, outward, _) = handles[handles.len() / 2];
    let knob = foot + outward * STALK;
    sketch.line(foot, knob, color.pen(1.0));
    sketch.ring(knob, 6.5, color.pen(2.0));
    sketch.target(Target::Rotate(owner), vec![knob], REACH + 2.0);

    for (index, (at, outward, _)) in handles.into_iter().enumerate().filter(|(_, handle)| handle.2) {
        if shape.as_rectangle().is_some() {
            // A grip that lies along its edge looks like no corner.
            let half = outward.perp() * 8.0;
            sketch.line(at - half, at + half, color.pen(7.0));
            sketch.line(at - half * 0.8, at + half * 0.8, picture.palette.canvas.pen(3.6));
        } else {
            sketch.rounded_square(at, 5.5, 2.0, picture.palette.canvas, color.pen(1.0));
            for arm in [DVec2::X * 3.0, DVec2::Y * 3.0] {
                sketch.line(at - arm, at + arm, color.pen(1.4));
            }
        }
        sketch.target(Target::EdgeHandle(owner, index), vec![at], REACH);
    }
}
