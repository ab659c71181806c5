//! From the scene's units to the canvas's pixels, without loss at any zoom.

use super::Camera;
use super::clip::HalfPlane;
use crate::geometry::Aabb;
use crate::geometry::edge::{Edge, sides};
use crate::geometry::exact::cross_of_sums;
use crate::scene::YAxis;
use glam::{DVec2, dvec2};

/// Up to this many pixels from the canvas, plain f64 places a line to far better than a pixel.
const NEAR: f64 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub camera: Camera,
    /// The canvas in logical pixels. Its origin is the top left corner, and its y points down.
    pub size: DVec2,
    pub y_axis: YAxis,
}

impl Viewport {
    pub fn middle(&self) -> DVec2 {
        self.size / 2.0
    }

    /// Whether the canvas is like a phone's, with room for the shapes and little else.
    pub(super) fn is_small(&self) -> bool {
        self.size.min_element() < 400.0
    }

    pub(crate) fn bounds(&self) -> Aabb {
        Aabb { min: DVec2::ZERO, max: self.size }
    }

    /// A box in the scene that holds all that is in sight.
    pub(super) fn seen(&self) -> Aabb {
        let Aabb { min, max } = Aabb::of(&[DVec2::ZERO, self.size].map(|corner| self.to_scene(corner)));
        Aabb { min: min.map(f64::next_down), max: max.map(f64::next_up) }
    }

    /// A direction in the scene as one on the screen, or the other way round.
    pub fn flip(&self, direction: DVec2) -> DVec2 {
        if self.y_axis == YAxis::Up { dvec2(direction.x, -direction.y) } else { direction }
    }

    pub fn to_screen(self, point: DVec2) -> DVec2 {
        self.middle() + self.flip((point - self.camera.anchor) - self.camera.offset) * self.camera.scale
    }

    /// A move on the screen, in the scene's units.
    pub fn to_units(self, pixels: DVec2) -> DVec2 {
        self.flip(pixels) / self.camera.scale
    }

    pub fn to_scene(self, pixel: DVec2) -> DVec2 {
        self.camera.anchor + (self.camera.offset + self.to_units(pixel - self.middle()))
    }

    /// The move in the scene from where the pointer was, under an earlier camera, to where it is.
    pub fn travel(&self, pixel: DVec2, earlier: &Self, earlier_pixel: DVec2) -> DVec2 {
        let of_camera = (self.camera.anchor - earlier.camera.anchor) + (self.camera.offset - earlier.camera.offset);
        if self == earlier {
            self.to_units(pixel - earlier_pixel)
        } else {
            of_camera + (self.to_units(pixel - self.middle()) - earlier.to_units(earlier_pixel - earlier.middle()))
        }
    }

    pub(super) fn is_near(&self, pixel: DVec2) -> bool {
        pixel.abs().max_element() < NEAR
    }

    /// The inner side of an edge that has a length. It is placed from the exact cross product with
    /// the camera's centre, so it is right however far away the edge's ends are.
    pub(super) fn inner_side(&self, edge: Edge) -> HalfPlane {
        let cross = cross_of_sums([edge.end, -edge.start], [self.camera.anchor, self.camera.offset, -edge.start]);
        let normal = self.flip(-edge.outward());
        HalfPlane { normal, offset: cross / edge.vector().length() * self.camera.scale - normal.dot(self.middle()) }
    }

    /// An edge's ends on the screen. A far end is brought nearer, along the edge.
    pub(super) fn segment(&self, edge: Edge) -> [DVec2; 2] {
        let ends = [edge.start, edge.end].map(|end| self.to_screen(end));
        if edge.start == edge.end || ends.iter().all(|&end| self.is_near(end)) {
            return ends;
        }
        let side = self.inner_side(edge);
        let (foot, along) = (self.middle() - side.normal * side.height(self.middle()), side.normal.perp());
        ends.map(|end| if self.is_near(end) { end } else { foot + along * (end - foot).dot(along).clamp(-NEAR, NEAR) })
    }

    /// The part of a convex, counter-clockwise outline that is on the canvas or just outside it.
    pub(super) fn region(&self, outline: &[DVec2]) -> Vec<DVec2> {
        let (points, bounds): (Vec<_>, _) =
            (outline.iter().map(|&point| self.to_screen(point)).collect(), self.bounds().grown(8.0));
        if points.iter().all(|&point| self.is_near(point)) {
            bounds.clip_outline(points)
        } else if outline.len() < 3 {
            Vec::new()
        } else {
            let sides = sides(outline).filter(|edge| edge.start != edge.end);
            sides.fold(bounds.corners().to_vec(), |kept, edge| self.inner_side(edge).keep(&kept))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagram::f64_step;

    #[test]
    fn at_the_deepest_zoom_a_corner_is_drawn_on_its_exact_side() {
        let mut random = fastrand::Rng::with_seed(2);
        let mut point = || (dvec2(random.f64(), random.f64()) - 0.5) * 400.0;
        for round in 0..2000 {
            let edge = Edge { start: point(), end: point() };
            let corner = edge.start.lerp(edge.end, 0.37);
            let mut camera = Camera::new(corner, 8.0 / f64_step(corner));
            camera.shift(point() / camera.scale);
            let viewport = Viewport { camera, size: dvec2(900.0, 700.0), y_axis: [YAxis::Up, YAxis::Down][round % 2] };
            let [from, to] = viewport.segment(edge);
            let turn = viewport.flip(to - from).normalize().perp_dot(viewport.flip(viewport.to_screen(corner) - from));
            let exact = edge.cross(corner) / edge.vector().length() * camera.scale;
            assert!((turn - exact).abs() < 1e-6, "drawn {turn} pixels from the edge, not {exact}");
            assert_eq!(turn > 0.0, edge.side(corner) > 0.0);
        }
    }
}
