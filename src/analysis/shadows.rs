//! The pair projected on an axis at any angle.

use crate::collision::rectangle::direction;
use crate::scene::Scene;
use crate::{Interval, relation};

#[derive(Clone, Copy, Debug)]
pub struct Shadows {
    pub a: Interval,
    /// A plain projection, but never a gap between shapes that meet.
    pub separation: f64,
}

pub fn shadows(scene: &Scene, degrees: f64) -> Shadows {
    let [a, b] = [&scene.a, &scene.b].map(|shape| Interval::of(shape.corners(), direction(degrees)));
    let plain = a.separation(b);
    let is_rounding = plain > 0.0 && relation(&scene.a, &scene.b).meets();
    Shadows { a, separation: if is_rounding { 0.0 } else { plain } }
}
