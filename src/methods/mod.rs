//! The collision tests that people write, to be compared with the exact one. Each has a folder.

pub mod as_if_convex;
pub mod bounding_box;
pub mod deepest_piece;
pub mod gjk;
mod mistake;
pub mod no_corner_axis;
pub mod sat;
pub mod textbook;
mod user_program;
pub mod vertex_and_edge;
pub mod vertex_inside;
pub mod vertex_projection;

mod drawing;
mod map;
mod method;
mod search;
mod trial;

pub use drawing::Drawing;
pub use map::{FailureMap, MapBatch};
pub use method::{Answer, Check, Checks, Defect, Failure, GradedAnswer, Method, StepText, Walkthrough};
pub(crate) use method::{MAX_CORNERS, has_too_many_corners};
pub use search::{FailureSearch, find_failure};
pub(crate) use trial::graded;
pub(crate) use user_program::{LastAnswer, TraceWalk, UserProgram};

use crate::diagram::{Layer, Overlays};
use crate::scene::Scene;
use serde::de::{Deserialize, Deserializer, Error};

/// In the order in which they are listed. The user's program and the known mistakes are methods too, and are
/// chosen elsewhere.
pub const METHODS: &[&dyn Method] = &[
    &sat::Sat,
    &vertex_projection::ProjectedCorners,
    &no_corner_axis::NoCornerAxis,
    &as_if_convex::AsIfConvex,
    &deepest_piece::DeepestPiece,
    &vertex_inside::VertexInside,
    &vertex_and_edge::VertexAndEdge,
    &bounding_box::BoundingBox,
    &gjk::Gjk,
    &textbook::InF32,
    &textbook::InF64,
];

/// Those that are for the scene's kinds of shape.
pub fn methods_for(scene: &Scene) -> impl Iterator<Item = &'static dyn Method> {
    METHODS.iter().copied().filter(|method| method.applies_to(&scene.a, &scene.b))
}

/// The methods' own drawings that are switched on. One that has no switch is on while its method is `chosen`.
pub fn layers<'a>(overlays: &Overlays, chosen: Option<&'a dyn Method>) -> Vec<&'a dyn Layer> {
    let switched_on = METHODS.iter().copied().filter(|method| method.switch().is_some_and(|it| overlays.has(it)));
    switched_on.chain(chosen.filter(|method| method.switch().is_none())).filter_map(Method::layer).collect()
}

/// Lessons name a method by its key.
impl<'de> Deserialize<'de> for &'static dyn Method {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        let found = METHODS.iter().find(|method| method.key() == key);
        found.copied().ok_or_else(|| D::Error::custom(format!("no method has the key {key}")))
    }
}
