//! What each query promises about one pair, held against the oracle.

use crate::oracle::{Number, Point, Region, Segment, Truth};
use satscope::glam::DVec2;
use satscope::{Owner, Relation, Shape};

/// Lengths are right to this much of the pair's largest coordinate.
const TOLERANCE: f64 = 1e-13;
/// Coordinates under this count as zero.
const SMALLEST: f64 = 1e-100;

pub struct Case<'a> {
    a: &'a Shape,
    b: &'a Shape,
    pub truth: Truth,
    /// The error that a length may have.
    pub slack: f64,
}

#[track_caller]
pub fn assert_near(what: &str, got: f64, want: f64, slack: f64) {
    assert!((got - want).abs() <= slack, "{what} is {got:e}, not {want:e} to within {slack:e}");
}

fn sign(value: f64) -> i32 {
    i32::from(value > 0.0) - i32::from(value < 0.0)
}

fn shadow(shape: &Shape, direction: DVec2) -> [f64; 2] {
    let dots = shape.corners().iter().map(|corner| corner.dot(direction));
    [dots.clone().fold(f64::INFINITY, f64::min), dots.fold(f64::NEG_INFINITY, f64::max)]
}

/// A failed assertion names the pair, with every bit of it.
impl Drop for Case<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            for (name, shape) in [("a", self.a), ("b", self.b)] {
                eprintln!("{name}: {:?} {:?}", shape.as_rectangle(), shape.corners());
            }
        }
    }
}

impl<'a> Case<'a> {
    pub fn new(a: &'a Shape, b: &'a Shape) -> Self {
        let largest = a.corners().iter().chain(b.corners()).fold(0.0, |most, at| at.abs().max_element().max(most));
        Self { a, b, truth: Truth::of(a, b), slack: TOLERANCE * largest }
    }

    pub fn check_all_at_rest(&self) {
        assert_eq!(satscope::relation(self.a, self.b), self.truth.relation);
        assert_eq!(satscope::relation(self.b, self.a), self.truth.relation);
        self.check_shapes();
        self.check_axes();
        self.check_gap();
        self.check_push();
        self.check_overlap();
        self.check_crossings();
        self.check_vertex_hits();
    }

    fn shapes(&self) -> [(Owner, &Shape, &Region); 2] {
        [(Owner::A, self.a, &self.truth.a), (Owner::B, self.b, &self.truth.b)]
    }

    fn check_shapes(&self) {
        for (_, shape, region) in self.shapes() {
            assert_eq!(shape.area() > 0.0, region.sides.len() > 2);
            assert_near("a shape's area", shape.area(), region.area(), self.slack * region.perimeter());
            if shape.as_rectangle().is_none() {
                let mut hull = region.rounded_corners();
                let first = hull.iter().position(|&corner| corner == shape.corners()[0]).expect("a hull corner");
                hull.rotate_left(first);
                assert_eq!(shape.corners(), hull);
            }
        }
    }

    fn check_axes(&self) {
        let axes = satscope::axes(self.a, self.b);
        // Flushing a coordinate to zero turns a rectangle's edge away from the axis of its pose.
        let has_rectangle = self.a.as_rectangle().or(self.b.as_rectangle()).is_some();
        let slack = self.slack + if has_rectangle { 3.0 * SMALLEST } else { 0.0 };
        for axis in &axes {
            assert_near("an axis's length", axis.direction.length(), 1.0, 1e-15);
            let (on_a, on_b) = (shadow(self.a, axis.direction), shadow(self.b, axis.direction));
            assert_eq!([[axis.a.min, axis.a.max], [axis.b.min, axis.b.max]], [on_a, on_b]);
            assert_near("a separation", axis.separation, (on_b[0] - on_a[1]).max(on_a[0] - on_b[1]), slack);
        }
        let widest = axes.iter().map(|axis| axis.separation).fold(f64::NEG_INFINITY, f64::max);
        let by_sign = [Relation::Overlapping, Relation::Touching, Relation::Apart][(sign(widest) + 1) as usize];
        assert_eq!(by_sign, self.truth.relation, "the widest separation is {widest:e}");
        if by_sign == Relation::Overlapping {
            assert_near("the widest separation", widest, -self.truth.clearance, slack);
        }
        assert!(axes.is_sorted_by_key(|axis| axis.owner == Owner::B));
        for (owner, shape, region) in self.shapes() {
            let own: Vec<_> = axes.iter().filter(|axis| axis.owner == owner).collect();
            assert!(own.iter().all(|axis| axis.edge < shape.corners().len()));
            if let Some(pose) = shape.as_rectangle() {
                let x_axis = DVec2::from_angle((pose.angle % 360.0).to_radians());
                assert_eq!(own.len(), 2);
                assert!(own[0].direction.abs_diff_eq(x_axis, 1e-14) && own[1].direction == own[0].direction.perp());
            } else if region.sides.len() > 1 {
                for along in region.sides.iter().map(|side| side.vector.rounded().normalize()) {
                    assert!(own.iter().any(|axis| axis.direction.dot(along).abs() < 1e-9), "an edge has no axis");
                }
            }
        }
    }

    fn check_gap(&self) {
        let gap = satscope::gap(self.a, self.b);
        assert_eq!(gap.is_some(), self.truth.relation == Relation::Apart);
        let Some(gap) = gap else { return };
        assert!(gap.distance > 0.0);
        assert_near("the distance", gap.distance, self.truth.clearance, self.slack);
        assert_near("the way between the closest points", gap.on_a.distance(gap.on_b), gap.distance, self.slack);
        for (point, region) in [(gap.on_a, &self.truth.a), (gap.on_b, &self.truth.b)] {
            assert_near("a closest point's offset", region.distance_to_boundary(&Point::of(point)), 0.0, self.slack);
        }
    }

