//! What GeoJSON and WKT have beyond named lists of corners.

use super::found::Form;
use super::node::{Body, Group, Joint, Node};
use super::value::{Context, Interpreter, Value};
use super::wrappers::Wrapper;
use crate::formats::error::Fault;
use crate::wording::msg;

impl<'a> Interpreter<'a> {
    /// Only the geometry is read, since ids, boxes and properties are known to be no part of it.
    pub fn geojson(&mut self, at: usize, kind: &str, group: &Group<'a>) -> Result<Value, Fault> {
        let is_geometry =
            |node: &&Node| matches!(node.label, Some("coordinates" | "geometry" | "geometries" | "features"));
        let members: Vec<_> =
            group.items.iter().filter(is_geometry).map(|node| Node { label: None, ..node.clone() }).collect();
        let wrapper = Some(Wrapper::named(kind)).filter(|&wrapper| wrapper != Wrapper::Type).unwrap_or_default();
        let context = Context { wrapper, precision: None, form: Some(Form::GeoJson) };
        match self.list(at, &members, context)? {
            Value::Pair(point, _) => self.outline(at, &[point], context),
            Value::Shapes(shapes) if shapes.len() > 1 && context.is_outline() => {
                Err(Fault::new(shapes[1].at, msg!("read-parts")))
            }
            value => Ok(value),
        }
    }
}

pub fn geojson_type<'a>(group: &Group<'a>) -> Option<&'a str> {
    let has = |label| group.items.iter().any(|node| node.label == Some(label));
    let Body::Text(kind) = group.items.iter().find(|node| node.label == Some("type"))?.body else { return None };
    match kind {
        "Point" | "MultiPoint" | "LineString" | "MultiLineString" | "Polygon" | "MultiPolygon" => has("coordinates"),
        "Feature" => has("geometry"),
        "FeatureCollection" => has("features"),
        "GeometryCollection" => has("geometries"),
        _ => false,
    }
    .then_some(kind)
}

/// WKT is told from a constructor of the same name by the spaces between its coordinates.
pub fn is_wkt(name: &str, wrapper: Wrapper, group: &Group) -> bool {
    let mut items = &group.items;
    while let Some(Node { body: Body::Group(inner), .. }) = items.first() {
        items = &inner.items;
    }
    matches!(wrapper, Wrapper::Point | Wrapper::Line | Wrapper::Polygon)
        && name.bytes().all(|byte| byte.is_ascii_alphabetic())
        && group.close == ')'
        && items.get(1).is_some_and(|second| second.joint == Joint::Space && second.label.is_none())
}
