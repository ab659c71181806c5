//! What a scene holds.

use crate::{Owner, Relation, Shape};
use glam::DVec2;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub name: Option<String>,
    pub a: Shape,
    pub b: Shape,
    /// B's travel relative to A.
    pub motion: Option<DVec2>,
    pub y_axis: YAxis,
    pub expect: Option<Expect>,
    pub view: Option<View>,
    /// Fields that this version does not know, as names and one-line JSON text, kept for saving.
    pub unknown: Vec<(String, String)>,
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
    pub fn new(a: Shape, b: Shape) -> Self {
        Self { name: None, a, b, motion: None, y_axis: YAxis::Up, expect: None, view: None, unknown: Vec::new() }
    }

    pub fn shape(&self, owner: Owner) -> &Shape {
        owner.pick(&self.a, &self.b)
    }

    /// The shape that `owner`'s is tested against.
    pub fn other(&self, owner: Owner) -> &Shape {
        self.shape(owner.other())
    }

    pub fn shape_mut(&mut self, owner: Owner) -> &mut Shape {
        owner.pick(&mut self.a, &mut self.b)
    }

    /// The same scene with one shape replaced.
    pub fn with_shape(&self, owner: Owner, shape: Shape) -> Self {
        let mut scene = self.clone();
        *scene.shape_mut(owner) = shape;
        scene
    }

    /// Whether there is an `expect`, and the exact relation does not meet it.
    pub fn is_mismatch(&self) -> bool {
        self.expect.is_some_and(|expect| !expect.is_met_by(crate::relation(&self.a, &self.b)))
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
