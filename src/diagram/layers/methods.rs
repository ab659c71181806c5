//! What the flawed methods see, and where they would be wrong.

use crate::analysis::{Mistake, center_of, textbook};
use crate::diagram::clip::Bounds;
use crate::diagram::sketch::Sketch;
use crate::diagram::{Overlay, Picture};
use crate::{Interval, Owner};
use glam::{DVec2, dvec2};

pub(super) fn draw_map(picture: &Picture, sketch: &mut Sketch) {
    let Some(map) = picture.map else { return };
    for mistake in [Mistake::Miss, Mistake::FalseAlarm] {
        sketch.tiles(map.tiles(mistake), picture.palette.of_mistake(mistake).faded(0.2));
    }
}

pub(super) fn draw_outlines(picture: &Picture, sketch: &mut Sketch) {
    for owner in Owner::BOTH {
        let (shape, pen) = (picture.scene.shape(owner), picture.palette.of(owner).dashes(1.3));
        if picture.shows(Overlay::BoundingBoxes) {
            let [x, y] = [DVec2::X, DVec2::Y].map(|axis| Interval::of(shape.corners(), axis));
            sketch.outline(&Bounds { min: dvec2(x.min, y.min), max: dvec2(x.max, y.max) }.corners(), pen);
        }
        if picture.shows(Overlay::F32Corners) {
            let corners: Vec<_> =
                textbook::in_f32::corners_and_axes(shape).0.iter().map(|corner| corner.as_dvec2()).collect();
            sketch.outline(&corners, pen);
        }
    }
    if picture.map.is_some() {
        // The map is about this one point of B.
        let center = picture.lens.to_screen(center_of(&picture.scene.b));
        for arm in [DVec2::X * 7.0, DVec2::Y * 7.0] {
            sketch.line(center - arm, center + arm, picture.palette.text.pen(1.5));
        }
    }
}
