//! The same shapes in both libraries' own types, and the pairs that are drawn from them.

use fastrand::Rng;
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::shape::{Ball, Capsule, ConvexPolygon, Cuboid};
use satscope::glam::{DVec2, dvec2};
use satscope::{Body, Shape};

/// Centres lie this far from the origin at most, which makes about half of all pairs collide.
const SPREAD: f64 = 123.0;

/// A shape of parry's, and where it is.
pub type Placed<S> = (Pose, S);

#[derive(Clone, Copy)]
pub struct RawPose {
    pub center: DVec2,
    pub size: DVec2,
    pub degrees: f64,
}

impl RawPose {
    pub fn random(rng: &mut Rng) -> Self {
        let mut between = |low: f64, high: f64| low + (high - low) * rng.f64();
        Self {
            center: dvec2(between(-SPREAD, SPREAD), between(-SPREAD, SPREAD)),
            size: dvec2(between(20.0, 200.0), between(20.0, 200.0)),
            degrees: between(-180.0, 180.0),
        }
    }

    /// A rectangle that lies side by side with this one, as nearly as rounding allows.
    pub fn flush_neighbour(&self, rng: &mut Rng) -> Self {
        let size = Self::random(rng).size;
        let offset = dvec2(self.size.x.midpoint(size.x), 40.0 * rng.f64() - 20.0);
        Self { center: self.center + DVec2::from_angle(self.degrees.to_radians()).rotate(offset), size, ..*self }
    }

    #[inline]
    pub fn rectangle(&self) -> Shape {
        Shape::rectangle(self.center, self.size, self.degrees).unwrap()
    }

    #[inline]
    pub fn cuboid(&self) -> Placed<Cuboid> {
        (Pose::new(vector(self.center), self.degrees.to_radians()), Cuboid::new(vector(self.size / 2.0)))
    }

    pub fn circle(&self) -> Body {
        Body::circle(self.center, self.size.x / 2.0).unwrap()
    }

    pub fn ball(&self) -> Placed<Ball> {
        (Pose::from_translation(vector(self.center)), Ball::new(self.size.x / 2.0))
    }

    pub fn capsule(&self) -> Body {
        let half = DVec2::from_angle(self.degrees.to_radians()) * self.size.x / 2.0;
        Body::capsule(self.center - half, self.center + half, self.size.y / 3.0).unwrap()
    }

    pub fn parry_capsule(&self) -> Placed<Capsule> {
        (self.cuboid().0, Capsule::new_x(self.size.x / 2.0, self.size.y / 3.0))
    }

    /// Unevenly spaced on the ellipse that has this pose's size as its diameters.
    pub fn polygon(&self, vertices: usize) -> Shape {
        let turn = DVec2::from_angle(self.degrees.to_radians());
        let unevenly = |index| index as f64 + 0.4 * (self.size.x * index as f64).sin();
        let on_circle = |index| DVec2::from_angle(std::f64::consts::TAU * unevenly(index) / vertices as f64);
        let vertex = |index| self.center + turn.rotate(on_circle(index) * self.size / 2.0);
        Shape::polygon(&(0..vertices).map(vertex).collect::<Vec<_>>()).unwrap()
    }

    /// About its own centre, which is where parry starts its search from.
    pub fn convex_polygon(&self, vertices: usize) -> Placed<ConvexPolygon> {
        let local = Self { center: DVec2::ZERO, degrees: 0.0, ..*self }.polygon(vertices);
        (self.cuboid().0, ConvexPolygon::from_convex_polyline_unmodified(outline(&local)).unwrap())
    }
}

#[inline]
pub fn vector(point: DVec2) -> Vector {
    Vector::new(point.x, point.y)
}

pub fn outline(shape: &Shape) -> Vec<Vector> {
    shape.corners().iter().copied().map(vector).collect()
}

pub struct Workload {
    pub poses: Vec<RawPose>,
    pairs: Vec<[usize; 2]>,
}

impl Workload {
    /// Few enough shapes to stay in the cache, in more pairs than a branch predictor can learn.
    pub fn pooled(rng: &mut Rng, shapes: usize, pairs: usize) -> Self {
        let poses = (0..shapes).map(|_| RawPose::random(rng)).collect();
        let mut pair = || {
            let first = rng.usize(..shapes);
            [first, (first + rng.usize(1..shapes)) % shapes]
        };
        Self { poses, pairs: (0..pairs).map(|_| pair()).collect() }
    }

    /// Each pair has shapes of its own, which lie next to each other in memory.
    pub fn separate(rng: &mut Rng, pairs: usize, partner: impl Fn(&RawPose, &mut Rng) -> RawPose) -> Self {
        let pair = |_| {
            let first = RawPose::random(rng);
            [first, partner(&first, rng)]
        };
        Self {
            poses: (0..pairs).flat_map(pair).collect(),
            pairs: (0..pairs).map(|index| [2 * index, 2 * index + 1]).collect(),
        }
    }

    pub fn build<T>(&self, make: impl Fn(&RawPose) -> T) -> Vec<T> {
        self.poses.iter().map(make).collect()
    }

    pub fn pairs<'a, T>(&self, built: &'a [T]) -> Vec<[&'a T; 2]> {
        self.pairs.iter().map(|pair| pair.map(|index| &built[index])).collect()
    }

    pub fn mixed_pairs<'a, T, U>(&self, firsts: &'a [T], seconds: &'a [U]) -> impl Iterator<Item = (&'a T, &'a U)> {
        self.pairs.iter().map(|&[first, second]| (&firsts[first], &seconds[second]))
    }
}
