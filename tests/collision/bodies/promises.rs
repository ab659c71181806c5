//! What each query promises about one pair of bodies, held against the oracle.

use super::families::mapped;
use crate::families::unit;
use crate::oracle::{Grown, Number, Point, Region, Truth};
use crate::promises::assert_near;
use satscope::glam::{DVec2, dvec2};
use satscope::{Body, Location, Owner, Relation, Shape};

/// Lengths are right to this much of the pair's largest coordinate or radius.
const TOLERANCE: f64 = 1e-13;

pub struct BodyCase<'a> {
    a: &'a Body,
    b: &'a Body,
    exact: [Grown; 2],
    /// For each pair of pieces, the moves of `b` that make them meet.
    differences: Vec<Grown>,
    pub relation: Relation,
    largest: f64,
    /// The error that a length may have.
    slack: f64,
}

/// A failed assertion names the pair, with every bit of it.
impl Drop for BodyCase<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            for (name, body) in [("a", self.a), ("b", self.b)] {
                let pose = body.core().and_then(Shape::as_rectangle);
                eprintln!("{name}: {pose:?} {:?} radius {:?}", body.corners(), body.radius());
            }
        }
    }
}

impl<'a> BodyCase<'a> {
    pub fn new(a: &'a Body, b: &'a Body) -> Self {
        let exact = [a, b].map(Grown::of);
        let difference = |(of_a, of_b): (&Shape, &Shape)| Grown {
            core: Region::of(of_a.corners()).minus(&Region::of(of_b.corners())),
            radius: &exact[0].radius + &exact[1].radius,
        };
        let differences = piece_pairs(a, b).map(difference).collect();
        let corners = a.corners().iter().chain(b.corners());
        let largest = corners.fold(a.radius().max(b.radius()), |most, at| at.abs().max_element().max(most));
        let relation = exact[0].relation(&exact[1]);
        Self { a, b, exact, differences, relation, largest, slack: TOLERANCE * largest }
    }

    pub fn check_all_at_rest(&self) {
        assert_eq!(self.a.relation(self.b), self.relation);
        assert_eq!(self.b.relation(self.a), self.relation);
        assert_eq!(self.a.contains(self.b), self.exact[0].contains(&self.exact[1]), "a contains b");
        assert_eq!(self.b.contains(self.a), self.exact[1].contains(&self.exact[0]), "b contains a");
        self.check_locations();
        self.check_gap();
        self.check_push();
        self.check_overlap();
        if self.differences.len() == 1 {
            self.check_axes();
            self.check_contacts();
        } else {
            assert!(self.a.axes(self.b).is_empty() && self.a.contacts(self.b).is_empty());
        }
    }

    fn has_radius(&self) -> bool {
        self.a.radius() + self.b.radius() > 0.0
    }

    /// The gap after `b` moves, or minus the depth of the deepest two pieces.
    fn clearance_after(&self, motion: &Point) -> f64 {
        self.differences.iter().map(|difference| difference.signed_distance(motion)).fold(f64::INFINITY, f64::min)
    }

    #[track_caller]
    fn assert_on_outline(&self, body: usize, point: DVec2) {
        assert_near(
            "a point's distance from the outline",
            self.exact[body].signed_distance(&Point::of(point)),
            0.0,
            self.slack,
        );
    }

    fn check_locations(&self) {
        for (own, other, exact) in [(self.a, self.b, &self.exact[0]), (self.b, self.a, &self.exact[1])] {
            let rim = own.corners()[0] + dvec2(0.6, 0.8) * own.radius();
            for &point in other
                .corners()
                .iter()
                .chain([&rim])
                .filter(|point| point.abs().min_element() >= 1e-100 || point.x * point.y == 0.0)
            {
                assert_eq!(own.locate(point), exact.locate(&Point::of(point)), "{point}");
            }
        }
        let hits = self.a.vertex_hits(self.b);
        let with_corners = [self.a, self.b].into_iter().filter(|body| body.radius() == 0.0);
        assert_eq!(hits.len(), with_corners.map(|body| body.corners().len()).sum::<usize>());
        for hit in hits {
            assert_eq!(hit.location, self.exact[usize::from(hit.owner == Owner::A)].locate(&Point::of(hit.point)));
        }
        let crossings = if self.has_radius() { 0 } else { self.exact[0].core.crossings(&self.exact[1].core).len() };
        assert_eq!(self.a.crossings(self.b).len(), crossings);
    }

