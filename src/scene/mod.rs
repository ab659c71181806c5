//! The document: a pair of shapes, and how it is read and written.

mod model;

pub use model::{Expect, Scene, View, YAxis};
