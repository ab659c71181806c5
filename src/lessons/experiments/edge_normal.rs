//! The edge that gives the axis in focus, as a vector e, and its normal n.

use crate::analysis::point_name;
use crate::diagram::{Diagram, LabelKind, Painter};
use crate::geometry::edge::Edge;
use crate::lessons::Attempt;
use crate::wording::number::{pair, significant};
use crate::wording::{Message, msg};

/// In pixels.
const NORMAL: f64 = 44.0;
const RIGHT_ANGLE: f64 = 9.0;

/// The formula for a normal, worked on the edge that is drawn. It may give the axis's opposite.
pub fn worked_normal(Attempt { scene, analysis, axis: index, .. }: &Attempt) -> Option<Message> {
    let axis = analysis.axes.get(*index).filter(|axis| axis.joins.is_none())?;
    let edge = Edge::of(analysis.convex(axis.owner).corners(), axis.edge);
    let turned = -edge.vector().perp();
    let normal = turned.try_normalize()?;
    let sign = if normal.dot(axis.direction) < 0.0 { "−" } else { "" };
    Some(msg!(
        "lesson-which-axes-normal",
        start = point_name(scene, axis.owner, edge.start),
        end = point_name(scene, axis.owner, edge.end),
        edge = pair(edge.vector(), 4),
        turned = pair(turned, 4),
        length = significant(turned.length(), 4),
        normal = pair(normal, 2),
        axis = format!("{sign}{}", analysis.axis_name(*index)),
    ))
}

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let Some(axis) = diagram.axis_in_focus().map(|index| &diagram.analysis.axes[index]) else { return };
    let (viewport, color) = (&diagram.viewport, diagram.palette.accent);
    let edge = Edge::of(diagram.analysis.convex(axis.owner).corners(), axis.edge);
    let [from, to] = [edge.start, edge.end].map(|corner| viewport.to_screen(corner));
    let Some(along) = (to - from).try_normalize().filter(|_| axis.joins.is_none()) else { return };
    let (normal, foot) = (viewport.flip(edge.outward()), from.lerp(to, 0.15));
    painter.arrow(from, to, color.pen(4.5));
    painter.arrow(foot, foot + normal * NORMAL, color.pen(2.5));
    let corner = foot + (along + normal) * RIGHT_ANGLE;
    for side in [along, normal] {
        painter.line(foot + side * RIGHT_ANGLE, corner, color.pen(1.2));
    }
    painter.label(LabelKind::Name.at(from.lerp(to, 0.8), normal, "e".to_owned(), color));
    painter.label(LabelKind::Name.at(foot + normal * NORMAL, normal, "n".to_owned(), color));
}