    fn check_gap(&self) {
        let gap = self.a.gap(self.b);
        assert_eq!(gap.is_some(), self.relation == Relation::Apart);
        let depth = self.a.push(self.b).unwrap().map_or(0.0, |push| push.depth);
        let margin = gap.map_or(depth, |gap| gap.distance);
        assert_eq!(self.a.within_rounding(self.b), margin <= 8.0 * f64::EPSILON * self.largest);
        let Some(gap) = gap else { return };
        assert!(gap.distance > 0.0);
        assert_near("the distance", gap.distance, self.exact[0].clearance(&self.exact[1]), self.slack);
        assert_near("the closest points' distance", gap.on_a.distance(gap.on_b), gap.distance, self.slack);
        self.assert_on_outline(0, gap.on_a);
        self.assert_on_outline(1, gap.on_b);
    }

    pub fn check_push(&self) {
        let push = self.a.push(self.b).unwrap();
        assert_eq!(push.is_some(), self.relation == Relation::Overlapping);
        let Some(push) = push else { return };
        assert!(push.depth > 0.0);
        assert_near("the direction's length", push.direction.length(), 1.0, 1e-15);
        let motion = Point::of(push.vector());
        assert_near("the clearance after the push", self.clearance_after(&motion), 0.0, self.slack);
        assert_near("the depth the other way", self.b.push(self.a).unwrap().unwrap().depth, push.depth, self.slack);
        if self.differences.len() == 1 {
            return assert_near("the depth", push.depth, -self.clearance_after(&Point::origin()), self.slack);
        }
        // The pieces alone would not notice a point or a segment that is left on a seam.
        for (own, other, motion) in [(1, 0, motion.clone()), (0, 1, &Point::origin() - &motion)] {
            for side in &self.exact[own].core.sides {
                for part in [0.0, 0.3, 0.5, 0.8] {
                    let point = &side.at(&Number::of(part)) + &motion;
                    assert!(self.exact[other].signed_distance(&point) >= -self.slack, "{push:?} leaves a point inside");
                }
            }
        }
        self.check_no_shorter_push(push.depth);
    }

    /// Tries moves all round, and those from corner to corner, which find the slots that fit exactly.
    /// It relies on `gap` and `relation`, which are held against the oracle on their own.
    fn check_no_shorter_push(&self, depth: f64) {
        let all_round = (0..120).map(|step| unit(f64::from(step) * 3.0) * depth * [0.999, 0.9, 0.5][step as usize % 3]);
        let to_corners = self.a.corners().iter().flat_map(|&to| self.b.corners().iter().map(move |&from| to - from));
        let along_axes = to_corners.flat_map(|motion| [motion, motion * DVec2::X, motion * DVec2::Y]);
        for motion in all_round.chain(along_axes).filter(|motion| motion.length() < depth - self.slack) {
            let Ok(moved) = self.b.translated(motion) else { continue };
            let is_exact =
                |(&from, &to): (&DVec2, &DVec2)| (&Point::of(from) + &Point::of(motion)).order(&Point::of(to)).is_eq();
            if self.b.corners().iter().zip(moved.corners()).all(is_exact) {
                assert_eq!(self.a.relation(&moved), Relation::Overlapping, "{motion} is shorter than {depth}");
            } else {
                let allowed = self.slack + 2e-100;
                assert!(
                    self.a.gap(&moved).is_none_or(|gap| gap.distance <= allowed),
                    "{motion} is shorter than {depth}"
                );
            }
        }
    }

