//! The collision core, through its public API.
//!
//! `SATSCOPE_SEED` picks other random pairs, and `SATSCOPE_ROUNDS` multiplies their number.

mod bodies;
mod convexity;
mod determinism;
mod families;
mod limits;
mod oracle;
mod plain;
mod promises;
mod properties;
mod reported_pairs;
mod special_cases;
mod vertex_projection;
