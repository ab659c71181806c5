//! A tree of bounding volumes, which finds the few shapes that may meet a given one.

use crate::Body;
use crate::geometry::Aabb;
use glam::{DVec2, Vec2Swizzles};
use std::ops::Range;

const LEAF_SIZE: usize = 8;
/// A tilted box grows by this share of its coordinates, which is far more than rounding takes in making or testing it.
const PADDING: f64 = 1e-13;

/// Two boxes round the same shapes. The tilted one tells long diagonal shapes apart, whose upright boxes all meet.
///
/// The bounds of shapes that meet always meet too, and the verdict is left to the exact test. The sides of the
/// upright box are each rounded once, and rounding keeps order.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub upright: Aabb,
    center: DVec2,
    /// The unit vector along the tilted box.
    axis: DVec2,
    half: DVec2,
}

impl Bounds {
    /// The bounds of a body, grown by a margin.
    pub fn of(body: &Body, margin: f64) -> Self {
        let corners = body.corners();
        let farthest = |from: DVec2| {
            let by_distance = |p: &&DVec2, q: &&DVec2| p.distance_squared(from).total_cmp(&q.distance_squared(from));
            corners.iter().max_by(by_distance).map_or(from, |&corner| corner)
        };
        let end = farthest(corners[0]);
        let axis = (farthest(end) - end).normalize_or(DVec2::X);
        let reach = DVec2::splat(body.radius() + margin);
        Self::around(body.bounds().grown(margin), axis, corners.iter().map(|&corner| (corner, reach)))
    }

    /// The bounds of several others. The tilted box is aligned with the longest.
    fn of_all(parts: &[(Self, usize)]) -> Self {
        let (mut upright, mut longest) = (Aabb::EMPTY, &parts[0].0);
        for (part, _) in parts {
            upright = upright.union(part.upright);
            longest = if part.half.x > longest.half.x { part } else { longest };
        }
        Self::around(upright, longest.axis, parts.iter().map(|(part, _)| (part.center, part.reach(longest.axis))))
    }

    /// From points, each with how far it reaches along the axis and across it.
    fn around(upright: Aabb, axis: DVec2, parts: impl Iterator<Item = (DVec2, DVec2)>) -> Self {
        let (mut low, mut high) = (DVec2::INFINITY, DVec2::NEG_INFINITY);
        for (point, reach) in parts {
            (low, high) = (low.min(in_frame(axis, point) - reach), high.max(in_frame(axis, point) + reach));
        }
        let padding = PADDING * low.abs().max(high.abs()).max_element();
        Self { upright, center: axis.rotate(low.midpoint(high)), axis, half: (high - low) / 2.0 + padding }
    }

    /// From the tilted box's centre, along a unit vector and across it.
    fn reach(&self, axis: DVec2) -> DVec2 {
        let turn = in_frame(axis, self.axis).abs();
        self.half * turn.x + self.half.yx() * turn.y
    }

    pub fn meets(&self, other: &Self) -> bool {
        let has_no_gap = |own: &Self, other: &Self| {
            in_frame(own.axis, other.center - own.center).abs().cmple(own.half + other.reach(own.axis)).all()
        };
        self.upright.meets(other.upright) && has_no_gap(self, other) && has_no_gap(other, self)
    }
}

fn in_frame(axis: DVec2, vector: DVec2) -> DVec2 {
    DVec2::new(axis.dot(vector), axis.perp_dot(vector))
}

#[derive(Debug)]
pub struct BoundsTree {
    /// Each with its index as it was given.
    items: Vec<(Bounds, usize)>,
    /// Each node is followed by those below it.
    nodes: Vec<Node>,
}

#[derive(Debug)]
struct Node {
    bounds: Bounds,
    /// Empty unless it is a leaf.
    items: Range<usize>,
    /// The first node that is not below this one.
    next: usize,
}

impl BoundsTree {
    pub fn new(items: impl Iterator<Item = Bounds>) -> Self {
        let mut tree = Self { items: items.zip(0..).collect(), nodes: Vec::new() };
        if !tree.items.is_empty() {
            tree.add_node(0..tree.items.len());
        }
        tree
    }

