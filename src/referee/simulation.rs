//! The separating-axis test as a learner writes it, in steps that a mistake can replace one at a time.
//!
//! It gives a separation and not only a verdict, so that a caller can tell when rounding could have
//! decided the verdict.

use super::protocol::ShapeSet;
use super::question::{CORNER_SIGNS, Figure, Question};
use super::truth::f32_rounding;
use crate::formats::Meaning;
use crate::geometry::edge::{Edge, edges};
use crate::{Interval, Owner};
use glam::{DVec2, dvec2};

#[derive(Clone, Copy)]
pub struct Simulation {
    pub style: AxisStyle,
    /// How a coordinate, a size and an angle are read from the line.
    pub read_position: fn(f64) -> f64,
    pub read_size: fn(f64) -> f64,
    pub read_angle: fn(f64) -> f64,
    pub half_size: fn(DVec2) -> DVec2,
    /// From the given position and the half size: the pivot, and the centre as seen from it.
    pub pivot: fn(DVec2, DVec2) -> (DVec2, DVec2),
    pub degrees: fn(f64) -> f64,
    pub radians: fn(f64) -> f64,
    /// Turns a point by (cos, sin).
    pub turn: fn(DVec2, DVec2) -> DVec2,
    /// A corner in the world, from the corner as seen from the pivot, the pivot, and the turn.
    pub place: fn(DVec2, DVec2, &dyn Fn(DVec2) -> DVec2) -> DVec2,
    /// What becomes of each coordinate of a corner.
    pub store: fn(f64) -> f64,
    pub outline: fn(Vec<DVec2>) -> Vec<DVec2>,
    pub circle: fn(DVec2, f64) -> (DVec2, f64),
    pub owners: &'static [Owner],
    /// How many edges are tried, of so many.
    pub edge_count: fn(usize) -> usize,
    /// An edge's axis.
    pub axis: fn(DVec2) -> DVec2,
    pub has_corner_axis: bool,
    /// How far a circle reaches along an axis, from its radius and the axis's length.
    pub reach: fn(f64, f64) -> f64,
    pub interval: fn(Interval) -> Interval,
    /// Above zero where this axis is taken to part the shapes.
    pub gap: fn(&AxisView) -> f64,
    /// Above zero where the shapes are taken to be apart.
    pub separation: fn(&Simulation, &Question, &[AxisView]) -> f64,
    pub depth: fn(&AxisView) -> f64,
    /// Above zero where B is pushed along the axis, and below where it is pushed against it.
    pub side: fn(&AxisView, &Question) -> f64,
    /// From an axis's length: the factor on its depth when the least is chosen, and the factor on its push.
    pub scale: fn(f64) -> (f64, f64),
    pub push: fn(DVec2) -> DVec2,
}

/// Where a program takes its axes from. Every style is right, but a mistake can show differently in each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AxisStyle {
    source: AxisSource,
    /// Only two edges of a rectangle are tried, starting at this one.
    two_edges_from: Option<usize>,
    /// Every axis points the other way.
    flipped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum AxisSource {
    Normals,
    /// A rectangle's edges are each other's normals.
    Edges,
    /// (cos, sin) and (-sin, cos).
    Angle,
}

/// Both shapes projected on one axis.
pub struct AxisView {
    pub owner: Owner,
    /// A unit vector.
    pub direction: DVec2,
    /// Before it was made a unit vector.
    length: f64,
    pub a: Interval,
    pub b: Interval,
}

/// What a program that runs this test would find.
pub struct Prediction {
    /// The shapes as it sees them.
    pub seen: Question,
    pub axes: Vec<AxisView>,
    pub separation: f64,
    /// Its push, and then any that rounding could make it choose instead.
    pub pushes: Vec<DVec2>,
    /// How far rounding could move the separation, and a push.
    pub rounding: f64,
    pub push_rounding: f64,
    /// Rounding could change the shapes themselves, or an axis has no length.
    pub is_unstable: bool,
}

impl AxisStyle {
    const USUAL: Self = Self { source: AxisSource::Normals, two_edges_from: Some(1), flipped: false };

