//! What five bare numbers mean to the libraries that print them.

use crate::geometry::{direction, without_negative_zero};
use crate::scene::YAxis;
use crate::wording::{Language, Message, msg};
use crate::{InputError, Shape};
use clap::builder::PossibleValue;
use glam::{DVec2, dvec2};
use serde::{Deserialize, Serialize};

/// Makes the enum and its list from the table, so that a convention is written down once.
macro_rules! conventions {
    ($($variant:ident: $flags:expr, $name:expr, $summary:expr, $y_axis:ident, [$($way:ident),*];)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Convention {
            $($variant),*
        }

        impl Convention {
            pub const ALL: [Self; TABLE.len()] = [$(Self::$variant),*];
        }

        const TABLE: &[ConventionRow] = &[$(ConventionRow {
            flags: &$flags,
            name: $name,
            summary: $summary,
            y_axis: YAxis::$y_axis,
            meaning: Meaning { $($way: true,)* ..Meaning::PLAIN },
        }),*];
    };
}

conventions! {
    OpenCv: ["opencv"], "opencv", "convention-opencv", Down, [];
    Detectron2: ["detectron2", "cxcywhr", "torchvision"], "detectron2", "convention-detectron2", Down, [reversed];
    MmRotate: ["mmrotate", "ultralytics"], "mmrotate / ultralytics", "convention-mmrotate", Down, [radians];
    Box2d: ["box2d", "parry"], "box2d / parry", "convention-box2d", Up, [half_size, radians];
    Macroquad: ["macroquad", "canvas"], "macroquad / canvas", "convention-macroquad", Down, [from_corner, radians];
}

struct ConventionRow {
    /// Its names on the command line.
    flags: &'static [&'static str],
    name: &'static str,
    /// A message's id.
    summary: &'static str,
    y_axis: YAxis,
    meaning: Meaning,
}

/// How to take x, y, width, height and angle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Meaning {
    pub from_corner: bool,
    pub half_size: bool,
    pub radians: bool,
    /// A positive angle turns +y towards +x.
    pub reversed: bool,
}

impl Convention {
    fn row(self) -> &'static ConventionRow {
        &TABLE[self as usize]
    }

    /// By any of its names on the command line.
    pub(super) fn named(flag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|convention| convention.row().flags.contains(&flag))
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub fn summary(self) -> Message {
        msg!(self.row().summary)
    }

    pub fn y_axis(self) -> YAxis {
        self.row().y_axis
    }

    pub(crate) fn meaning(self) -> Meaning {
        self.row().meaning
    }
}

impl clap::ValueEnum for Convention {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (flag, aliases) = self.row().flags.split_first()?;
        let mut help = Language::En.say(&self.summary());
        help.get_mut(..1)?.make_ascii_uppercase();
        if !aliases.is_empty() {
            help += &format!(" (also: {})", aliases.join(", "));
        }
        Some(PossibleValue::new(flag).aliases(aliases).help(help))
    }
}

impl Meaning {
    /// The scene's own way: the centre, the full size, and degrees from +x towards +y.
    pub const PLAIN: Self = Self { from_corner: false, half_size: false, radians: false, reversed: false };

    /// The five numbers for a rectangle.
    pub fn write(self, center: DVec2, size: DVec2, degrees: f64) -> [f64; 5] {
        let position = if self.from_corner { center - direction(degrees).rotate(size / 2.0) } else { center };
        let size = if self.half_size { size / 2.0 } else { size };
        let angle = if self.radians { degrees.to_radians() } else { degrees };
        [position.x, position.y, size.x, size.y, if self.reversed { -angle } else { angle }]
    }

    /// The pivot, the full size and degrees from +x towards +y.
    pub fn read(self, [x, y, width, height, angle]: [f64; 5]) -> (DVec2, DVec2, f64) {
        let (position, size) = (dvec2(x, y), dvec2(width, height));
        let degrees = if self.radians { angle.to_degrees() } else { angle };
        (position, if self.half_size { size * 2.0 } else { size }, if self.reversed { -degrees } else { degrees })
    }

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
