//! The selected shape's handles: a round one to turn it, one on each edge, and one for a radius.

use crate::analysis::{center_of, edge_normal};
use crate::diagram::curves::{Fan, distinct_corners};
use crate::diagram::painter::Painter;
use crate::diagram::{Diagram, Target, Viewport};
use crate::geometry::edge::{Edge, edges};
use crate::scene::Kind;
use crate::{Body, Shape};
use glam::DVec2;

const REACH: f64 = 9.0;
const STALK: f64 = 28.0;
/// An edge handle stays at least this many pixels from the centre, so that a thin shape can still be
/// grabbed, and from the corners.
const CLEARANCE: f64 = 17.0;
/// Every handle lies within this many pixels of its place.
pub const HANDLE_RADIUS: f64 = 8.0;

/// Where an edge's handle is on the screen, and the direction out of the shape there.
fn edge_handle(viewport: &Viewport, shape: &Body, index: usize) -> (DVec2, DVec2) {
    let edge = Edge::of(shape.corners(), index);
    let middle = viewport.to_screen(edge.start).midpoint(viewport.to_screen(edge.end));
    match shape.kind().pose() {
        Some(pose) => {
            let (outward, center) = (viewport.flip(edge_normal(&pose, index)), viewport.to_screen(center_of(shape)));
            (
                middle + outward * (CLEARANCE - middle.distance(center)).max(shape.radius() * viewport.camera.scale),
                outward,
            )
        }
        None => (middle, viewport.flip(-edge.vector().perp()).normalize_or(DVec2::NEG_Y)),
    }
}

/// The two ends of the line that holds the round handle. Turning a circle would change nothing.
fn stalk(viewport: &Viewport, shape: &Body) -> Option<[DVec2; 2]> {
    let corners = shape.corners();
    let (on_edge, outward) = edge_handle(viewport, shape, corners.len() / 2);
    let (foot, outward) = match shape.kind() {
        Kind::Circle => return None,
        Kind::Rectangle(_) | Kind::RoundedRectangle(_) | Kind::Polygon => (on_edge, outward),
        Kind::Capsule | Kind::RoundedPolygon => (on_edge + outward * shape.radius() * viewport.camera.scale, outward),
        // An edge may face into a dent, but there is always room beyond the farthest corners.
        Kind::Concave => {
            let center = center_of(shape);
            let farthest = corners.iter().map(|corner| corner.distance(center)).fold(0.0, f64::max);
            let &corner = corners.iter().find(|corner| corner.distance(center) >= 0.95 * farthest)?;
            (viewport.to_screen(corner), viewport.flip(corner - center).normalize_or(DVec2::NEG_Y))
        }
    };
    Some([foot, foot + outward * STALK])
}

/// The centre of the arc that has the radius handle, and the handle.
fn spoke(viewport: &Viewport, shape: &Body) -> Option<[DVec2; 2]> {
    let hull = distinct_corners(shape);
    (shape.radius() > 0.0).then(|| {
        let index = hull.len() / 2;
        let outward = Fan::of(hull, index).at(if hull.len() == 1 { 0.125 } else { 0.5 });
        let center = viewport.to_screen(hull[index]);
        [center, center + viewport.flip(outward) * (shape.radius() * viewport.camera.scale).max(CLEARANCE)]
    })
}

/// The places on the screen of the handles that can stand off the shape.
pub fn handle_places(viewport: &Viewport, shape: &Body) -> Vec<DVec2> {
    let grips = if shape.kind().pose().is_some() { 4 } else { 0 };
    let knobs = [stalk(viewport, shape), spoke(viewport, shape)].into_iter().flatten().map(|[_, knob]| knob);
    (0..grips).map(|index| edge_handle(viewport, shape, index).0).chain(knobs).collect()
}

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let Some(owner) = diagram.selected.filter(|_| !diagram.is_bare) else { return };
    let (viewport, shape, color) = (&diagram.viewport, diagram.scene.shape(owner), diagram.palette.of(owner));
    if let Some([foot, knob]) = stalk(viewport, shape) {
        painter.line(foot, knob, color.pen(1.0));
        painter.ring(knob, 6.5, color.pen(2.0));
        painter.target(Target::Rotate(owner), vec![knob], REACH + 2.0);
    }
    // At a deep zoom, rounding would put the handle off its curve.
    if let Some([center, knob]) = spoke(viewport, shape).filter(|[center, _]| viewport.is_near(*center)) {
        painter.line(center, knob, color.faded(0.45).pen(1.0));
        painter.rounded_square(knob, 5.0, 1.5, diagram.palette.canvas, color.pen(2.0));
        painter.target(Target::Radius(owner), vec![knob], REACH);
    }

    for (index, edge) in edges(shape.corners()).enumerate() {
        let can_split = edge.vector().length() * viewport.camera.scale > 2.0 * CLEARANCE
            && shape.corners().len() < Shape::MAX_POINTS
            && shape.kind().is_polygon();
        if shape.kind().pose().is_none() && !can_split {
            continue;
        }
        let (at, outward) = edge_handle(viewport, shape, index);
        if shape.kind().pose().is_some() {
            // The grip is long and flat, so that it is not taken for a corner.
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
