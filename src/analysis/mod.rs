//! From a scene to every fact that is shown or printed.

mod calculations;
mod facts;
mod failures;
mod methods;
mod minkowski;
mod pose;
mod projection;
mod sentences;
mod steps;
pub mod textbook;

pub use calculations::{cross_calculation, depths, edge_ends, telling_edge, turn_word};
pub use facts::Analysis;
pub use failures::{bounds_of_doubt, find_failure, relative_cost};
pub use methods::{Method, Mistake};
pub use minkowski::{collision_region, swept_region};
pub use pose::{center_of, edge_normal, placed_at};
pub use projection::project_pair;
pub use sentences::{corner_name, letter, location_word, reference_edge_name, relation_word};
pub use steps::{Algorithm, Stage, Step};