    fn check_overlap(&self) {
        let shared = self.a.overlap(self.b);
        assert!((0.0..=1.0).contains(&shared.iou) && shared.area >= 0.0, "{shared:?}");
        for &point in &shared.points {
            assert!(self.exact.iter().all(|body| body.signed_distance(&Point::of(point)) <= self.slack), "{shared:?}");
        }
        if self.relation != Relation::Overlapping {
            let must_have_points = self.relation == Relation::Touching && self.differences.len() == 1;
            assert!(shared.area == 0.0 && (!must_have_points || !shared.points.is_empty()), "{shared:?}");
            return;
        }
        let perimeter = |body: &Grown| body.core.perimeter() + std::f64::consts::TAU * body.radius.rounded();
        let slack = self.slack * perimeter(&self.exact[0]).min(perimeter(&self.exact[1]));
        if self.has_radius() {
            self.check_curved_area(shared.area, slack);
        } else {
            let area = piece_pairs(self.a, self.b).map(|(a, b)| Truth::of(a, b).shared_area()).sum();
            assert_near("the area", shared.area, area, slack);
        }
        if shared.points.len() > 2 {
            assert_near("the polygon's area", Region::of(&shared.points).area(), shared.area, slack);
        }
        let union = self.a.area() + self.b.area() - shared.area;
        assert_near("the IoU times the union", shared.iou * union, shared.area, 4.0 * slack + 1e-15 * shared.area);
    }

    /// Polygons just inside the bodies give the first digits. The rest must survive a quarter turn,
    /// after which the area is summed over quite different strips.
    fn check_curved_area(&self, area: f64, slack: f64) {
        if self.largest > 1e29 || self.largest < 1e-90 {
            return;
        }
        let turned = [self.a, self.b].map(|body| mapped(body, 1.0, DVec2::perp));
        assert_near("the area after a turn", turned[1].overlap(&turned[0]).area, area, slack);
        let inscribed = [self.a, self.b].map(|body| {
            let Body::Round(round) = body else { return body.clone() };
            let on_rim = |step: i32| {
                let direction = unit(f64::from(step) * 1.5);
                let ahead = |p: &&DVec2, q: &&DVec2| (**p - **q).dot(direction).total_cmp(&0.0);
                *body.corners().iter().max_by(ahead).unwrap() + direction * round.radius()
            };
            let points: Vec<DVec2> = (0..240).map(on_rim).chain(body.corners().iter().copied()).collect();
            Shape::hull_of(&points).unwrap().into()
        });
        let left_out = self.a.area() - inscribed[0].area() + self.b.area() - inscribed[1].area();
        let least = inscribed[0].overlap(&inscribed[1]).area;
        let slack = slack + 1e-13 * self.largest * self.largest;
        assert!(
            least - slack <= area && area <= least + left_out + slack,
            "the area is {area}, not just above {least}"
        );
    }

    fn check_axes(&self) {
        let axes = self.a.axes(self.b);
        let widest = axes.iter().map(|axis| axis.separation).fold(f64::NEG_INFINITY, f64::max);
        assert_eq!(
            (widest > 0.0, widest >= 0.0),
            (self.relation == Relation::Apart, self.relation != Relation::Overlapping)
        );
        assert_near("the largest separation", widest, self.clearance_after(&Point::origin()), self.slack + 3e-100);
        for axis in &axes {
            for (body, interval) in [(self.a, axis.a), (self.b, axis.b)] {
                let dots = body.corners().iter().map(|corner| corner.dot(axis.direction));
                assert_near(
                    "an interval's end",
                    interval.max,
                    dots.fold(f64::MIN, f64::max) + body.radius(),
                    self.slack,
                );
            }
            let plain = (axis.b.min - axis.a.max).max(axis.a.min - axis.b.max);
            assert_near("a separation", axis.separation, plain, self.slack + 3e-100);
        }
        let joins: Vec<[DVec2; 2]> = axes.iter().filter_map(|axis| axis.joins).collect();
        let difference = &self.differences[0].core;
        // The nearest points are two corners when the origin is in the region of a corner of the difference.
        let is_nearest = |corner: &&Point| {
            difference.corners().all(|other| other.order(corner).is_eq() || (other - corner).dot(corner).sign() > 0)
        };
        match difference.corners().find(is_nearest) {
            Some(corner) => {
                let [[of_a, of_b]] = joins[..] else { panic!("no one extra axis in {axes:?}") };
                assert!((&Point::of(of_a) - &Point::of(of_b)).order(corner).is_eq(), "{axes:?}");
            }
            None => {
                let pose = |body: &Body| body.core().and_then(Shape::as_rectangle);
                let is_bent =
                    |body: &Body| pose(body).is_some_and(|pose| pose.size.min_element() < 1e-6 * self.largest + 1e-90);
                assert!(joins.is_empty() || is_bent(self.a) || is_bent(self.b), "{axes:?}");
            }
        }
    }

