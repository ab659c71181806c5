//! The two shapes themselves.

use crate::analysis::{center_of, letter};
use crate::diagram::labels::LabelKind;
use crate::diagram::painter::Painter;
use crate::diagram::{Diagram, Target};
use crate::geometry::edge::{Edge, edges};
use crate::{Body, Location, Owner};
use glam::DVec2;

/// A hairline or a point can be grabbed from this many pixels away.
const GRAB_REACH: f64 = 6.0;
/// A shape's letter keeps this many pixels from the other shape.
const LETTER_ROOM: f64 = 18.0;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let viewport = &diagram.viewport;
    for owner in Owner::BOTH {
        let (shape, color) = (diagram.scene.shape(owner), diagram.palette.of(owner));
        let hull = shape.core().map_or(shape.corners(), crate::Shape::hull);
        let mut visible = viewport.region(hull);
        painter.area(visible.clone(), color.faded(0.16));
        painter.outline(hull, color.pen(if diagram.is_bare { 0.8 } else { 2.0 }));
        if visible.len() < 3 {
            let pieces = edges(hull).map(|edge| viewport.segment(edge));
            visible = pieces.filter_map(|[from, to]| viewport.bounds().clip_segment(from, to)).flatten().collect();
        }
        let center =
            viewport.to_screen(letter_place(shape, diagram.scene.other(owner), LETTER_ROOM / viewport.camera.scale));
        let middle = visible.iter().sum::<DVec2>() / visible.len() as f64;
        let anchor = if viewport.bounds().grown(-20.0).contains(center) { center } else { middle };
        painter.label(LabelKind::Title.at(anchor, DVec2::ZERO, letter(owner), color));
        painter.target(Target::Body(owner), visible, GRAB_REACH);
    }
}

/// Where a shape's letter goes: at its centre, or if the other shape covers that, nearer to an edge.
fn letter_place(shape: &Body, other: &Body, room: f64) -> DVec2 {
    let center = center_of(shape);
    let reach = |edge: Edge| edge.start.midpoint(edge.end) - center;
    let mut offsets: Vec<_> = edges(shape.corners()).take(12).map(reach).collect();
    // Farthest edge first. Lengths are compared as f32, so that rounding does not swap equal ones in a drag.
    offsets.sort_by(|p, q| (q.length() as f32).total_cmp(&(p.length() as f32)));
    let mut places = std::iter::once(center).chain(offsets.into_iter().map(|offset| center + offset * 0.68));
    let is_clear = |place: &DVec2| {
        [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y]
            .iter()
            .all(|aside| other.locate(place + aside * room) == Location::Outside)
    };
    places.find(is_clear).unwrap_or(center)
}
