//! What a node of the tree comes to, before any option is applied.

use super::names::{Engine, Key, NumberType, RoundForm, Wrapper, is_extra_number, is_extra_vector, is_neutral};
use super::number::Number;
use super::spot::Spot;
use crate::Owner;
use crate::formats::convention::{Convention, Layout};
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
    /// The label says that three numbers are a circle.
    pub is_circle: bool,
}

/// The numbers of a shape, and what the text says of them.
#[derive(Clone)]
pub struct RawShape<'a> {
    pub spot: Spot<'a>,
    pub geometry: Geometry,
    /// Present where the text calls it `a` or `b`.
    pub letter: Option<Owner>,
    /// The outermost label that is its alone.
    pub name: Option<&'a str>,
}

#[derive(Clone)]
pub enum Geometry {
    Rectangle(Box<RawRectangle>),
    Upright(Box<RawUpright>),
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

/// A box of four numbers.
#[derive(Clone)]
pub struct RawUpright {
    pub numbers: [Number; 4],
    /// Those that its labels allow.
    pub layouts: Vec<Layout>,
    /// With no word for a box beside it, it could as well be a segment.
    pub may_be_segment: bool,
    /// Its second half is of a type for points.
    pub ends_in_point: bool,
    pub y_axis: Option<YAxis>,
    pub engine: Option<Engine>,
    pub spelling: Spelling,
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
    /// A box whose labels or names say what its four numbers are.
    Upright(Option<YAxis>),
    Engine(Engine),
    Corners,
    Round,
    RoundRect,
    Wkt,
    GeoJson,
    Dota,
}

impl<'a> NodeValue<'a> {
    pub fn shape(spot: Spot<'a>, geometry: Geometry) -> Self {
        Self::Shapes(vec![RawShape { spot, geometry, letter: None, name: None }])
    }

    pub fn spellings(&mut self) -> impl Iterator<Item = &mut Spelling> {
        let shapes = if let Self::Shapes(shapes) = self { &mut shapes[..] } else { &mut [] };
        shapes.iter_mut().filter_map(|shape| match &mut shape.geometry {
            Geometry::Rectangle(rectangle) => Some(&mut rectangle.spelling),
            Geometry::Upright(upright) => Some(&mut upright.spelling),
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

    /// Whether it is a named value that is known to be no part of a shape, such as `vx=2.5`.
    pub fn is_extra(&self) -> bool {
        match (self.label, &self.value) {
            (Some(label), NodeValue::Number(_)) => is_extra_number(label),
            (Some(label), NodeValue::Pair(..)) => is_extra_vector(label),
            _ => false,
        }
    }

    /// Beside whole shapes, a number may have any name that does not bear on one.
    pub fn may_stand_beside_shapes(&self) -> bool {
        let is_plain = matches!(self.value, NodeValue::Number(Number { unit: None, looks_like: None, .. }));
        self.is_extra() || is_plain && self.label.is_some_and(is_neutral)
    }

    pub fn is_z(&self) -> bool {
        matches!((self.label, &self.value), (Some("z" | "Z"), NodeValue::Number(_)))
    }

    pub fn check_z(&self) -> Result<(), Fault> {
        let is_zero = self.value.numbers().iter().all(|number| number.value == 0.0);
        if is_zero { Ok(()) } else { Err(self.spot.fault(msg!("read-solid", name = "z"))) }
    }

    /// Passes the label on to the shape. With `a` and `b`, their order in the text does not matter.
    pub fn name_shape(&mut self) {
        if let NodeValue::Shapes(shapes) = &mut self.value
            && let [only] = &mut shapes[..]
        {
            let is_name = |label: &&str| !label.is_empty() && Key::named(label) != Some(Key::Outline);
            only.name = self.label.filter(is_name).or(only.name);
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
            None if matches!(self.value, NodeValue::Pair(_, Wrapper::Rectangle)) => {
                self.spot.fault(msg!("read-no-position"))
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
            Self::Scene | Self::Upright(_) | Self::Engine(_) | Self::Corners | Self::Round | Self::RoundRect => None,
            Self::Wkt | Self::GeoJson | Self::Dota => None,
        }
    }

    pub fn y_axis(self) -> Option<YAxis> {
        match self {
            Self::Upright(y_axis) => y_axis,
            Self::Engine(engine) => Some(engine.y_axis),
            Self::Dota | Self::RoundRect => Some(YAxis::Down),
            _ => self.convention().map(Convention::y_axis),
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::OpenCv => msg!("read-as-opencv"),
            Self::Scene => msg!("read-as-rectangles"),
            Self::Numbers(convention) => msg!("read-as-numbers", convention = convention.name()),
            Self::Upright(_) => msg!("read-as-upright"),
            Self::Engine(engine) => msg!("read-as-engine", engine = engine.name),
            Self::Corners => msg!("read-as-corners"),
            Self::Round | Self::RoundRect => msg!("read-as-round"),
            Self::Wkt => msg!("read-as-wkt"),
            Self::GeoJson => msg!("read-as-geojson"),
            Self::Dota => msg!("read-as-dota"),
        }
    }
}
