//! From a scene to every fact that is shown or printed.

mod facts;
mod failures;
mod methods;
mod minkowski;
mod pose;
mod sentences;
mod shadows;
mod steps;
pub mod textbook;
mod working;

pub use facts::Analysis;
pub use failures::{bounds_of_doubt, find_failure, relative_cost};
pub use methods::{Method, Mistake};
pub use minkowski::{collision_region, swept_region};
pub use pose::{center_of, edge_normal, placed_at};
pub use sentences::{corner_name, letter, location_word, reference_edge_name, relation_word};
pub use shadows::shadows;
pub use steps::{Algorithm, Stage, Step};
pub use working::{cross_working, depths, edge_ends, telling_edge, turn_word};
