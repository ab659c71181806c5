//! Where a shape's handles are on the screen. A layer draws them, and the axes keep clear of them.

use super::Viewport;
use super::curves::{Fan, distinct_corners};
use crate::Body;
use crate::analysis::{center_of, edge_normal};
use crate::geometry::edge::Edge;
use crate::scene::Kind;
use glam::DVec2;

const STALK: f64 = 28.0;
/// An edge handle stays at least this many pixels from the centre, so that a thin shape can still be
/// grabbed, and from the corners.
pub const CLEARANCE: f64 = 17.0;
/// Every handle lies within this many pixels of its place.
pub const HANDLE_RADIUS: f64 = 8.0;

/// Where an edge's handle is on the screen, and the direction out of the shape there.
pub fn edge_handle(viewport: &Viewport, shape: &Body, index: usize) -> (DVec2, DVec2) {
    let edge = Edge::of(shape.corners(), index);
    let middle = viewport.to_screen(edge.start).midpoint(viewport.to_screen(edge.end));
    match shape.kind().pose() {
        Some(pose) => {
            let (outward, center) = (viewport.flip(edge_normal(&pose, index)), viewport.to_screen(center_of(shape)));
            let standoff = (CLEARANCE - middle.distance(center)).max(shape.radius() * viewport.camera.scale);
            (middle + outward * standoff, outward)
        }
        None => (middle, viewport.flip(-edge.vector().perp()).normalize_or(DVec2::NEG_Y)),
    }
}

/// The two ends of the line that holds the round handle. Turning a circle would change nothing.
pub fn stalk(viewport: &Viewport, shape: &Body) -> Option<[DVec2; 2]> {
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
pub fn spoke(viewport: &Viewport, shape: &Body) -> Option<[DVec2; 2]> {
    let hull = distinct_corners(shape);
    (shape.radius() > 0.0).then(|| {
        let index = hull.len() / 2;
        let outward = Fan::of(hull, index).at(if hull.len() == 1 { 0.0 } else { 0.5 });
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
