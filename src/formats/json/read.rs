//! One scene from its JSON text.

use super::expect::read_expect;
use super::fields::{Fields, JsonValue};
use super::others::{pair_among, read_others};
use super::outline::without_line_breaks;
use super::shape::read_shape;
use super::slide::read_slide;
use super::version::{PRESENT, migrate_version_1, read_version};
use super::write::string;
use crate::formats::convention::Convention;
use crate::formats::error::Fault;
use crate::formats::limits::MAX_BYTES;
use crate::formats::options::ReadOptions;
use crate::scene::{Scene, View, YAxis};
use crate::wording::msg;

pub fn read_scene(text: &str, options: ReadOptions) -> Result<Scene, Fault> {
    let mut fields = Fields::of_scene(text)?;
    // First, since a later version may have changed anything else.
    let version = fields.read("version", read_version)?.unwrap_or(PRESENT);
    let (a, b) = (fields.take("a")?, fields.take("b")?);
    let a = read_shape(a.ok_or_else(|| fields.missing("a"))?, options)?;
    let b = read_shape(b.ok_or_else(|| fields.missing("b"))?, options)?;
    let (others, slide) =
        if version == 1 { (None, None) } else { (fields.optional("others")?, fields.optional("slide")?) };
    let others = others.map(|list| read_others(list, options)).transpose()?;
    let mut scene = Scene {
        name: fields.read("name", JsonValue::required_string)?,
        motion: fields.read("motion", JsonValue::vector)?,
        y_axis: fields.read("y_axis", y_axis)?.or(options.overruling().map(Convention::y_axis)).unwrap_or_default(),
        expect: fields.read("expect", read_expect)?,
        view: fields.read("view", view)?,
        slide: None,
        unknown: fields.rest().map(|(name, value)| (name.to_owned(), without_line_breaks(value.text))).collect(),
        ..pair_among(a, b, others.unwrap_or_default())?
    };
    scene.slide = slide.map(|slide| read_slide(slide, &scene)).transpose()?.map(Box::new);
    if version == 1 {
        migrate_version_1(&mut scene.unknown);
    }
    check_length(&scene)?;
    Ok(scene)
}

/// The limit is on what no edit changes, so that a scene that was read can always be saved.
pub fn check_length(scene: &Scene) -> Result<(), Fault> {
    let fields = scene.unknown.iter().map(|(name, value)| string(name).len() + ":,".len() + value.len());
    let words = scene.name.as_deref().into_iter().chain(scene.slide.as_ref().map(|slide| &*slide.caption));
    if fields.chain(words.map(|text| string(text).len())).sum::<usize>() > MAX_BYTES {
        return Err(Fault::new(0, msg!("read-too-long")));
    }
    Ok(())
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
    let (center, scale) =
        (center.ok_or_else(|| fields.missing("center"))?, scale.ok_or_else(|| fields.missing("scale"))?);
    let view = View { center: center.vector()?, scale: scale.any_number()? };
    if view.scale > 0.0 && view.scale.is_finite() { Ok(view) } else { Err(scale.is_not(msg!("read-want-scale"))) }
}
