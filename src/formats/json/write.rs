//! One scene as JSON text, with every bit of every number.

use super::slide::write_slide;
use super::trace::write_trace;
use super::version::PRESENT;
use crate::scene::{Claims, Expect, Label, Quantity, Scene, YAxis};
use crate::wording::number::exact;
use crate::{InputError, Owner, Relation};
use glam::DVec2;

pub fn relation_name(relation: Relation) -> &'static str {
    match relation {
        Relation::Apart => "apart",
        Relation::Touching => "touching",
        Relation::Overlapping => "overlapping",
    }
}

pub fn on_one_line(scene: &Scene) -> String {
    format!("{{{}}}", fields(scene, ["[", ", ", "]"]).join(", "))
}

/// A field to a line, and each of the other shapes too.
pub fn on_lines(scene: &Scene) -> String {
    format!("{{\n  {}\n}}", fields(scene, ["[\n    ", ",\n    ", "\n  ]"]).join(",\n  "))
}

/// The three strings go before, between and after the items of `others`.
fn fields(scene: &Scene, [open, between, close]: [&str; 3]) -> Vec<String> {
    let pair = Owner::BOTH.map(|owner| scene.index(owner));
    let others: Vec<_> =
        (0..scene.object_count()).filter(|index| !pair.contains(index)).map(|index| shape(scene, index)).collect();
    // A view that was panned past the limit on numbers could not be read, and is not worth a failed save.
    let view = scene.view.filter(|view| InputError::check_vector(view.center).is_ok());
    let view = view.map(|view| format!(r#"{{"center": {}, "scale": {}}}"#, vector(view.center), number(view.scale)));
    let known = [
        ("version", Some(PRESENT.to_string())),
        ("name", scene.name.as_deref().map(string)),
        ("a", Some(shape(scene, pair[0]))),
        ("b", Some(shape(scene, pair[1]))),
        ("motion", scene.motion.map(vector)),
        ("y_axis", (scene.y_axis == YAxis::Down).then(|| string("down"))),
        ("expect", scene.expect.as_ref().map(expect)),
        ("view", view),
        ("slide", scene.slide.as_deref().map(write_slide)),
        ("others", (!others.is_empty()).then(|| format!("{open}{}{close}", others.join(between)))),
    ];
    // An unknown `Name` would be read back as `name`, unless `name` is written too.
    let is_shadowed = |name: &str| scene.unknown.iter().any(|(other, _)| other.eq_ignore_ascii_case(name));
    let known = known.into_iter().filter_map(|(name, value)| {
        let value = value.or_else(|| is_shadowed(name).then(|| "null".to_owned()))?;
        Some(format!(r#""{name}": {value}"#))
    });
    let unknown = scene.unknown.iter().map(|(name, value)| format!("{}: {value}", string(name)));
    known.chain(unknown).collect()
}

fn expect(expect: &Expect) -> String {
    let Claims { meet, relation, push, quantities, trace } = match expect {
        Expect::Relation(relation) => return string(relation_name(*relation)),
        Expect::Meets(meets) => return meets.to_string(),
        Expect::Claims(claims) => claims,
    };
    let verdicts_and_push = [
        ("meet", meet.map(|meet| meet.to_string())),
        ("relation", relation.map(relation_name).map(string)),
        ("mtv", push.map(vector)),
    ];
    let quantities = Quantity::ALL.map(|quantity| (quantity.key(), quantities[quantity as usize].map(number)));
    object(verdicts_and_push.into_iter().chain(quantities).chain([("trace", trace.as_deref().map(write_trace))]))
}

/// The shape at an index, with its label and its place among the others.
fn shape(scene: &Scene, index: usize) -> String {
    let (body, others, unlabelled) = (scene.body(index), scene.others.as_ref(), Label::default());
    let Label { name, score, role } = others.map_or(&unlabelled, |others| others.label(index));
    let (pose, points, is_round) = (body.kind().pose(), body.given_points(), body.radius() > 0.0);
    let center = pose.map(|pose| pose.center).or_else(|| (is_round && points.len() == 1).then(|| points[0]));
    let is_displaced = others.and_then(|others| others.owner(index)).is_some_and(|owner| index != owner.pick(0, 1));
    object([
        ("name", name.as_deref().map(string)),
        ("score", score.map(number)),
        ("center", center.map(vector)),
        ("size", pose.map(|pose| vector(pose.size))),
        ("angle", pose.map(|pose| number(pose.angle))),
        ("points", center.is_none().then(|| list(points.iter().copied().map(vector)))),
        ("radius", is_round.then(|| number(body.radius()))),
        ("path", role.path.map(|path| path.to_string())),
        ("parallax", role.parallax.map(vector)),
        ("tile", role.is_tile.then(|| true.to_string())),
        ("index", is_displaced.then(|| index.to_string())),
        ("file", others.filter(|others| others.is_in_second_file(index)).map(|_| 2.to_string())),
    ])
}

/// On one line, without the fields that have no value.
pub fn object(fields: impl IntoIterator<Item = (&'static str, Option<String>)>) -> String {
    let given = fields.into_iter().filter_map(|(name, value)| Some(format!(r#""{name}": {}"#, value?)));
    format!("{{{}}}", Vec::from_iter(given).join(", "))
}

pub fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(", "))
}

pub fn vector(vector: DVec2) -> String {
    format!("[{}, {}]", number(vector.x), number(vector.y))
}

pub fn number(value: f64) -> String {
    // Many parsers read `-0` as the integer 0.
    if value == 0.0 && value.is_sign_negative() { "-0.0".to_owned() } else { exact(value) }
}

pub fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
