//! The variables that a lesson's live text and its moral can use.

use super::Attempt;

use crate::analysis::{Analysis, center_of, corner_name, project_pair, turn_word};
use crate::geometry::direction;
use crate::methods::{Answer, VERTEX_PROJECTION};
use crate::scene::Scene;
use crate::wording::number::{pair, short, signed, significant};
use crate::wording::{Message, msg};
use crate::{Contact, Interval, Owner, VertexHit};

pub fn with_live_numbers(message: Message, attempt: &Attempt) -> Message {
    let Attempt { scene, analysis, free_axis, .. } = attempt;
    let span = |interval: Interval| format!("[{}, {}]", short(interval.min), short(interval.max));
    let shadows = project_pair(scene, *free_axis);
    let gaps: Vec<_> = (0..analysis.axes.len())
        .filter(|&axis| analysis.axes[axis].separation > 0.0)
        .map(|axis| analysis.axis_name(axis))
        .collect();
    let (b_half, b_angle) = scene.b.kind().pose().map_or_else(Default::default, |pose| (pose.size / 2.0, pose.angle));
    let b0_cross = analysis.vertex(Owner::B, 0).and_then(|hit| hit.crosses.get(1).copied()).unwrap_or(0.0);
    message
        .with("b_center", pair(center_of(&scene.b), 4))
        .with("b_degrees", significant(b_angle, 4))
        .with("b_radians", significant(b_angle.to_radians(), 3))
        .with("b_half_width", significant(b_half.x, 4))
        .with("b_half_height", significant(b_half.y, 4))
        .with("b_u", pair(direction(b_angle), 3))
        .with("b_v", pair(direction(b_angle).perp(), 3))
        .with("b2", pair(scene.b.corners().get(2).copied().unwrap_or_default(), 3))
        .with("a0", pair(scene.a.corners()[0], 4))
        .with("free_direction", pair(direction(*free_axis), 4))
        .with("a0_projected", short(scene.a.corners()[0].dot(direction(*free_axis))))
        .with("a_shadow", span(shadows.a))
        .with("a_shadow_length", short(shadows.a.length()))
        .with("b_shadow", span(scene.b.interval(direction(*free_axis))))
        .with("free_separation", signed(shadows.separation))
        .with("contacts", contact_names(analysis))
        .with("push", analysis.push_calculation().unwrap_or_else(|| analysis.reason()))
        .with(
            "mtv",
            analysis
                .push
                .map_or_else(|| msg!("lesson-no-push"), |push| msg!("lesson-mtv", by = pair(push.vector(), 3))),
        )
        .with("input_line", input_line(scene))
        .with("output_line", output_line(analysis))
        .with("gap_count", gaps.len())
        .with("gap_axes", gaps.join(", "))
        .with("truth", Answer::from(analysis.relation.meets()).word())
        .with("shortcut", VERTEX_PROJECTION.answer(&scene.a, &scene.b).word())
        .with("b0_cross", signed(b0_cross))
        .with("b0_turn", turn_word(b0_cross, scene.y_axis))
        .with("hits", analysis.hits().count())
        .with("b_hits", analysis.hits().filter(|hit| hit.owner == Owner::B).count())
        .with("crossings", analysis.crossings.len())
        .with("axis_count", analysis.axes.len())
        .with("rounding", short(analysis.rounding))
        .with("best_separation", signed(analysis.axes[analysis.deciding_axis].separation))
        .with("finding", attempt.experiment.and_then(|it| it.finding(attempt)).unwrap_or_else(|| analysis.reason()))
}

/// Each contact point by its corner's name, or by its place if it is none.
fn contact_names(analysis: &Analysis) -> Message {
    let name = |contact: &Contact| {
        let is_there =
            |hit: &&VertexHit| hit.point.distance(hit.owner.pick(contact.on_a, contact.on_b)) <= analysis.rounding;
        analysis
            .vertices
            .iter()
            .find(is_there)
            .map_or_else(|| pair(contact.on_b, 3), |hit| corner_name(hit.owner, hit.index))
    };
    let mut names = analysis.contacts.iter().map(name);
    let (first, second) = (names.next().unwrap_or_default(), names.next().unwrap_or_default());
    msg!("lesson-contact-names", count = analysis.contacts.len(), first = first, second = second)
}

/// As a program would read or print them, but rounded.
fn plain(numbers: impl IntoIterator<Item = f64>) -> String {
    numbers.into_iter().map(|number| significant(number, 4).replace('−', "-")).collect::<Vec<_>>().join(" ")
}

fn input_line(scene: &Scene) -> String {
    let poses = [&scene.a, &scene.b].into_iter().filter_map(|body| body.kind().pose());
    plain(poses.flat_map(|pose| [pose.center.x, pose.center.y, pose.size.x, pose.size.y, pose.angle]))
}

fn output_line(analysis: &Analysis) -> String {
    let push = analysis.push.map(|push| push.vector()).unwrap_or_default();
    if analysis.relation.meets() { plain([1.0, push.x, push.y]) } else { plain([0.0]) }
}
