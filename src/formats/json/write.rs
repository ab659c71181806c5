//! One scene as JSON text, with every bit of every number.

use super::version::SceneVersion;
use crate::scene::{Claims, Expect, Quantity, Scene, YAxis};
use crate::wording::number::exact;
use crate::{Body, InputError, Relation};
use glam::DVec2;

pub fn relation_name(relation: Relation) -> &'static str {
    match relation {
        Relation::Apart => "apart",
        Relation::Touching => "touching",
        Relation::Overlapping => "overlapping",
    }
}

pub fn on_one_line(scene: &Scene) -> String {
    format!("{{{}}}", fields(scene).join(", "))
}

/// A field to a line.
pub fn on_lines(scene: &Scene) -> String {
    format!("{{\n  {}\n}}", fields(scene).join(",\n  "))
}

fn fields(scene: &Scene) -> Vec<String> {
    // A view that was panned past the limit on numbers could not be read, and is not worth a failed save.
    let view = scene
        .view
        .filter(|view| view.center.to_array().into_iter().all(|value| InputError::check_number(value).is_ok()));
    let view = view.map(|view| format!(r#"{{"center": {}, "scale": {}}}"#, vector(view.center), number(view.scale)));
    let known = [
        ("version", Some((SceneVersion::to_save(scene) as u8).to_string())),
        ("name", scene.name.as_deref().map(string)),
        ("a", Some(shape(&scene.a))),
        ("b", Some(shape(&scene.b))),
        ("motion", scene.motion.map(vector)),
        ("y_axis", (scene.y_axis == YAxis::Down).then(|| string("down"))),
        ("expect", scene.expect.map(expect)),
        ("view", view),
    ];
    // A field in another letter case is unknown only beside the known one, so that has to stay.
    let is_shadowed = |name: &str| scene.unknown.iter().any(|(other, _)| other.eq_ignore_ascii_case(name));
    let known = known.into_iter().filter_map(|(name, value)| {
        let value = value.or_else(|| is_shadowed(name).then(|| "null".to_owned()))?;
        Some(format!(r#""{name}": {value}"#))
    });
    known.chain(scene.unknown.iter().map(|(name, value)| format!("{}: {value}", string(name)))).collect()
}

fn expect(expect: Expect) -> String {
    let Claims { meet, relation, push, quantities } = match expect {
        Expect::Relation(relation) => return string(relation_name(relation)),
        Expect::Meets(meets) => return meets.to_string(),
        Expect::Claims(claims) => claims,
    };
    let verdicts_and_push = [
        ("meet", meet.map(|meet| meet.to_string())),
        ("relation", relation.map(relation_name).map(string)),
        ("mtv", push.map(vector)),
    ];
    let quantities =
        Quantity::ALL.into_iter().zip(quantities).map(|(quantity, value)| (quantity.key(), value.map(number)));
    let given = verdicts_and_push
        .into_iter()
        .chain(quantities)
        .filter_map(|(name, value)| Some(format!(r#""{name}": {}"#, value?)));
    format!("{{{}}}", Vec::from_iter(given).join(", "))
}

fn shape(shape: &Body) -> String {
    let is_round = shape.radius() > 0.0;
    let core = match (shape.kind().pose(), shape.given_points()) {
        (Some(pose), _) => {
            format!(
                r#""center": {}, "size": {}, "angle": {}"#,
                vector(pose.center),
                vector(pose.size),
                number(pose.angle)
            )
        }
        (None, &[center]) if is_round => format!(r#""center": {}"#, vector(center)),
        (None, points) => format!(r#""points": [{}]"#, Vec::from_iter(points.iter().copied().map(vector)).join(", ")),
    };
    if is_round { format!(r#"{{{core}, "radius": {}}}"#, number(shape.radius())) } else { format!("{{{core}}}") }
}

fn vector(vector: DVec2) -> String {
    format!("[{}, {}]", number(vector.x), number(vector.y))
}

fn number(value: f64) -> String {
    // Many parsers read `-0` as the integer 0.
    if value == 0.0 && value.is_sign_negative() { "-0.0".to_owned() } else { exact(value) }
}

pub fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