    pub fn check_contacts(&self) {
        let contacts = self.a.contacts(self.b);
        assert!(contacts.len() <= 2 && contacts.is_empty() == (self.relation == Relation::Apart), "{contacts:?}");
        let push = self.a.push(self.b).unwrap();
        for (index, contact) in contacts.iter().enumerate() {
            let depth = push.map_or(0.0, |push| push.depth);
            assert!(if index == 0 { contact.depth == depth } else { (0.0..=depth).contains(&contact.depth) });
            assert!(push.is_none_or(|push| push.direction == contact.normal));
            let error = (contact.on_a - contact.normal * contact.depth).distance(contact.on_b);
            assert_near("a contact's error along the normal", error, 0.0, self.slack);
            for (body, point) in [contact.on_a, contact.on_b].into_iter().enumerate() {
                if index == 0 || self.exact[body].radius.sign() == 0 {
                    self.assert_on_outline(body, point);
                } else {
                    assert!(self.exact[body].signed_distance(&Point::of(point)) <= self.slack, "{contacts:?}");
                }
            }
        }
    }

    pub fn check_first_contact(&self, motion: DVec2) {
        let contact = self.a.first_contact(self.b, motion).unwrap();
        if self.relation.meets() {
            return assert_eq!(contact.map(|contact| (contact.time, contact.normal)), Some((0.0, None)));
        }
        let swept = |motion: Point| {
            let piece = move |piece: &Shape| {
                Grown { core: Region::of(piece.corners()), radius: self.exact[1].radius.clone() }.swept(&motion)
            };
            self.b.pieces().iter().map(piece)
        };
        let meets = swept(Point::of(motion)).any(|path| self.exact[0].relation(&path).meets());
        assert_eq!(contact.is_some(), meets, "on {motion}");
        let Some(contact) = contact else { return };
        assert!((0.0..=1.0).contains(&contact.time), "{contact:?} on {motion}");
        let at = |time: f64| Point::of(motion).times(&Number::of(time));
        assert_near("the clearance at the contact", self.clearance_after(&at(contact.time)), 0.0, self.slack);
        let is_clear_before = swept(at(contact.time * (1.0 - 1e-8))).all(|path| !self.exact[0].relation(&path).meets());
        assert!(is_clear_before, "{contact:?} on {motion} is late");
        // A step along the normal leaves the pieces that met by as much.
        let (normal, step) = (contact.normal.unwrap(), 1e-3 * self.largest);
        let stepped = &at(contact.time) + &Point::of(normal * step);
        let leaves = |pair: &Grown| {
            pair.locate(&stepped) == Location::Outside && (pair.signed_distance(&stepped) - step).abs() <= 1e-6 * step
        };
        assert!(self.differences.iter().any(leaves), "{contact:?} on {motion} has the wrong normal");
    }
}

fn piece_pairs<'a>(a: &'a Body, b: &'a Body) -> impl Iterator<Item = (&'a Shape, &'a Shape)> {
    a.pieces().iter().flat_map(|of_a| b.pieces().iter().map(move |of_b| (of_a, of_b)))
}
