//! The plain separating-axis test, rounded at every step in one float type from the pose on.

use super::Failure;
use crate::analysis::Analysis;
use crate::scene::Scene;
use crate::wording::number::{short, signed};
use crate::wording::{Message, msg};
use crate::{Body, Shape};
use glam::{DVec2, Vec2};
use num_traits::Float;

pub trait Rounded: Float + Into<f64> {
    const NAME: &str;

    fn of(value: f64) -> Self;

    /// From `libm`, so that it is the same on every platform.
    fn sine_and_cosine(self) -> (Self, Self);
}

impl Rounded for f32 {
    const NAME: &str = "f32";

    fn of(value: f64) -> Self {
        value as Self
    }

    fn sine_and_cosine(self) -> (Self, Self) {
        libm::sincosf(self)
    }
}

impl Rounded for f64 {
    const NAME: &str = "f64";

    fn of(value: f64) -> Self {
        value
    }

    fn sine_and_cosine(self) -> (Self, Self) {
        libm::sincos(self)
    }
}

struct RoundedOutline<F> {
    corners: Vec<[F; 2]>,
    /// Unit vectors.
    axes: Vec<[F; 2]>,
}

impl<F: Rounded> RoundedOutline<F> {
    /// From the pose, where there is one.
    fn of(shape: &Shape) -> Self {
        let Some(pose) = shape.as_rectangle() else {
            let corners: Vec<_> = shape.corners().iter().map(|corner| corner.to_array().map(F::of)).collect();
            let next_corners = corners.iter().cycle().skip(1);
            let axes =
                corners.iter().zip(next_corners).map(|(&[x0, y0], &[x1, y1])| unit(-(y1 - y0), x1 - x0)).collect();
            return Self { corners, axes };
        };
        let (sin, cos) = F::of(pose.angle).to_radians().sine_and_cosine();
        let [center_x, center_y] = pose.center.to_array().map(F::of);
        let [half_width, half_height] = pose.size.to_array().map(|side| F::of(side) / F::of(2.0));
        let corners = [
            (-half_width, -half_height),
            (half_width, -half_height),
            (half_width, half_height),
            (-half_width, half_height),
        ]
        .map(|(x, y)| [center_x + (cos * x - sin * y), center_y + (sin * x + cos * y)]);
        Self { corners: corners.into(), axes: vec![[cos, sin], [-sin, cos]] }
    }
}

/// Zero where the length is too small or too large for the type.
fn unit<F: Float>(x: F, y: F) -> [F; 2] {
    let scale = (x * x + y * y).sqrt().recip();
    if scale.is_finite() && scale > F::zero() { [x * scale, y * scale] } else { [F::zero(); 2] }
}

/// The largest separation on any axis. The test says "apart" where it is above zero. `None` unless
/// both bodies are convex polygons.
pub fn widest_gap<F: Rounded>(a: &Body, b: &Body) -> Option<F> {
    let (a, b) = (RoundedOutline::<F>::of(a.as_convex()?), RoundedOutline::of(b.as_convex()?));
    Some(crate::widest_gap(&a.corners, &b.corners, &[a.axes, b.axes].concat()))
}

pub fn f32_corners(body: &Body) -> Option<Vec<DVec2>> {
    Some(RoundedOutline::<f32>::of(body.as_convex()?).corners.into_iter().map(|it| Vec2::from(it).into()).collect())
}

pub fn rounding_error<F: Rounded>(failure: Failure, scene: &Scene, analysis: &Analysis) -> Option<Message> {
    let message = match failure {
        Failure::Miss => msg!("wrong-float-miss", depth = short(analysis.depth())),
        Failure::FalseAlarm => msg!("wrong-float-alarm", distance = short(analysis.distance())),
    };
    Some(message.with("float", F::NAME).with("found", signed(widest_gap::<F>(&scene.a, &scene.b)?.into())))
}
