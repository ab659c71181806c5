//! What a scene holds.

mod body;
mod bounds_tree;
mod code;
mod difference;
mod expect;
mod objects;
mod others;
mod overlays;
mod pair_search;
mod slide;
mod snag;
#[cfg(test)]
mod tests;
mod trace;

pub use body::Kind;
pub use bounds_tree::Bounds;
pub use code::{Code, ShapeSet};
pub use difference::*;
pub use expect::*;
pub use objects::{Label, Object, ObjectSet, Role};
pub use others::SceneObjects;
pub use overlays::{Overlay, Overlays};
pub use pair_search::{FoundPair, PairSearch, Shapes};
pub use slide::{Presentation, Slide};
pub use snag::{Snag, SnagKind};
pub use trace::*;

use crate::{Body, Owner};
use glam::DVec2;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub name: Option<String>,
    pub a: Body,
    pub b: Body,
    /// The shapes around the pair, and the labels of all.
    pub others: Option<SceneObjects>,
    /// B's travel relative to A.
    pub motion: Option<DVec2>,
    pub y_axis: YAxis,
    pub expect: Option<Expect>,
    pub view: Option<View>,
    /// Boxed, since a log may hold a million scenes with none.
    pub slide: Option<Box<Slide>>,
    /// Fields that this version does not know, as names and one-line JSON text, kept for saving.
    pub unknown: Vec<(String, String)>,
}

/// Which way y points on the screen. It changes the picture and some words, and no number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum YAxis {
    #[default]
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub center: DVec2,
    /// Logical pixels per unit: finite and above zero.
    pub scale: f64,
}

impl Scene {
    pub fn new(a: impl Into<Body>, b: impl Into<Body>) -> Self {
        let (a, b) = (a.into(), b.into());
        Self {
            name: None,
            a,
            b,
            others: None,
            motion: None,
            y_axis: YAxis::Up,
            expect: None,
            view: None,
            slide: None,
            unknown: Vec::new(),
        }
    }

    pub fn shape(&self, owner: Owner) -> &Body {
        owner.pick(&self.a, &self.b)
    }

    /// The shape that `owner`'s is tested against.
    pub fn other(&self, owner: Owner) -> &Body {
        self.shape(owner.other())
    }

    pub fn shape_mut(&mut self, owner: Owner) -> &mut Body {
        owner.pick(&mut self.a, &mut self.b)
    }

    /// Whether both are plain rectangles.
    pub fn has_two_rectangles(&self) -> bool {
        matches!((self.a.kind(), self.b.kind()), (Kind::Rectangle(_), Kind::Rectangle(_)))
    }

    /// The same scene with one shape replaced.
    pub fn with_shape(&self, owner: Owner, shape: Body) -> Self {
        let mut scene = self.clone();
        *scene.shape_mut(owner) = shape;
        scene
    }
}
