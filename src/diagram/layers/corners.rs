//! The corners and their names, marked where they hit, and the edge crossings.

use crate::analysis::{center_of, corner_name};
use crate::diagram::labels::LabelKind;
use crate::diagram::painter::Painter;
use crate::diagram::{CornerStage, Diagram, Overlay, Step, Target};
use crate::geometry::edge::Edge;
use crate::{Location, Owner};
use glam::DVec2;

/// A polygon with more corners names only the one in focus.
const MOST_NAMED: usize = 12;
/// Corners closer than this many pixels to a neighbour are neither named nor grabbed one by one.
const CROWDED: f64 = 12.0;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    if diagram.is_bare {
        return;
    }
    let Diagram { viewport, palette, analysis, .. } = diagram;
    let (decided, picked) = match diagram.step {
        Some(Step::Corners(stage)) => match stage {
            CornerStage::Pick { vertex } | CornerStage::Cross { vertex, .. } => {
                (vertex, Some(&analysis.vertices[vertex]))
            }
            CornerStage::Located { vertex } => (vertex + 1, Some(&analysis.vertices[vertex])),
            CornerStage::Crossings | CornerStage::Conclusion => (usize::MAX, None),
        },
        Some(Step::Axis { .. } | Step::NoGap) | None => (
            if diagram.shows(Overlay::VertexHits) { usize::MAX } else { 0 },
            diagram.corner_in_focus().map(|(hit, _)| hit),
        ),
    };
    if decided == usize::MAX && !diagram.shows(Overlay::NoCrossings) {
        draw_crossings(diagram, painter);
    }
    let centers = Owner::BOTH.map(|owner| viewport.to_screen(center_of(diagram.scene.shape(owner))));
    for (nth, hit) in analysis.vertices.iter().enumerate() {
        let corners = diagram.scene.shape(hit.owner).corners();
        let at = viewport.to_screen(hit.point);
        let distance_to = |step: usize| {
            Edge::of(corners, (hit.index + step) % corners.len()).vector().length() * viewport.camera.scale
        };
        let has_room = distance_to(0).max(distance_to(corners.len() - 1)) >= CROWDED;
        let is_picked = picked.is_some_and(|picked| std::ptr::eq(picked, hit));
        let location = if nth < decided { hit.location } else { Location::Outside };
        let size = if has_room || corners.len() <= 4 { 1.0 } else { 0.4 };
        if is_picked {
            painter.rounded_square(at, 10.0, 10.0, palette.text.faded(0.0), palette.text.pen(1.5));
        }
        let (kind, color) = match location {
            Location::Inside => {
                painter.rounded_square(at, 6.0 * size, 6.0, palette.hit, palette.canvas.pen(1.5 * size));
                (LabelKind::Name, palette.hit)
            }
            Location::Boundary => {
                painter.ring(at, 6.0 * size, palette.touch.pen(2.0 * size));
                painter.dot(at, 2.2 * size, palette.touch);
                (LabelKind::Name, palette.touch)
            }
            Location::Outside => {
                painter.dot(at, 3.2 * size, palette.of(hit.owner));
                if is_picked { (LabelKind::Name, palette.text) } else { (LabelKind::Note, palette.muted) }
            }
        };
        if is_picked || (has_room && corners.len() <= MOST_NAMED) {
            let outward = at - hit.owner.pick(centers[0], centers[1]);
            painter.label(kind.at(at, outward, corner_name(hit.owner, hit.index), color));
        }
        if has_room {
            painter.target(Target::Corner(hit.owner, hit.index), vec![at], 8.0);
        }
    }
}

fn draw_crossings(diagram: &Diagram, painter: &mut Painter) {
    for &point in &diagram.analysis.crossings {
        // A crossing is rounded, so at a deep zoom it would be drawn off its edges.
        if diagram.analysis.rounding * diagram.viewport.camera.scale < 16.0 {
            let at = diagram.viewport.to_screen(point);
            painter.marker(
                &[DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].map(|arm| at + arm * 5.5),
                diagram.palette.text,
            );
        }
    }
}