    fn check_push(&self) {
        let push = satscope::push(self.a, self.b);
        assert_eq!(push.is_some(), self.truth.relation == Relation::Overlapping);
        let Some(push) = push else { return };
        assert!(push.depth > 0.0);
        assert_near("the depth", push.depth, self.truth.clearance, self.slack);
        assert_near("the direction's length", push.direction.length(), 1.0, 1e-15);
        let shortfall = self.truth.difference.distance_to_boundary(&Point::of(push.vector()));
        assert_near("what the push leaves", shortfall, 0.0, self.slack);
    }

    fn check_overlap(&self) {
        let overlap = satscope::overlap(self.a, self.b);
        let Some(shared) = &self.truth.shared else { return assert_eq!(overlap, satscope::Overlap::default()) };
        let (area, corners) = (self.truth.shared_area(), shared.rounded_corners());
        let area_slack =
            if area > 0.0 { self.slack * self.truth.a.perimeter().min(self.truth.b.perimeter()) } else { 0.0 };
        let union = self.truth.a.area() + self.truth.b.area() - area;
        assert!(overlap.area >= 0.0 && (0.0..=1.0).contains(&overlap.iou), "{overlap:?}");
        assert_near("the shared area", overlap.area, area, area_slack);
        assert_near("IoU times the union", overlap.iou * union, area, 4.0 * area_slack);
        assert!(union > 0.0 || overlap.iou == 0.0);
        if self.truth.relation == Relation::Touching {
            assert_eq!(overlap.points.len(), corners.len());
            assert!(corners.iter().all(|corner| overlap.points.contains(corner)), "{overlap:?}");
        }
        self.assert_all_near(&overlap.points, shared);
        self.assert_all_near(&corners, &Region::of(&overlap.points));
        let fan = overlap.points.windows(2).map(|pair| (pair[0] - overlap.points[0]).perp_dot(pair[1] - pair[0]));
        let winding_slack = self.slack * (shared.perimeter() + self.slack);
        assert_near("the area counter-clockwise", fan.sum::<f64>() / 2.0, area, winding_slack);
    }

    #[track_caller]
    fn assert_all_near(&self, points: &[DVec2], region: &Region) {
        let corners = region.rounded_corners();
        for point in points.iter().filter(|point| !corners.iter().any(|corner| corner.distance(**point) <= self.slack))
        {
            assert_near("a shared point's offset", region.distance(&Point::of(*point)), 0.0, self.slack);
        }
    }

    fn check_crossings(&self) {
        let got = satscope::crossings(self.a, self.b);
        let want: Vec<DVec2> = self.truth.crossings.iter().map(Point::rounded).collect();
        assert_eq!(got.len(), want.len(), "the number of crossings");
        for (these, those) in [(&got, &want), (&want, &got)] {
            let is_matched = |point: &DVec2| those.iter().any(|other| other.distance(*point) <= self.slack);
            assert!(these.iter().all(is_matched), "the crossings are {got:?}, not {want:?}");
        }
    }

    fn check_vertex_hits(&self) {
        let mut hits = satscope::vertex_hits(self.a, self.b).into_iter();
        let [a, b] = self.shapes();
        for ((owner, own, _), (_, other, region)) in [(a, b), (b, a)] {
            let ends: Vec<Point> = other.corners().iter().copied().map(Point::of).collect();
            let edges: Vec<_> =
                (0..ends.len()).map(|at| Segment::new(&ends[at], &ends[(at + 1) % ends.len()])).collect();
            let mut is_contained = true;
            for (index, &corner) in own.corners().iter().enumerate() {
                let (hit, point) = (hits.next().expect("a hit for each corner"), Point::of(corner));
                assert_eq!((hit.owner, hit.index, hit.point, hit.crosses.len()), (owner, index, corner, edges.len()));
                assert_eq!([hit.location, satscope::locate(corner, other)], [region.locate(&point); 2]);
                is_contained &= region.holds(&point);
                // Of a large polygon, each corner takes its own sample of the edges.
                let stride = edges.len().div_ceil(16);
                for (edge, &cross) in edges.iter().zip(&hit.crosses).skip(index % stride).step_by(stride) {
                    let want = edge.turn(&point).rounded();
                    assert_near("a cross product", cross, want, 1e-14 * want.abs());
                }
            }
            assert_eq!(satscope::contains(other, own), is_contained);
        }
        assert_eq!(hits.next(), None);
    }

    pub fn check_first_contact(&self, motion: DVec2) {
        let contact = satscope::first_contact(self.a, self.b, motion).unwrap();
        let motion = motion.map(|value| if value.abs() < SMALLEST { 0.0 } else { value });
        let want = self.truth.first_contact(motion);
        assert_eq!(contact.is_some(), want.is_some(), "{contact:?} on moving by {motion:?}");
        let (Some(contact), Some(time)) = (contact, want) else { return };
        assert!((0.0..=1.0).contains(&contact.time));
        assert_near(&format!("the time on moving by {motion:?}"), contact.time, time, TOLERANCE * time);
        assert_eq!(contact.normal.is_none(), self.truth.relation.meets());
        let Some(normal) = contact.normal else { return };
        assert_near("the normal's length", normal.length(), 1.0, 1e-15);
        let travel = Point::of(motion).times(&Number::of(time)).rounded();
        let opening = shadow(self.b, normal)[0] + travel.dot(normal) - shadow(self.a, normal)[1];
        assert_near("the opening along the normal", opening, 0.0, self.slack);
    }
}
