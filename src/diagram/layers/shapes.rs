//! The two shapes themselves: a round one with its core, and a concave one with its seams and dents.

use crate::analysis::{center_of, letter, piece};
use crate::diagram::curves::{Fan, distinct_corners};
use crate::diagram::labels::LabelKind;
use crate::diagram::painter::Painter;
use crate::diagram::{Diagram, Target};
use crate::geometry::edge::{Edge, edges, next_index, previous_index};
use crate::{Body, Concave, Location, Owner};
use glam::DVec2;
use std::collections::BTreeSet;
use std::f64::consts::TAU;

/// A hairline or a point can be grabbed from this many pixels away.
const GRAB_REACH: f64 = 6.0;
/// A shape's letter keeps this many pixels from the other shape.
const LETTER_ROOM: f64 = 18.0;
/// The radius of the arc that marks a dent, in pixels.
const DENT_MARK: f64 = 8.0;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let viewport = &diagram.viewport;
    for owner in Owner::BOTH {
        let (body, color) = (diagram.scene.shape(owner), diagram.palette.of(owner));
        let lit = diagram.highlighted_piece(owner);
        let mut parts = Vec::new();
        for (index, piece) in body.pieces().iter().enumerate() {
            let mut visible = viewport.grown_region(piece.hull(), body.radius());
            let tint = lit.map_or(0.16, |lit| if lit == index { 0.27 } else { 0.08 });
            painter.area(visible.clone(), color.faded(tint));
            if visible.len() < 3 {
                let sides = edges(piece.hull()).map(|edge| viewport.segment(edge));
                visible = sides.filter_map(|[from, to]| viewport.bounds().clip_segment(from, to)).flatten().collect();
            }
            painter.target(Target::Body(owner), visible.clone(), GRAB_REACH);
            parts.push(visible);
        }
        match body {
            Body::Convex(_) => {}
            Body::Round(round) => painter.faint_outline(round.core().hull(), color.faded(0.45).pen(1.0)),
            Body::Concave(concave) => draw_seams_and_dents(diagram, painter, owner, concave),
        }
        painter.body_outline(body, color.pen(if diagram.is_bare { 0.8 } else { 2.0 }));

        // The largest visible piece gets the letter. Areas are compared as f32, so that ties hold during a drag.
        let size = |&index: &usize| if parts[index].is_empty() { -1.0 } else { body.pieces()[index].area() as f32 };
        let index = (0..parts.len()).max_by(|p, q| size(p).total_cmp(&size(q))).unwrap_or(0);
        let place = letter_place(&piece(body, index), diagram.scene.other(owner), LETTER_ROOM / viewport.camera.scale);
        let (center, middle) =
            (viewport.to_screen(place), parts[index].iter().sum::<DVec2>() / parts[index].len() as f64);
        let anchor = if viewport.bounds().grown(-20.0).contains(center) { center } else { middle };
        painter.label(LabelKind::Title.at(anchor, DVec2::ZERO, letter(owner), color));
        painter.keep_clear(parts);
    }
}

fn draw_seams_and_dents(diagram: &Diagram, painter: &mut Painter, owner: Owner, concave: &Concave) {
    let (viewport, corners, color) =
        (&diagram.viewport, diagram.scene.shape(owner).corners(), diagram.palette.of(owner));
    let mut seams = BTreeSet::new();
    for piece in concave.piece_corners() {
        let sides = piece.iter().zip(piece.iter().cycle().skip(1));
        seams.extend(sides.filter(|&(&from, &to)| to != next_index(corners, from)).map(|(p, q)| (p.min(q), p.max(q))));
    }
    for (&from, &to) in seams {
        painter.faint_outline(&[corners[from], corners[to]], color.faded(0.45).pen(1.0));
    }
    for &dent in concave.dents() {
        let [before, after] = [previous_index(corners, dent), dent].map(|edge| Edge::of(corners, edge).vector());
        let room = before.length().min(after.length()).min((before + after).length());
        if room * viewport.camera.scale > 3.0 * DENT_MARK {
            // The arc spans the inner angle, which at a dent is more than half a turn.
            let fan = Fan { from: after.normalize(), angle: after.angle_to(-before).rem_euclid(TAU) };
            let at = viewport.to_screen(corners[dent]);
            painter.path(viewport.arc(at, fan, DENT_MARK).collect(), color.faded(0.7).pen(1.0));
        }
    }
}

/// Where a convex shape's letter goes: at its centre, or if the other shape covers that, nearer to an edge.
fn letter_place(shape: &Body, other: &Body, room: f64) -> DVec2 {
    const SIDES: [DVec2; 4] = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
    let center = center_of(shape);
    let reach = |edge: Edge| edge.start.midpoint(edge.end) - center;
    let mut offsets: Vec<_> = match shape {
        Body::Convex(_) | Body::Concave(_) => edges(shape.corners()).take(12).map(reach).collect(),
        Body::Round(_) => {
            let to_corners = distinct_corners(shape).iter().take(12).map(|corner| corner - center);
            to_corners.chain(SIDES.map(|side| side * shape.radius())).collect()
        }
    };
    // Farthest edge first. Lengths are compared as f32, so that rounding does not swap equal ones in a drag.
    offsets.sort_by(|p, q| (q.length() as f32).total_cmp(&(p.length() as f32)));
    let mut places = std::iter::once(center).chain(offsets.into_iter().map(|offset| center + offset * 0.68));
    let is_clear = |place: &DVec2| {
        [DVec2::ZERO].iter().chain(&SIDES).all(|aside| other.locate(place + aside * room) == Location::Outside)
    };
    places.find(is_clear).unwrap_or(center)
}
