//! What the shapes share, and the shortest way out of it or across the gap.

use crate::Relation;
use crate::analysis::center_of;
use crate::diagram::labels::LabelKind;
use crate::diagram::painter::Painter;
use crate::diagram::{Diagram, Overlay};
use crate::geometry::edge::Edge;
use crate::wording::number::short;
use crate::wording::tr;

pub(super) fn draw_overlap(diagram: &Diagram, painter: &mut Painter) {
    let Diagram { viewport, palette, scene, analysis, .. } = diagram;
    let shared = &analysis.overlap.points;
    let shown = diagram.shows(Overlay::Overlap);
    match analysis.relation {
        Relation::Overlapping
            if shown && scene.a.pieces()[0].hull().len() > 2 && scene.b.pieces()[0].hull().len() > 2 =>
        {
            // Cut on the screen from the exact edges, so that a sliver shows even below rounding.
            painter.area(
                viewport.keep_within(viewport.region(scene.a.pieces()[0].hull()), scene.b.pieces()[0].hull()),
                palette.hit.faded(0.35),
            );
        }
        Relation::Overlapping if shown => painter.outline(shared, palette.hit.pen(5.0)),
        Relation::Touching if shown || diagram.shows(Overlay::VertexHits) || diagram.shows(Overlay::Push) => {
            painter.outline(shared, palette.touch.pen(5.0));
            let [from, to] = viewport.segment(Edge::of(shared, 0));
            if shown || diagram.shows(Overlay::Push) {
                painter.dot(from, 5.0, palette.touch);
                let text = tr!(diagram.language, "canvas-contact");
                painter.label(LabelKind::Pill.at(from.midpoint(to), (to - from).perp(), text, palette.touch));
            }
        }
        _ => {}
    }
}

pub(super) fn draw_push(diagram: &Diagram, painter: &mut Painter) {
    if !diagram.shows(Overlay::Push) {
        return;
    }
    let Diagram { viewport, palette, scene, analysis, language, .. } = diagram;
    if let Some(push) = analysis.push {
        let ghost: Vec<_> = scene.b.pieces()[0].hull().iter().map(|&corner| corner + push.vector()).collect();
        painter.outline(&ghost, palette.accent.dashes(1.3));
        let from = viewport.to_screen(center_of(&scene.b));
        let to = from + viewport.flip(push.vector()) * viewport.camera.scale;
        painter.arrow(from, to, palette.accent.pen(2.5));
        let text = tr!(*language, "canvas-push-b", length = short(push.depth));
        painter.label(LabelKind::Pill.at(to, to - from, text, palette.accent));
    }
    // The closest points are rounded, so at a deep zoom they would be drawn off their edges.
    if let Some(gap) = analysis.gap.filter(|_| analysis.rounding * viewport.camera.scale < 16.0) {
        let [from, to] = [gap.on_a, gap.on_b].map(|point| viewport.to_screen(point));
        painter.line(from, to, palette.accent.pen(2.5));
        painter.dot(from, 4.5, palette.accent);
        painter.dot(to, 4.5, palette.accent);
        let text = tr!(*language, "canvas-distance", length = short(gap.distance));
        painter.label(LabelKind::Pill.at(from.midpoint(to), (to - from).perp(), text, palette.accent));
    }
}
