//! The answer for people, about one pair.

use super::console::say;
use crate::analysis::{Analysis, expectation_note, fault_sentences, letter, relation_word, trace_summary};
use crate::methods::{Method, methods_for};
use crate::scene::{Kind, Scene};
use crate::wording::number::exact;
use crate::wording::{Message, msg, printable};
use crate::{Body, Owner, Rectangle};
use glam::DVec2;

/// The most characters of a scene's name that are shown.
pub const NAME_LENGTH: usize = 80;
const LISTED_CORNERS: usize = 12;

pub fn of_pair(scene: &Scene, how_it_was_read: String, tolerance: f64) -> String {
    let analysis = Analysis::of(scene);
    let mut lines = Vec::from_iter(scene.name.as_deref().map(|name| printable(name, NAME_LENGTH)));
    lines.push(say(&verdict(&analysis)));
    let facts = [analysis.reason()]
        .into_iter()
        .chain(analysis.containment_note())
        .chain(analysis.resolution_notes())
        .chain(analysis.motion_note())
        .chain(expectation_note(scene, tolerance))
        .chain(scene.expect.as_ref().filter(|expect| expect.claims().has_numbers()).map(|_| tolerance_note(tolerance)));
    lines.extend(facts.map(|fact| format!("  {}", say(&fact))));
    if let Some(check) = scene.check_trace(tolerance) {
        lines.extend(trace_summary(&check).map(|summary| format!("  {}", say(&summary))));
        let details = check.first_wrong().into_iter().flat_map(|(_, fault)| fault_sentences(&check, fault));
        lines.extend(details.map(|detail| format!("    {}", say(&detail))));
    }
    lines.push(String::new());
    lines.extend(methods(scene, &analysis));
    lines.push(String::new());
    lines.push(how_it_was_read);
    lines.extend(Owner::BOTH.map(|owner| format!("  {}: {}", letter(owner), say(&describe(scene.shape(owner))))));
    lines.join("\n")
}

/// The relation and its measurements, on one line.
pub fn verdict(analysis: &Analysis) -> Message {
    let (relation, measures) = (relation_word(analysis.relation), analysis.measures());
    match analysis.rounding_note() {
        Some(rounding) => msg!("check-verdict-close", relation = relation, rounding = rounding, measures = measures),
        None => msg!("check-verdict", relation = relation, measures = measures),
    }
}

pub fn tolerance_note(tolerance: f64) -> Message {
    msg!("check-tolerance", tolerance = exact(tolerance))
}

pub fn how_it_was_read(format: Message, notes: Vec<Message>) -> String {
    let sentences = [msg!("check-read-as", format = format)].into_iter().chain(notes);
    sentences.map(|sentence| say(&sentence)).collect::<Vec<_>>().join(" ")
}

fn methods(scene: &Scene, analysis: &Analysis) -> Vec<String> {
    let names: Vec<_> = methods_for(scene).map(|method| say(&method.name())).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let row = |(method, name): (&'static Method, String)| {
        let answer = say(&method.answer(&scene.a, &scene.b).word());
        match method.why_wrong(scene, analysis) {
            Some(why) => format!("{name:width$}  {answer:5}  {}", say(&msg!("check-wrong", why = why))),
            None => format!("{name:width$}  {answer}"),
        }
    };
    methods_for(scene).zip(names).map(row).collect()
}

fn describe(shape: &Body) -> Message {
    let vector = |vector: DVec2| format!("({}, {})", exact(vector.x), exact(vector.y));
    let rectangle = |pose: Rectangle| {
        msg!("check-rectangle", center = vector(pose.center), size = vector(pose.size), angle = exact(pose.angle))
    };
    let (corners, radius) = (shape.corners(), exact(shape.radius()));
    let mut listed = Vec::from_iter(corners.iter().take(LISTED_CORNERS).copied().map(vector));
    listed.extend((corners.len() > LISTED_CORNERS).then(|| "…".to_owned()));
    let with_corners = |shape| msg!("check-corners", shape = shape, corners = listed.join(" "));
    let polygon = with_corners(msg!("check-polygon", count = corners.len()));
    match shape.kind() {
        Kind::Rectangle(pose) => rectangle(pose),
        Kind::Polygon => polygon,
        Kind::Concave => with_corners(msg!("check-concave", count = corners.len(), pieces = shape.pieces().len())),
        Kind::Circle => msg!("check-circle", center = vector(corners[0]), radius = radius),
        Kind::Capsule => msg!("check-capsule", start = vector(corners[0]), end = vector(corners[1]), radius = radius),
        Kind::RoundedRectangle(pose) => msg!("check-grown", core = rectangle(pose), radius = radius),
        Kind::RoundedPolygon => msg!("check-grown", core = polygon, radius = radius),
    }
}
