//! A scene's `slide`.

use super::fields::JsonValue;
use super::write::{number, object, string, vector};
use crate::formats::error::Fault;
use crate::scene::{Code, Overlay, Overlays, Presentation, Scene, Slide};
use crate::wording::msg;
use glam::DVec2;

pub fn read_slide(value: JsonValue, scene: &Scene) -> Result<Slide, Fault> {
    let mut fields = value.fields()?;
    let slide = Slide {
        caption: fields.read("caption", JsonValue::required_string)?.unwrap_or_default(),
        presentation: Presentation {
            overlays: fields.read("overlays", overlays)?.unwrap_or_else(|| Overlays::usual_for(scene)),
            hides_answer: fields.read("hide_answer", JsonValue::boolean)?.unwrap_or_default(),
            axis: fields.read("axis", axis)?,
            free_axis: fields.read("free_axis", JsonValue::number)?,
            lesson: fields.read("lesson", JsonValue::required_string)?,
        },
        canvas: fields.read("canvas", canvas)?,
        code: fields.read("code", code)?,
    };
    fields.refuse_rest("caption, overlays, hide_answer, axis, free_axis, lesson, canvas, code")?;
    Ok(slide)
}

fn overlays(list: JsonValue) -> Result<Overlays, Fault> {
    let wanted = || msg!("slide-want-overlays", names = Overlay::PUBLIC.map(Overlay::name).join(", "));
    let overlay = |item: JsonValue| serde_json::from_str::<Overlay>(item.text).map_err(|_| item.is_not(wanted()));
    list.items().ok_or_else(|| list.is_not(wanted()))?.into_iter().map(overlay).collect()
}

/// In the file they count from 1, as the keys that pin them do.
fn axis(value: JsonValue) -> Result<usize, Fault> {
    let index = value.text.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    index.ok_or_else(|| value.is_not(msg!("slide-want-axis")))
}

fn canvas(value: JsonValue) -> Result<DVec2, Fault> {
    let size = value.vector()?;
    if size.min_element() >= 1.0 { Ok(size) } else { Err(value.is_not(msg!("slide-want-canvas"))) }
}

fn code(value: JsonValue) -> Result<Code, Fault> {
    let mut fields = value.fields()?;
    let text = fields.required("text")?.required_string()?;
    let shapes = |it: JsonValue| serde_json::from_str(it.text).map_err(|_| it.is_not(msg!("code-want-shapes")));
    let shapes = fields.read("shapes", shapes)?.unwrap_or_default();
    fields.refuse_rest("text, shapes")?;
    Code::check_length(&text).map_err(|why| value.fault(why))?;
    Ok(Code { text, shapes })
}

pub fn write_slide(slide: &Slide) -> String {
    let Presentation { overlays, hides_answer, axis, free_axis, lesson } = &slide.presentation;
    object([
        ("caption", (!slide.caption.is_empty()).then(|| string(&slide.caption))),
        ("overlays", Some(serde_json::json!(overlays).to_string().replace(',', ", "))),
        ("hide_answer", hides_answer.then(|| true.to_string())),
        ("axis", axis.map(|index| (index + 1).to_string())),
        ("free_axis", free_axis.map(number)),
        ("lesson", lesson.as_deref().map(string)),
        ("canvas", slide.canvas.map(vector)),
        ("code", slide.code.as_ref().map(|code| serde_json::json!(code).to_string())),
    ])
}
