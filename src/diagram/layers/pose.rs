//! How a rectangle's corner comes from its centre, size and angle.

use crate::diagram::labels::LabelKind;
use crate::diagram::painter::Painter;
use crate::diagram::{Diagram, Overlay};
use crate::geometry::direction;
use crate::wording::number::significant;
use crate::wording::tr;
use glam::DVec2;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let Some(pose) = diagram.scene.b.kind().pose().filter(|_| diagram.shows(Overlay::Pose)) else { return };
    let Diagram { viewport, palette, language, .. } = diagram;
    let x_axis = direction(pose.angle);
    let (across, up) = (viewport.flip(x_axis), viewport.flip(x_axis.perp()));
    let center = viewport.to_screen(pose.center);
    let side = center + across * (pose.size.x / 2.0 * viewport.camera.scale);
    let corner = viewport.to_screen(diagram.scene.b.corners()[2]);
    painter.line(center, center + DVec2::X * 70.0, palette.muted.dashes(1.0));
    painter.arrow(center, side, palette.accent.pen(2.5));
    painter.arrow(side, corner, palette.accent.pen(3.5));
    painter.dot(center, 4.0, palette.accent);
    let (half_width, half_height) = (tr!(*language, "canvas-half-width"), tr!(*language, "canvas-half-height"));
    painter.label(LabelKind::Name.at(center.lerp(side, 0.55), up, half_width, palette.accent));
    painter.label(LabelKind::Name.at(side.midpoint(corner), across, half_height, palette.accent));
    let turn = DVec2::X.angle_to(across);
    painter.turning_arrow(center, 48.0, DVec2::X, turn, palette.muted.pen(1.2));
    let (halfway, angle) = (DVec2::from_angle(turn / 2.0), format!("{}°", significant(pose.angle, 4)));
    painter.label(LabelKind::Note.at(center + halfway * 48.0, halfway, angle, palette.text));
}
