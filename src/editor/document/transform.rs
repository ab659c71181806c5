//! Changes to a shape or a scene as a whole.

use crate::analysis::{center_of, edge_normal};
use crate::geometry::edge::Edge;
use crate::geometry::{direction, largest_coordinate, without_negative_zero};
use crate::scene::Scene;
use crate::{InputError, Interval, Rectangle, Shape};
use glam::{DVec2, dvec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    F32,
    F64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Rectangle,
    /// The same corners, each free to move.
    Polygon,
    Regular(usize),
}

/// The roundest decimal within about half of `fineness`, so that dragged numbers can be read.
pub fn tidy(value: f64, fineness: f64) -> f64 {
    let exponent = fineness.log10().floor() as i32;
    let steps = (value / 10.0_f64.powi(exponent)).round();
    // Past this many steps, decimals are no coarser than f64 itself.
    if steps.abs() < 1e14 { format!("{steps}e{exponent}").parse().map_or(value, without_negative_zero) } else { value }
}

fn with_corners(shape: &Shape, change: impl Fn(DVec2) -> DVec2) -> Result<Shape, InputError> {
    Shape::hull_of(&shape.corners().iter().copied().map(change).collect::<Vec<_>>())
}

pub fn turned(shape: &Shape, degrees: f64) -> Result<Shape, InputError> {
    let (center, turn) = (center_of(shape), direction(degrees));
    match shape.as_rectangle() {
        Some(pose) => Shape::rectangle(center, pose.size, pose.angle + degrees),
        None if degrees == 0.0 => Ok(shape.clone()),
        None => with_corners(shape, |corner| center + turn.rotate(corner - center)),
    }
}

/// One edge moved along its normal, with the opposite edge held.
pub fn resized(pose: &Rectangle, edge: usize, travel: DVec2, pixel: f64) -> Result<Shape, InputError> {
    let (normal, axis) = (edge_normal(pose, edge), 1 - edge % 2);
    let mut size = pose.size;
    size[axis] = tidy(size[axis] + travel.dot(normal), pixel).max(0.0);
    Shape::rectangle(pose.center + normal * (size[axis] - pose.size[axis]) / 2.0, size, pose.angle)
}

pub fn with_motion(scene: &Scene, motion: DVec2) -> Result<Scene, InputError> {
    InputError::check_vector(motion).map(|()| Scene { motion: Some(motion), ..scene.clone() })
}

impl Precision {
    /// The nearest value of this type that is past `value` in the direction of `sign`.
    fn next(self, value: f64, sign: f64) -> f64 {
        let (from, narrow) = (value * sign, (value * sign) as f32);
        let next = match self {
            Self::F64 => from.next_up(),
            Self::F32 if f64::from(narrow) > from => narrow.into(),
            Self::F32 => narrow.next_up().into(),
        };
        without_negative_zero(next * sign)
    }

    fn step_at(self, magnitude: f64) -> f64 {
        let first = self.next(magnitude, 1.0);
        self.next(first, 1.0) - first
    }
}

/// Moved by one representable step along x or y. A rectangle's centre takes its next value. Where
/// that is too fine to move any corner, as at zero, and for a polygon, the step is the corners' own.
pub fn nudged(shape: &Shape, precision: Precision, towards: DVec2) -> Result<Shape, InputError> {
    let axis = usize::from(towards.x == 0.0);
    let along: Vec<_> = shape.corners().iter().map(|corner| corner * towards).collect();
    let corner_step = precision.step_at(largest_coordinate(&along).max(1e-30));
    if let Some(pose) = shape.as_rectangle() {
        let mut center = pose.center;
        center[axis] = precision.next(center[axis], towards[axis]);
        let moved = Shape::rectangle(center, pose.size, pose.angle)?;
        let is_felt = precision == Precision::F64 || precision.step_at(pose.center[axis].abs()) >= corner_step / 4.0;
        if is_felt && moved.corners() != shape.corners() {
            return Ok(moved);
        }
    }
    shape.translated(towards * corner_step)
}

fn with_shapes(scene: &Scene, change: impl Fn(&Shape) -> Result<Shape, InputError>) -> Result<Scene, InputError> {
    Ok(Scene { a: change(&scene.a)?, b: change(&scene.b)?, ..scene.clone() })
}

pub fn rounded_to_f32(scene: &Scene) -> Result<Scene, InputError> {
    let round = |vector: DVec2| vector.as_vec2().as_dvec2();
    let rounded = with_shapes(scene, |shape| match shape.as_rectangle() {
        Some(pose) => Shape::rectangle(round(pose.center), round(pose.size), (pose.angle as f32).into()),
        None => with_corners(shape, round),
    })?;
    scene.motion.map_or(Ok(rounded.clone()), |motion| with_motion(&rounded, round(motion)))
}

/// Both shapes, moved so that A's centre is the origin.
pub fn moved_to_origin(scene: &Scene) -> Result<Scene, InputError> {
    with_shapes(&Scene { view: None, ..scene.clone() }, |shape| shape.translated(-center_of(&scene.a)))
}

/// As a program with the other sign of angle would see the rectangles.
pub fn with_angles_negated(scene: &Scene) -> Result<Scene, InputError> {
    with_shapes(scene, |shape| match shape.as_rectangle() {
        Some(pose) => Shape::rectangle(pose.center, pose.size, without_negative_zero(-pose.angle)),
        None => Ok(shape.clone()),
    })
}

pub fn swapped(scene: &Scene) -> Scene {
    Scene {
        a: scene.b.clone(),
        b: scene.a.clone(),
        motion: scene.motion.map(|motion| without_negative_zero(-motion)),
        ..scene.clone()
    }
}

/// A shape of another form, in the same place and of about the same size.
pub fn reshaped(shape: &Shape, form: Form, pixel: f64) -> Result<Shape, InputError> {
    let (center, corners) = (center_of(shape), shape.corners());
    match form {
        Form::Polygon => Shape::hull_of(corners),
        Form::Rectangle if shape.as_rectangle().is_some() => Ok(shape.clone()),
        Form::Rectangle => {
            let angle = tidy(Edge::of(corners, 0).vector().to_angle().to_degrees(), 0.1);
            let x_axis = direction(angle);
            let [x, y] = [x_axis, x_axis.perp()]
                .map(|axis| Interval::spanning(corners.iter().map(|corner| (corner - center).dot(axis))));
            let middle = center + x_axis.rotate(dvec2(x.min.midpoint(x.max), y.min.midpoint(y.max)));
            let tidied = |vector: DVec2| vector.map(|value| tidy(value, pixel));
            Shape::rectangle(tidied(middle), tidied(dvec2(x.length(), y.length())), angle)
        }
        Form::Regular(sides) => {
            let radius = corners.iter().map(|corner| corner.distance(center)).sum::<f64>() / corners.len() as f64;
            let radius = if radius > 0.0 { radius } else { 60.0 * pixel };
            let turns = (0..sides).map(|nth| direction(-90.0 + (nth as f64 + 0.5) * 360.0 / sides as f64));
            Shape::hull_of(&turns.map(|turn| center + turn * radius).collect::<Vec<_>>())
        }
    }
}
