//! How a rectangle's corner comes from its centre, size and angle.

use crate::collision::rectangle::direction;
use crate::diagram::labels::Kind;
use crate::diagram::sketch::Sketch;
use crate::diagram::{Overlay, Picture};
use crate::wording::number::significant;
use crate::wording::tr;
use glam::DVec2;

pub(super) fn draw(picture: &Picture, sketch: &mut Sketch) {
    let Some(pose) = picture.scene.b.as_rectangle().filter(|_| picture.shows(Overlay::Pose)) else { return };
    let Picture { lens, palette, language, .. } = picture;
    let x_axis = direction(pose.angle);
    let (across, up) = (lens.flip(x_axis), lens.flip(x_axis.perp()));
    let center = lens.to_screen(pose.center);
    let side = center + across * (pose.size.x / 2.0 * lens.camera.scale);
    let corner = lens.to_screen(picture.scene.b.corners()[2]);
    sketch.line(center, center + DVec2::X * 70.0, palette.muted.dashes(1.0));
    sketch.arrow(center, side, palette.accent.pen(2.5));
    sketch.arrow(side, corner, palette.accent.pen(3.5));
    sketch.dot(center, 4.0, palette.accent);
    sketch.label(Kind::Name.at(center.lerp(side, 0.55), up, tr!(*language, "canvas-half-width"), palette.accent));
    sketch.label(Kind::Name.at(side.midpoint(corner), across, tr!(*language, "canvas-half-height"), palette.accent));
    let turn = DVec2::X.angle_to(across);
    sketch.turning_arrow(center, 48.0, DVec2::X, turn, palette.muted.pen(1.2));
    let halfway = DVec2::from_angle(turn / 2.0);
    sketch.label(Kind::Note.at(
        center + halfway * 48.0,
        halfway,
        format!("{}°", significant(pose.angle, 4)),
        palette.text,
    ));
}
