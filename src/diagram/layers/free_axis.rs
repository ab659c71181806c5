//! An axis that the user turns like a torch, with the two shadows on it.

use super::rail::Rail;
use crate::analysis::shadows;
use crate::collision::rectangle::direction;
use crate::diagram::labels::Kind;
use crate::diagram::sketch::Sketch;
use crate::diagram::{Overlay, Picture, Target};
use crate::wording::number::significant;
use crate::wording::tr;

pub(super) fn draw(picture: &Picture, sketch: &mut Sketch) {
    if !picture.shows(Overlay::FreeAxis) {
        return;
    }
    let (along, color) = (direction(picture.free_axis), picture.palette.accent);
    let rail = Rail::new(picture, along, -along.perp(), 58.0);
    let separation = shadows(picture.scene, picture.free_axis).separation;
    if separation > 0.0 {
        rail.draw_separating_line(sketch);
    }
    rail.draw_line(sketch, color);
    rail.draw_projections(sketch);
    rail.draw_bars(sketch, 1.0);
    rail.draw_bracket(sketch, separation);

    let [start, end] = rail.ends();
    let id = if separation > 0.0 { "canvas-separating-axis" } else { "canvas-free-axis" };
    let angle = format!("{}°", significant(picture.free_axis, 3));
    sketch.label(Kind::Name.at(end, rail.along, tr!(picture.language, id, axis = angle), color));
    if picture.selected.is_some() {
        sketch.ring(start, 7.5, color.pen(2.5));
        sketch.target(Target::FreeAxis, vec![start, end], 12.0);
    }
}
