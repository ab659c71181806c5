//! The shapes around the pair, and where A and B stand among them.

use super::{Bounds, Label, Object, ObjectSet, PairSearch, Role, Scene, Shapes};
use crate::geometry::Aabb;
use crate::{Body, Owner};

use std::collections::BTreeMap;
use std::sync::Arc;

/// All of a scene's shapes by index, A's and B's included. It is cheap to clone, and to pick another pair from.
#[derive(Clone, Debug)]
pub struct SceneObjects {
    /// The shapes as they were read, before any edit.
    set: Arc<ObjectSet>,
    /// Those that were changed while they were A or B.
    edits: Arc<BTreeMap<usize, Body>>,
    /// Of A and of B. They differ.
    indices: [usize; 2],
    /// The first shape of a second file. Only pairs with a shape from each file are then of interest.
    second_file: Option<usize>,
}

impl PartialEq for SceneObjects {
    fn eq(&self, other: &Self) -> bool {
        let is_shared = Arc::ptr_eq(&self.set, &other.set) && self.edits == other.edits;
        let is_same = |index| {
            self.label(index) == other.label(index)
                && (self.owner(index).is_some() || self.stored(index) == other.stored(index))
        };
        (self.indices, self.second_file, self.count()) == (other.indices, other.second_file, other.count())
            && (is_shared || (0..self.count()).all(is_same))
    }
}

impl SceneObjects {
    /// With A and B.
    pub fn count(&self) -> usize {
        self.set.objects().len()
    }

    pub fn index(&self, owner: Owner) -> usize {
        owner.pick(self.indices[0], self.indices[1])
    }

    pub fn owner(&self, index: usize) -> Option<Owner> {
        [Owner::A, Owner::B].into_iter().find(|&owner| self.index(owner) == index)
    }

    pub fn label(&self, index: usize) -> &Label {
        &self.set.objects()[index].label
    }

    pub fn second_file(&self) -> Option<usize> {
        self.second_file
    }

    pub fn is_in_second_file(&self, index: usize) -> bool {
        self.second_file.is_some_and(|first| index >= first)
    }

    pub fn swapped(&self) -> Self {
        Self { indices: [self.indices[1], self.indices[0]], ..self.clone() }
    }

    /// Each shape changed, given its index.
    pub fn try_map<E>(&self, change: impl Fn(usize, &Body) -> Result<Body, E>) -> Result<Self, E> {
        let changed = |index| Ok(Object { body: change(index, self.stored(index))?, label: self.label(index).clone() });
        let objects = (0..self.count()).map(changed).collect::<Result<_, E>>()?;
        Ok(Self { set: Arc::new(ObjectSet::new(objects)), edits: Arc::default(), ..*self })
    }

    /// Whether the spatial index has it where it is now.
    fn is_as_read(&self, index: usize) -> bool {
        self.owner(index).is_none() && !self.edits.contains_key(&index)
    }

    /// For A and B this may be out of date: the scene has them.
    fn stored(&self, index: usize) -> &Body {
        self.edits.get(&index).unwrap_or(&self.set.objects()[index].body)
    }

    fn store(&mut self, index: usize, body: &Body) {
        if *body == self.set.objects()[index].body {
            Arc::make_mut(&mut self.edits).remove(&index);
        } else {
            Arc::make_mut(&mut self.edits).insert(index, body.clone());
        }
    }
}

impl Scene {
    /// The objects at two indices as the pair, among the rest. `None` unless those are two of them.
    pub fn among(objects: Vec<Object>, indices: [usize; 2], second_file: Option<usize>) -> Option<Self> {
        let [a, b] = indices.map(|index| objects.get(index).map(|object| object.body.clone()));
        let scene = Self::new(a?, b.filter(|_| indices[0] != indices[1])?);
        let is_bare_pair = objects.len() == 2 && objects.iter().all(|object| object.label == Label::default());
        let others = (!is_bare_pair || second_file.is_some()).then(|| SceneObjects {
            set: Arc::new(ObjectSet::new(objects)),
            edits: Arc::default(),
            indices,
            second_file,
        });
        Some(Self { others, ..scene })
    }

    /// With A and B.
    pub fn object_count(&self) -> usize {
        self.others.as_ref().map_or(2, SceneObjects::count)
    }

    /// Where A or B stands among all the shapes.
    pub fn index(&self, owner: Owner) -> usize {
        self.others.as_ref().map_or(owner.pick(0, 1), |others| others.index(owner))
    }

