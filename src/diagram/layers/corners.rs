//! The corners and their names, marked where they hit, and the edge crossings.

use crate::analysis::{center_of, corner_name};
use crate::diagram::labels::LabelKind;
use crate::diagram::painter::Painter;
use crate::diagram::{CornerStage, Diagram, Focus, Overlay, Step, Target};
use crate::geometry::edge::{Edge, previous_index};
use crate::{Body, Location, Owner, Shape};
use glam::DVec2;

/// With more corners than this, only the one in focus is labelled.
const MAX_NAMED: usize = 12;
const MAX_NAMED_WITH_DENTS: usize = 8;
/// Corners closer than this many pixels to a neighbour are neither named nor grabbed one by one.
const CROWDED: f64 = 12.0;
/// On a shape that is fewer pixels across, only the corners that hit are named.
const SMALLEST_NAMED: f64 = 70.0;
/// On an outline of very many corners, their dots are at least this many pixels apart.
const DOT_SPACING: f64 = 4.0;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    if diagram.is_bare || diagram.is_overview() {
        return;
    }
    let Diagram { viewport, palette, analysis, .. } = diagram;
    // How many corners have been located, and which one is picked.
    let located = if diagram.shows(Overlay::VertexHits) { usize::MAX } else { 0 };
    let (decided, picked) = match (diagram.step, diagram.focus) {
        (Some(Step::Corners(stage)), _) => match stage {
            CornerStage::Pick { vertex } | CornerStage::Cross { vertex, .. } => (vertex, analysis.vertices.get(vertex)),
            CornerStage::Located { vertex } => (vertex + 1, analysis.vertices.get(vertex)),
            CornerStage::Crossings | CornerStage::Conclusion => (usize::MAX, None),
        },
        (None, Some(Focus::Corner { owner, index, .. })) => (located, analysis.vertex(owner, index)),
        _ => (located, None),
    };
    // A crossing is rounded, so at a deep zoom it would be drawn off its edges.
    if decided == usize::MAX && !diagram.shows(Overlay::NoCrossings) && diagram.can_place_rounded_points() {
        for &point in &analysis.crossings {
            let arms = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
            painter.marker(&arms.map(|arm| viewport.to_screen(point) + arm * 5.5), palette.text);
        }
    }
    for owner in Owner::BOTH.into_iter().filter(|&owner| diagram.scene.shape(owner).radius() > 0.0) {
        draw_core(diagram, painter, owner);
    }
    let centers = Owner::BOTH.map(|owner| viewport.to_screen(center_of(diagram.scene.shape(owner))));
    let are_small = Owner::BOTH.map(|owner| diagram.pixels_across(owner) < SMALLEST_NAMED && diagram.step.is_none());
    let mut last_drawn = (DVec2::INFINITY, Location::Outside);
    for (nth, hit) in analysis.vertices.iter().enumerate() {
        let corners = diagram.scene.shape(hit.owner).corners();
        let at = viewport.to_screen(hit.point);
        let has_room = stands_apart(diagram, corners, hit.index);
        let is_picked = picked.is_some_and(|picked| std::ptr::eq(picked, hit));
        let location = if nth < decided { hit.location } else { Location::Outside };
        let repeats_the_last = location == last_drawn.1 && at.distance(last_drawn.0) < DOT_SPACING;
        if corners.len() > Shape::MANY_CORNERS && repeats_the_last && !is_picked && !has_room {
            continue;
        }
        last_drawn = (at, location);
        let size = if has_room || corners.len() <= 4 { 1.0 } else { 0.4 };
        if is_picked {
            painter.rounded_square(at, 10.0, 10.0, palette.text.faded(0.0), palette.text.pen(1.5));
        }
        let (kind, color) = match location {
            Location::Inside => {
                painter.rounded_square(at, 6.0 * size, 6.0, palette.hit, palette.canvas.pen(1.5 * size));
                (LabelKind::Minor, palette.hit)
            }
            Location::Boundary => {
                painter.ring(at, 6.0 * size, palette.touch.pen(2.0 * size));
                painter.dot(at, 2.2 * size, palette.touch);
                (LabelKind::Minor, palette.touch)
            }
            Location::Outside => {
                painter.dot(at, 3.2 * size, palette.of(hit.owner));
                (LabelKind::Note, if is_picked { palette.text } else { palette.muted })
            }
        };
        // On a small shape, or where dents bring many corners close together, only the relevant ones are labelled.
        let is_plain = diagram.scene.shape(hit.owner).core().is_some() || corners.len() <= MAX_NAMED_WITH_DENTS;
        let matters = (is_plain && !hit.owner.pick(are_small[0], are_small[1]))
            || location != Location::Outside
            || (diagram.step.is_some() && analysis.convex(hit.owner).corners().contains(&hit.point));
        if is_picked || (has_room && corners.len() <= MAX_NAMED && !diagram.shows(Overlay::NoCornerNames)) {
            let outward = match diagram.scene.shape(hit.owner) {
                Body::Convex(_) | Body::Round(_) => at - hit.owner.pick(centers[0], centers[1]),
                Body::Concave(_) => {
                    let sides = [previous_index(corners, hit.index), hit.index];
                    viewport.flip(sides.map(|side| Edge::of(corners, side).outward()).iter().sum())
                }
            };
            let kind = if is_picked { LabelKind::Name } else { kind };
            let label = kind.at(at, outward, corner_name(hit.owner, hit.index), color).of_corner();
            if is_picked || matters { painter.label(label) } else { painter.omit_label(&label) }
        }
        if has_room {
            painter.target(Target::Corner(hit.owner, hit.index), vec![at], 8.0);
        }
    }
}

/// A round body's centre, or the corners of its core. They are labelled while a step-through refers to them.
fn draw_core(diagram: &Diagram, painter: &mut Painter, owner: Owner) {
    let Diagram { viewport, palette, scene, .. } = diagram;
    let (body, center) = (scene.shape(owner), viewport.to_screen(center_of(scene.shape(owner))));
    let corners = body.corners();
    for (index, &corner) in corners.iter().enumerate() {
        let has_room = corners.len() <= 2 || stands_apart(diagram, corners, index);
        let (at, can_move) = (viewport.to_screen(corner), has_room && body.kind().has_free_corners());
        if can_move || corners.len() == 1 {
            painter.dot(at, 2.8, palette.of(owner));
        }
        if can_move {
            painter.target(Target::Corner(owner, index), vec![at], 8.0);
        }
        if has_room && (2..=MAX_NAMED).contains(&corners.len()) && matches!(diagram.step, Some(Step::Axis { .. })) {
            painter.label(LabelKind::Note.at(at, at - center, corner_name(owner, index), palette.muted).of_corner());
        }
    }
}

/// Whether a corner is far enough from one of its neighbours.
fn stands_apart(diagram: &Diagram, corners: &[DVec2], index: usize) -> bool {
    let pixels = |edge: usize| Edge::of(corners, edge).vector().length() * diagram.viewport.camera.scale;
    pixels(index).max(pixels(previous_index(corners, index))) >= CROWDED
}
