//! The broad phase: upright boxes choose the few shapes that B is worth testing against.

use crate::diagram::{Diagram, LabelKind, Painter};
use crate::geometry::Aabb;
use crate::methods::{Answer, BOUNDING_BOX};
use crate::scene::Scene;
use crate::wording::{Message, msg, tr};
use crate::{Body, Owner};
use glam::DVec2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    /// The boxes are apart, so the full test is not run.
    RuledOut,
    FalseAlarm,
    Hit,
}

/// A and each of the other shapes, against B.
fn outcomes(scene: &Scene) -> impl Iterator<Item = (&Body, Outcome)> {
    let outcome = |body: &Body| match BOUNDING_BOX.answer(body, &scene.b) {
        Answer::Meet if body.relation(&scene.b).meets() => Outcome::Hit,
        Answer::Meet => Outcome::FalseAlarm,
        _ => Outcome::RuledOut,
    };
    let of_b = scene.others.as_ref().map_or(1, |others| others.index(Owner::B));
    let bodies = (0..scene.object_count()).filter(move |&index| index != of_b).map(|index| scene.body(index));
    bodies.map(move |body| (body, outcome(body)))
}

fn count(scene: &Scene, wanted: Outcome) -> usize {
    outcomes(scene).filter(|&(_, outcome)| outcome == wanted).count()
}

pub fn finding(scene: &Scene) -> Message {
    let [ruled_out, false_alarms, hits] =
        [Outcome::RuledOut, Outcome::FalseAlarm, Outcome::Hit].map(|outcome| count(scene, outcome));
    let tested = false_alarms + hits;
    msg!("lesson-broad-phase-counts", all = ruled_out + tested, tested = tested, hits = hits)
}

/// Whether three boxes or more meet B's, and no shape meets B.
pub fn has_only_false_alarms(scene: &Scene) -> bool {
    count(scene, Outcome::FalseAlarm) >= 3 && count(scene, Outcome::Hit) == 0
}

pub fn draw(diagram: &Diagram, painter: &mut Painter) {
    let Diagram { scene, viewport, palette, language, .. } = diagram;
    let middle = |bounds: Aabb| viewport.to_screen(bounds.corners().iter().sum::<DVec2>() / 4.0);
    let of_b = scene.b.bounds();
    for (body, outcome) in outcomes(scene) {
        let bounds = body.bounds();
        // Tinted, so that a shape is not taken for its box.
        if body != &scene.a {
            painter.body(body, palette.muted.pen(1.2), 0.16);
        }
        let (color, id) = match outcome {
            Outcome::RuledOut => {
                painter.outline(&bounds.corners(), palette.muted.faded(0.35).dashes(1.0));
                continue;
            }
            Outcome::FalseAlarm => (palette.touch, "canvas-false-alarm"),
            Outcome::Hit => (palette.hit, "canvas-shapes-meet"),
        };
        painter.outline(&bounds.corners(), color.dashes(1.6));
        painter.area(bounds.corners().map(|corner| viewport.to_screen(corner)).into(), color.faded(0.07));
        let away = DVec2::Y * (middle(bounds) - middle(of_b)).y.signum();
        let edge = middle(bounds) + away * bounds.size().y / 2.0 * viewport.camera.scale;
        painter.label(LabelKind::Name.at(edge, away, tr!(*language, id), color));
    }
    painter.outline(&of_b.corners(), palette.of(Owner::B).dashes(1.6));
}
