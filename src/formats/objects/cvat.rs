//! CVAT for images 1.1. A file holds a whole task, of which the first image with shapes is read.

use super::collector::{Collector, corner_box, image_size, label};
use super::xml::{at, attribute, elements, missing, name, points};
use crate::Body;
use crate::formats::error::Fault;
use crate::wording::{Message, msg, printable};
use glam::dvec2;
use roxmltree::Node;

pub fn read(root: Node, found: &mut Collector) -> Result<Message, Fault> {
    found.leave_out("labels-out-tracks", elements(root).filter(|&node| name(node) == "track").count());
    let mut images = elements(root).filter(|&node| name(node) == "image" && shapes(node).next().is_some());
    let Some(image) = images.next() else { return Ok(msg!("labels-as-cvat")) };
    shapes(image).try_for_each(|shape| found.object(|found| read_shape(shape, found)))?;
    found.leave_out("labels-out-other-images", images.flat_map(shapes).count());
    let side = |field| attribute(image, field).ok().flatten();
    found.file.image_size = image_size(side("width"), side("height"));
    found.file.image_name = image.attribute("name").map(str::to_owned);
    Ok(image
        .attribute("name")
        .map_or(msg!("labels-as-cvat"), |name| msg!("labels-as-cvat-of", image = printable(name, 48))))
}

/// A tag labels the whole image.
fn shapes<'a, 't>(image: Node<'a, 't>) -> impl Iterator<Item = Node<'a, 't>> {
    elements(image).filter(|&node| name(node) != "tag")
}

fn read_shape(shape: Node, found: &mut Collector) -> Result<(), Fault> {
    let number = |field| attribute(shape, field)?.ok_or_else(|| missing(shape, field));
    let points = || points(shape, |next| next == ';');
    let (at, label) = (at(shape), &label(shape.attribute("label").unwrap_or_default(), score(shape)));
    match name(shape) {
        "box" => {
            let (low, high) = (dvec2(number("xtl")?, number("ytl")?), dvec2(number("xbr")?, number("ybr")?));
            found.add(at, label, corner_box(low, high, attribute(shape, "rotation")?.unwrap_or(0.0)))?;
        }
        "polygon" => found.add_polygon(at, label, &points()?)?,
        "polyline" => found.add_path(at, label, &points()?)?,
        "points" => found.add_points(at, label, &points()?)?,
        "ellipse" if number("rx")? == number("ry")? => {
            found.add(at, label, Body::circle(dvec2(number("cx")?, number("cy")?), number("rx")?))?;
        }
        "ellipse" => found.leave_out("labels-out-ellipses", 1),
        "mask" => found.leave_out("labels-out-masks", 1),
        _ => found.leave_out("labels-out-other-kinds", 1),
    }
    Ok(())
}

/// The format has no score of its own, so models put theirs in a label's attribute.
fn score(shape: Node) -> Option<f64> {
    let is_score = |node: &Node| matches!(node.attribute("name"), Some("score" | "confidence"));
    elements(shape).find(is_score)?.text()?.trim().parse().ok()
}
