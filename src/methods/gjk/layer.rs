//! The search, drawn on the Minkowski difference. As in that overlay, its origin is put at B's centre.

use super::hull;
use super::run::{Ending, Run, Simplex};
use super::steps::{RoundByRound, Stage, place_of, point_name, step_count};
use crate::Owner;
use crate::analysis::{center_of, letter};
use crate::diagram::{Depth, Diagram, LabelKind, Layer, Painter, Step};
use crate::geometry::edge::Edge;
use crate::wording::tr;
use glam::DVec2;

/// The length of the direction's arrow, in pixels.
const ARROW: f64 = 42.0;

/// How the search ends, for Compare.
pub fn draw_last_round(diagram: &Diagram, painter: &mut Painter) {
    if diagram.step.is_none() {
        let run = Run::of(&diagram.scene.a, &diagram.scene.b);
        draw_step(&run, step_count(&run) - 1, diagram, painter);
    }
}

impl Layer for RoundByRound {
    fn depth(&self) -> Depth {
        Depth::OverShapes
    }

    fn draw(&self, diagram: &Diagram, painter: &mut Painter) {
        if let (Some(Step::Own(nth)), None) = (diagram.step, &diagram.analysis.pieces) {
            draw_step(&Run::of(&diagram.scene.a, &diagram.scene.b), nth, diagram, painter);
        }
    }
}

fn draw_step(run: &Run, nth: usize, diagram: &Diagram, painter: &mut Painter) {
    let Diagram { scene, viewport, palette, language, .. } = diagram;
    let (index, stage) = place_of(nth);
    // Support points are rounded, so at a deep zoom they would be drawn off the outline.
    let Some(round) = run.rounds.get(index).filter(|_| !diagram.is_close_up()) else { return };
    diagram.draw_difference(&hull(&scene.a), &hull(&scene.b), tr!(*language, "gjk-canvas-difference"), painter);

    let center = center_of(&scene.b);
    let origin = viewport.to_screen(center);
    let place = |member: usize| viewport.to_screen(center + run.rounds[member].support());
    let forward = viewport.flip(round.direction.normalize());
    let ending = (nth + 1 == step_count(run)).then_some(run.ending);

    let mut members = round.simplex.members();
    members.extend((stage == Stage::Add).then_some(index));
    let color = if ending == Some(Ending::Holds) { palette.hit } else { palette.text };
    let corners: Vec<_> = members.iter().map(|&member| place(member)).collect();
    painter.area(corners.clone(), color.faded(0.14));
    for (nth, &from) in corners.iter().enumerate() {
        corners[..nth].iter().for_each(|&to| painter.line(from, to, color.pen(2.0)));
    }

    if stage != Stage::Add {
        let from = match round.simplex {
            Simplex::Empty => origin,
            Simplex::Point(only) => place(only),
            Simplex::Edge(start, end) => Edge { start: place(start), end: place(end) }.nearest(origin).0,
        };
        let tip = from + forward * ARROW;
        painter.arrow(from, tip, palette.touch.pen(2.5));
        painter.label(LabelKind::Name.at(tip, forward, "d", palette.touch));
    }
    if stage == Stage::Support {
        // One vector twice: from B's point to A's, and from the origin to the support point.
        let ends = [round.on_a, round.on_b].map(|point| viewport.to_screen(point));
        for (from, to) in [(ends[1], ends[0]), (origin, place(index))] {
            painter.arrow(from, to, palette.muted.dashes(1.3));
        }
        for (owner, point) in [(Owner::A, round.on_a), (Owner::B, round.on_b)] {
            let (at, color) = (viewport.to_screen(point), palette.of(owner));
            painter.ring(at, 7.0, color.pen(2.0));
            let name = letter(owner).to_lowercase();
            painter.label(LabelKind::Name.at(at, forward * owner.pick(-1.0, 1.0), name, color));
        }
    }
    if stage == Stage::Compare {
        let (at, half) = (place(index), forward.perp() * viewport.size.length() * 2.0);
        let pen = if ending == Some(Ending::Short) { palette.gap.pen(2.0) } else { palette.touch.dashes(1.3) };
        painter.line(at - half, at + half, pen);
    }

    members.extend(matches!(stage, Stage::Support | Stage::Compare).then_some(index));
    let middle = viewport.to_screen(center_of(&scene.a));
    for member in members {
        painter.dot(place(member), 4.5, color);
        painter.label(LabelKind::Name.at(place(member), place(member) - middle, point_name(member), color));
    }
    painter.ring(origin, 4.5, palette.text.pen(2.0));
    painter.label(LabelKind::Name.at(origin, DVec2::Y, "0", palette.text));
}
