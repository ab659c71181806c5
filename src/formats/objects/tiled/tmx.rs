//! A Tiled map as XML.

use super::{Form, Layer, Map, MapObject, Tileset, anchor};
use crate::formats::error::{Fault, excerpt};
use crate::formats::limits::MAX_DEPTH;
use crate::formats::objects::collector::Collector;
use crate::formats::objects::xml::{at, attribute, child, elements, name, points};
use crate::wording::{Message, msg};
use glam::{DVec2, dvec2};
use roxmltree::Node;

pub fn read(root: Node, found: &mut Collector) -> Result<Message, Fault> {
    let tilesets = elements(root).filter(|&node| name(node) == "tileset").map(tileset).collect::<Result<_, _>>()?;
    let map = Map::new(root.attribute("orientation"), tilesets, found);
    read_layers(root, &map, &Layer::default(), found)?;
    Ok(msg!("labels-as-tiled"))
}

/// Tiled leaves out a number that is 0.
fn vector(node: Node, x: &str, y: &str) -> Result<DVec2, Fault> {
    Ok(dvec2(attribute(node, x)?.unwrap_or(0.0), attribute(node, y)?.unwrap_or(0.0)))
}

fn tileset(node: Node) -> Result<Tileset, Fault> {
    Ok(Tileset {
        first_id: attribute(node, "firstgid")?.unwrap_or(1.0),
        is_external: node.has_attribute("source"),
        anchor: anchor(node.attribute("objectalignment")),
        tile_size: child(node, "image").map(|_| vector(node, "tilewidth", "tileheight")).transpose()?,
        offset: child(node, "tileoffset").map_or(Ok(DVec2::ZERO), |offset| vector(offset, "x", "y"))?,
    })
}

fn read_layers(group: Node, map: &Map, outer: &Layer, found: &mut Collector) -> Result<(), Fault> {
    if group.ancestors().count() > MAX_DEPTH {
        return Err(Fault::new(at(group), msg!("labels-tiled-too-deep")));
    }
    for node in elements(group) {
        let layer = || Ok::<_, Fault>(outer.inner(node.attribute("name"), vector(node, "offsetx", "offsety")?));
        match name(node) {
            "group" => read_layers(node, map, &layer()?, found)?,
            "objectgroup" => {
                let layer = layer()?;
                for node in elements(node).filter(|&node| name(node) == "object") {
                    found.object(|found| map.add(object(node, &layer)?, &layer, found))?;
                }
            }
            "layer" => found.leave_out("labels-out-tile-layers", 1),
            "imagelayer" => found.leave_out("labels-out-image-layers", 1),
            _ => {}
        }
    }
    Ok(())
}

fn object(node: Node, layer: &Layer) -> Result<MapObject, Fault> {
    let form = match elements(node).find(|&child| name(child) != "properties").map(|child| (name(child), child)) {
        _ if node.has_attribute("template") => Form::Template,
        None => attribute(node, "gid")?.map_or(Form::Rectangle, Form::Tile),
        Some(("ellipse", _)) => Form::Ellipse,
        Some(("capsule", _)) => Form::Capsule,
        Some(("point", _)) => Form::Point,
        Some(("polygon", list)) => Form::Polygon(points(list, char::is_whitespace)?),
        Some(("polyline", list)) => Form::Polyline(points(list, char::is_whitespace)?),
        Some(("text", _)) => Form::Text,
        Some((other, child)) => {
            return Err(Fault::new(at(child), msg!("labels-tiled-unknown", name = excerpt(other))));
        }
    };
    let class = node.attribute("type").or(node.attribute("class"));
    Ok(MapObject {
        at: at(node),
        label: layer.label(node.attribute("name"), class, node.attribute("id")),
        position: vector(node, "x", "y")?,
        size: vector(node, "width", "height")?,
        degrees: attribute(node, "rotation")?.unwrap_or(0.0),
        form,
    })
}
