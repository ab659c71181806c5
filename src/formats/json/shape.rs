//! Parses one shape of a scene, with its name and score.

use super::fields::{Fields, JsonValue};
use crate::formats::convention::Meaning;
use crate::formats::error::Fault;
use crate::formats::options::ReadOptions;
use crate::scene::{Label, Object, Role};
use crate::wording::msg;
use crate::{Body, Shape};
use glam::DVec2;

/// A shape, and the fields that say where it stands among the scene's others.
pub struct Entry<'a> {
    pub object: Object,
    pub value: JsonValue<'a>,
    pub index: Option<JsonValue<'a>>,
    pub is_in_second_file: bool,
}

pub fn read_shape(value: JsonValue, options: ReadOptions) -> Result<Entry, Fault> {
    let mut fields = value.fields()?;
    let (center, size, angle) = (fields.take("center")?, fields.take("size")?, fields.take("angle")?);
    let (points, radius) = (fields.take("points")?, fields.optional("radius")?);
    let (name, score) = (fields.optional("name")?, fields.optional("score")?);
    let (index, file) = (fields.optional("index")?, fields.optional("file")?);
    let role = role(&mut fields)?;
    fields.refuse_rest("center, size, angle, points, radius, name, score")?;
    let core = match (points, center) {
        (Some(points), _) => {
            if let Some(pose) = center.or(size).or(angle) {
                return Err(pose.fault(msg!("read-json-two-kinds")));
            }
            let outline = points.vectors()?;
            options.polygon(&outline).map_err(|error| Fault::of_outline(points.at(), error, &outline))?
        }
        (None, Some(center)) if radius.is_some() && size.or(angle).is_none() => {
            Body::polygon(&[center.vector()?]).map_err(|error| Fault::of_input(center.at(), error))?
        }
        (None, _) => {
            let center = center.ok_or_else(|| fields.missing("center"))?;
            rectangle(center, size.ok_or_else(|| fields.missing("size"))?, angle, options)?.into()
        }
    };
    let body = match radius {
        Some(radius) => core.with_radius(radius.number()?).map_err(|error| Fault::of_input(radius.at(), error))?,
        None => core,
    };
    let label = Label {
        name: name.map(JsonValue::required_string).transpose()?,
        score: score.map(JsonValue::any_finite_number).transpose()?,
        role,
    };
    let is_in_second_file = match file {
        Some(file) if !matches!(file.text.parse(), Ok(1.0 | 2.0)) => return Err(file.is_not(msg!("read-want-version"))),
        file => file.is_some_and(|file| file.text.parse() == Ok(2.0)),
    };
    Ok(Entry { object: Object { body, label }, value, index, is_in_second_file })
}

fn role(fields: &mut Fields) -> Result<Role, Fault> {
    let path = |value: JsonValue| {
        value.text.trim_end_matches(".0").parse().map_err(|_| value.is_not(msg!("labels-want-whole")))
    };

    Ok(Role {
        path: fields.read("path", path)?,
        parallax: fields.read("parallax", JsonValue::vector)?.filter(|&rate| rate != DVec2::ONE),
        is_tile: fields.read("tile", JsonValue::boolean)?.unwrap_or(false),
    })
}

fn rectangle(
    center: JsonValue,
    size: JsonValue,
    angle: Option<JsonValue>,
    options: ReadOptions,
) -> Result<Shape, Fault> {
    let (position, extent, angle) = (center.vector()?, size.vector()?, angle.map_or(Ok(0.0), JsonValue::number)?);
    let rectangle = match options.overruling() {
        None => Shape::rectangle(position, extent, angle),
        // The field's name says that it is the centre.
        Some(convention) => Meaning { from_corner: false, ..convention.meaning() }
            .rectangle([position.x, position.y, extent.x, extent.y, angle]),
    };
    rectangle.map_err(|error| Fault::of_input(size.at(), error))
}
