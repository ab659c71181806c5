//! A scene as text for other programs, in digits that read back the same.

use super::convention::Convention;
use super::json;
use crate::geometry::Aabb;
use crate::scene::{Kind, Scene};
use crate::wording::number::exact;
use crate::wording::{Message, msg};
use crate::{Body, Shape};
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyFormat {
    Scene,
    Wkt,
    OpenCv,
    RustTest,
    /// Four or five for each shape.
    Numbers(Convention),
}

impl CopyFormat {
    /// Numbers are offered only in the convention that the pair was read under.
    pub(crate) fn offered(read_under: Option<Convention>) -> impl Iterator<Item = Self> {
        let numbers = read_under.filter(|&convention| convention != Convention::OpenCv).map(Self::Numbers);
        [Self::Scene, Self::Wkt, Self::OpenCv].into_iter().chain(numbers).chain([Self::RustTest])
    }

    /// Why the format cannot hold the scene's shapes, if it cannot.
    pub fn refusal(self, scene: &Scene) -> Option<Message> {
        let is_round = scene.a.radius() > 0.0 || scene.b.radius() > 0.0;
        match self {
            Self::Scene | Self::RustTest => None,
            Self::Wkt => is_round.then(|| msg!("copy-no-radius")),
            Self::OpenCv => (!scene.has_two_rectangles()).then(|| msg!("copy-only-rectangles")),
            Self::Numbers(convention) => {
                let id = if convention.is_upright() { "copy-only-upright" } else { "copy-only-sharp" };
                [&scene.a, &scene.b].iter().any(|body| numbers(body, convention).is_none()).then(|| msg!(id))
            }
        }
    }

    /// `None` where there is a [`Self::refusal`].
    pub fn write(self, scene: &Scene) -> Option<String> {
        if self.refusal(scene).is_some() {
            return None;
        }
        Some(match self {
            Self::Scene => json::on_lines(scene) + "\n",
            Self::Wkt => format!("{}\n{}\n", wkt(&scene.a), wkt(&scene.b)),
            Self::OpenCv => format!("a = {}\nb = {}\n", opencv(&scene.a)?, opencv(&scene.b)?),
            Self::RustTest => rust_test(scene),
            Self::Numbers(convention) => {
                format!("a = {:?}\nb = {:?}\n", numbers(&scene.a, convention)?, numbers(&scene.b, convention)?)
            }
        })
    }
}

fn wkt(shape: &Body) -> String {
    let point = |point: &DVec2| format!("{} {}", exact(point.x), exact(point.y));
    // A polygon with no area is not valid WKT.
    match shape.core().map_or(shape.corners(), Shape::hull) {
        [only] => format!("POINT ({})", point(only)),
        [start, end] => format!("LINESTRING ({}, {})", point(start), point(end)),
        hull => format!("POLYGON (({}))", hull.iter().chain(hull.first()).map(point).collect::<Vec<_>>().join(", ")),
    }
}

/// `{:?}` gives a float literal that Python and Rust both read back exactly.
fn tuple(vector: DVec2) -> String {
    format!("({:?}, {:?})", vector.x, vector.y)
}

fn opencv(shape: &Body) -> Option<String> {
    let pose = shape.kind().pose()?;
    Some(format!("({}, {}, {:?})", tuple(pose.center), tuple(pose.size), pose.angle))
}

fn numbers(body: &Body, convention: Convention) -> Option<Vec<f64>> {
    let shape = body.as_convex()?;
    let Some(layout) = convention.layout() else {
        let pose = shape.as_rectangle()?;
        return Some(convention.meaning().write(pose.center, pose.size, pose.angle).to_vec());
    };
    let bounds @ Aabb { min: least, max: greatest } = body.bounds();
    let corners = bounds.corners();
    let (center, size) = match shape.as_rectangle() {
        Some(pose) if pose.angle == 0.0 => (pose.center, pose.size),
        _ => (least.midpoint(greatest), greatest - least),
    };
    let fills_its_bounds = corners.iter().all(|corner| shape.corners().contains(corner));
    fills_its_bounds.then(|| layout.write(center, size, [least, greatest]).to_vec())
}

fn rust_test(scene: &Scene) -> String {
    // Escaped as a string literal, no name can end the comment and become code.
    let comment = scene.name.as_ref().map(|name| format!("    // {name:?}\n")).unwrap_or_default();
    let bodies = [&scene.a, &scene.b];
    let ([a, b], query) = if bodies.iter().all(|body| body.as_convex().is_some()) {
        (bodies.map(rust_core), "satscope::relation(&a, &b)")
    } else {
        (bodies.map(rust_body), "a.relation(&b)")
    };
    // An import that is not used would be a warning.
    let is_used = |name: &str| a.contains(name) || b.contains(name);
    let body = if is_used("Body") { "Body, " } else { "" };
    let shape = if is_used("Shape") { "Shape, " } else { "" };
    let relation = scene.a.relation(&scene.b);
    let name = json::relation_name(relation);
    format!(
        "#[test]
fn the_pair_is_{name}() -> Result<(), satscope::InputError> {{
    use satscope::{{{body}Relation, {shape}glam::dvec2}};

{comment}    let a = {a};
    let b = {b};
    assert_eq!({query}, Relation::{relation:?});
    Ok(())
}}
"
    )
}

fn rust_body(body: &Body) -> String {
    let radius = body.radius();
    match (body.kind(), body.given_points()) {
        (Kind::Rectangle(_) | Kind::Polygon, _) => format!("Body::from({})", rust_core(body)),
        (Kind::Concave, points) => format!("Body::polygon({})?", rust_points(points)),
        (Kind::Circle, &[center]) => format!("Body::circle(dvec2{}, {radius:?})?", tuple(center)),
        (Kind::Capsule, &[start, end]) => {
            format!("Body::capsule(dvec2{}, dvec2{}, {radius:?})?", tuple(start), tuple(end))
        }
        (Kind::Circle | Kind::Capsule | Kind::RoundedRectangle(_) | Kind::RoundedPolygon, _) => {
            format!("Body::from({}).with_radius({radius:?})?", rust_core(body))
        }
    }
}

fn rust_core(body: &Body) -> String {
    match body.kind().pose() {
        Some(pose) => {
            format!("Shape::rectangle(dvec2{}, dvec2{}, {:?})?", tuple(pose.center), tuple(pose.size), pose.angle)
        }
        None => format!("Shape::polygon({})?", rust_points(body.given_points())),
    }
}

fn rust_points(points: &[DVec2]) -> String {
    let lines: String = points.iter().map(|&point| format!("        dvec2{},\n", tuple(point))).collect();
    format!("&[\n{lines}    ]")
}
