//! The collision tests that people write, to be compared with the exact one. `table` lists them.

mod answer;
mod axis_steps;
mod corner_steps;
mod deepest_piece;
mod drawing;
pub mod gjk;
mod map;
mod method;
mod search;
mod subject;
mod table;
mod textbook;
mod trial;
mod user_program;
mod vertex_projection;
mod walkthrough;

pub use answer::{Answer, Defect, Failure, GradedAnswer};
pub use drawing::Drawing;
pub use map::{FailureMap, MapBatch};
pub use method::{Check, Checks, Method};
pub(crate) use method::{MAX_CORNERS, has_too_many_corners};
pub use search::{FailureSearch, find_failure};
pub(crate) use subject::Subject;
pub(crate) use table::draw_hulls;
pub use table::{
    AS_IF_CONVEX, BOUNDING_BOX, DEEPEST_PIECE, GJK, METHODS, SAT, SAT_F32, VERTEX_AND_EDGE, VERTEX_INSIDE,
    VERTEX_PROJECTION,
};
pub(crate) use trial::graded;
pub(crate) use user_program::{LastAnswer, TraceWalk, UserProgram};
pub use walkthrough::{StepText, Walkthrough};

use crate::diagram::{Layer, Overlays};
use crate::scene::Scene;
use serde::de::{Deserialize, Deserializer, Error};

/// Those that are for the scene's kinds of shape.
pub fn methods_for(scene: &Scene) -> impl Iterator<Item = &'static Method> {
    METHODS.iter().copied().filter(|method| (method.applies)(&scene.a, &scene.b))
}

/// The methods' own drawings that are switched on.
pub fn layers(overlays: &Overlays) -> Vec<&'static dyn Layer> {
    let switched_on = METHODS.iter().filter(|method| method.switch.is_some_and(|it| overlays.has(it)));
    switched_on.filter_map(|method| Some(method.layer? as &dyn Layer)).collect()
}

/// Lessons name a method by its key.
impl<'de> Deserialize<'de> for &'static Method {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        let found = METHODS.iter().find(|method| method.key == key);
        found.copied().ok_or_else(|| D::Error::custom(format!("no method has the key {key}")))
    }
}
