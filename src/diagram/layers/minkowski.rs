//! The Minkowski difference: the places where B's centre collides.

use crate::analysis::{center_of, collision_region};
use crate::diagram::labels::LabelKind;
use crate::diagram::painter::Painter;
use crate::diagram::{Diagram, Overlay};
use crate::wording::tr;
use glam::DVec2;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    if !diagram.shows(Overlay::Minkowski) {
        return;
    }
    let Diagram { viewport, scene, palette, .. } = diagram;
    let region = collision_region(&scene.a.pieces()[0], &scene.b.pieces()[0], center_of(&scene.b));
    painter.shape(&region, palette.accent.pen(1.5), 0.07);
    let in_sight = region
        .iter()
        .map(|&point| viewport.to_screen(point))
        .filter(|&point| viewport.bounds().grown(-24.0).contains(point));
    if let Some(top) = in_sight.min_by(|p, q| p.y.total_cmp(&q.y)) {
        painter.label(LabelKind::Name.at(top, DVec2::NEG_Y, tr!(diagram.language, "canvas-minkowski"), palette.accent));
    }
    let center = viewport.to_screen(center_of(&scene.b));
    painter.dot(center, 4.0, palette.accent);
    if let Some(push) = diagram.analysis.push.filter(|_| !diagram.shows(Overlay::Push)) {
        painter.arrow(center, center + viewport.flip(push.vector()) * viewport.camera.scale, palette.accent.pen(2.0));
    }
}
