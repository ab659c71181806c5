//! The move that each axis offers B, beside the shortest, which is the push.

use crate::analysis::{center_of, shorter_move};
use crate::diagram::{Diagram, LabelKind, Painter};

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let Diagram { viewport, palette, scene, analysis, .. } = diagram;
    if analysis.push.is_none() {
        return;
    }
    let center = center_of(&scene.b);
    for (index, axis) in analysis.axes.iter().enumerate().filter(|&(index, _)| index != analysis.deciding_axis) {
        let [from, to] = [center, center + axis.direction * shorter_move(axis)].map(|point| viewport.to_screen(point));
        painter.arrow(from, to, palette.accent.faded(0.55).pen(1.2));
        painter.label(LabelKind::Note.at(to, to - from, analysis.axis_name(index), palette.accent));
    }
}
