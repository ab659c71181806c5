//! An object as a map, a template or a tile has it, and its shapes once it is placed.

use super::Element;
use crate::formats::error::Fault;
use crate::formats::json::JsonValue;
use crate::formats::objects::collector::{Collector, corner_box, unread_kind};
use crate::formats::objects::xml;
use crate::geometry::direction;
use crate::scene::Label;
use crate::{Body, InputError, Shape};
use glam::{DAffine2, DVec2, dvec2};
use std::rc::Rc;

/// A field that is `None` may be filled in from the template.
#[derive(Clone)]
pub struct MapObject {
    pub id: Option<String>,
    pub name: Option<String>,
    pub class: Option<String>,
    pub template: Option<String>,
    pub position: DVec2,
    size: [Option<f64>; 2],
    /// Clockwise on the screen, about the position.
    degrees: Option<f64>,
    /// With none it is a rectangle.
    pub form: Option<Form>,
}

#[derive(Clone)]
pub enum Form {
    Ellipse,
    Capsule,
    Point,
    Polygon(Rc<[DVec2]>),
    Polyline(Rc<[DVec2]>),
    /// A template's tile is in a tileset of its own, which has a first id and a path. Any other is in the map's.
    Tile(u32, Option<(u32, String)>),
    Text,
}

/// The transform from an object's own coordinates to the map's.
#[derive(Clone, Copy)]
pub struct Frame {
    pub transform: DAffine2,
    /// The layer's. It is added last, so that edges that coincide in the layer still do after rounding.
    pub offset: DVec2,
    /// The factor on all lengths, unless that depends on their direction.
    pub scale: Option<f64>,
    /// The angle, if it only turns and moves.
    pub degrees: Option<f64>,
}

impl MapObject {
    pub fn parse(element: &mut Element) -> Result<Self, Fault> {
        let tile = element.number("gid")?.map(|id| Form::Tile(id as u32, None));
        Ok(Self {
            id: element.text("id"),
            name: element.text("name"),
            class: element.text("type").or_else(|| element.text("class")),
            template: element.text("template"),
            position: element.vector("x", "y", 0.0)?,
            size: [element.number("width")?, element.number("height")?],
            degrees: element.number("rotation")?,
            form: form(element)?.or(tile),
        })
    }

    pub fn based_on(self, template: Self) -> Self {
        Self {
            name: self.name.or(template.name),
            class: self.class.or(template.class),
            size: [0, 1].map(|side| self.size[side].or(template.size[side])),
            degrees: self.degrees.or(template.degrees),
            form: self.form.or(template.form),
            ..self
        }
    }

    pub fn size(&self, at: usize) -> Result<DVec2, Fault> {
        let size = DVec2::from_array(self.size.map(Option::unwrap_or_default));
        let least = size.min_element();
        if least < 0.0 { Err(Fault::of_input(at, InputError::NegativeSize(least))) } else { Ok(size) }
    }

    pub fn degrees(&self) -> f64 {
        self.degrees.unwrap_or(0.0)
    }

    /// Its own frame, given that of its layer or its tile.
    pub fn frame(&self, outer: Frame) -> Frame {
        let turn = direction(self.degrees());
        let transform = outer.transform * DAffine2::from_cols(turn, turn.perp(), self.position);
        Frame { transform, degrees: outer.degrees.map(|degrees| degrees + self.degrees()), ..outer }
    }

    /// For anything but a tile object.
    pub fn add(&self, at: usize, label: &Label, outer: Frame, found: &mut Collector) -> Result<(), Fault> {
        let (frame, size) = (self.frame(outer), self.size(at)?);
        let place_all = |points: &[DVec2]| Vec::from_iter(points.iter().map(|&point| frame.place(point)));
        match (&self.form, frame.scale) {
            (None, _) => found.add(at, label, frame.rectangle(DVec2::ZERO, size)),
            (Some(Form::Point), _) => found.add_points(at, label, &[frame.place(DVec2::ZERO)]),
            (Some(Form::Polygon(points)), _) => found.add_polygon(at, label, &place_all(points)),
            (Some(Form::Polyline(points)), _) => found.add_path(at, label, &place_all(points)),
            (Some(Form::Ellipse | Form::Capsule), Some(scale)) if size.x == size.y => {
                found.add(at, label, Body::circle(frame.place(size / 2.0), scale * size.x / 2.0))
            }
            (Some(Form::Capsule), Some(scale)) => {
                let radius = size.min_element() / 2.0;
                let [start, end] = [DVec2::splat(radius), size - radius].map(|point| frame.place(point));
                found.add(at, label, Body::capsule(start, end, scale * radius))
            }
            (Some(Form::Ellipse | Form::Capsule), _) => Err(unread_kind(at, "ellipse")),
            (Some(Form::Tile(..)), _) => Err(unread_kind(at, "tile")),
            (Some(Form::Text), _) => {
                found.leave_out("labels-out-texts", 1);
                Ok(())
            }
        }
    }
}

impl Frame {
    pub fn of_layer(offset: DVec2) -> Self {
        Self { transform: DAffine2::IDENTITY, offset, scale: Some(1.0), degrees: Some(0.0) }
    }

    fn place(self, point: DVec2) -> DVec2 {
        self.transform.transform_point2(point) + self.offset
    }

    pub fn rectangle(self, corner: DVec2, size: DVec2) -> Result<Body, InputError> {
        let corners = [DVec2::ZERO, dvec2(size.x, 0.0), size, dvec2(0.0, size.y)].map(|to| self.place(corner + to));
        let is_upright = self.transform.x_axis.abs().min_element() == 0.0;
        match self.degrees {
            Some(degrees) if degrees != 0.0 => {
                Shape::rectangle(self.place(corner + size / 2.0), size, degrees).map(Body::from)
            }
            _ if is_upright => corner_box(corners[0].min(corners[2]), corners[0].max(corners[2]), 0.0),
            _ => Shape::hull_of(&corners).map(Body::from),
        }
    }
}

fn form(element: &mut Element) -> Result<Option<Form>, Fault> {
    let named = |name: &str, at, points: &dyn Fn() -> Result<Vec<DVec2>, Fault>| {
        Ok(Some(match name {
            "ellipse" => Form::Ellipse,
            "capsule" => Form::Capsule,
            "point" => Form::Point,
            "polygon" => Form::Polygon(points()?.into()),
            "polyline" => Form::Polyline(points()?.into()),
            "text" => Form::Text,
            _ => return Err(unread_kind(at, name)),
        }))
    };
    match element {
        Element::Xml(node) => match xml::elements(*node).find(|&child| xml::name(child) != "properties") {
            Some(child) => named(xml::name(child), xml::at(child), &|| xml::points(child, char::is_whitespace)),
            None => Ok(None),
        },
        Element::Json(_, fields) => {
            for name in ["text", "ellipse", "capsule", "point", "polygon", "polyline"] {
                if let Some(value) = fields.optional(name)?.filter(|value| value.text != "false") {
                    return named(name, value.at(), &|| value.list()?.into_iter().map(point).collect());
                }
            }
            Ok(None)
        }
    }
}

fn point(value: JsonValue) -> Result<DVec2, Fault> {
    let fields = &mut value.fields()?;
    Ok(dvec2(fields.required("x")?.number()?, fields.required("y")?.number()?))
}
