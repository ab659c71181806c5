//! The two shapes themselves.

use crate::Owner;
use crate::analysis::{center_of, letter};
use crate::collision::edge::edges;
use crate::diagram::labels::Kind;
use crate::diagram::sketch::Sketch;
use crate::diagram::{Picture, Target};
use glam::DVec2;

/// A hairline or a point can be grabbed from this many pixels away.
const GRAB_REACH: f64 = 6.0;

pub(super) fn draw(picture: &Picture, sketch: &mut Sketch) {
    let lens = &picture.lens;
    for owner in Owner::BOTH {
        let (shape, color) = (picture.scene.shape(owner), picture.palette.of(owner));
        let mut visible = lens.region(shape.hull());
        sketch.area(visible.clone(), color.faded(0.16));
        sketch.outline(shape.hull(), color.pen(2.0));
        if visible.len() < 3 {
            let pieces = edges(shape.hull()).map(|edge| lens.segment(edge));
            visible = pieces.filter_map(|[from, to]| lens.bounds().clip_segment(from, to)).flatten().collect();
        }
        let center = lens.to_screen(center_of(shape));
        let middle = visible.iter().sum::<DVec2>() / visible.len() as f64;
        let anchor = if lens.bounds().grown(-20.0).contains(center) { center } else { middle };
        sketch.label(Kind::Title.at(anchor, DVec2::ZERO, letter(owner), color));
        sketch.target(Target::Body(owner), visible, GRAB_REACH);
    }
}
