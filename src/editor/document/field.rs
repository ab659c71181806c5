//! The numbers of a scene that can be typed.

use super::Form;
use super::transform::{reshaped, tidy, with_motion};
use crate::analysis::center_of;
use crate::geometry::largest_coordinate;
use crate::scene::Scene;
use crate::wording::{Message, input_error, msg};
use crate::{InputError, Owner, Shape};
use glam::DVec2;

/// The last index is 0 for x and 1 for y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Center(Owner, usize),
    Size(Owner, usize),
    Angle(Owner),
    /// Setting it makes the polygon a regular one.
    CornerCount(Owner),
    Corner(Owner, usize, usize),
    Motion(usize),
}

impl Field {
    pub fn name(self) -> Message {
        match self {
            Self::Center(_, 0) | Self::Corner(_, _, 0) | Self::Motion(0) => msg!("field-x"),
            Self::Center(..) | Self::Corner(..) | Self::Motion(_) => msg!("field-y"),
            Self::Size(_, 0) => msg!("field-width"),
            Self::Size(..) => msg!("field-height"),
            Self::Angle(_) => msg!("field-angle"),
            Self::CornerCount(_) => msg!("field-corners"),
        }
    }

    /// `None` where the scene has no such number.
    pub fn value(self, scene: &Scene) -> Option<f64> {
        Some(match self {
            Self::Center(owner, axis) => {
                let shape = scene.shape(owner);
                // A polygon's centre is a mean, whose last digits are noise.
                let tidy_mean = || tidy(center_of(shape)[axis], 1e-12 * largest_coordinate(shape.corners()));
                shape.as_rectangle().map_or_else(tidy_mean, |pose| pose.center[axis])
            }
            Self::Size(owner, axis) => scene.shape(owner).as_rectangle()?.size[axis],
            Self::Angle(owner) => scene.shape(owner).as_rectangle()?.angle,
            Self::CornerCount(owner) => scene.shape(owner).corners().len() as f64,
            Self::Corner(owner, index, axis) => scene.shape(owner).corners().get(index)?[axis],
            Self::Motion(axis) => scene.motion.unwrap_or_default()[axis],
        })
    }

    /// The scene with this field changed, or why it cannot hold the value.
    pub(super) fn set(self, scene: &Scene, value: f64, pixel: f64) -> Result<Scene, Message> {
        let is_count = value.fract() == 0.0 && (3.0..=Shape::MAX_POINTS as f64).contains(&value);
        if matches!(self, Self::CornerCount(_)) && !is_count {
            return Err(msg!("field-bad-count", limit = Shape::MAX_POINTS));
        }
        self.changed(scene, value, pixel).map_err(input_error)
    }

    fn changed(self, scene: &Scene, value: f64, pixel: f64) -> Result<Scene, InputError> {
        let with = |mut vector: DVec2, axis: usize| {
            vector[axis] = value;
            vector
        };
        let owner: Owner = match self {
            Self::Motion(axis) => return with_motion(scene, with(scene.motion.unwrap_or_default(), axis)),
            Self::Center(owner, _)
            | Self::Size(owner, _)
            | Self::Angle(owner)
            | Self::CornerCount(owner)
            | Self::Corner(owner, ..) => owner,
        };
        let (shape, mut changed) = (scene.shape(owner), scene.clone());
        *changed.shape_mut(owner) = match (self, shape.as_rectangle()) {
            (Self::Center(_, axis), Some(pose)) => Shape::rectangle(with(pose.center, axis), pose.size, pose.angle)?,
            (Self::Size(_, axis), Some(pose)) => Shape::rectangle(pose.center, with(pose.size, axis), pose.angle)?,
            (Self::Angle(_), Some(pose)) => Shape::rectangle(pose.center, pose.size, value)?,
            (Self::Center(_, axis), None) => shape.translated(with(center_of(shape), axis) - center_of(shape))?,
            (Self::CornerCount(_), _) => reshaped(shape, Form::Regular(value as usize), pixel)?,
            (Self::Corner(_, index, axis), None) if index < shape.corners().len() => {
                let mut corners = shape.corners().to_vec();
                corners[index] = with(corners[index], axis);
                Shape::polygon(&corners)?
            }
            _ => shape.clone(),
        };
        Ok(changed)
    }
}
