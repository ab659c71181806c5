//! Where an axis comes from: an edge, or for a round body's extra axis, the two points that it joins.

use crate::diagram::Diagram;
use crate::diagram::curves::{Fan, distinct_corners};
use crate::diagram::painter::Painter;
use crate::geometry::edge::Edge;
use crate::{Axis, Owner};
use glam::DVec2;

/// The edge on the screen, moved out to the outline of a round body, and the direction out of it.
fn edge_of(diagram: &Diagram, axis: &Axis) -> ([DVec2; 2], DVec2) {
    let (viewport, body) = (&diagram.viewport, diagram.analysis.convex(axis.owner));
    let edge = Edge::of(body.corners(), axis.edge);
    let outward = viewport.flip(axis.direction * axis.direction.perp_dot(edge.vector()).signum());
    (viewport.segment(edge).map(|end| end + outward * body.radius() * viewport.camera.scale), outward)
}

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter, axis: &Axis) {
    let (viewport, color) = (&diagram.viewport, diagram.palette.of(axis.owner));
    // At a deep zoom, a thick line would cover the very gap that is being looked at.
    let is_short = |[from, to]: [DVec2; 2]| from.distance(to) < 4.0 * viewport.size.length();
    if let Some(joins @ [start, end]) = axis.joins {
        let ends @ [from, to] = viewport.segment(Edge { start, end });
        if is_short(ends) {
            draw_corner_region(diagram, painter, joins, from.distance(to));
            painter.line(from, to, color.pen(3.0));
        }
    } else {
        let (ends @ [from, to], _) = edge_of(diagram, axis);
        let radius = diagram.analysis.convex(axis.owner).radius() * viewport.camera.scale;
        if is_short(ends) && is_short([DVec2::ZERO, DVec2::X * radius]) {
            painter.line(from, to, color.pen(4.5));
        }
    }
}

/// The places for which the joined corner is the nearest point of its body, out to just past the other body.
fn draw_corner_region(diagram: &Diagram, painter: &mut Painter, [of_a, of_b]: [DVec2; 2], distance: f64) {
    let [a, b] = Owner::BOTH.map(|owner| distinct_corners(diagram.analysis.convex(owner)));
    let owner = if a.len() >= b.len() { Owner::A } else { Owner::B };
    let (hull, corner) = owner.pick((a, of_a), (b, of_b));
    // A centre's region is the whole plane.
    let Some(index) = hull.iter().position(|&other| other == corner).filter(|_| hull.len() > 1) else { return };
    let (viewport, color, fan) = (&diagram.viewport, diagram.palette.of(owner), Fan::of(hull, index));
    let radius = diagram.analysis.convex(owner.other()).radius() * viewport.camera.scale;
    if radius > 4.0 * viewport.size.length() {
        return;
    }
    let (at, reach) = (viewport.to_screen(corner), distance + radius + 16.0);
    let arc = fan.flattened(reach).map(|offset| at + viewport.flip(offset));
    painter.area(std::iter::once(at).chain(arc).collect(), color.faded(0.08));
    for border in [fan.at(0.0), fan.at(1.0)] {
        painter.line(at, at + viewport.flip(border) * reach, color.faded(0.4).pen(1.0));
    }
}

/// An arrow along the axis. On an edge it stands a third of the way along, so as to miss the edge's handle.
pub(super) fn draw_normal(
    diagram: &Diagram,
    painter: &mut Painter,
    axis: &Axis,
    length: f64,
    opacity: f32,
) -> Vec<DVec2> {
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
