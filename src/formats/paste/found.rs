//! A shape that was found in text, and the form that it was written in.

use crate::formats::Convention;
use crate::scene::YAxis;
use crate::wording::{Message, msg};
use crate::{Owner, Shape};

#[derive(Clone, Debug)]
pub struct Found {
    pub at: usize,
    pub shape: Shape,
    pub form: Form,
    /// Present where the text calls it `a` or `b`.
    pub letter: Option<Owner>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    OpenCv,
    /// A rectangle as a scene has it.
    Scene,
    Numbers(Convention),
    Corners,
    Wkt,
    GeoJson,
    Dota,
}

impl Found {
    pub fn y_axis(&self) -> Option<YAxis> {
        match self.form {
            Form::OpenCv | Form::Dota => Some(YAxis::Down),
            Form::Numbers(convention) => Some(convention.y_axis()),
            Form::Scene | Form::Corners | Form::Wkt | Form::GeoJson => None,
        }
    }
}

impl Form {
    pub fn name(self) -> Message {
        match self {
            Self::OpenCv => msg!("read-as-opencv"),
            Self::Scene => msg!("read-as-rectangles"),
            Self::Numbers(convention) => msg!("read-as-numbers", convention = convention.name()),
            Self::Corners => msg!("read-as-corners"),
            Self::Wkt => msg!("read-as-wkt"),
            Self::GeoJson => msg!("read-as-geojson"),
            Self::Dota => msg!("read-as-dota"),
        }
    }
}