    pub fn all(shapes: ShapeSet) -> Vec<Self> {
        let mut styles = vec![Self::USUAL];
        if shapes != ShapeSet::Polygons {
            let starts = [Some(1), Some(0), Some(2), Some(3), None];
            let of = |source| starts.map(|two_edges_from| Self { source, two_edges_from, flipped: false });
            styles = [of(AxisSource::Normals), of(AxisSource::Edges)].concat();
            styles.push(Self { source: AxisSource::Angle, ..Self::USUAL });
        }
        // Between two rectangles, the choice of edges already gives each axis both directions.
        if shapes != ShapeSet::Rectangles {
            styles.extend(styles.clone().into_iter().map(|style| Self { flipped: true, ..style }));
        }
        styles
    }
}

impl Prediction {
    /// Whether its verdict depends neither on rounding nor on whether touching counts as meeting.
    pub fn is_certain(&self) -> bool {
        !self.is_unstable && self.separation.abs() > self.rounding
    }
}

impl AxisView {
    /// The interval of the shape whose axis this is.
    pub fn own(&self) -> Interval {
        self.owner.pick(self.a, self.b)
    }

    pub fn own_and_other(&self) -> (Interval, Interval) {
        self.owner.own_and_other(self.a, self.b)
    }
}

impl Simulation {
    pub const RIGHT: Self = Self {
        style: AxisStyle::USUAL,
        read_position: |number| number,
        read_size: |number| number,
        read_angle: |number| number,
        half_size: |size| size / 2.0,
        pivot: |position, _| (position, DVec2::ZERO),
        degrees: |degrees| degrees,
        radians: f64::to_radians,
        turn: |point, turn| turn.rotate(point),
        place: |corner, pivot, turn| pivot + turn(corner),
        store: |coordinate| coordinate,
        outline: |corners| corners,
        circle: |center, radius| (center, radius),
        owners: &Owner::BOTH,
        edge_count: |count| count,
        axis: |edge| -edge.perp(),
        has_corner_axis: true,
        reach: |radius, _| radius,
        interval: |interval| interval,
        gap: |on| (on.b.min - on.a.max).max(on.a.min - on.b.max),
        separation: |test, _, axes| axes.iter().map(test.gap).fold(f64::NEG_INFINITY, f64::max),
        depth: |on| (on.a.max - on.b.min).min(on.b.max - on.a.min),
        side: |on, _| (on.b.min + on.b.max) - (on.a.min + on.a.max),
        scale: |_| (1.0, 1.0),
        push: |push| push,
    };

    pub fn run(&self, question: &Question, notation: Meaning) -> Prediction {
        let (a, b) = (self.see(&question.a, notation), self.see(&question.b, notation));
        let mut axes = Vec::new();
        for &owner in self.owners {
            let (own, other) = owner.own_and_other(&a, &b);
            for axis in self.axes(own, &other.figure) {
                let direction = axis.normalize_or_zero() * if self.style.flipped { -1.0 } else { 1.0 };
                let [a, b] = [&a, &b].map(|shape| self.project(&shape.figure, direction, axis.length()));
                axes.push(AxisView { owner, direction, length: axis.length(), a, b });
            }
        }
        let is_unstable = a.is_unstable || b.is_unstable || axes.iter().any(|axis| axis.length == 0.0);
        let seen = Question { a: a.figure, b: b.figure };
        // A mistake can magnify rounding, as when hundreds of degrees are taken for radians.
        let rounding = 4.0 * f32_rounding(&seen).max(f32_rounding(question));
        let (pushes, push_rounding) = self.pushes(&axes, &seen, rounding);
        let separation = (self.separation)(self, &seen, &axes);
        Prediction { seen, axes, separation, pushes, rounding, push_rounding, is_unstable }
    }

    fn see(&self, figure: &Figure, notation: Meaning) -> SeenShape {
        let (corners, turn) = match figure {
            Figure::Rectangle { center, size, angle } => {
                let (corners, turn) = self.corners(notation.write(*center, *size, *angle), notation);
                (corners, Some(turn))
            }
            Figure::Polygon(corners) => (corners.iter().map(|corner| corner.map(self.read_position)).collect(), None),
            Figure::Circle { center, radius } => {
                let (center, radius) = (self.circle)(center.map(self.read_position), (self.read_size)(*radius));
                return SeenShape { figure: Figure::Circle { center, radius }, turn: None, is_unstable: false };
            }
        };
        // A turned corner that is within rounding of a whole number can be truncated to either side of it.
        let jumps = |value: f64| {
            let hair = 8.0 * f64::from(f32::EPSILON) * (value.abs() + 100.0);
            (self.store)(value + hair) - (self.store)(value - hair) > 4.0 * hair
        };
        let is_turned = turn.is_some_and(|turn| turn != DVec2::X);
        let is_unstable = is_turned && corners.iter().flat_map(DVec2::to_array).any(jumps);
        let corners = (self.outline)(corners.into_iter().map(|corner| corner.map(self.store)).collect());
        SeenShape { figure: Figure::Polygon(corners), turn, is_unstable }
    }

