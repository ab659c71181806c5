//! The true answers, in rational arithmetic and with no separating axis.
//!
//! Two shapes meet when their Minkowski difference holds the origin. What they share is the hull of
//! their crossings and of the corners that each holds of the other.

mod grown;
mod number;
mod point;
mod region;

pub use grown::Grown;
pub use number::Number;
pub use point::{Point, Segment};
pub use region::Region;
use satscope::glam::DVec2;
use satscope::{Location, Relation, Shape};

pub struct Truth {
    pub a: Region,
    pub b: Region,
    pub difference: Region,
    pub relation: Relation,
    /// The distance where they are apart, and the depth where they overlap.
    pub clearance: f64,
    pub crossings: Vec<Point>,
    pub shared: Option<Region>,
}

impl Truth {
    pub fn of(a: &Shape, b: &Shape) -> Self {
        let (a, b) = (Region::of(a.corners()), Region::of(b.corners()));
        let difference = a.minus(&b);
        let relation = match difference.locate(&Point::origin()) {
            Location::Inside => Relation::Overlapping,
            Location::Boundary => Relation::Touching,
            Location::Outside => Relation::Apart,
        };
        let crossings = a.crossings(&b);
        let held = a.corners().filter(|corner| b.holds(corner)).chain(b.corners().filter(|corner| a.holds(corner)));
        let shared: Vec<Point> = held.chain(&crossings).cloned().collect();
        assert_eq!(shared.is_empty(), relation == Relation::Apart, "the oracle's two methods disagree");
        let shared = relation.meets().then(|| Region::around(shared));
        let clearance = difference.distance_to_boundary(&Point::origin());
        Self { a, b, difference, relation, clearance, crossings, shared }
    }

    pub fn shared_area(&self) -> f64 {
        let has_area = self.relation == Relation::Overlapping && self.a.sides.len() > 2 && self.b.sides.len() > 2;
        self.shared.as_ref().filter(|_| has_area).map_or(0.0, Region::area)
    }

    pub fn first_contact(&self, motion: DVec2) -> Option<f64> {
        if self.relation.meets() {
            return Some(0.0);
        }
        self.difference.entry(&Segment::new(&Point::origin(), &Point::of(motion)))
    }
}
