//! COCO's labels, and its results: a bare list of annotations with scores.

use super::collector::{Collector, corner_box, image_size, label, unread_kind};
use super::json::{description, score};
use crate::formats::error::Fault;
use crate::formats::json::{Fields, JsonValue};
use crate::formats::object_file::ObjectFile;
use crate::scene::Label;
use crate::wording::{Message, msg};
use glam::{DVec2, dvec2};
use std::collections::HashMap;

pub fn read(mut root: Fields, found: &mut Collector) -> Result<Message, Fault> {
    let mut items = |name| root.optional(name)?.map_or(Ok(Vec::new()), JsonValue::list);
    for image in items("images")? {
        let fields = &mut image.fields()?;
        let file = go_to_image(image.at(), id(fields, "id")?, found)?;
        let mut side = |name| fields.read(name, JsonValue::number).ok().flatten();
        file.image_size = image_size(side("width"), side("height"));
        file.image_name = description(fields, "file_name").or(file.image_name.take());
    }
    let category = |value: JsonValue| {
        let fields = &mut value.fields().ok()?;
        id(fields, "id").ok().zip(description(fields, "name"))
    };
    let categories = items("categories")?.into_iter().filter_map(category).collect();
    read_annotations(items("annotations")?, &categories, found)
}

pub fn read_results(found: &mut Collector) -> Result<Message, Fault> {
    read_annotations(JsonValue::root_list(found.text, "annotations")?, &HashMap::new(), found)
}

fn read_annotations(
    annotations: Vec<JsonValue>,
    categories: &HashMap<String, String>,
    found: &mut Collector,
) -> Result<Message, Fault> {
    let mut has_outlines = false;
    for annotation in annotations {
        found.object(|found| {
            let (at, fields) = (annotation.at(), &mut annotation.fields()?);
            go_to_image(at, id(fields, "image_id")?, found)?;
            let (label, outlines) = (&label_of(fields, categories), outlines(fields)?);
            // Where there is a segmentation, the box only bounds it.
            if outlines.is_empty() {
                return add_box(at, label, fields, found);
            }
            has_outlines = true;
            outlines.iter().try_for_each(|points| found.object(|found| found.add_polygon(at, label, points)))
        })?;
    }
    Ok(if has_outlines { msg!("labels-as-coco-outlines") } else { msg!("labels-as-coco-boxes") })
}

/// A number or a string. NumPy writes 7 as 7.0.
fn id(fields: &mut Fields, name: &'static str) -> Result<String, Fault> {
    fields.required(name).map(|value| value.string().unwrap_or_else(|| value.text.trim_end_matches(".0").to_owned()))
}

fn go_to_image<'a>(at: usize, id: String, found: &'a mut Collector) -> Result<&'a mut ObjectFile, Fault> {
    let file = found.go_to_image(at, &id)?;
    file.image_id = Some(id);
    Ok(file)
}

fn label_of(fields: &mut Fields, categories: &HashMap<String, String>) -> Label {
    let name = |id| categories.get(&id).cloned().unwrap_or_else(|| format!("class {id}"));
    label(&id(fields, "category_id").map(name).unwrap_or_default(), score(fields))
}

/// An object that is partly hidden has several.
fn outlines(fields: &mut Fields) -> Result<Vec<Vec<DVec2>>, Fault> {
    // Panoptic labels are in an image of their own.
    if let Some(segments) = fields.optional("segments_info")? {
        return Err(unread_kind(segments.at(), "mask"));
    }
    let Some(segmentation) = fields.optional("segmentation")? else { return Ok(Vec::new()) };
    if segmentation.text.starts_with('{') {
        return Err(unread_kind(segmentation.at(), "mask"));
    }
    let mut parts = segmentation.list()?.into_iter().map(outline).collect::<Result<Vec<_>, _>>()?;
    parts.retain(|points| !points.is_empty());
    Ok(parts)
}

fn add_box(at: usize, label: &Label, fields: &mut Fields, found: &mut Collector) -> Result<(), Fault> {
    let bbox = fields.required("bbox")?;
    let [x, y, width, height] = numbers(bbox)?[..] else { return Err(bbox.is_not(msg!("labels-want-coco-box"))) };
    // CVAT exports a rotated box as it stood before it was turned.
    let attributes = fields.optional("attributes")?.and_then(|attributes| attributes.fields().ok());
    let degrees = attributes.map_or(Ok(None), |mut attributes| attributes.read("rotation", JsonValue::number))?;
    found.add(at, label, corner_box(dvec2(x, y), dvec2(x + width, y + height), degrees.unwrap_or(0.0)))
}

fn outline(value: JsonValue) -> Result<Vec<DVec2>, Fault> {
    match numbers(value)?.as_chunks() {
        (points, []) => Ok(points.iter().copied().map(DVec2::from_array).collect()),
        _ => Err(value.is_not(msg!("labels-want-coco-outline"))),
    }
}

fn numbers(value: JsonValue) -> Result<Vec<f64>, Fault> {
    value.list()?.into_iter().map(JsonValue::number).collect()
}
