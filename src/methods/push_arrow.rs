//! A method's wrong push, drawn beside the true one.

use crate::Body;
use crate::analysis::center_of;
use crate::diagram::{Diagram, LabelKind, Painter};
use crate::wording::number::short;
use crate::wording::tr;
use glam::DVec2;

/// Draws the arrow and where it would leave `b`. `label` is the id of a message that takes the length.
pub fn draw_wrong_push(b: &Body, push: DVec2, label: &'static str, diagram: &Diagram, painter: &mut Painter) {
    let Diagram { viewport, palette, .. } = diagram;
    // A program may give any number at all.
    let Ok(moved) = b.translated(push) else { return };
    painter.body_outline(&moved, palette.hit.dashes(1.3));
    let from = viewport.to_screen(center_of(b));
    let to = from + viewport.flip(push) * viewport.camera.scale;
    painter.arrow(from, to, palette.hit.pen(2.5));
    let text = tr!(diagram.language, label, length = short(push.length()));
    painter.label(LabelKind::Pill.at(to, to - from, text, palette.hit));
}
