//! The Minkowski difference: the places where B's centre collides.

use crate::analysis::{center_of, collision_region};
use crate::diagram::labels::Kind;
use crate::diagram::sketch::Sketch;
use crate::diagram::{Overlay, Picture};
use crate::wording::tr;
use glam::DVec2;

pub(super) fn draw(picture: &Picture, sketch: &mut Sketch) {
    if !picture.shows(Overlay::Minkowski) {
        return;
    }
    let Picture { lens, scene, palette, .. } = picture;
    let region = collision_region(&scene.a, &scene.b);
    sketch.shape(&region, palette.accent.pen(1.5), 0.07);
    let in_sight =
        region.iter().map(|&point| lens.to_screen(point)).filter(|&point| lens.bounds().grown(-24.0).contains(point));
    if let Some(top) = in_sight.min_by(|p, q| p.y.total_cmp(&q.y)) {
        sketch.label(Kind::Name.at(top, DVec2::NEG_Y, tr!(picture.language, "canvas-minkowski"), palette.accent));
    }
    let center = lens.to_screen(center_of(&scene.b));
    sketch.dot(center, 4.0, palette.accent);
    if let Some(push) = picture.analysis.push.filter(|_| !picture.shows(Overlay::Push)) {
        sketch.arrow(center, center + lens.flip(push.vector()) * lens.camera.scale, palette.accent.pen(2.0));
    }
}