    /// The shape at an index below [`Self::object_count`].
    pub fn body(&self, index: usize) -> &Body {
        match &self.others {
            Some(others) => others.owner(index).map_or_else(|| others.stored(index), |owner| self.shape(owner)),
            None => [&self.a, &self.b][index],
        }
    }

    /// All its shapes in order. A and B are the first two, unless they were picked from among the others.
    pub fn objects(&self) -> Vec<Object> {
        let label = |index| self.others.as_ref().map(|others| others.label(index).clone()).unwrap_or_default();
        (0..self.object_count()).map(|index| Object { body: self.body(index).clone(), label: label(index) }).collect()
    }

    /// The indices and upright boxes of the shapes whose boxes meet this one, A and B included, in no order.
    pub fn near(&self, region: Aabb) -> impl Iterator<Item = (usize, Aabb)> {
        let as_read = self
            .others
            .iter()
            .flat_map(move |others| others.set.near(region).filter(|&(index, _)| others.is_as_read(index)));
        let editable = self.editable().map(|index| (index, self.body(index).bounds()));
        as_read.chain(editable.filter(move |&(_, bounds)| bounds.meets(region)))
    }

    pub fn pair_bounds(&self) -> Aabb {
        self.a.bounds().union(self.b.bounds())
    }

    /// A box around all its shapes, now and as they were read.
    pub fn bounds(&self) -> Aabb {
        let boxes = self.editable().map(|index| self.body(index).bounds());
        boxes.chain(self.others.as_ref().map(|others| others.set.bounds())).fold(Aabb::EMPTY, Aabb::union)
    }

    /// Whether both come from one reading of the same shapes.
    pub fn shares_objects(&self, other: &Self) -> bool {
        self.others.as_ref().zip(other.others.as_ref()).is_some_and(|(p, q)| Arc::ptr_eq(&p.set, &q.set))
    }

    /// Whether they share their shapes, and have each in the same place, whichever two are the pair.
    pub fn has_same_objects(&self, other: &Self) -> bool {
        self.shares_objects(other)
            && self.editable().chain(other.editable()).all(|index| self.body(index) == other.body(index))
    }

    /// Whether it is the other scene with another two of its shapes picked, and no more than that.
    pub fn is_picked_from(&self, other: &Self) -> bool {
        let picked = || other.with_pair(Owner::BOTH.map(|owner| self.index(owner)));
        self.has_same_objects(other) && picked().is_some_and(|picked| picked == *self)
    }

    /// The only shapes that may differ from those that were read.
    fn editable(&self) -> impl Iterator<Item = usize> {
        let edited =
            self.others.iter().flat_map(|others| others.edits.keys().filter(|&&index| others.owner(index).is_none()));
        edited.copied().chain(Owner::BOTH.map(|owner| self.index(owner)))
    }

    /// For the pairs of its shapes that meet.
    pub fn pair_search(&self) -> PairSearch {
        PairSearch::within(self.object_count(), self.others.as_ref().and_then(SceneObjects::second_file))
    }

    /// With the first two that meet as the pair, if a short search finds any.
    pub fn on_first_meeting(self) -> Self {
        let meeting = self.pair_search().next([&self; 2], &mut 40_000);
        meeting.and_then(|found| self.with_pair(found.indices)).unwrap_or(self)
    }

    /// Two other shapes as the pair. The old ones stay as they are now, and what was said of them as a
    /// pair goes. `None` unless the indices are two of its shapes.
    pub fn with_pair(&self, indices: [usize; 2]) -> Option<Self> {
        let mut others = self.others.clone()?;
        if indices[0] == indices[1] || indices.iter().any(|&index| index >= others.count()) {
            return None;
        }
        if indices == others.indices {
            return Some(self.clone());
        }
        for owner in [Owner::A, Owner::B] {
            others.store(others.index(owner), self.shape(owner));
        }
        let [a, b] = indices.map(|index| others.stored(index).clone());
        Some(Self { a, b, expect: None, others: Some(SceneObjects { indices, ..others }), ..self.clone() })
    }
}

impl Shapes for Scene {
    fn body(&self, index: usize) -> &Body {
        self.body(index)
    }

    fn role(&self, index: usize) -> Role {
        self.others.as_ref().map(|others| others.label(index).role).unwrap_or_default()
    }

    fn neighbours(&self, around: &Bounds) -> impl Iterator<Item = usize> {
        let as_read = self
            .others
            .iter()
            .flat_map(|others| others.set.neighbours(around).filter(|&index| others.is_as_read(index)));
        as_read.chain(self.editable().filter(|&index| self.body(index).bounds().meets(around.upright)))
    }
}
