//! A Tiled map as JSON.

use super::{Form, Layer, Map, MapObject, Tileset, anchor};
use crate::formats::error::Fault;
use crate::formats::json::{Fields, JsonValue};
use crate::formats::objects::collector::Collector;
use crate::formats::objects::json::{description, list, number, required, string};
use crate::wording::{Message, msg};
use glam::{DVec2, dvec2};

pub fn read(mut root: Fields, found: &mut Collector) -> Result<Message, Fault> {
    let tilesets = root.optional("tilesets")?.map_or(Ok(Vec::new()), list)?;
    let tilesets = tilesets.into_iter().map(tileset).collect::<Result<_, _>>()?;
    let map = Map::new(string(&mut root, "orientation")?.as_deref(), tilesets, found);
    read_layers(&mut root, &map, &Layer::default(), found)?;
    Ok(msg!("labels-as-tiled"))
}

/// Tiled may leave out a number that is 0.
fn vector(fields: &mut Fields, x: &'static str, y: &'static str) -> Result<DVec2, Fault> {
    Ok(dvec2(number(fields, x)?.unwrap_or(0.0), number(fields, y)?.unwrap_or(0.0)))
}

fn point(value: JsonValue) -> Result<DVec2, Fault> {
    let fields = &mut value.fields()?;
    Ok(dvec2(required(fields, "x")?.number()?, required(fields, "y")?.number()?))
}

fn tileset(value: JsonValue) -> Result<Tileset, Fault> {
    let fields = &mut value.fields()?;
    Ok(Tileset {
        first_id: number(fields, "firstgid")?.unwrap_or(1.0),
        is_external: fields.optional("source")?.is_some(),
        anchor: anchor(string(fields, "objectalignment")?.as_deref()),
        tile_size: fields.optional("image")?.map(|_| vector(fields, "tilewidth", "tileheight")).transpose()?,
        offset: fields.optional("tileoffset")?.map_or(Ok(DVec2::ZERO), point)?,
    })
}

/// The limit on brackets bounds the recursion.
fn read_layers(group: &mut Fields, map: &Map, outer: &Layer, found: &mut Collector) -> Result<(), Fault> {
    for value in list(required(group, "layers")?)? {
        let fields = &mut value.fields()?;
        let layer = outer.inner(description(fields, "name").as_deref(), vector(fields, "offsetx", "offsety")?);
        match required(fields, "type")?.required_string()?.as_str() {
            "group" => read_layers(fields, map, &layer, found)?,
            "objectgroup" => {
                for value in list(required(fields, "objects")?)? {
                    found.object(|found| map.add(object(value, &layer)?, &layer, found))?;
                }
            }
            "tilelayer" => found.leave_out("labels-out-tile-layers", 1),
            "imagelayer" => found.leave_out("labels-out-image-layers", 1),
            _ => {}
        }
    }
    Ok(())
}

fn object(value: JsonValue, layer: &Layer) -> Result<MapObject, Fault> {
    let fields = &mut value.fields()?;
    let class = description(fields, "type").or_else(|| description(fields, "class"));
    let (name, id) = (description(fields, "name"), description(fields, "id"));
    Ok(MapObject {
        at: value.at(),
        label: layer.label(name.as_deref(), class.as_deref(), id.as_deref()),
        position: vector(fields, "x", "y")?,
        size: vector(fields, "width", "height")?,
        degrees: number(fields, "rotation")?.unwrap_or(0.0),
        form: form(fields)?,
    })
}

fn form(fields: &mut Fields) -> Result<Form, Fault> {
    let points = |value| list(value)?.into_iter().map(point).collect::<Result<_, _>>();
    for name in ["template", "text", "ellipse", "capsule", "point", "polygon", "polyline", "gid"] {
        let Some(value) = fields.optional(name)?.filter(|value| value.text != "false") else { continue };
        return Ok(match name {
            "template" => Form::Template,
            "text" => Form::Text,
            "ellipse" => Form::Ellipse,
            "capsule" => Form::Capsule,
            "point" => Form::Point,
            "polygon" => Form::Polygon(points(value)?),
            "polyline" => Form::Polyline(points(value)?),
            _ => Form::Tile(value.number()?),
        });
    }
    Ok(Form::Rectangle)
}
