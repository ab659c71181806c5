//! Tells the JSON formats from each other and from scenes, by the names of their fields.

use super::collector::{Collector, collect, unwrapped};
use super::foreign::is_document;
use super::tiled::{self, Element};
use super::{coco, geojson, labelme};
use crate::formats::error::{Fault, ReadError};
use crate::formats::json::{Fields, tokens, value_length};
use crate::formats::limits::MAX_SCENE_BYTES;
use crate::formats::options::{ReadOptions, Siblings};
use crate::formats::reading::Reading;
use crate::formats::stream::TextStream;
use crate::wording::{Message, msg};
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq)]
enum JsonFormat {
    LabelMe,
    Tiled,
    GeoJson,
    Coco,
    CocoResults,
    /// These two are recognised only so that the refusal can say what they are.
    TiledSibling,
    Unknown,
}

pub fn read(input: &mut TextStream, options: ReadOptions, siblings: Siblings) -> Result<Option<Reading>, ReadError> {
    // A program that has written one scene may be waiting for its answer, so a whole first line has to do.
    let length = input.line_end(0)?;
    let line = input.ahead()[..length].trim_start();
    if !line.starts_with('{') || value_length(line).is_none() {
        input.look_past(MAX_SCENE_BYTES)?;
    }
    let Some(format) = recognise(unwrapped(input.ahead())) else { return Ok(None) };
    input.look_past(MAX_SCENE_BYTES)?;
    let text = unwrapped(input.ahead());
    let rest = value_length(text).map_or("", |length| text[length..].trim_start());
    // Several values in a row are a log or a paste, and so is GeoJSON with another shape after it.
    if rest.starts_with('{') || format == JsonFormat::GeoJson && !rest.is_empty() {
        return Ok(None);
    }

    let parse: &dyn Fn(&mut Collector) -> Result<Message, Fault> = match format {
        JsonFormat::LabelMe => &|found| labelme::read(Fields::of_scene(found.text)?, found),
        JsonFormat::Tiled => &|found| tiled::read(Element::Json(0, Fields::of_scene(found.text)?), siblings, found),
        JsonFormat::GeoJson => &|found| geojson::read(Fields::of_scene(found.text)?, found),
        JsonFormat::Coco => &|found| coco::read(Fields::of_scene(found.text)?, found),
        JsonFormat::CocoResults => &coco::read_results,
        JsonFormat::TiledSibling => return Err(ReadError::new(msg!("labels-tiled-sibling"))),
        JsonFormat::Unknown => return Err(ReadError::new(msg!("labels-json-unknown"))),
    };
    collect(input, options, unwrapped, parse).map(Some)
}

pub fn is_tiled_sibling(text: &str) -> bool {
    recognise(text) == Some(JsonFormat::TiledSibling)
}

/// Goes by the fields of the object or the list that the text starts with, which may be cut short. It takes two signs,
/// because anyone may call a list of their own `shapes`, `layers` or `features`.
fn recognise(text: &str) -> Option<JsonFormat> {
    // The first token of each field's value, by depth and name. The items of an outermost list are at depth 3.
    let (mut fields, mut before) = (HashMap::new(), [&b""[..]; 2]);
    for token in tokens(text.starts_with(['{', '[']).then_some(text)?).take_while(|token| token.depth > 0) {
        let depth = token.depth - usize::from(matches!(token.text, b"[" | b"{"));
        if let (1..=3, [[b'"', name @ .., b'"'], b":"]) = (depth, before) {
            fields.insert((depth, name), token.text);
        }
        before = [before[1], token.text];
    }
    let field = |depth, name: &str| fields.get(&(depth, name.as_bytes())).copied().unwrap_or_default();
    let has_any = |depth, names: &str| names.split(' ').any(|name| !field(depth, name).is_empty());
    let is_list = |name| field(1, name) == b"[";
    let has_pair = |depth| ["a", "b", "A", "B"].iter().any(|name| field(depth, name) == b"{");
    let kind = field(1, "type").strip_prefix(b"\"").and_then(|kind| kind.strip_suffix(b"\"")).unwrap_or_default();
    let has_labelme_shapes =
        has_any(3, "shape_type") || has_any(3, "label") && has_any(3, "points") && !has_any(3, "radius");
    if text.starts_with('[') {
        let is_results = has_any(2, "image_id") && has_any(2, "category_id") && has_any(2, "bbox segmentation");
        (is_results && !has_pair(2)).then_some(JsonFormat::CocoResults)
    } else if is_list("others") || has_pair(1) {
        None
    } else if kind == b"tileset" || kind == b"template" || has_any(1, "tilecount") && !is_list("layers") {
        Some(JsonFormat::TiledSibling)
    } else if matches!(
        kind,
        b"Feature" | b"FeatureCollection" | b"GeometryCollection" | b"MultiPolygon" | b"MultiLineString"
    ) // With sorted keys, a long collection's `type` comes after the part that is looked at.
        || (is_list("features") || is_list("geometries")) && kind.is_empty() && value_length(text).is_none()
    {
        Some(JsonFormat::GeoJson)
    } else if has_any(1, "imageData") || is_list("shapes") && (has_any(1, "version imagePath") || has_labelme_shapes) {
        // A scene's version is a number, and LabelMe's is a string.
        (!field(1, "version").first().is_some_and(u8::is_ascii_digit)).then_some(JsonFormat::LabelMe)
    } else if is_list("tilesets")
        || is_list("layers") && (has_any(1, "tiledversion orientation infinite") || has_any(3, "objects layers"))
    {
        Some(JsonFormat::Tiled)
    } else if is_list("annotations") && has_any(3, "image_id") || is_list("images") && has_any(3, "file_name") {
        Some(JsonFormat::Coco)
    } else {
        // The reader of scenes would take anything with a version. Only a later one of ours can lack `a` and `b`.
        let is_foreign = match field(1, "version") {
            [] | [b'3'..=b'9'] => false,
            [b'"', ..] => !has_any(1, "a b A B"),
            _ => !has_any(1, "a b A B") && is_document(text),
        };
        is_foreign.then_some(JsonFormat::Unknown)
    }
}

/// A field that only describes a shape, and is no reason to refuse it: a string, or a number as written.
pub fn description(fields: &mut Fields, name: &'static str) -> Option<String> {
    let value = fields.optional(name).ok()??;
    value.string().or_else(|| value.any_number().ok().map(|_| value.text.to_owned())).filter(|text| !text.is_empty())
}

pub fn score(fields: &mut Fields) -> Option<f64> {
    ["score", "confidence"].into_iter().find_map(|name| description(fields, name)?.parse().ok())
}
