//! Round outlines on the screen: a convex core grown by a radius, flattened where it is in sight.

use super::Viewport;
use super::clip::HalfPlane;
use crate::Body;
use crate::geometry::clearance::Radii;
use crate::geometry::edge::{Edge, previous_index, sides};
use glam::DVec2;
use std::f64::consts::{PI, TAU};

/// How many pixels a flattened curve may stray from the true one.
const FLATNESS: f64 = 0.06;
/// A circle with a radius of up to this many pixels is flattened whole.
const WHOLE_RADIUS: f64 = 1000.0;

/// A corner's normal cone: the directions in which it is the farthest point of its convex outline.
#[derive(Clone, Copy)]
pub(super) struct Fan {
    /// A unit vector, from which the fan opens counter-clockwise.
    pub from: DVec2,
    /// In radians.
    pub angle: f64,
}

impl Fan {
    pub fn of(hull: &[DVec2], index: usize) -> Self {
        if hull.len() == 1 {
            return Self { from: DVec2::X, angle: TAU };
        }
        let [from, to] = [previous_index(hull, index), index].map(|edge| Edge::of(hull, edge).outward());
        // Rounding can give a straight corner, or the end of a segment, the wrong sign.
        Self { from, angle: from.perp_dot(to).abs().atan2(from.dot(to)) }
    }

    pub fn at(self, share: f64) -> DVec2 {
        DVec2::from_angle(self.angle * share).rotate(self.from)
    }

    fn holds(self, direction: DVec2) -> bool {
        self.from.perp_dot(direction).atan2(self.from.dot(direction)).rem_euclid(TAU) <= self.angle
    }
}

/// The angle that one straight piece of a circle may span.
fn angle_step(pixels: f64) -> f64 {
    (8.0 * FLATNESS / pixels).sqrt().min(PI / 8.0)
}

/// A circle as it is seen from the middle of the canvas, in pixels.
struct SeenCircle {
    /// The unit vector from the centre to the middle of the canvas, in the scene.
    to_middle: DVec2,
    distance: f64,
    /// The distance less the radius. It keeps its digits however large the two are.
    clearance: f64,
}

impl Viewport {
    /// A fan's arc around a point on the screen, at a radius in pixels.
    pub(super) fn arc(&self, center: DVec2, fan: Fan, pixels: f64) -> impl Iterator<Item = DVec2> {
        let steps = (fan.angle / angle_step(pixels)).ceil().max(1.0);
        (0..=steps as usize).map(move |step| center + self.flip(fan.at(step as f64 / steps) * pixels))
    }

    /// The part of a grown convex outline that is on the canvas or just outside it.
    pub(super) fn grown_region(&self, hull: &[DVec2], radius: f64) -> Vec<DVec2> {
        if radius == 0.0 {
            return self.region(hull);
        }
        let (pixels, bounds) = (radius * self.camera.scale, self.bounds().grown(8.0));
        if pixels > WHOLE_RADIUS || !hull.iter().all(|&corner| self.is_near(self.to_screen(corner))) {
            return self.keep_within(bounds.corners().to_vec(), hull, radius);
        }
        let arc = |index: usize| self.arc(self.to_screen(hull[index]), Fan::of(hull, index), pixels);
        let mut points: Vec<_> = (0..hull.len()).flat_map(arc).collect();
        points.dedup_by(|p, q| p.distance(*q) < 1e-3);
        points.pop_if(|_| hull.len() == 1 && pixels > 0.01);
        bounds.clip_outline(points)
    }

    /// The part of a convex region on the screen that is within a grown convex outline in the scene.
    pub(super) fn keep_within(&self, mut region: Vec<DVec2>, hull: &[DVec2], radius: f64) -> Vec<DVec2> {
        for edge in sides(hull).filter(|edge| edge.start != edge.end) {
            region = self.grown_side(edge, radius).keep(&region);
        }
        let reach = self.size.length() / 2.0 + 16.0;
        for (index, &corner) in hull.iter().enumerate().filter(|_| radius > 0.0) {
            let (fan, circle) = (Fan::of(hull, index), self.seen_circle(corner, radius));
            let step = angle_step(radius * self.camera.scale);
            // Only the tangents that touch the circle within sight are needed.
            let in_sight = if circle.distance > reach { (reach / circle.distance).asin() } else { PI };
            let steps = if circle.clearance.abs() < reach { (in_sight / step).ceil() as i32 } else { 0 };
            for nth in -steps..=steps {
                let outward = DVec2::from_angle(f64::from(nth) * step).rotate(circle.to_middle);
                if fan.holds(outward) {
                    region = self.tangent_of(&circle, outward).keep(&region);
                }
            }
        }
        region
    }

