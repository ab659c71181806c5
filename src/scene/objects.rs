//! Many shapes, as a level or a label file holds them, and which of them meet.

use crate::{Body, Relation};
use glam::DVec2;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

/// What a file says of a shape beside its geometry.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    pub name: Option<String>,
    /// A model's confidence. It is finite.
    pub score: Option<f64>,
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
///
/// The index holds upright boxes, whose sides are each rounded once. Rounding keeps order, so the
/// boxes of shapes that meet always meet too, and the verdict is left to the exact test.
#[derive(Debug)]
pub struct ObjectSet {
    objects: Vec<Object>,
    boxes: RTree<GeomWithData<Rectangle<[f64; 2]>, usize>>,
}

impl ObjectSet {
    pub fn new(objects: Vec<Object>) -> Self {
        let boxes = objects
            .iter()
            .enumerate()
            .map(|(index, object)| GeomWithData::new(Rectangle::from_aabb(envelope(object.body.bounds())), index));
        Self { boxes: RTree::bulk_load(boxes.collect()), objects }
    }

    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    /// The lowest and the highest corner of the box around them all, if there are any.
    pub fn bounds(&self) -> Option<[DVec2; 2]> {
        let all = self.boxes.root().envelope();
        (!self.objects.is_empty()).then(|| [all.lower().into(), all.upper().into()])
    }

    /// The indices and upright boxes of those whose boxes meet this one, in no order.
    pub fn near(&self, bounds: [DVec2; 2]) -> impl Iterator<Item = (usize, [DVec2; 2])> {
        let entries = self.boxes.locate_in_envelope_intersecting(envelope(bounds));
        entries.map(|entry| (entry.data, [entry.geom().lower().into(), entry.geom().upper().into()]))
    }

    /// The pairs that meet, in order and each with its lesser index first. They are found as they are asked for.
    pub fn pairs_within(&self) -> impl Iterator<Item = (usize, usize)> {
        let objects = self.objects.iter().enumerate();
        objects
            .flat_map(|(first, object)| self.meeting_from(first + 1, &object.body).map(move |second| (first, second)))
    }

    /// As [`Self::pairs_within`], for one of these and one of the other's.
    pub fn pairs_with<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (usize, usize)> {
        let objects = self.objects.iter().enumerate();
        objects.flat_map(|(first, object)| other.meeting_from(0, &object.body).map(move |second| (first, second)))
    }

    /// Those from an index on that touch or overlap a body, in order.
    fn meeting_from<'a>(&'a self, least: usize, body: &'a Body) -> impl Iterator<Item = usize> {
        let mut near: Vec<_> =
            self.near(body.bounds()).map(|(index, _)| index).filter(|&index| index >= least).collect();
        near.sort_unstable();
        near.into_iter().filter(move |&index| body.relation(&self.objects[index].body) != Relation::Apart)
    }
}

fn envelope([low, high]: [DVec2; 2]) -> AABB<[f64; 2]> {
    AABB::from_corners(low.into(), high.into())
}
