//! A part of a Tiled file, in XML or in JSON. The two have mostly the same names, so one parser reads both.

use crate::formats::error::Fault;
use crate::formats::json::{Fields, JsonValue};
use crate::formats::objects::{json, xml};
use glam::{DVec2, dvec2};
use roxmltree::Node;

/// No path is longer. The rest is cut, since each use of a template copies its texts.
const TEXT_BYTES: usize = 4096;

/// Each field of JSON can be asked for only once.
pub enum Element<'a> {
    Xml(Node<'a, 'a>),
    /// With its offset.
    Json(usize, Fields<'a>),
}

impl<'a> Element<'a> {
    pub fn of_json(value: JsonValue<'a>) -> Result<Self, Fault> {
        Ok(Self::Json(value.at(), value.fields()?))
    }

    pub fn at(&self) -> usize {
        match self {
            Self::Xml(node) => xml::at(*node),
            Self::Json(at, _) => *at,
        }
    }

    pub fn text(&mut self, name: &'static str) -> Option<String> {
        let text = match self {
            Self::Xml(node) => node.attribute(name).filter(|text| !text.is_empty()).map(str::to_owned),
            Self::Json(_, fields) => json::description(fields, name),
        };
        text.map(|text| text[..text.floor_char_boundary(TEXT_BYTES)].to_owned())
    }

    pub fn number(&mut self, name: &'static str) -> Result<Option<f64>, Fault> {
        match self {
            Self::Xml(node) => xml::attribute(*node, name),
            Self::Json(_, fields) => fields.read(name, JsonValue::number),
        }
    }

    /// Tiled leaves out a number that has its usual value.
    pub fn vector(&mut self, x: &'static str, y: &'static str, usual: f64) -> Result<DVec2, Fault> {
        Ok(dvec2(self.number(x)?.unwrap_or(usual), self.number(y)?.unwrap_or(usual)))
    }

    /// `None` unless both are there.
    pub fn size(&mut self, width: &'static str, height: &'static str) -> Result<Option<DVec2>, Fault> {
        Ok(self.number(width)?.zip(self.number(height)?).map(DVec2::from))
    }

    pub fn child(&mut self, name: &'static str) -> Result<Option<Self>, Fault> {
        match self {
            Self::Xml(node) => Ok(xml::child(*node, name).map(Self::Xml)),
            Self::Json(_, fields) => fields.optional(name)?.map(Self::of_json).transpose(),
        }
    }

    /// The elements with any of these tags, or the items of this field.
    pub fn children(&mut self, tags: &[&str], field: &'static str) -> Result<Vec<Self>, Fault> {
        match self {
            Self::Xml(node) => {
                Ok(xml::elements(*node).filter(|&child| tags.contains(&xml::name(child))).map(Self::Xml).collect())
            }
            Self::Json(_, fields) => fields
                .optional(field)?
                .map_or(Ok(Vec::new()), JsonValue::list)?
                .into_iter()
                .map(Self::of_json)
                .collect(),
        }
    }
}
