//! The edge that gives the axis in focus, as a vector e, and its normal n.

use crate::diagram::{Diagram, LabelKind, Painter};
use crate::geometry::edge::Edge;

/// In pixels.
const NORMAL: f64 = 44.0;
const RIGHT_ANGLE: f64 = 9.0;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let Some(axis) = diagram.axis_in_focus().map(|index| &diagram.analysis.axes[index]) else { return };
    let (viewport, color) = (&diagram.viewport, diagram.palette.accent);
    let edge = Edge::of(diagram.analysis.convex(axis.owner).corners(), axis.edge);
    let [from, to] = [edge.start, edge.end].map(|corner| viewport.to_screen(corner));
    let Some(along) = (to - from).try_normalize().filter(|_| axis.joins.is_none()) else { return };
    let (normal, foot) = (viewport.flip(axis.direction), from.lerp(to, 0.15));
    painter.arrow(from, to, color.pen(4.5));
    painter.arrow(foot, foot + normal * NORMAL, color.pen(2.5));
    let corner = foot + (along + normal) * RIGHT_ANGLE;
    for side in [along, normal] {
        painter.line(foot + side * RIGHT_ANGLE, corner, color.pen(1.2));
    }
    painter.label(LabelKind::Name.at(from.lerp(to, 0.8), normal, "e".to_owned(), color));
    painter.label(LabelKind::Name.at(foot + normal * NORMAL, normal, "n".to_owned(), color));
}
