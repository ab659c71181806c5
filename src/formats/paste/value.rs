//! What a node of the tree comes to, before any option is applied.

use super::names::{Key, NumberType, Wrapper};
use super::number::Number;
use super::spot::Spot;
use crate::Owner;
use crate::formats::convention::Convention;
use crate::formats::error::{Fault, excerpt};
use crate::formats::vocabulary::Unit;
use crate::scene::YAxis;
use crate::wording::{Message, msg};

#[derive(Clone)]
pub enum Value<'a> {
    /// No number, and none missing: `device='cuda:0'`.
    Blank,
    /// A variable or the like, which may stand for a number.
    Unknown,
    Number(Number),
    /// A point or a size, and what it was wrapped in.
    Pair([Number; 2], Wrapper),
    Shapes(Vec<RawShape<'a>>),
}

/// A value in a list.
#[derive(Clone)]
pub struct Item<'a> {
    pub spot: Spot<'a>,
    pub label: Option<&'a str>,
    pub value: Value<'a>,
}

/// What the brackets around a node say about it.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// The nearest name that is more than a container's.
    pub wrapper: Wrapper,
    pub number_type: Option<NumberType>,
    /// The notation of any corners within, where it is more than a list.
    pub notation: Option<Notation>,
}

/// The numbers of a shape, and what the text says of them.
#[derive(Clone)]
pub struct RawShape<'a> {
    pub spot: Spot<'a>,
    pub geometry: Geometry,
    /// Present where the text calls it `a` or `b`.
    pub letter: Option<Owner>,
}

#[derive(Clone)]
pub enum Geometry {
    Rectangle(RawRectangle),
    Outline { points: Vec<[Number; 2]>, wrapper: Wrapper, notation: Notation },
}

#[derive(Clone, Default)]
pub struct RawRectangle {
    /// x, y, width, height and angle.
    pub numbers: [Number; 5],
    /// Present where it needs no convention.
    pub notation: Option<Notation>,
    pub is_centered: bool,
    pub is_half_size: bool,
    pub unit: Option<Unit>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    OpenCv,
    /// A rectangle as a scene has it.
    Scene,
    Numbers(Convention),
    Corners,
    Wkt,
    GeoJson,
    Dota,
}

impl<'a> Value<'a> {
    pub fn shape(spot: Spot<'a>, geometry: Geometry) -> Self {
        Self::Shapes(vec![RawShape { spot, geometry, letter: None }])
    }

    /// The numbers of a value that is only a part of a shape.
    pub fn numbers(&self) -> &[Number] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::Pair(pair, _) => pair,
            Self::Blank | Self::Unknown | Self::Shapes(_) => &[],
        }
    }
}

impl Item<'_> {
    pub fn key(&self) -> Option<Key> {
        self.label.and_then(Key::named)
    }

    pub fn is_part(&self) -> bool {
        !self.value.numbers().is_empty()
    }

    /// Passes a label of `a` or `b` on to the shape, so that their order in the text does not matter.
    pub fn name_shape(&mut self) {
        if let Value::Shapes(shapes) = &mut self.value
            && let [only] = &mut shapes[..]
        {
            only.letter = match self.label {
                Some("a" | "A") => Some(Owner::A),
                Some("b" | "B") => Some(Owner::B),
                _ => only.letter,
            };
        }
    }

    /// The fault of an item that belongs to no shape.
    pub fn stray(&self) -> Fault {
        match self.label.filter(|label| !label.is_empty()) {
            _ if matches!(self.value, Value::Unknown) => self.spot.quoted("read-not-a-number"),
            Some(label) => self.spot.fault(msg!("read-stray-field", name = excerpt(label))),
            None => self.spot.quoted("read-stray"),
        }
    }
}

impl Notation {
    pub fn y_axis(self) -> Option<YAxis> {
        match self {
            Self::OpenCv | Self::Dota => Some(YAxis::Down),
            Self::Numbers(convention) => Some(convention.y_axis()),
            Self::Scene | Self::Corners | Self::Wkt | Self::GeoJson => None,
        }
    }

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
