//! What a scene holds.

mod body;

pub use body::Kind;

use crate::{Body, Owner, Relation};
use glam::DVec2;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub name: Option<String>,
    pub a: Body,
    pub b: Body,
    /// B's travel relative to A.
    pub motion: Option<DVec2>,
    pub y_axis: YAxis,
    pub expect: Option<Expect>,
    pub view: Option<View>,
    /// Fields that this version does not know, as names and one-line JSON text, kept for saving.
    pub unknown: Vec<(String, String)>,
    /// Whether `unknown` holds a field that version 2 reserves, and that came from a scene of that version.
    pub has_reserved_fields: bool,
}

/// Which way y points on the screen. It changes the picture and some words, and no number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum YAxis {
    #[default]
    Up,
    Down,
}

/// What some other program said about the pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    Relation(Relation),
    Meets(bool),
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
            motion: None,
            y_axis: YAxis::Up,
            expect: None,
            view: None,
            unknown: Vec::new(),
            has_reserved_fields: false,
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

    /// Whether there is an `expect`, and the exact relation does not meet it.
    pub fn is_mismatch(&self) -> bool {
        self.expect.is_some_and(|expect| !expect.is_met_by(self.a.relation(&self.b)))
    }
}

impl Expect {
    pub fn is_met_by(self, relation: Relation) -> bool {
        match self {
            Self::Relation(expected) => expected == relation,
            Self::Meets(expected) => expected == relation.meets(),
        }
    }
}
