//! A scene's `slide`.

use super::fields::JsonValue;
use super::write::{number, string, vector};
use crate::formats::error::Fault;
use crate::scene::{Overlay, Overlays, Slide};
use crate::wording::msg;
use clap::ValueEnum;
use glam::DVec2;

pub fn read_slide(value: JsonValue) -> Result<Slide, Fault> {
    let mut fields = value.fields()?;
    let slide = Slide {
        caption: fields.optional("caption")?.map(JsonValue::required_string).transpose()?.unwrap_or_default(),
        overlays: fields.optional("overlays")?.map(overlays).transpose()?,
        hides_answer: fields.optional("hide_answer")?.map(boolean).transpose()?.unwrap_or_default(),
        axis: fields.optional("axis")?.map(axis).transpose()?,
        free_axis: fields.optional("free_axis")?.map(JsonValue::number).transpose()?,
        canvas: fields.optional("canvas")?.map(canvas).transpose()?,
    };
    fields.refuse_rest("caption, overlays, hide_answer, axis, free_axis, canvas")?;
    Ok(slide)
}

fn overlays(list: JsonValue) -> Result<Overlays, Fault> {
    let wanted = || {
        let names = Overlay::value_variants()
            .iter()
            .filter_map(|overlay| Some(overlay.to_possible_value()?.get_name().to_owned()));
        msg!("slide-want-overlays", names = Vec::from_iter(names).join(", "))
    };
    let overlay = |item: JsonValue| serde_json::from_str::<Overlay>(item.text).map_err(|_| item.is_not(wanted()));
    list.items().ok_or_else(|| list.is_not(wanted()))?.into_iter().map(overlay).collect()
}

fn boolean(value: JsonValue) -> Result<bool, Fault> {
    value.text.parse().map_err(|_| value.is_not(msg!("slide-want-boolean")))
}

/// In the file they count from 1, as the keys that pin them do.
fn axis(value: JsonValue) -> Result<usize, Fault> {
    let index = value.text.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    index.ok_or_else(|| value.is_not(msg!("slide-want-axis")))
}

fn canvas(value: JsonValue) -> Result<DVec2, Fault> {
    Some(value.vector()?)
        .filter(|size| size.min_element() >= 1.0)
        .ok_or_else(|| value.is_not(msg!("slide-want-canvas")))
}

pub fn write_slide(slide: &Slide) -> String {
    let names = |overlays: &Overlays| serde_json::json!(overlays).to_string().replace(',', ", ");
    let fields = [
        ("caption", (!slide.caption.is_empty()).then(|| string(&slide.caption))),
        ("overlays", slide.overlays.as_ref().map(names)),
        ("hide_answer", slide.hides_answer.then(|| true.to_string())),
        ("axis", slide.axis.map(|index| (index + 1).to_string())),
        ("free_axis", slide.free_axis.map(number)),
        ("canvas", slide.canvas.map(vector)),
    ];
    let given = fields.into_iter().filter_map(|(name, value)| Some(format!(r#""{name}": {}"#, value?)));
    format!("{{{}}}", Vec::from_iter(given).join(", "))
}
