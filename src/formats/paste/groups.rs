//! The value of a node: a number, a string, or a bracket with its name and its methods.

use super::calls::{Effect, Precision, effect, not_evaluated};
use super::found::Form;
use super::geo::{geojson_type, is_wkt};
use super::keys::Key;
use super::node::{Body, Group, Node};
use super::number::Number;
use super::tree;
use super::value::{Context, Interpreter, Item, Value};
use super::wrappers::Wrapper;
use crate::InputError;
use crate::formats::error::{Fault, excerpt, offset_in};
use crate::wording::msg;

impl<'a> Interpreter<'a> {
    pub fn item(&mut self, node: &Node<'a>, mut context: Context) -> Result<Item<'a>, Fault> {
        let Node { at, label, .. } = *node;
        let key = label.and_then(Key::named);
        if key == Some(Key::OfScene) {
            return Err(Fault::new(at, msg!("read-scene-field", name = excerpt(label.unwrap_or_default()))));
        }
        if label == Some("transform") {
            return Err(not_evaluated(self.text, at));
        }
        if is_column(node) {
            return Err(Fault::new(at, msg!("read-column-of-coordinates")));
        }
        if key == Some(Key::Outline) && !context.is_outline() && is_flat(node) {
            context.wrapper = Wrapper::Polygon;
        }
        let value = match &node.body {
            Body::Number(number) => Value::Number(self.number(at, *number, context)?),
            Body::Text(text) => self.string(text, label.is_none() || key.is_some(), context)?,
            Body::Group(group) => self.group(at, group, context)?,
            Body::Words(_) if Precision::of_argument(node).is_some() => Value::Blank,
            Body::Words(_) | Body::Symbol(_) => Value::Unknown,
        };
        let value = match value {
            Value::Unknown if label.is_some() && key.is_none() => Value::Blank,
            Value::Blank if key.is_some() => Value::Unknown,
            value => value,
        };
        let mut item = Item { at, label, value };
        item.name_shape();
        Ok(item)
    }

    fn number(&mut self, at: usize, number: Number, context: Context) -> Result<Number, Fault> {
        InputError::check_number(number.value).map_err(|error| Fault::of_input(at, error))?;
        let typed = context.precision.map_or(Some(number), |precision| precision.apply(number));
        let number = typed.ok_or_else(|| Fault::new(at, msg!("read-coarse-type", text = self.excerpt(at))))?;
        if number.is_single {
            self.note(msg!("read-note-f32"));
        }
        Ok(number)
    }

    /// A string is read where it holds WKT or a list, or stands where bare numbers would.
    fn string(&mut self, text: &'a str, may_be_bare: bool, context: Context) -> Result<Value, Fault> {
        let digit_runs = text.split(|next: char| !next.is_ascii_digit()).filter(|run| !run.is_empty()).count();
        let is_bracketed = digit_runs > 1 && text.contains(['(', '[', '{']);
        let is_bare = digit_runs > 0 && text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.,eE ".contains(&byte));
        if !(is_bracketed || is_bare && may_be_bare) {
            return Ok(Value::Blank);
        }
        let start = offset_in(self.text, text);
        self.list(start, &tree::parse(self.text, start..start + text.len())?, context)
    }

    fn group(&mut self, at: usize, group: &Group<'a>, outer: Context) -> Result<Value, Fault> {
        if let Some(kind) = geojson_type(group) {
            return self.geojson(at, kind, group);
        }
        let mut wrapper = Wrapper::of(group);
        // A tuple with named fields is some program's own, where an object may be a scene's shape.
        if group.names.is_empty()
            && group.close == ')'
            && group.items.first().is_some_and(|first| first.label.is_some())
        {
            wrapper = Wrapper::Type;
        }
        let cast = group.names.last().and_then(|name| Precision::named(name)).filter(|_| group.is_call);
        let mut precision = cast.or(group.items.iter().find_map(Precision::of_argument));
        let mut unknown_method = None;
        for method in &group.methods {
            match effect(method) {
                Some(Effect::Nothing | Effect::Cast(Precision::Double)) => {}
                Some(Effect::Cast(cast)) => precision = Some(cast),
                Some(Effect::MakesPoints) => wrapper = Wrapper::Polygon,
                None => unknown_method = unknown_method.or(Some(method.at)),
            }
        }
        let is_wkt = group.names.last().is_some_and(|name| is_wkt(name, wrapper, group));
        let keeps_outer =
            matches!(wrapper, Wrapper::Container | Wrapper::Function) || wrapper == Wrapper::Line && outer.is_outline();
        let context = Context {
            wrapper: if keeps_outer { outer.wrapper } else { wrapper },
            precision: precision.filter(|&inner| inner != Precision::Double).or(outer.precision),
            form: is_wkt.then_some(Form::Wkt).or(outer.form),
        };
        let value = self.list(at, &group.items, context)?;
        match (value, unknown_method) {
            (Value::Blank | Value::Unknown, _) if group.methods.iter().any(has_number) => {
                Err(not_evaluated(self.text, at))
            }
            (Value::Blank, _) if wrapper == Wrapper::Function => Ok(Value::Unknown),
            (value @ (Value::Blank | Value::Unknown), _) => Ok(value),
            (_, Some(method)) => Err(not_evaluated(self.text, method)),
            (Value::Shapes(shapes), _) if shapes.len() > 1 => match wrapper {
                Wrapper::Polygon | Wrapper::Line => Err(Fault::new(shapes[1].at, msg!("read-parts"))),
                _ => Ok(Value::Shapes(shapes)),
            },
            _ if wrapper == Wrapper::Function => Err(not_evaluated(self.text, at)),
            (Value::Number(_), _) if wrapper != Wrapper::Container => Err(not_evaluated(self.text, at)),
            (Value::Pair(point, _), _) if !outer.is_outline() && (is_wkt || context.is_outline()) => {
                self.outline(at, &[point], context)
            }
            (Value::Pair(pair, _), _) if wrapper != Wrapper::Container => Ok(Value::Pair(pair, wrapper)),
            // Some C++ type's initialiser, and no OpenCV tuple.
            (Value::Pair(pair, _), _) if group.close == '}' && group.items[0].label.is_none() => {
                Ok(Value::Pair(pair, Wrapper::Type))
            }
            (value, _) => Ok(value),
        }
    }
}

/// `x = [0, 4, 5, 4, 0]` lists one coordinate of some corners, and is no box.
pub fn is_column(node: &Node) -> bool {
    let mut body = &node.body;
    while let Body::Group(group) = body {
        match &group.items[..] {
            [only] => body = &only.body,
            items => return matches!(node.label, Some("x" | "y" | "xs" | "ys")) && items.len() > 4 && is_flat(node),
        }
    }
    false
}

/// Whether a field of an object is a plain list, or a string, of numbers.
fn is_flat(node: &Node) -> bool {
    match &node.body {
        Body::Group(group) => match &group.items[..] {
            [only] => is_flat(only),
            items => items.iter().all(|item| item.number().is_some()),
        },
        Body::Text(_) => true,
        _ => false,
    }
}

fn has_number(node: &Node) -> bool {
    match &node.body {
        Body::Group(group) => group.items.iter().chain(&group.methods).any(has_number),
        body => matches!(body, Body::Number(_)),
    }
}
