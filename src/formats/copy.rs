//! A scene as text for other programs, in digits that read back the same.

use super::json;
use crate::scene::Scene;
use crate::wording::number::exact;
use crate::{Body, Shape};
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyFormat {
    Scene,
    Wkt,
    OpenCv,
    RustTest,
}

impl CopyFormat {
    /// `None` where the format cannot hold the shapes: OpenCV's has no polygons.
    pub fn write(self, scene: &Scene) -> Option<String> {
        Some(match self {
            Self::Scene => json::on_lines(scene) + "\n",
            Self::Wkt => format!("{}\n{}\n", wkt(&scene.a), wkt(&scene.b)),
            Self::OpenCv => format!("a = {}\nb = {}\n", opencv(&scene.a)?, opencv(&scene.b)?),
            Self::RustTest => rust_test(scene),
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

fn rust_test(scene: &Scene) -> String {
    // Escaped as a string literal, no name can end the comment and become code.
    let comment = scene.name.as_ref().map(|name| format!("    // {name:?}\n")).unwrap_or_default();
    let (a, b) = (rust_shape(&scene.a), rust_shape(&scene.b));
    let relation = scene.a.relation(&scene.b);
    let name = json::relation_name(relation);
    format!(
        "#[test]
fn the_pair_is_{name}() -> Result<(), satscope::InputError> {{
    use satscope::{{Relation, Shape, glam::dvec2}};

{comment}    let a = {a}?;
    let b = {b}?;
    assert_eq!(satscope::relation(&a, &b), Relation::{relation:?});
    Ok(())
}}
"
    )
}

fn rust_shape(shape: &Body) -> String {
    if let Some(pose) = shape.kind().pose() {
        return format!("Shape::rectangle(dvec2{}, dvec2{}, {:?})", tuple(pose.center), tuple(pose.size), pose.angle);
    }
    let points: String =
        shape.given_points().iter().map(|&point| format!("        dvec2{},\n", tuple(point))).collect();
    format!("Shape::polygon(&[\n{points}    ])")
}
