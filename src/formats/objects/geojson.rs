//! GeoJSON, as RFC 7946 has it. Coordinates are taken as those of a flat plane.

use super::collector::{Collector, label};
use super::json::{description, score};
use crate::formats::error::Fault;
use crate::formats::json::{Fields, JsonValue};
use crate::scene::Label;
use crate::wording::{Message, msg};
use glam::{DVec2, dvec2};

pub fn read(root: Fields, found: &mut Collector) -> Result<Message, Fault> {
    found.file().y_axis = None;
    read_object(root, &Label::default(), found)?;
    Ok(msg!("read-as-geojson"))
}

/// A collection, a feature or a geometry. The limit on brackets bounds the recursion.
fn read_object(mut fields: Fields, label: &Label, found: &mut Collector) -> Result<(), Fault> {
    let kind = fields.required("type")?;
    let name = kind.required_string()?;
    let (member, single) = match name.as_str() {
        "FeatureCollection" => ("features", None),
        "GeometryCollection" => ("geometries", None),
        "Feature" => return read_feature(fields, found),
        "Point" | "LineString" | "Polygon" => {
            return read_geometry(&name, fields.required("coordinates")?, label, found);
        }
        "MultiPoint" | "MultiLineString" | "MultiPolygon" => ("coordinates", name.strip_prefix("Multi")),
        _ => return Err(kind.is_not(msg!("labels-want-geojson-type"))),
    };
    fields.required(member)?.list()?.into_iter().try_for_each(|part| {
        found.object(|found| match single {
            Some(kind) => read_geometry(kind, part, label, found),
            None => read_object(part.fields()?, label, found),
        })
    })
}

fn read_feature(mut fields: Fields, found: &mut Collector) -> Result<(), Fault> {
    let Some(geometry) = fields.optional("geometry")? else {
        found.leave_out("labels-out-no-geometry", 1);
        return Ok(());
    };
    let mut properties = fields.optional("properties")?.and_then(|properties| properties.fields().ok());
    let score = properties.as_mut().and_then(score);
    let name = properties
        .and_then(|mut own| ["name", "label", "class"].into_iter().find_map(|name| description(&mut own, name)));
    let name = name.or_else(|| description(&mut fields, "id")).unwrap_or_default();
    read_object(geometry.fields()?, &label(&name, score), found)
}

fn read_geometry(kind: &str, coordinates: JsonValue, label: &Label, found: &mut Collector) -> Result<(), Fault> {
    let at = coordinates.at();
    match kind {
        "Point" => {
            let point = position(coordinates, found)?;
            found.add_points(at, label, &[point])
        }
        "LineString" => {
            let points = positions(coordinates, found)?;
            found.add_path(at, label, &points)
        }
        _ => {
            let rings = coordinates.list()?;
            if rings.len() > 1 {
                return Err(Fault::new(at, msg!("labels-bad-hole")));
            }
            let mut outline = rings.first().map_or(Ok(Vec::new()), |&outer| positions(outer, found))?;
            // A ring ends where it began.
            if outline.len() > 1 && outline.first() == outline.last() {
                outline.pop();
            }
            found.add_polygon(at, label, &outline)
        }
    }
}

fn positions(value: JsonValue, found: &mut Collector) -> Result<Vec<DVec2>, Fault> {
    value.list()?.into_iter().map(|item| position(item, found)).collect()
}

fn position(value: JsonValue, found: &mut Collector) -> Result<DVec2, Fault> {
    let numbers = value.items().unwrap_or_default();
    let [x, y, heights @ ..] = &numbers[..] else { return Err(value.is_not(msg!("read-want-vector"))) };
    let point = dvec2(x.number()?, y.number()?);
    if !heights.is_empty() {
        found.note(msg!("labels-note-heights"));
    }
    Ok(point)
}