    fn add_node(&mut self, range: Range<usize>) {
        let (node, items) = (self.nodes.len(), &mut self.items[range.clone()]);
        let bounds = Bounds::of_all(items);
        let is_leaf = items.len() <= LEAF_SIZE;
        self.nodes.push(Node { bounds, items: if is_leaf { range.clone() } else { 0..0 }, next: 0 });
        if !is_leaf {
            let (normal, half) = (splitting_normal(&bounds, items), items.len() / 2);
            items.select_nth_unstable_by(half, |(p, _), (q, _)| normal.dot(p.center).total_cmp(&normal.dot(q.center)));
            self.add_node(range.start..range.start + half);
            self.add_node(range.start + half..range.end);
        }
        self.nodes[node].next = self.nodes.len();
    }

    /// The upright box round them all.
    pub fn upright(&self) -> Aabb {
        self.nodes.first().map_or(Aabb::EMPTY, |root| root.bounds.upright)
    }

    /// The items whose bounds pass a test, in no order. If a box passes, so must any that contains it.
    pub fn search(&self, test: impl Fn(&Bounds) -> bool + Copy) -> impl Iterator<Item = &(Bounds, usize)> {
        let mut next = 0;
        let reached = std::iter::from_fn(move || {
            loop {
                let node = self.nodes.get(next)?;
                let passes = test(&node.bounds);
                next = if passes { next + 1 } else { node.next };
                if passes && !node.items.is_empty() {
                    return Some(&self.items[node.items.clone()]);
                }
            }
        });
        reached.flatten().filter(move |(bounds, _)| test(bounds))
    }
}

/// Of x, y and the tilted box's two axes, the one along which the most items would fit side by side.
fn splitting_normal(all: &Bounds, items: &[(Bounds, usize)]) -> DVec2 {
    let sample = items.iter().step_by(items.len().div_ceil(16));
    let candidates = [(DVec2::X, all.upright.size() / 2.0), (all.axis, all.half)].map(|(axis, half)| {
        // Points are taken to have the size of the padding, so that the longer side is split.
        let sizes = sample.clone().map(|(item, _)| item.reach(axis)).sum::<DVec2>() + PADDING * all.half.element_sum();
        let room = half / sizes;
        if room.x > room.y { (room.x, axis) } else { (room.y, axis.perp()) }
    });
    // Upright splits keep upright boxes tight too, so the other must be far better.
    if candidates[1].0 > 2.0 * candidates[0].0 { candidates[1].1 } else { candidates[0].1 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Shape;
    use std::cell::Cell;

    #[test]
    fn bodies_that_only_touch_are_found_at_any_scale_and_distance() {
        let rng = &mut fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let scale = 10.0_f64.powi(rng.i32(-90..=12));
            let (origin, along) = (DVec2::splat(scale * 10.0_f64.powi(rng.i32(0..16))), DVec2::from_angle(rng.f64()));
            let mut point = |index| origin + along.rotate(DVec2::new(f64::from(index), 1e-9 * rng.f64())) * scale;
            let points = Vec::from_iter((0..40).map(&mut point));
            let chain = Vec::from_iter(points.windows(2).map(|ends| Body::polygon(ends).unwrap()));
            let tree = BoundsTree::new(chain.iter().map(|body| Bounds::of(body, 0.0)));
            for body in &chain {
                let around = Bounds::of(body, 0.0);
                let found = Vec::from_iter(tree.search(|bounds| bounds.meets(&around)).map(|&(_, index)| index));
                let mut meeting = (0..chain.len()).filter(|&index| chain[index].relation(body).meets());
                assert!(meeting.all(|index| found.contains(&index)), "{body:?}");
            }
        }
    }

    #[test]
    fn a_long_diagonal_among_many_takes_few_tests() {
        for (degrees, stagger) in [(45.0, 0.0), (30.0, 5_000.0), (-10.0, 50_000.0)] {
            let (rng, along) = (&mut fastrand::Rng::with_seed(1), crate::geometry::direction(degrees));
            let stick = |index| {
                let center = along.rotate(DVec2::new(stagger * rng.f64(), 3.0 * f64::from(index)));
                Bounds::of(&Shape::rectangle(center, DVec2::new(1e5, 1.0), degrees).unwrap().into(), 0.0)
            };
            let (sticks, tests) = (Vec::from_iter((0..4_000).map(stick)), &Cell::new(0));
            let tree = BoundsTree::new(sticks.iter().copied());
            for stick in &sticks {
                let test = |bounds: &Bounds| (tests.update(|count| count + 1), bounds.meets(stick)).1;
                assert_eq!(tree.search(test).count(), 1);
            }
            assert!(tests.get() < 60 * sticks.len(), "{} tests at {degrees} degrees", tests.get());
        }
    }
}