    /// The inner side of an edge that has been moved outwards by a radius.
    pub(super) fn grown_side(&self, edge: Edge, radius: f64) -> HalfPlane {
        let side = self.inner_side(edge);
        if radius == 0.0 || side.height(self.middle()) >= 0.0 {
            return HalfPlane { offset: side.offset + radius * self.camera.scale, ..side };
        }
        let clearance =
            Radii(radius, 0.0).clearance_of_line(edge, [self.camera.anchor, -edge.start, self.camera.offset]);
        HalfPlane { offset: -clearance * self.camera.scale - side.normal.dot(self.middle()), ..side }
    }

    /// The inner side of a circle's tangent, at the unit direction `outward` in the scene.
    pub(super) fn tangent(&self, center: DVec2, radius: f64, outward: DVec2) -> HalfPlane {
        self.tangent_of(&self.seen_circle(center, radius), outward)
    }

    fn tangent_of(&self, circle: &SeenCircle, outward: DVec2) -> HalfPlane {
        // Directions that differ only by rounding are the same. A huge distance would magnify the difference.
        let chord = (outward.distance(circle.to_middle) - 4.0 * f64::EPSILON).max(0.0);
        let (normal, height) = (self.flip(-outward), circle.distance * chord * chord / 2.0 - circle.clearance);
        HalfPlane { normal, offset: height - normal.dot(self.middle()) }
    }

    fn seen_circle(&self, center: DVec2, radius: f64) -> SeenCircle {
        let camera = &self.camera;
        let offset = ((camera.anchor - center) + camera.offset) * camera.scale;
        let clearance = Radii(radius, 0.0).clearance_of_point([camera.anchor, -center, camera.offset]);
        let (to_middle, distance) = (offset.normalize_or(DVec2::X), offset.length());
        SeenCircle { to_middle, distance, clearance: clearance * camera.scale }
    }
}

/// A body's corners, or its core's, without the repeats that a collapsed rectangle has.
pub(super) fn distinct_corners(body: &Body) -> &[DVec2] {
    body.core().map_or(body.corners(), crate::Shape::hull)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagram::{Camera, f64_step};
    use crate::geometry::edge::edges;
    use crate::scene::YAxis;
    use glam::dvec2;

    #[test]
    fn a_curve_is_drawn_where_it_is_at_any_zoom() {
        let mut random = fastrand::Rng::with_seed(3);
        for round in 0..600 {
            let mut point = || (dvec2(random.f64(), random.f64()) - 0.5) * 400.0;
            let core = crate::Shape::hull_of(&[point(), point(), point()][..1 + round % 3]).unwrap();
            let (hull, radius) = (core.hull(), 100.0 * 0.1_f64.powi(random.i32(0..4)));
            let share = [0.0, random.f64()][round % 2];
            let on_curve = hull[0] + Fan::of(hull, 0).at(share) * radius;
            let depth = if round % 5 == 0 { 1.0 } else { random.f64() };
            let camera = Camera::new(on_curve, (32.0 / f64_step(on_curve.abs().max(hull[0].abs()))).powf(depth));
            let viewport = Viewport { camera, size: dvec2(900.0, 700.0), y_axis: [YAxis::Up, YAxis::Down][round % 2] };

            let region = viewport.grown_region(hull, radius);
            assert!((3..500).contains(&region.len()), "round {round}: {} points", region.len());
            let in_sight = edges(&region).filter_map(|edge| viewport.bounds().clip_segment(edge.start, edge.end));
            let pixels: Vec<_> = in_sight.flat_map(|[from, to]| [from, from.midpoint(to)]).collect();
            assert!(!pixels.is_empty(), "round {round}");
            for pixel in pixels {
                let offset = viewport.to_units(pixel - viewport.middle());
                let clearance = |edge: Edge| {
                    let [from_start, from_end] = [edge.start, edge.end].map(|end| [on_curve, -end, offset]);
                    Radii(radius, 0.0).clearance_of_edge(edge, from_start, from_end) * camera.scale
                };
                let error = edges(hull).map(clearance).fold(f64::INFINITY, f64::min);
                assert!(error.abs() < 0.25, "round {round}: {error} pixels off");
            }
        }
    }
}
