//! An exact region: a polygon, a segment or a point.

use super::{Number, Point, Segment};
use satscope::Location;
use satscope::glam::DVec2;

pub struct Region {
    /// A hull's are counter-clockwise from the lowest corner. A point has one side, of no length.
    pub sides: Vec<Segment>,
}

impl Region {
    pub fn of(points: &[DVec2]) -> Self {
        Self::around(points.iter().copied().map(Point::of).collect())
    }

    /// Graham's scan.
    pub fn around(mut points: Vec<Point>) -> Self {
        points.sort_by(Point::order);
        points.dedup_by(|p, q| p.order(q).is_eq());
        let lowest = points[0].clone();
        // The sort is stable, so points on one ray stay in order of distance.
        points[1..].sort_by(|p, q| 0.cmp(&(p - &lowest).cross(&(q - &lowest)).sign()));
        let mut corners: Vec<Point> = Vec::new();
        for point in points {
            while let [.., before, last] = &corners[..]
                && (last - before).cross(&(&point - last)).sign() <= 0
            {
                corners.pop();
            }
            corners.push(point);
        }
        Self::with_corners(&corners)
    }

    /// The outline as it is given, which need not be convex.
    pub fn through(outline: &[DVec2]) -> Self {
        Self::with_corners(&outline.iter().copied().map(Point::of).collect::<Vec<_>>())
    }

    fn with_corners(corners: &[Point]) -> Self {
        let next = corners.iter().cycle().skip(1);
        Self { sides: corners.iter().zip(next).map(|(start, end)| Segment::new(start, end)).collect() }
    }

    pub fn corners(&self) -> impl Iterator<Item = &Point> {
        self.sides.iter().map(|side| &side.start)
    }

    pub fn rounded_corners(&self) -> Vec<DVec2> {
        self.corners().map(Point::rounded).collect()
    }

    pub fn area(&self) -> f64 {
        self.sides.iter().fold(Number::of(0.0), |sum, side| &sum + &side.start.cross(&side.end)).rounded() / 2.0
    }

    pub fn perimeter(&self) -> f64 {
        self.sides.iter().map(|side| side.vector.rounded().length()).sum()
    }

    /// By the parity of the sides that a ray towards +x passes through.
    pub fn locate(&self, point: &Point) -> Location {
        let (height, mut is_inside) = (point.y.rounded(), false);
        for side in self.sides.iter().filter(|side| side.spans_height(height)) {
            if side.holds(point) {
                return Location::Boundary;
            }
            let is_above = |end: &Point| (&end.y - &point.y).sign() > 0;
            is_inside ^=
                is_above(&side.start) != is_above(&side.end) && side.turn(point).sign() == side.vector.y.sign();
        }
        if is_inside { Location::Inside } else { Location::Outside }
    }

    pub fn holds(&self, point: &Point) -> bool {
        self.locate(point) != Location::Outside
    }

    pub fn distance_to_boundary(&self, point: &Point) -> f64 {
        self.sides.iter().map(|side| side.distance(point)).fold(f64::INFINITY, f64::min)
    }

    pub fn distance(&self, point: &Point) -> f64 {
        if self.holds(point) { 0.0 } else { self.distance_to_boundary(point) }
    }

    /// Every move of `other` that makes it meet this region: all their sides, chained by direction.
    pub fn minus(&self, other: &Self) -> Self {
        let mirrored = Self::around(other.corners().map(|corner| &Point::origin() - corner).collect());
        let with_direction = [self, &mirrored].into_iter().filter(|region| region.sides.len() > 1);
        let mut steps: Vec<&Point> = with_direction.flat_map(|region| &region.sides).map(|side| &side.vector).collect();
        let points_down = |step: &Point| step.order(&Point::origin()).is_lt();
        steps.sort_by(|p, q| points_down(p).cmp(&points_down(q)).then_with(|| 0.cmp(&p.cross(q).sign())));
        let mut path = vec![&self.sides[0].start + &mirrored.sides[0].start];
        for step in steps {
            path.push(&path[path.len() - 1] + step);
        }
        Self::around(path)
    }

    pub fn crossings(&self, other: &Self) -> Vec<Point> {
        let pairs = self.distinct_sides().iter().flat_map(|own| other.distinct_sides().iter().map(move |to| (own, to)));
        pairs.filter_map(|(own, to)| Some(own.at(&own.crossing(to)?))).collect()
    }

    /// The first fraction of a path from outside that is in this region.
    pub fn entry(&self, path: &Segment) -> Option<f64> {
        let through_sides = self.sides.iter().filter_map(|side| path.crossing(side));
        let through_corners = self.corners().filter(|corner| path.holds(corner));
        let fraction = |point: &Point| (point - &path.start).dot(&path.vector).over(&path.vector.dot(&path.vector));
        let at_the_end = self.holds(&path.end).then(|| Number::of(1.0));
        let fractions = through_sides.chain(through_corners.map(fraction)).chain(at_the_end);
        fractions.map(|fraction| fraction.rounded()).reduce(f64::min)
    }

    fn distinct_sides(&self) -> &[Segment] {
        if self.sides.len() == 2 { &self.sides[..1] } else { &self.sides }
    }
}
