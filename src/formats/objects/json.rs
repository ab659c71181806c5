//! Tells the JSON formats from each other and from scenes, by the names of their outermost fields.

use super::collector::{Collector, read_to_end, unwrapped};
use super::file::unless_pasted;
use super::{geojson, labelme, tiled};
use crate::formats::error::Fault;
use crate::formats::format::Opened;
use crate::formats::json::{Fields, JsonValue, marks, value_length};
use crate::formats::limits::MAX_SCENE_BYTES;
use crate::formats::options::ReadOptions;
use crate::formats::paste;
use crate::formats::stream::TextStream;
use crate::wording::msg;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    LabelMe,
    Tiled,
    GeoJson,
    /// It is known only to be refused by name.
    Coco,
}

pub fn open(input: &mut TextStream, options: ReadOptions) -> Opened {
    // A program that has written one scene may be waiting for its answer, so a whole first line has to do.
    let length = input.line_end(0)?;
    let line = input.ahead()[..length].trim_start();
    if !line.starts_with('{') || value_length(line).is_none() {
        input.look_past(MAX_SCENE_BYTES)?;
    }
    let Some((format, has_version)) = format_of(unwrapped(input.ahead())) else { return Ok(None) };
    input.look_past(MAX_SCENE_BYTES)?;
    let text = unwrapped(input.ahead());
    if value_length(text).is_some_and(|length| text[length..].trim_start().starts_with('{')) {
        // Several values in a row are a log or a paste.
        return Ok(None);
    }
    read_to_end(input)?;
    let mut found = Collector::new(input, unwrapped(input.ahead()), options);
    let read_as = Fields::of_scene(found.text).and_then(|root| match format {
        Format::LabelMe => labelme::read(root, &mut found),
        Format::Tiled => tiled::tmj::read(root, &mut found),
        Format::GeoJson => geojson::read(root, &mut found),
        Format::Coco => Err(Fault::new(0, msg!("labels-coco"))),
    });
    let read = found.finish(read_as);
    if has_version && format != Format::GeoJson {
        return Ok(Some(Box::new(read?)));
    }
    // With no version it may be someone's own list of `shapes`, which only needs a convention or the hull.
    if read.is_err() && paste::open(input, options).is_err_and(|error| error.remedy.is_some()) {
        return Ok(None);
    }
    unless_pasted(read, input, options)
}

/// By the object that the text starts with, of which only a part may be there. It comes with
/// whether that has a `version`.
fn format_of(text: &str) -> Option<(Format, bool)> {
    if !text.starts_with('{') {
        return None;
    }
    let (mut before, mut format): ([&[u8]; 2], _) = ([b"", b""], None);
    let (mut version, mut is_coco) = (None, false);
    for mark in marks(text).take_while(|mark| mark.depth > 0) {
        let depth = mark.depth - usize::from(matches!(mark.text, b"[" | b"{"));
        if let (1, [[b'"', name @ .., b'"'], b":"]) = (depth, before) {
            version = version.or((name == b"version").then_some(mark.text[0]));
            is_coco |= matches!((name, mark.text), (b"annotations" | b"licenses", b"["));
            format = match (name, mark.text) {
                (b"a" | b"b" | b"A" | b"B", b"{") | (b"others", b"[") => return None,
                (b"shapes", b"[") | (b"imageData", _) => format.or(Some(Format::LabelMe)),
                (b"layers" | b"tilesets", b"[") => format.or(Some(Format::Tiled)),
                (b"features" | b"geometries", b"[") => format.or(Some(Format::GeoJson)),
                (b"type", b"\"Feature\"" | b"\"MultiPolygon\"" | b"\"MultiLineString\"") => Some(Format::GeoJson),
                _ => format,
            };
        }
        before = [before[1], mark.text];
    }
    // A scene's version is a number, and LabelMe's is a string.
    let is_later_scene = format == Some(Format::LabelMe) && version.is_some_and(|start| start.is_ascii_digit());
    let format = format.or(is_coco.then_some(Format::Coco));
    Some((format.filter(|_| !is_later_scene)?, version.is_some()))
}

pub fn required<'a>(fields: &mut Fields<'a>, name: &'static str) -> Result<JsonValue<'a>, Fault> {
    let value = fields.optional(name)?;
    fields.required(name, value)
}

pub fn list(value: JsonValue) -> Result<Vec<JsonValue>, Fault> {
    value.items().ok_or_else(|| value.is_not(msg!("labels-want-list")))
}

pub fn number(fields: &mut Fields, name: &'static str) -> Result<Option<f64>, Fault> {
    fields.optional(name)?.map(JsonValue::number).transpose()
}

pub fn string(fields: &mut Fields, name: &'static str) -> Result<Option<String>, Fault> {
    fields.optional(name)?.map(JsonValue::required_string).transpose()
}

/// A field that only describes a shape, and is no reason to refuse it: a string, or a number as written.
pub fn description(fields: &mut Fields, name: &'static str) -> Option<String> {
    let value = fields.optional(name).ok()??;
    value.string().or_else(|| value.any_number().ok().map(|_| value.text.to_owned())).filter(|text| !text.is_empty())
}

pub fn score(fields: &mut Fields) -> Option<f64> {
    ["score", "confidence"].into_iter().find_map(|name| description(fields, name)?.parse().ok())
}
