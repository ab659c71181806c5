//! Many shapes, as a level or a label file holds them.

use super::bounds_tree::BoundsTree;
use super::{Bounds, Shapes};
use crate::Body;
use crate::geometry::Aabb;
use glam::DVec2;

/// What a file says of a shape beside its geometry.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    pub name: Option<String>,
    /// A model's confidence. It is finite.
    pub score: Option<f64>,
    pub role: Role,
}

/// Decides which other shapes a shape is tested against.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Role {
    /// The segments of one open path share a number, which no other shape of their file has.
    pub path: Option<u32>,
    /// How fast its layer scrolls along x and y, unless that is as fast as the map.
    pub parallax: Option<DVec2>,
    /// It is a tile of a level, or one of a tile's collision shapes.
    pub is_tile: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    pub body: Body,
    pub label: Label,
}

impl From<Body> for Object {
    fn from(body: Body) -> Self {
        Self { body, label: Label::default() }
    }
}

/// Objects with a spatial index.
#[derive(Debug)]
pub struct ObjectSet {
    objects: Vec<Object>,
    tree: BoundsTree,
}

impl ObjectSet {
    pub fn new(objects: Vec<Object>) -> Self {
        Self { tree: BoundsTree::new(objects.iter().map(|object| Bounds::of(&object.body, 0.0))), objects }
    }

    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    /// The box around them all.
    pub fn bounds(&self) -> Aabb {
        self.tree.upright()
    }

    /// The indices and upright boxes of those whose boxes meet this one, in no order.
    pub fn near(&self, region: Aabb) -> impl Iterator<Item = (usize, Aabb)> {
        let found = self.tree.search(move |bounds| bounds.upright.meets(region));
        found.map(|(bounds, index)| (*index, bounds.upright))
    }
}

impl Shapes for ObjectSet {
    fn body(&self, index: usize) -> &Body {
        &self.objects[index].body
    }

    fn role(&self, index: usize) -> Role {
        self.objects[index].label.role
    }

    fn neighbours(&self, around: &Bounds) -> impl Iterator<Item = usize> {
        self.tree.search(|bounds| bounds.meets(around)).map(|&(_, index)| index)
    }
}
