//! An axis that the user turns like a torch, with the two shadows on it.

use super::rail::Rail;
use crate::analysis::project_pair;
use crate::diagram::labels::LabelKind;
use crate::diagram::painter::Painter;
use crate::diagram::{Diagram, Overlay, Target};
use crate::geometry::direction;
use crate::wording::number::significant;
use crate::wording::tr;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    if !diagram.shows(Overlay::FreeAxis) {
        return;
    }
    let (along, color) = (direction(diagram.free_axis), diagram.palette.accent);
    let rail = Rail::new(diagram, along, -along.perp(), 58.0);
    let separation = project_pair(diagram.scene, diagram.free_axis).separation;
    if separation > 0.0 {
        rail.draw_separating_line(painter);
    }
    rail.draw_line(painter, color);
    rail.draw_projections(painter);
    rail.draw_bars(painter, 1.0);
    rail.draw_bracket(painter, separation);

    let [start, end] = rail.ends();
    let id = if separation > 0.0 { "canvas-separating-axis" } else { "canvas-free-axis" };
    let angle = format!("{}°", significant(diagram.free_axis, 3));
    painter.label(LabelKind::Name.at(end, rail.along, tr!(diagram.language, id, axis = angle), color));
    if diagram.selected.is_some() {
        painter.ring(start, 7.5, color.pen(2.5));
        painter.target(Target::FreeAxis, vec![start, end], 12.0);
    }
}