    fn corners(&self, [x, y, width, height, angle]: [f64; 5], notation: Meaning) -> (Vec<DVec2>, DVec2) {
        let (position, size) = (dvec2(x, y).map(self.read_position), dvec2(width, height).map(self.read_size));
        let (position, size, degrees) =
            notation.read([position.x, position.y, size.x, size.y, (self.read_angle)(angle)]);
        let half = (self.half_size)(size);
        let (pivot, center) = if notation.from_corner { (position, half) } else { (self.pivot)(position, half) };
        let (sin, cos) = libm::sincos((self.radians)((self.degrees)(degrees)));
        let turn = |point| (self.turn)(point, dvec2(cos, sin));
        (CORNER_SIGNS.map(|signs| (self.place)(center + signs * half, pivot, &turn)).to_vec(), dvec2(cos, sin))
    }

    fn axes(&self, own: &SeenShape, other: &Figure) -> Vec<DVec2> {
        if let Figure::Circle { center, .. } = own.figure {
            // Where corners are equally near, a program may take any of them.
            let from_corners: Vec<_> = other.corners().into_iter().map(|corner| center - corner).collect();
            let least = from_corners.iter().map(|axis| axis.length()).fold(f64::INFINITY, f64::min);
            let is_tried = |axis: &DVec2| self.has_corner_axis && axis.length() <= least * (1.0 + 1e-6);
            return from_corners.into_iter().filter(is_tried).collect();
        }
        let mut sides: Vec<_> = edges(&own.figure.corners()).map(|Edge { start, end }| end - start).collect();
        sides.truncate((self.edge_count)(sides.len()));
        let Some(turn) = own.turn else { return sides.into_iter().map(self.axis).collect() };
        if let Some(first) = self.style.two_edges_from {
            sides.rotate_left(first);
            sides.truncate(2);
        }
        match self.style.source {
            AxisSource::Normals => sides.into_iter().map(self.axis).collect(),
            AxisSource::Edges => sides,
            AxisSource::Angle => vec![turn, turn.perp()],
        }
    }

    fn project(&self, figure: &Figure, direction: DVec2, length: f64) -> Interval {
        let reach = (self.reach)(figure.radius(), length);
        let Interval { min, max } = Interval::of(&figure.corners(), direction);
        (self.interval)(Interval { min: min - reach, max: max + reach })
    }

    fn pushes(&self, axes: &[AxisView], seen: &Question, rounding: f64) -> (Vec<DVec2>, f64) {
        let rank = |axis: &AxisView, slack: f64| ((self.depth)(axis) + slack) * (self.scale)(axis.length).0;
        let least = axes.iter().map(|axis| rank(axis, rounding)).fold(f64::INFINITY, f64::min);
        let mut tied: Vec<_> = axes.iter().filter(|axis| rank(axis, -rounding) <= least).collect();
        tied.sort_by(|p, q| rank(p, 0.0).total_cmp(&rank(q, 0.0)));
        let (mut pushes, mut push_rounding) = (Vec::new(), rounding);
        for axis in tied {
            let (side, factor) = ((self.side)(axis, seen), (self.scale)(axis.length).1);
            let push = (self.push)(axis.direction * (self.depth)(axis) * factor * side.signum());
            pushes.push(push);
            if side.abs() <= rounding {
                pushes.push(-push);
            }
            push_rounding = push_rounding.max(rounding * factor);
        }
        (pushes, push_rounding)
    }
}

/// One shape as the program sees it.
struct SeenShape {
    figure: Figure,
    /// A rectangle's (cos, sin).
    turn: Option<DVec2>,
    is_unstable: bool,
}
