//! The true answers for round and concave shapes, from their outlines alone and with no pieces.

use super::{Number, Point, Region, Segment};
use satscope::{Body, Location, Relation};

/// A simple polygon, a segment or a point, grown by a radius.
pub struct Grown {
    pub core: Region,
    pub radius: Number,
}

impl Grown {
    pub fn of(body: &Body) -> Self {
        let core = if body.core().is_some() { Region::of(body.corners()) } else { Region::through(body.corners()) };
        Self { core, radius: Number::of(body.radius()) }
    }

    pub fn relation(&self, other: &Self) -> Relation {
        let (a, b, reach) = (&self.core, &other.core, &self.radius + &other.radius);
        if !cores_meet(a, b) {
            return [Relation::Overlapping, Relation::Touching, Relation::Apart]
                [(compare_gap(a, b, &reach) + 1) as usize];
        }
        let enters = |own: &Region, other: &Region| {
            let places = outline_locations(own, other);
            let is_the_same =
                own.sides.len() > 2 && other.sides.len() > 2 && places.iter().all(|&at| at == Location::Boundary);
            is_the_same || places.contains(&Location::Inside)
        };
        let overlaps = reach.sign() > 0 || !a.crossings(b).is_empty() || enters(a, b) || enters(b, a);
        if overlaps { Relation::Overlapping } else { Relation::Touching }
    }

    /// The distance between the cores less the radii, which is the gap where that is above zero.
    pub fn clearance(&self, other: &Self) -> f64 {
        let one_way = |own: &Region, other: &Region| {
            own.corners().map(|corner| other.distance_to_boundary(corner)).fold(f64::INFINITY, f64::min)
        };
        let (a, b) = (&self.core, &other.core);
        let distance = if cores_meet(a, b) { 0.0 } else { one_way(a, b).min(one_way(b, a)) };
        distance - (&self.radius + &other.radius).rounded()
    }

    /// Below zero inside.
    pub fn signed_distance(&self, point: &Point) -> f64 {
        let side = if self.core.holds(point) { -1.0 } else { 1.0 };
        side * self.core.distance_to_boundary(point) - self.radius.rounded()
    }

    pub fn locate(&self, point: &Point) -> Location {
        match self.core.locate(point) {
            location if self.radius.sign() == 0 => location,
            Location::Inside | Location::Boundary => Location::Inside,
            Location::Outside => {
                let least =
                    self.core.sides.iter().map(|side| side.compare_distance(point, &self.radius)).min().unwrap();
                [Location::Inside, Location::Boundary, Location::Outside][(least + 1) as usize]
            }
        }
    }

    pub fn contains(&self, inner: &Self) -> bool {
        let spare = &self.radius - &inner.radius;
        if spare.sign() > 0 {
            let is_near =
                |corner: &Point| self.core.sides.iter().any(|side| side.compare_distance(corner, &spare) <= 0);
            return inner.core.corners().all(|corner| self.core.holds(corner) || is_near(corner));
        }
        self.core.crossings(&inner.core).is_empty()
            && !outline_locations(&inner.core, &self.core).contains(&Location::Outside)
            && compare_gap(&self.core, &inner.core, &(&inner.radius - &self.radius)) >= 0
    }

    /// All that a convex shape passes through on a motion.
    pub fn swept(&self, motion: &Point) -> Self {
        let corners = self.core.corners().flat_map(|corner| [corner.clone(), corner + motion]).collect();
        Self { core: Region::around(corners), radius: self.radius.clone() }
    }
}

fn cores_meet(a: &Region, b: &Region) -> bool {
    a.corners().any(|corner| b.holds(corner)) || b.corners().any(|corner| a.holds(corner)) || !a.crossings(b).is_empty()
}

/// The sign of the distance between two outlines that do not cross, less a length.
fn compare_gap(a: &Region, b: &Region, length: &Number) -> i32 {
    let one_way = |own: &Region, other: &Region| {
        own.corners()
            .flat_map(|corner| other.sides.iter().map(|side| side.compare_distance(corner, length)))
            .min()
            .unwrap()
    };
    one_way(a, b).min(one_way(b, a))
}

/// Where the parts of an outline lie against another that it does not cross. Cut at the other's
/// corners, each part lies wholly as its middle does.
fn outline_locations(own: &Region, other: &Region) -> Vec<Location> {
    let middles = |side: &Segment| {
        let mut cuts: Vec<&Point> = other.corners().filter(|corner| side.holds(corner)).collect();
        cuts.extend([&side.start, &side.end]);
        cuts.sort_by(|p, q| p.order(q));
        cuts.windows(2).map(|pair| other.locate(&(pair[0] + pair[1]).times(&Number::of(0.5)))).collect::<Vec<_>>()
    };
    own.sides.iter().flat_map(middles).collect()
}
