//! What four or five bare numbers mean to the libraries that print them.

mod layout;
mod meaning;

pub(crate) use layout::{Layout, upright_box};
pub(crate) use meaning::Meaning;

use crate::scene::YAxis;
use crate::wording::{Message, msg};
use serde::{Deserialize, Serialize};

/// Makes the enum and its list from the table, so that a convention is written down once.
macro_rules! conventions {
    ($($variant:ident: $flags:expr, $name:expr, $numbers:expr, $y_axis:ident, $ways:tt;)*) => {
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
            description: $numbers,
            y_axis: YAxis::$y_axis,
            numbers: conventions!($ways),
        }),*];
    };
    ([$($way:ident),*]) => { Numbers::Five(Meaning { $($way: true,)* ..Meaning::PLAIN }) };
    ($layout:ident) => { Numbers::Four(Layout::$layout) };
}

conventions! {
    OpenCv: ["opencv"], "opencv", "convention-opencv", Down, [];
    Unity: ["unity"], "unity", "convention-opencv", Up, [];
    Detectron2: ["detectron2", "cxcywhr", "torchvision"], "detectron2", "convention-detectron2", Down, [reversed];
    MmRotate: ["mmrotate", "ultralytics"], "mmrotate / ultralytics", "convention-mmrotate", Down, [radians];
    Godot: ["godot", "matter"], "godot / matter", "convention-mmrotate", Down, [radians];
    Bevy: ["bevy"], "bevy", "convention-mmrotate", Up, [radians];
    Box2d: ["box2d", "parry"], "box2d / parry", "convention-box2d", Up, [half_size, radians];
    Tiled: ["tiled", "sfml"], "tiled / sfml", "convention-tiled", Down, [from_corner];
    Matplotlib: ["matplotlib"], "matplotlib", "convention-tiled", Up, [from_corner];
    Macroquad: ["macroquad", "canvas"], "macroquad / canvas", "convention-macroquad", Down, [from_corner, radians];
    Xywh: ["xywh"], "xywh", "convention-xywh", Down, CornerSize;
    Xyxy: ["xyxy"], "xyxy", "convention-xyxy", Down, Corners;
    Cxcywh: ["cxcywh"], "cxcywh", "convention-cxcywh", Down, CenterSize;
}

struct ConventionRow {
    /// Its names on the command line.
    flags: &'static [&'static str],
    name: &'static str,
    /// A message's id.
    description: &'static str,
    y_axis: YAxis,
    numbers: Numbers,
}

#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    Four(Layout),
    Five(Meaning),
}

impl Convention {
    fn row(self) -> &'static ConventionRow {
        &TABLE[self as usize]
    }

    /// Looks up a convention by any of its names on the command line.
    pub(super) fn named(flag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|convention| convention.row().flags.contains(&flag))
    }

    /// The conventions to offer for four numbers or for five: the first of each set that [agrees](Self::agreeing).
    pub(crate) fn choices(is_upright: bool) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |&it| it.is_upright() == is_upright && it.agreeing().next() == Some(it))
    }

    /// The conventions that give the same shape for the same numbers, itself included. Their y may differ.
    pub(crate) fn agreeing(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |other| other.row().numbers == self.row().numbers)
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// What the numbers mean, in words.
    pub(crate) fn description(self) -> Message {
        msg!(self.row().description)
    }

    /// The description, with the direction of y.
    pub fn summary(self) -> Message {
        msg!(self.y_axis_id(), text = self.description())
    }

    pub(crate) fn name_and_y_axis(self) -> Message {
        msg!(self.y_axis_id(), text = self.name())
    }

    fn y_axis_id(self) -> &'static str {
        if self.y_axis() == YAxis::Up { "convention-y-up" } else { "convention-y-down" }
    }

    pub fn y_axis(self) -> YAxis {
        self.row().y_axis
    }

    /// Whether it is of four numbers, with no angle.
    pub fn is_upright(self) -> bool {
        self.layout().is_some()
    }

    pub(crate) fn layout(self) -> Option<Layout> {
        if let Numbers::Four(layout) = self.row().numbers { Some(layout) } else { None }
    }

    /// For a convention of four numbers, this covers only the position and the size.
    pub(crate) fn meaning(self) -> Meaning {
        match self.row().numbers {
            Numbers::Five(meaning) => meaning,
            Numbers::Four(layout) => Meaning { from_corner: !layout.is_centered(), ..Meaning::PLAIN },
        }
    }

    /// Its name on the command line, and then the aliases.
    pub(crate) fn flags(self) -> &'static [&'static str] {
        self.row().flags
    }
}
