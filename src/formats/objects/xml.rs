//! Tells the XML formats apart by their root, and reads numbers out of their elements.

use super::collector::{Collector, collect, unwrapped};
use super::tiled::{self, Element};
use super::{cvat, voc};

use crate::formats::error::{Fault, ReadError, excerpt, within_limit};
use crate::formats::options::{ReadOptions, Siblings};
use crate::formats::reading::Reading;
use crate::formats::stream::TextStream;
use crate::wording::{Message, msg, printable};
use glam::{DVec2, dvec2};
use roxmltree::{Document, Error, Node, ParsingOptions};

/// It bounds the memory. The limit on shapes takes about 4,500,000 in VOC, the wordiest of the formats.
const MAX_NODES: u32 = 6_000_000;

pub fn read(input: &mut TextStream, options: ReadOptions, siblings: Siblings) -> Result<Option<Reading>, ReadError> {
    let Some(root) = root_name(unwrapped(input.ahead())) else { return Ok(None) };
    let read_root: &dyn Fn(Node, &mut Collector) -> Result<Message, Fault> = match root {
        "map" => &|root, found| tiled::read(Element::Xml(root), siblings, found),
        "annotations" => &cvat::read,
        "annotation" => &voc::read,
        // A few of SVG's elements, copied out of their file, are a paste.
        "polygon" | "polyline" | "rect" | "circle" | "ellipse" | "line" | "path" => return Ok(None),
        "tileset" | "template" => return Err(ReadError::new(msg!("labels-tiled-sibling"))),
        _ => return Err(ReadError::new(msg!("labels-xml-root", name = excerpt(root)))),
    };
    collect(input, options, unwrapped, |found| read_root(parse(found.text)?.root_element(), found)).map(Some)
}

/// The name of the first element, if the text is XML. It need not be whole or valid.
pub fn root_name(text: &str) -> Option<&str> {
    let (mut rest, mut has_prolog) = (text.strip_prefix('<')?, false);
    while rest.starts_with(['?', '!']) {
        let end = if rest.starts_with("!--") { rest.find("-->")? } else { 0 };
        (rest, has_prolog) = (rest[end..].split_once('<')?.1, true);
    }
    let (name, after) = rest.split_at(rest.find(|next: char| !next.is_alphanumeric() && !"_-.:".contains(next))?);
    // Programs print shapes in angle brackets too, as `<POLYGON (...)>`, and never close them.
    let is_closed = || after.contains("/>") || after.contains("</");
    let is_tag = name.starts_with(char::is_alphabetic) && after.starts_with([' ', '\t', '\n', '>', '/']);
    (is_tag && (has_prolog || is_closed() || ["map", "annotation", "annotations"].contains(&name))).then_some(name)
}

pub fn parse(text: &str) -> Result<Document<'_>, Fault> {
    // Old Tiled maps name a DTD, which does no harm. No entity is ever expanded, and the DTD is not fetched.
    let entity = text.find("<!ENTITY");
    let options = ParsingOptions { allow_dtd: entity.is_none(), nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        Error::DtdDetected => Fault::new(entity.unwrap_or(0), msg!("labels-xml-entities")),
        Error::NodesLimitReached => Fault::new(0, msg!("labels-xml-too-many")),
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream | Error::NoRootNode => {
            Fault::new(text.trim_end().len(), msg!("labels-xml-cut-short"))
        }
        error => syntax_fault(text, &error),
    })
}

fn syntax_fault(text: &str, error: &Error) -> Fault {
    let place = error.pos();
    let above: usize = text.split_inclusive('\n').take((place.row as usize).saturating_sub(1)).map(str::len).sum();
    let before: usize = text[above..].chars().take((place.col as usize).saturating_sub(1)).map(char::len_utf8).sum();
    let reason = error.to_string().replace(&format!(" at {place}"), "");
    Fault::new(above + before, msg!("labels-xml-syntax", reason = printable(&reason, 120)))
}

pub fn at(node: Node) -> usize {
    node.range().start
}

pub fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

pub fn elements<'a, 't>(parent: Node<'a, 't>) -> impl Iterator<Item = Node<'a, 't>> {
    parent.children().filter(Node::is_element)
}

pub fn child<'a, 't>(parent: Node<'a, 't>, wanted: &str) -> Option<Node<'a, 't>> {
    elements(parent).find(|&child| name(child) == wanted)
}

pub fn child_text<'a>(parent: Node<'a, '_>, wanted: &str) -> Option<&'a str> {
    child(parent, wanted)?.text().map(str::trim)
}

pub fn missing(node: Node, field: &str) -> Fault {
    Fault::missing(at(node), field)
}

/// The number in some text of a node.
pub fn number(node: Node, field: &str, text: &str) -> Result<f64, Fault> {
    let value = text.trim().parse().map_err(|_| Fault::wrong_value(at(node), field, msg!("read-want-number"), text))?;
    within_limit(at(node), value)
}

pub fn attribute(node: Node, field: &str) -> Result<Option<f64>, Fault> {
    node.attribute(field).map(|text| number(node, field, text)).transpose()
}

/// The attribute `points`: `x,y` pairs with a separator between them.
pub fn points(node: Node, is_separator: fn(char) -> bool) -> Result<Vec<DVec2>, Fault> {
    let point = |text: &str| {
        let no_point = || Fault::wrong_value(at(node), "points", msg!("read-want-points"), text);
        let (x, y) = text.split_once(',').ok_or_else(no_point)?;
        Ok(dvec2(number(node, "points", x)?, number(node, "points", y)?))
    };
    let list = node.attribute("points").ok_or_else(|| missing(node, "points"))?;
    list.split(is_separator).filter(|text| !text.trim().is_empty()).map(point).collect()
}
