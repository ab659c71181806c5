//! What the names before a bracket say about the numbers within it.

use super::calls::NumberType;
use crate::formats::vocabulary::{NameTable, look_up, plain};

const TYPES: NameTable<Wrapper> = &[
    ("*ellipse* *circle* *circular* *capsule* *curve* *bezier* *polar*", Wrapper::OtherShape),
    ("*minarea* *boundingrect*", Wrapper::Function),
    ("rotatedrect", Wrapper::RotatedRect),
    ("polygon polygonf polygon2d poly convexpolygon polygonshape multipolygon", Wrapper::Polygon),
    ("linearring triangle quad", Wrapper::Polygon),
    ("linestring multilinestring multipoint polyline segment line", Wrapper::Line),
    ("array asarray ndarray tensor astensor constant matrix list tuple vec vector", Wrapper::Container),
    ("aslist listof arrayof floatarrayof doublearrayof of", Wrapper::Container),
    ("loads fromwkt stgeomfromtext shape boxpoints", Wrapper::Container),
];

/// These may end in a dimension and a number type, as `Point2f` and `DVec2` do.
const TYPE_STEMS: NameTable<Wrapper> = &[
    ("point", Wrapper::Point),
    ("size", Wrapper::Size),
    ("*rect *rectangle *box *boxes *obb", Wrapper::Rectangle),
    ("vec dvec vector createvector b2vec new pt p v coord", Wrapper::Type),
];

/// GeoJSON's types, and the member that holds the geometry of each.
const GEOJSON: NameTable<&str> = &[
    ("Point MultiPoint LineString MultiLineString Polygon MultiPolygon", "coordinates"),
    ("Feature", "geometry"),
    ("FeatureCollection", "features"),
    ("GeometryCollection", "geometries"),
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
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
    /// A function, which would change what its numbers mean.
    Function,
    /// A shape that is no polygon.
    OtherShape,
}

pub fn geojson_member(kind: &str) -> Option<&'static str> {
    look_up(GEOJSON, kind)
}

impl Wrapper {
    pub fn named(path: &str) -> Self {
        let bare = path.split(['<', '[']).next().unwrap_or(path);
        if path.ends_with(']') {
            return Self::Container;
        }
        if bare.ends_with("Shape::rectangle") {
            return Self::SceneRectangle;
        }
        let is_constructor = |segment: &&str| matches!(*segment, "" | "new" | "from" | "Float" | "Double");
        let written = bare.rsplit(['.', ':']).find(|segment| !is_constructor(segment)).unwrap_or(bare);
        let name = plain(written);
        let stem = name.trim_end_matches(['f', 'd', 'i']).trim_end_matches('2');
        let unknown = if written.starts_with(char::is_uppercase) { Self::Type } else { Self::Function };
        let cast = || NumberType::named(bare).map(|_| Self::Container);
        look_up(TYPES, &name).or_else(cast).or_else(|| look_up(TYPE_STEMS, stem)).unwrap_or(unknown)
    }

    pub fn is_rectangle(self) -> bool {
        matches!(self, Self::RotatedRect | Self::Rectangle | Self::SceneRectangle)
    }

    /// Whether the numbers within are corners.
    pub fn is_outline(self) -> bool {
        matches!(self, Self::Polygon | Self::Line)
    }
}
