//! What the names before a bracket say about the numbers within it.

use super::calls::Precision;
use super::node::Group;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wrapper {
    /// No name, or one such as `np.array` that only holds things.
    #[default]
    Container,
    RotatedRect,
    /// This crate's `Shape::rectangle`.
    SceneRectangle,
    /// Some other type of rectangle, whose convention is unknown.
    Rectangle,
    Polygon,
    /// A line or loose points: corners that need not enclose anything.
    Line,
    /// OpenCV's, shapely's or WKT's.
    Point,
    Size,
    /// Any other type.
    Type,
    /// A function, or a shape that is no polygon, which would change what its numbers mean.
    Function,
}

const CONTAINERS: [&str; 22] = [
    "array",
    "asarray",
    "ndarray",
    "tensor",
    "astensor",
    "constant",
    "matrix",
    "list",
    "tuple",
    "vec",
    "vector",
    "aslist",
    "listof",
    "arrayof",
    "floatarrayof",
    "doublearrayof",
    "of",
    "loads",
    "fromwkt",
    "stgeomfromtext",
    "shape",
    "boxpoints",
];
const POLYGONS: [&str; 10] = [
    "convexpolygon",
    "polygon",
    "polygonf",
    "polygon2d",
    "poly",
    "polygonshape",
    "multipolygon",
    "linearring",
    "triangle",
    "quad",
];
const LINES: [&str; 6] = ["linestring", "multilinestring", "multipoint", "polyline", "segment", "line"];
const OTHER_SHAPES: [&str; 7] = ["ellipse", "circle", "circular", "capsule", "curve", "bezier", "polar"];

/// Lower case, without underscores or anything else that is no letter or digit.
pub fn plain(name: &str) -> String {
    name.chars().filter(|next| next.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The [`plain`] end of a path.
pub fn last_segment(path: &str) -> String {
    plain(path.rsplit(['.', ':']).next().unwrap_or(path))
}

impl Wrapper {
    pub fn of(group: &Group) -> Self {
        // A type comes before its variable, and the words of a log before both.
        let mut nearest = group.names.iter().rev().take(2).map(|name| Self::named(name));
        match (nearest.next(), nearest.next()) {
            (None, _) => Self::Container,
            // A word of prose before a list: `Got (...)`, `box [...]`.
            (Some(Self::Type | Self::Rectangle), _) if !group.is_call && group.close != '}' => Self::Container,
            (_, Some(declared)) if declared.is_known_type() && (group.is_call || group.close == '}') => declared,
            (Some(Self::Function), _) if !group.is_call && !is_other_shape(&group.names.concat()) => Self::Container,
            (Some(Self::Function), Some(declared @ (Self::Container | Self::Type))) if group.names.len() == 2 => {
                declared
            }
            (Some(last), _) => last,
        }
    }

    fn is_known_type(self) -> bool {
        matches!(self, Self::RotatedRect | Self::Rectangle | Self::Polygon | Self::Line | Self::Size)
    }

    pub fn named(path: &str) -> Self {
        let bare = path.split(['<', '[']).next().unwrap_or(path);
        let mut segments = bare.rsplit(['.', ':']).filter(|segment| !segment.is_empty());
        let is_constructor = |segment: &&str| matches!(*segment, "new" | "from" | "Float" | "Double");
        let written = segments.find(|segment| !is_constructor(segment)).unwrap_or(bare);
        let name = plain(written);
        let stem = name.trim_end_matches(['f', 'd', 'i']).trim_end_matches('2');
        match name.as_str() {
            _ if path.ends_with(']') => Self::Container,
            _ if bare.ends_with("Shape::rectangle") => Self::SceneRectangle,
            _ if is_other_shape(&name) || name.contains("minarea") || name.contains("boundingrect") => Self::Function,
            "rotatedrect" => Self::RotatedRect,
            name if POLYGONS.contains(&name) => Self::Polygon,
            name if LINES.contains(&name) => Self::Line,
            name if CONTAINERS.contains(&name) || Precision::named(bare).is_some() => Self::Container,
            _ if stem == "point" => Self::Point,
            _ if stem == "size" => Self::Size,
            _ if ["rect", "rectangle", "box", "boxes", "obb"].iter().any(|end| stem.ends_with(end)) => Self::Rectangle,
            _ if ["vec", "dvec", "vector", "createvector", "b2vec", "new", "pt", "p", "v", "coord"].contains(&stem) => {
                Self::Type
            }
            _ if written.starts_with(char::is_uppercase) => Self::Type,
            _ => Self::Function,
        }
    }
}

fn is_other_shape(name: &str) -> bool {
    let name = name.to_lowercase();
    OTHER_SHAPES.iter().any(|shape| name.contains(shape))
}
