//! What a label says about the value after it.

use crate::formats::vocabulary::{NameTable, Unit, is_among, last_segment, look_up};

const KEYS: NameTable<Key> = &[
    ("x", Key::X(Anchor::Unsaid)),
    ("y", Key::Y(Anchor::Unsaid)),
    ("cx xc centerx xcenter xctr", Key::X(Anchor::Center)),
    ("cy yc centery ycenter yctr", Key::Y(Anchor::Center)),
    ("pos position translation xy", Key::Position(Anchor::Unsaid)),
    ("center", Key::Position(Anchor::Center)),
    ("w width", Key::Width(Extent::Unsaid)),
    ("h height", Key::Height(Extent::Unsaid)),
    ("hw hx halfw halfwidth", Key::Width(Extent::Half)),
    ("hh hy halfh halfheight", Key::Height(Extent::Half)),
    ("size wh dimensions", Key::Size(Extent::Unsaid)),
    ("half halfsize halfextent halfextents", Key::Size(Extent::Half)),
    ("left xmin minx", Key::X(Anchor::Least)),
    ("top ymin miny", Key::Y(Anchor::Least)),
    ("min mins lowerbound", Key::Position(Anchor::Least)),
    ("right xmax maxx", Key::Width(Extent::End)),
    ("bottom ymax maxy", Key::Height(Extent::End)),
    ("max maxs upperbound", Key::Size(Extent::End)),
    ("a r", Key::Angle(None)),
    ("tl tr br bl topleft topright bottomright bottomleft", Key::Corner),
    ("points vertices corners coordinates polygon segmentation", Key::Outline),
    ("expect yaxis motion", Key::OfScene),
    ("origin pivot anchor offset scale matrix", Key::Transform),
];

/// These may have a unit after them, as in `angle_deg`.
const ANGLES: &str = "angle rotation rot theta θ yaw heading orientation orient";
/// These have a number after them, as in `p1` and `corners[2]`.
const NUMBERED_CORNERS: &str = "p pt pts point points v vertex vertices corner corners";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    X(Anchor),
    Y(Anchor),
    /// Both x and y.
    Position(Anchor),
    Width(Extent),
    Height(Extent),
    /// Both width and height.
    Size(Extent),
    Angle(Option<Unit>),
    /// `x3` or `y3`: whether it is the y, and the number.
    Coordinate(bool, u16),
    /// `p1`, `corners[2]`, `topLeft`.
    Corner,
    /// `points`, `vertices`.
    Outline,
    /// `origin`, `scale`: it would move the shape.
    Transform,
    /// A field that only scene JSON can carry.
    OfScene,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Center,
    /// The least corner of an upright box.
    Least,
    Unsaid,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Half,
    /// No size, but the opposite corner of an upright box.
    End,
    Unsaid,
}

impl Key {
    pub fn named(label: &str) -> Option<Self> {
        // As Unity prints its bounds. Elsewhere extents may be the full size.
        if label == "Extents" {
            return Some(Self::Size(Extent::Half));
        }
        let name = last_segment(label).replace("centre", "center");
        let stem = name.trim_end_matches(|last: char| last.is_ascii_digit());
        match name[stem.len()..].parse() {
            Ok(index) if matches!(stem, "x" | "y") => Some(Self::Coordinate(stem == "y", index)),
            Ok(_) => is_among(NUMBERED_CORNERS, stem).then_some(Self::Corner),
            Err(_) => look_up(KEYS, stem).or_else(|| angle(stem)),
        }
    }

    /// Whether it names an edge or a corner of an upright box.
    pub fn is_bound(self) -> bool {
        self.anchor() == Some(Anchor::Least) || self.extent() == Some(Extent::End)
    }

    pub fn anchor(self) -> Option<Anchor> {
        if let Self::X(anchor) | Self::Y(anchor) | Self::Position(anchor) = self { Some(anchor) } else { None }
    }

    pub fn extent(self) -> Option<Extent> {
        if let Self::Width(extent) | Self::Height(extent) | Self::Size(extent) = self { Some(extent) } else { None }
    }

    /// Which of x, y, width, height and angle it gives.
    pub fn slots(self) -> &'static [usize] {
        match self {
            Self::X(_) => &[0],
            Self::Y(_) => &[1],
            Self::Position(_) => &[0, 1],
            Self::Width(_) => &[2],
            Self::Height(_) => &[3],
            Self::Size(_) => &[2, 3],
            Self::Angle(_) => &[4],
            Self::Coordinate(..) | Self::Corner | Self::Outline | Self::Transform | Self::OfScene => &[],
        }
    }
}

/// `rotation`, `angle_deg`, `radians`.
fn angle(name: &str) -> Option<Key> {
    match ANGLES.split(' ').find_map(|start| name.strip_prefix(start)) {
        Some("") => Some(Key::Angle(None)),
        unit => Some(Key::Angle(Some(Unit::named(unit.unwrap_or(name))?))),
    }
}
