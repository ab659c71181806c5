//! What the flawed methods see, and where they would be wrong.

use crate::analysis::{Mistake, center_of, textbook};
use crate::diagram::clip::Bounds;
use crate::diagram::painter::Painter;
use crate::diagram::{Diagram, Overlay};
use crate::{Interval, Owner};
use glam::{DVec2, dvec2};

pub(super) fn draw_map(diagram: &Diagram, painter: &mut Painter) {
    let Some(map) = diagram.map else { return };
    for mistake in [Mistake::Miss, Mistake::FalseAlarm] {
        painter.tiles(map.tiles(mistake), diagram.palette.of_mistake(mistake).faded(0.2));
    }
}

pub(super) fn draw_outlines(diagram: &Diagram, painter: &mut Painter) {
    for owner in Owner::BOTH {
        let (shape, pen) = (diagram.scene.shape(owner), diagram.palette.of(owner).dashes(1.3));
        if diagram.shows(Overlay::BoundingBoxes) {
            let [x, y] = [DVec2::X, DVec2::Y].map(|axis| Interval::of(shape.corners(), axis));
            painter.outline(&Bounds { min: dvec2(x.min, y.min), max: dvec2(x.max, y.max) }.corners(), pen);
        }
        if diagram.shows(Overlay::F32Corners) {
            let corners: Vec<_> =
                textbook::in_f32::corners_and_axes(shape).0.iter().map(|corner| corner.as_dvec2()).collect();
            painter.outline(&corners, pen);
        }
    }
    if diagram.map.is_some() {
        // The map is about this one point of B.
        let center = diagram.viewport.to_screen(center_of(&diagram.scene.b));
        for arm in [DVec2::X * 7.0, DVec2::Y * 7.0] {
            painter.line(center - arm, center + arm, diagram.palette.text.pen(1.5));
        }
    }
}
