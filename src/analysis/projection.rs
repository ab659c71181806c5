//! The pair projected on an axis at any angle.

use crate::Interval;
use crate::geometry::direction;
use crate::scene::Scene;

#[derive(Clone, Copy, Debug)]
pub struct Projection {
    pub a: Interval,
    /// A plain projection, but never a gap between shapes that meet.
    pub separation: f64,
}

pub fn project_pair(scene: &Scene, degrees: f64) -> Projection {
    let [a, b] = [&scene.a, &scene.b].map(|shape| shape.interval(direction(degrees)));
    let plain = a.separation(b);
    let is_rounding = plain > 0.0 && scene.a.relation(&scene.b).meets();
    Projection { a, separation: if is_rounding { 0.0 } else { plain } }
}
