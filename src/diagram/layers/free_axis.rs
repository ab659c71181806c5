//! An axis that the user can turn to any angle, with the two intervals on it.

use super::axis_line::AxisLine;
use crate::analysis::project_pair;
use crate::diagram::painter::Painter;
use crate::diagram::{Diagram, Overlay, Target};
use crate::wording::number::significant;
use crate::wording::tr;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter, line: &AxisLine) {
    let color = diagram.palette.accent;
    let separation = project_pair(diagram.scene, diagram.free_axis).separation;
    let is_compared = !diagram.shows(Overlay::ShadowsOnly);
    let separates = is_compared && separation > 0.0;
    if separates {
        line.draw_separating_line(painter);
    }
    line.draw_line(painter, color);
    line.draw_projections(painter);
    line.draw_bars(painter, 1.0);
    if is_compared {
        line.draw_bracket(painter, separation);
    }

    let id = if separates { "canvas-separating-axis" } else { "canvas-free-axis" };
    let angle = format!("{}°", significant(diagram.free_axis, 3));
    let long = tr!(diagram.language, id, axis = angle.clone());
    line.draw_name(painter, angle, Some(long), color);
    if diagram.selected.is_some() {
        let [start, end] = line.ends();
        painter.ring(start, 7.5, color.pen(2.5));
        painter.target(Target::FreeAxis, vec![start, end], 12.0);
    }
}
