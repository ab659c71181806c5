//! Where an axis comes from: an edge, or for a round body's extra axis, the two points that it joins.

use crate::analysis::point_name;
use crate::diagram::clip::HalfPlane;
use crate::diagram::curves::{Fan, distinct_corners};
use crate::diagram::painter::Painter;
use crate::diagram::{Diagram, LabelKind};
use crate::geometry::edge::Edge;
use crate::wording::tr;
use crate::{Axis, Owner};
use glam::DVec2;

/// The edge on the screen, moved out to the outline of a round body, and the direction out of it.
fn edge_of(diagram: &Diagram, axis: &Axis) -> ([DVec2; 2], DVec2) {
    let (viewport, body) = (&diagram.viewport, diagram.analysis.convex(axis.owner));
    let edge = Edge::of(body.corners(), axis.edge);
    let outward = viewport.flip(axis.direction * axis.direction.perp_dot(edge.vector()).signum());
    (viewport.segment(edge).map(|end| end + outward * body.radius() * viewport.camera.scale), outward)
}

/// At a deep zoom, a thick line would cover the very gap that is being looked at.
fn is_short(diagram: &Diagram, pixels: f64) -> bool {
    pixels < 4.0 * diagram.viewport.size.length()
}

pub(super) fn draw_edge(diagram: &Diagram, painter: &mut Painter, axis: &Axis) {
    let ([from, to], _) = edge_of(diagram, axis);
    let radius = diagram.analysis.convex(axis.owner).radius() * diagram.viewport.camera.scale;
    if is_short(diagram, from.distance(to).max(radius)) {
        painter.line(from, to, diagram.palette.of(axis.owner).pen(4.5));
    }
}

pub(super) fn draw_join(diagram: &Diagram, painter: &mut Painter, joins: [DVec2; 2], owner: Owner) {
    let [from, to] = joins.map(|point| diagram.viewport.to_screen(point));
    if is_short(diagram, from.distance(to)) {
        painter.line(from, to, diagram.palette.of(owner).pen(3.0));
    }
}

/// The corner's Voronoi region: the points to which it is the nearest point of its body. It is drawn to just past
/// the other body's curve, and within `limits`.
pub(super) fn draw_corner_region(diagram: &Diagram, painter: &mut Painter, joins: [DVec2; 2], limits: &[HalfPlane]) {
    let [of_a, of_b] = joins;
    let [a, b] = Owner::BOTH.map(|owner| distinct_corners(diagram.analysis.convex(owner)));
    let owner = if a.len() >= b.len() { Owner::A } else { Owner::B };
    let (hull, corner) = owner.pick((a, of_a), (b, of_b));
    // A centre's region is the whole plane.
    let Some(index) = hull.iter().position(|&other| other == corner).filter(|_| hull.len() > 1) else { return };
    let (viewport, color, fan) = (&diagram.viewport, diagram.palette.of(owner), Fan::of(hull, index));
    let at = viewport.to_screen(corner);
    let reach = (of_a.distance(of_b) + diagram.analysis.convex(owner.other()).radius()) * viewport.camera.scale + 16.0;
    if !is_short(diagram, reach) {
        return;
    }
    let within_limits = |outline: Vec<DVec2>| limits.iter().fold(outline, |kept, limit| limit.keep(&kept));
    painter.area(within_limits(std::iter::once(at).chain(viewport.arc(at, fan, reach)).collect()), color.faded(0.07));
    for border in [fan.at(0.0), fan.at(1.0)] {
        if let [from, to, ..] = within_limits(vec![at, at + viewport.flip(border) * reach])[..] {
            painter.line(from, to, color.faded(0.4).pen(1.0));
        }
    }
    let inwards = viewport.flip(fan.at(0.5));
    if let [_, rim, ..] = within_limits(vec![at, at + inwards * reach])[..] {
        let text = tr!(diagram.language, "canvas-corner-region", corner = point_name(diagram.scene, owner, corner));
        painter.label(LabelKind::Note.at(rim, inwards, text, color.faded(0.8)));
    }
}

/// An arrow along the axis. On an edge it stands a third of the way along, so as to miss the edge's handle.
pub fn draw_normal(diagram: &Diagram, painter: &mut Painter, index: usize, length: f64, opacity: f32) -> Vec<DVec2> {
    let axis = &diagram.analysis.axes[index];
    let (foot, outward) = match axis.joins {
        Some([_, of_b]) => (diagram.viewport.to_screen(of_b), diagram.viewport.flip(axis.direction)),
        None => {
            let ([from, to], outward) = edge_of(diagram, axis);
            (from.lerp(to, 0.3), outward)
        }
    };
    let tip = foot + outward * length;
    painter.arrow(foot, tip, diagram.palette.of(axis.owner).faded(opacity).pen(1.5));
    vec![foot, tip]
}
