//! What the shapes share, and the shortest way out of it or across the gap.

use crate::Relation;
use crate::analysis::center_of;
use crate::collision::edge::Edge;
use crate::diagram::labels::Kind;
use crate::diagram::sketch::Sketch;
use crate::diagram::{Overlay, Picture};
use crate::wording::number::short;
use crate::wording::tr;

pub(super) fn draw_overlap(picture: &Picture, sketch: &mut Sketch) {
    let Picture { lens, palette, scene, analysis, .. } = picture;
    let shared = &analysis.overlap.points;
    let shown = picture.shows(Overlay::Overlap);
    match analysis.relation {
        Relation::Overlapping if shown && scene.a.hull().len() > 2 && scene.b.hull().len() > 2 => {
            // Cut on the screen from the exact edges, so that a sliver shows even below rounding.
            sketch.area(lens.keep_within(lens.region(scene.a.hull()), scene.b.hull()), palette.hit.faded(0.35));
        }
        Relation::Overlapping if shown => sketch.outline(shared, palette.hit.pen(5.0)),
        Relation::Touching if shown || picture.shows(Overlay::VertexHits) || picture.shows(Overlay::Push) => {
            sketch.outline(shared, palette.touch.pen(5.0));
            let [from, to] = lens.segment(Edge::of(shared, 0));
            if shown || picture.shows(Overlay::Push) {
                sketch.dot(from, 5.0, palette.touch);
                let text = tr!(picture.language, "canvas-contact");
                sketch.label(Kind::Pill.at(from.midpoint(to), (to - from).perp(), text, palette.touch));
            }
        }
        _ => {}
    }
}

pub(super) fn draw_push(picture: &Picture, sketch: &mut Sketch) {
    if !picture.shows(Overlay::Push) {
        return;
    }
    let Picture { lens, palette, scene, analysis, language, .. } = picture;
    if let Some(push) = analysis.push {
        let ghost: Vec<_> = scene.b.hull().iter().map(|&corner| corner + push.vector()).collect();
        sketch.outline(&ghost, palette.accent.dashes(1.3));
        let from = lens.to_screen(center_of(&scene.b));
        let to = from + lens.flip(push.vector()) * lens.camera.scale;
        sketch.arrow(from, to, palette.accent.pen(2.5));
        let text = tr!(*language, "canvas-push-b", length = short(push.depth));
        sketch.label(Kind::Pill.at(to, to - from, text, palette.accent));
    }
    // The closest points are rounded, so close enough in they would be drawn off their edges.
    if let Some(gap) = analysis.gap.filter(|_| analysis.rounding * lens.camera.scale < 16.0) {
        let [from, to] = [gap.on_a, gap.on_b].map(|point| lens.to_screen(point));
        sketch.line(from, to, palette.accent.pen(2.5));
        sketch.dot(from, 4.5, palette.accent);
        sketch.dot(to, 4.5, palette.accent);
        let text = tr!(*language, "canvas-distance", length = short(gap.distance));
        sketch.label(Kind::Pill.at(from.midpoint(to), (to - from).perp(), text, palette.accent));
    }
}
