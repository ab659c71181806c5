//! What the names before a bracket say about the numbers within it.

use super::calls::NumberType;
use super::engines::Engine;
use crate::formats::vocabulary::{NameTable, last_segment, look_up, plain};

const TYPES: NameTable<Wrapper> = &[
    ("*minarea* *boundingrect*", Wrapper::Function),
    ("coord coordinate vec3 vec3a vector3 vector3i vector3int sdlpoint sdlfpoint splat", Wrapper::Type),
    ("packedvector2array poolvector2array", Wrapper::Corners),
    ("rotatedrect", Wrapper::RotatedRect),
    ("polygon polygonf polygon2d poly convexpolygon polygonshape multipolygon", Wrapper::Polygon),
    ("triangle quad", Wrapper::Polygon),
    ("linestring multilinestring linearring polyline segment line", Wrapper::Line),
    ("multipoint", Wrapper::Points),
    ("array asarray ndarray tensor astensor constant matrix list tuple vec vector", Wrapper::Container),
    ("aslist listof arrayof floatarrayof doublearrayof of", Wrapper::Container),
    ("loads fromwkt stgeomfromtext shape boxpoints", Wrapper::Container),
];

/// These may end in a dimension and a number type, as `Point2f` and `DVec2` do.
const TYPE_STEMS: NameTable<Wrapper> = &[
    ("point", Wrapper::Point),
    ("size", Wrapper::Size),
    ("*rect *rectangle *box *boxes *obb *aabb", Wrapper::Rectangle),
    ("vec dvec ivec uvec vector createvector b2vec new pt p v", Wrapper::Type),
];

const ROUND_TYPES: NameTable<RoundForm> = &[
    ("circle b2circle boundingcircle", RoundForm::Circle),
    ("capsule b2capsule", RoundForm::Capsule),
    ("roundrect", RoundForm::RoundRect),
];

/// The vectors that have a name, as `Vec2::ZERO` does, and both of their coordinates.
const VECTOR_CONSTANTS: NameTable<f64> = &[("zero", 0.0), ("one", 1.0)];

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
    /// A field or a method has said that the numbers are corners, and not of what.
    Corners,
    /// It encloses nothing, unless it stands within a polygon.
    Line,
    Points,
    /// OpenCV's, shapely's or WKT's.
    Point,
    Size,
    /// Any other type.
    Type,
    /// A function, which would change what its numbers mean.
    Function,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RoundForm {
    Circle,
    Capsule,
    RoundRect,
    /// A scene's shape with a `radius`.
    Grown,
}

impl RoundForm {
    pub fn named(type_name: &str) -> Option<Self> {
        look_up(ROUND_TYPES, &plain(type_name))
    }
}

pub fn vector_constant(path: &str) -> Option<f64> {
    let is_vector = path.rsplit(['.', ':']).skip(1).any(|owner| plain(owner).contains("vec"));
    look_up(VECTOR_CONSTANTS, &last_segment(path)).filter(|_| is_vector)
}

pub fn geojson_member(kind: &str) -> Option<&'static str> {
    look_up(GEOJSON, kind)
}

/// The `Vec2` of `glam::Vec2::new`, or the `Point_` of `cv::Point_<float>`.
pub fn type_name(path: &str) -> &str {
    let bare = path.split(['<', '[']).next().unwrap_or(path);
    let is_constructor = |segment: &&str| matches!(*segment, "" | "new" | "from" | "Float" | "Double");
    bare.rsplit(['.', ':']).find(|segment| !is_constructor(segment)).unwrap_or(bare)
}

impl Wrapper {
    pub fn named(path: &str) -> Self {
        let unknown = if type_name(path).starts_with(char::is_uppercase) { Self::Type } else { Self::Function };
        Self::known(path).unwrap_or(unknown)
    }

    pub fn known(path: &str) -> Option<Self> {
        if path.ends_with(']') {
            return Some(Self::Container);
        }
        if path.ends_with("Shape::rectangle") {
            return Some(Self::SceneRectangle);
        }
        let name = plain(type_name(path));
        let stem = name.trim_end_matches(['f', 'd', 'i']).trim_end_matches('2');
        let cast = || NumberType::named(&name).map(|_| Self::Container);
        look_up(TYPES, &name)
            .or_else(cast)
            .or_else(|| look_up(TYPE_STEMS, stem))
            .or_else(|| Engine::named(path).map(|_| Self::Type))
    }

    pub fn is_rectangle(self) -> bool {
        matches!(self, Self::RotatedRect | Self::Rectangle | Self::SceneRectangle)
    }

    /// Whether the numbers within are corners.
    pub fn is_outline(self) -> bool {
        matches!(self, Self::Polygon | Self::Corners | Self::Line | Self::Points)
    }
}
