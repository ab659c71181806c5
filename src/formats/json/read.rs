//! One scene from its JSON text.

use super::expect::read_expect;
use super::fields::{Fields, JsonValue};
use super::outline::without_line_breaks;
use super::version::{SceneVersion, has_reserved_name};
use super::write::string;
use crate::formats::convention::{Convention, Meaning};
use crate::formats::error::Fault;
use crate::formats::limits::MAX_BYTES;
use crate::formats::options::ReadOptions;
use crate::scene::{Scene, View, YAxis};
use crate::wording::msg;
use crate::{Body, Shape};

pub fn read_scene(text: &str, options: ReadOptions) -> Result<Scene, Fault> {
    let mut fields = Fields::of_scene(text)?;
    // First, since a later version may have changed anything else.
    let version = fields.optional("version")?.map(SceneVersion::read).transpose()?;
    let (a, b) = (fields.take("a")?, fields.take("b")?);
    let mut scene = Scene {
        a: shape(fields.required("a", a)?, options)?,
        b: shape(fields.required("b", b)?, options)?,
        name: fields.optional("name")?.map(name).transpose()?,
        motion: fields.optional("motion")?.map(JsonValue::vector).transpose()?,
        y_axis: fields
            .optional("y_axis")?
            .map(y_axis)
            .transpose()?
            .or(options.overruling().map(Convention::y_axis))
            .unwrap_or_default(),
        expect: fields.optional("expect")?.map(read_expect).transpose()?,
        view: fields.optional("view")?.map(view).transpose()?,
        unknown: fields.rest().map(|(name, value)| (name.to_owned(), without_line_breaks(value.text))).collect(),
        has_reserved_fields: false,
    };
    scene.has_reserved_fields = version == Some(SceneVersion::Two) && has_reserved_name(&scene.unknown);
    check_length(&scene)?;
    Ok(scene)
}

/// The limit is on what no edit changes, so that a scene that was read can always be saved.
pub fn check_length(scene: &Scene) -> Result<(), Fault> {
    let fields = scene.unknown.iter().map(|(name, value)| string(name).len() + ":,".len() + value.len());
    if fields.chain(scene.name.as_deref().map(|name| string(name).len())).sum::<usize>() > MAX_BYTES {
        return Err(Fault::new(0, msg!("read-too-long")));
    }
    Ok(())
}

fn shape(value: JsonValue, options: ReadOptions) -> Result<Body, Fault> {
    let mut fields = value.fields()?;
    let (center, size, angle) = (fields.take("center")?, fields.take("size")?, fields.take("angle")?);
    let (points, radius) = (fields.take("points")?, fields.optional("radius")?);
    fields.refuse_rest("center, size, angle, points, radius")?;
    let core = match (points, center) {
        (Some(points), _) => {
            if let Some(pose) = center.or(size).or(angle) {
                return Err(pose.fault(msg!("read-json-two-kinds")));
            }
            options.polygon(&points.vectors()?).map_err(|error| Fault::of_input(points.at(), error))?
        }
        (None, Some(center)) if radius.is_some() && size.or(angle).is_none() => {
            Body::polygon(&[center.vector()?]).map_err(|error| Fault::of_input(center.at(), error))?
        }
        (None, _) => {
            rectangle(fields.required("center", center)?, fields.required("size", size)?, angle, options)?.into()
        }
    };
    let Some(radius) = radius else { return Ok(core) };
    core.with_radius(radius.number()?).map_err(|error| Fault::of_input(radius.at(), error))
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

fn name(value: JsonValue) -> Result<String, Fault> {
    value.string().ok_or_else(|| value.is_not(msg!("read-want-text")))
}

fn y_axis(value: JsonValue) -> Result<YAxis, Fault> {
    match value.string().map(|word| word.to_ascii_lowercase()).as_deref() {
        Some("up") => Ok(YAxis::Up),
        Some("down") => Ok(YAxis::Down),
        _ => Err(value.is_not(msg!("read-want-y-axis"))),
    }
}

fn view(value: JsonValue) -> Result<View, Fault> {
    let mut fields = value.fields()?;
    let (center, scale) = (fields.take("center")?, fields.take("scale")?);
    fields.refuse_rest("center, scale")?;
    let (center, scale) = (fields.required("center", center)?, fields.required("scale", scale)?);
    let view = View { center: center.vector()?, scale: scale.any_number()? };
    if view.scale > 0.0 && view.scale.is_finite() { Ok(view) } else { Err(scale.is_not(msg!("read-want-scale"))) }
}
