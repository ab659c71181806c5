//! What a label says about the value after it.

use super::number::Unit;
use super::wrappers::last_segment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Center,
    Unsaid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Half,
    Unsaid,
}

impl Key {
    pub fn named(label: &str) -> Option<Self> {
        let name = last_segment(label).replace("centre", "center");
        let stem = name.trim_end_matches(|last: char| last.is_ascii_digit());
        let index = name[stem.len()..].parse().ok();
        Some(match (stem, index) {
            ("x" | "y", Some(index)) => Self::Coordinate(stem == "y", index),
            ("p" | "pt" | "pts" | "point" | "points" | "v" | "vertex" | "vertices" | "corner" | "corners", Some(_)) => {
                Self::Corner
            }
            (_, Some(_)) => return None,
            ("x", _) => Self::X(Anchor::Unsaid),
            ("y", _) => Self::Y(Anchor::Unsaid),
            ("cx" | "xc" | "centerx" | "xcenter" | "xctr", _) => Self::X(Anchor::Center),
            ("cy" | "yc" | "centery" | "ycenter" | "yctr", _) => Self::Y(Anchor::Center),
            ("pos" | "position" | "translation" | "xy", _) => Self::Position(Anchor::Unsaid),
            ("center", _) => Self::Position(Anchor::Center),
            ("w" | "width", _) => Self::Width(Extent::Unsaid),
            ("h" | "height", _) => Self::Height(Extent::Unsaid),
            ("hw" | "hx" | "halfw" | "halfwidth", _) => Self::Width(Extent::Half),
            ("hh" | "hy" | "halfh" | "halfheight", _) => Self::Height(Extent::Half),
            ("size" | "wh" | "dimensions", _) => Self::Size(Extent::Unsaid),
            ("half" | "halfsize" | "halfextent" | "halfextents", _) => Self::Size(Extent::Half),
            ("tl" | "tr" | "br" | "bl" | "topleft" | "topright" | "bottomright" | "bottomleft", _) => Self::Corner,
            ("points" | "vertices" | "corners" | "coordinates" | "polygon" | "segmentation", _) => Self::Outline,
            ("expect" | "yaxis" | "motion", _) => Self::OfScene,
            ("origin" | "pivot" | "anchor" | "offset" | "scale" | "matrix", _) => Self::Transform,
            ("a" | "r", _) => Self::Angle(None),
            _ => return angle(stem),
        })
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
    let names = ["angle", "rotation", "rot", "theta", "θ", "yaw", "heading", "orientation"];
    match names.into_iter().find_map(|start| name.strip_prefix(start)) {
        Some("") => Some(Key::Angle(None)),
        unit => Some(Key::Angle(Some(Unit::named(unit.unwrap_or(name))?))),
    }
}
