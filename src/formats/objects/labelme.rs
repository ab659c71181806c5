//! LabelMe's JSON, and the rotated boxes and scores that X-AnyLabeling adds to it.

use super::collector::{Collector, corner_box, image_size, label, unread_kind};
use super::json::{description, score};
use crate::Body;
use crate::formats::error::Fault;
use crate::formats::json::{Fields, JsonValue};
use crate::wording::{Message, msg};

pub fn read(mut root: Fields, found: &mut Collector) -> Result<Message, Fault> {
    for shape in root.required("shapes")?.list()? {
        found.object(|found| read_shape(shape, found))?;
    }
    let mut side = |name| root.read(name, JsonValue::number).ok().flatten();
    found.file().image_size = image_size(side("imageWidth"), side("imageHeight"));
    found.file().image_name = description(&mut root, "imagePath");
    Ok(msg!("labels-as-labelme"))
}

fn read_shape(shape: JsonValue, found: &mut Collector) -> Result<(), Fault> {
    let (at, mut fields) = (shape.at(), shape.fields()?);
    let label = &label(&description(&mut fields, "label").unwrap_or_default(), score(&mut fields));
    // The first versions had only polygons.
    let kind = fields.read("shape_type", JsonValue::required_string)?.unwrap_or_else(|| "polygon".to_owned());
    let points = fields.required("points")?.vectors()?;
    match (kind.as_str(), &points[..]) {
        ("polygon", _) | ("rectangle" | "oriented_rectangle" | "rotation", [_, _, _, _]) => {
            found.add_polygon(at, label, &points)?;
        }
        // The corners are in the order of the drag.
        ("rectangle", &[start, end]) => found.add(at, label, corner_box(start.min(end), start.max(end), 0.0))?,
        ("circle", &[center, rim]) => found.add(at, label, Body::circle(center, center.distance(rim)))?,
        ("line" | "linestrip", _) => found.add_path(at, label, &points)?,
        ("point" | "points", _) => found.add_points(at, label, &points)?,
        ("rectangle" | "oriented_rectangle" | "rotation" | "circle", _) => {
            return Err(Fault::new(at, msg!("labels-point-count", kind = kind.as_str(), count = points.len())));
        }
        (kind, _) => return Err(unread_kind(at, kind)),
    }
    Ok(())
}
