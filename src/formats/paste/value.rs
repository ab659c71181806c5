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
pub enum NodeValue<'a> {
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
    pub value: NodeValue<'a>,
}

/// What the brackets around a node say about it.
#[derive(Clone, Copy, Default)]
pub struct ListContext {
    /// The nearest name that is more than a container's.
    pub wrapper: Wrapper,
    pub number_type: Option<NumberType>,
    /// The notation of any corners within, where it is more than a list.
    pub notation: Option<ShapeNotation>,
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
    Rectangle(Box<RawRectangle>),
    Outline {
        points: Vec<[Number; 2]>,
        wrapper: Wrapper,
        notation: ShapeNotation,
    },
    Round(Box<RawRound>),
    /// The canvas's: the least corner, the full size, and the radius by which the corners are cut.
    RoundRect([Number; 5]),
}

#[derive(Clone)]
pub struct RawRound {
    pub core: Geometry,
    pub radius: Number,
    pub form: RoundForm,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RoundForm {
    Circle,
    Capsule,
    RoundRect,
    /// A scene's shape with a `radius`.
    Grown,
}

#[derive(Clone, Default)]
pub struct RawRectangle {
    /// x, y, width, height and angle.
    pub numbers: [Number; 5],
    /// Present where it needs no convention.
    pub notation: Option<ShapeNotation>,
    pub is_centered: bool,
    pub is_half_size: bool,
    pub unit: Option<Unit>,
    pub spelling: Spelling,
}

/// How a rectangle is written, which tells one program's output from another's.
#[derive(Clone, Default)]
pub struct Spelling {
    /// From the innermost outwards.
    pub types: Vec<String>,
    /// The one that closes it.
    pub bracket: Option<char>,
    pub separator: Option<&'static str>,
    pub fields: Vec<String>,
}

impl Spelling {
    /// As in `tensor [n, n, n, n, n]`.
    pub fn key(&self) -> String {
        let fields = self.fields.join(self.separator.unwrap_or(" "));
        let list = match self.bracket {
            None => fields,
            Some(']') => format!("[{fields}]"),
            Some('}') => format!("{{{fields}}}"),
            Some(_) => format!("({fields})"),
        };
        self.types.iter().fold(list, |inner, name| format!("{name} {inner}"))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShapeNotation {
    OpenCv,
    /// A rectangle as a scene has it.
    Scene,
    Numbers(Convention),
    Corners,
    Round,
    RoundRect,
    Wkt,
    GeoJson,
    Dota,
}

impl<'a> NodeValue<'a> {
    pub fn shape(spot: Spot<'a>, geometry: Geometry) -> Self {
        Self::Shapes(vec![RawShape { spot, geometry, letter: None }])
    }

    pub fn spellings(&mut self) -> impl Iterator<Item = &mut Spelling> {
        let shapes = if let Self::Shapes(shapes) = self { &mut shapes[..] } else { &mut [] };
        shapes.iter_mut().filter_map(|shape| match &mut shape.geometry {
            Geometry::Rectangle(rectangle) => Some(&mut rectangle.spelling),
            Geometry::Outline { .. } | Geometry::Round(_) | Geometry::RoundRect(_) => None,
        })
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
        if let NodeValue::Shapes(shapes) = &mut self.value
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
            Some(label) if self.key() == Some(Key::Transform) => {
                self.spot.fault(msg!("read-pivot", name = excerpt(label)))
            }
            _ if ["...", "…"].iter().any(|dots| self.spot.text[self.spot.at..].starts_with(dots)) => {
                self.spot.fault(msg!("read-cut-short"))
            }
            _ if matches!(self.value, NodeValue::Unknown) => self.spot.quoted("read-not-a-number"),
            Some(label) => self.spot.fault(msg!("read-stray-field", name = excerpt(label))),
            None => self.spot.quoted("read-stray"),
        }
    }
}

impl ShapeNotation {
    pub fn convention(self) -> Option<Convention> {
        match self {
            Self::OpenCv => Some(Convention::OpenCv),
            Self::Numbers(convention) => Some(convention),
            Self::Scene | Self::Corners | Self::Round | Self::RoundRect | Self::Wkt | Self::GeoJson | Self::Dota => {
                None
            }
        }
    }

    pub fn y_axis(self) -> Option<YAxis> {
        self.convention()
            .map(Convention::y_axis)
            .or(matches!(self, Self::Dota | Self::RoundRect).then_some(YAxis::Down))
    }

    pub fn name(self) -> Message {
        match self {
            Self::OpenCv => msg!("read-as-opencv"),
            Self::Scene => msg!("read-as-rectangles"),
            Self::Numbers(convention) => msg!("read-as-numbers", convention = convention.name()),
            Self::Corners => msg!("read-as-corners"),
            Self::Round | Self::RoundRect => msg!("read-as-round"),
            Self::Wkt => msg!("read-as-wkt"),
            Self::GeoJson => msg!("read-as-geojson"),
            Self::Dota => msg!("read-as-dota"),
        }
    }
}
