//! What five bare numbers mean to the libraries that print them.

use crate::geometry::{direction, without_negative_zero};
use crate::scene::YAxis;
use crate::wording::{Message, msg};
use crate::{InputError, Shape};
use glam::dvec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Convention {
    /// Centre, full size, degrees, y down
    #[value(name = "opencv")]
    OpenCv,
    /// Centre, full size, degrees the other way, y down (also: cxcywhr, torchvision)
    #[value(aliases = ["cxcywhr", "torchvision"])]
    Detectron2,
    /// Centre, full size, radians, y down (also: ultralytics)
    #[value(name = "mmrotate", alias = "ultralytics")]
    MmRotate,
    /// Centre, half size, radians, y up (also: parry)
    #[value(name = "box2d", alias = "parry")]
    Box2d,
    /// Corner and pivot, full size, radians, y down (also: canvas)
    #[value(alias = "canvas")]
    Macroquad,
}

/// How to take x, y, width, height and angle. The default is the scene's own way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Meaning {
    pub from_corner: bool,
    pub half_size: bool,
    pub radians: bool,
    /// A positive angle turns +y towards +x.
    pub reversed: bool,
}

impl Convention {
    pub const ALL: [Self; 5] = [Self::OpenCv, Self::Detectron2, Self::MmRotate, Self::Box2d, Self::Macroquad];

    pub fn name(self) -> &'static str {
        match self {
            Self::OpenCv => "opencv",
            Self::Detectron2 => "detectron2",
            Self::MmRotate => "mmrotate / ultralytics",
            Self::Box2d => "box2d / parry",
            Self::Macroquad => "macroquad / canvas",
        }
    }

    pub fn summary(self) -> Message {
        match self {
            Self::OpenCv => msg!("convention-opencv"),
            Self::Detectron2 => msg!("convention-detectron2"),
            Self::MmRotate => msg!("convention-mmrotate"),
            Self::Box2d => msg!("convention-box2d"),
            Self::Macroquad => msg!("convention-macroquad"),
        }
    }

    pub fn y_axis(self) -> YAxis {
        if self == Self::Box2d { YAxis::Up } else { YAxis::Down }
    }

    pub(super) fn meaning(self) -> Meaning {
        Meaning {
            from_corner: self == Self::Macroquad,
            half_size: self == Self::Box2d,
            radians: !matches!(self, Self::OpenCv | Self::Detectron2),
            reversed: self == Self::Detectron2,
        }
    }
}

impl Meaning {
    pub fn rectangle(self, numbers: [f64; 5]) -> Result<Shape, InputError> {
        // Checked before they are converted, so that an error quotes the number as it was written.
        numbers.into_iter().try_for_each(InputError::check_number)?;
        let [x, y, width, height, angle] = numbers;
        if width.min(height) < 0.0 {
            return Err(InputError::NegativeSize(width.min(height)));
        }
        let size = dvec2(width, height) * if self.half_size { 2.0 } else { 1.0 };
        let degrees = if self.radians { angle.to_degrees() } else { angle };
        let degrees = if self.reversed { without_negative_zero(-degrees) } else { degrees };
        InputError::check_number(degrees)?;
        let center = if self.from_corner { dvec2(x, y) + direction(degrees).rotate(size / 2.0) } else { dvec2(x, y) };
        Shape::rectangle(center, size, degrees)
    }
}
