//! The value of a node: its form is looked up, and what is within its bracket is matched with that.

use super::fields::Other;
use super::forms::{CORNER_LIST, Form, Takes};
use super::head::{Head, head_of, is_type_field};
use super::number::{Number, NumberType};
use super::parser::parse;
use super::tree::{Group, Node, Syntax, is_named, path_of, unknown_form};
use super::value::{Fill, Geometry, Item, Matched, Notation, PairKind, Value};

use crate::formats::error::{Fault, excerpt, offset_in, within_limit};
use crate::formats::ignored::IgnoredNames;
use crate::formats::vocabulary::{COUNTERS, is_among, plain};
use crate::wording::msg;

/// Words that are left out of the note on what was ignored.
const KEYWORDS: &str = "let mut const constexpr static final var val local auto new public private def fn func function \
    return import from use using select python py rust cpp java js json text trace debug info warn warning error \
    id name label class category color colour device requiresgrad";
/// The members of a GeoJSON object that hold its geometry. The others are known to be no part of it.
const GEOJSON_MEMBERS: &str = "coordinates geometry geometries features";
const ZERO_VECTORS: &str = "Vec2.ZERO DVec2.ZERO Vec3.ZERO Vector2.ZERO Vector2.Zero Vector2.zero Vector3.zero";
/// Methods that change no number.
const COPIES: &str = "cuda cpu numpy detach double tolist to_vec clone copy into unwrap";

/// Matches a text with the tables, and gathers what it passes over.
#[derive(Default)]
pub struct Matcher<'a> {
    pub text: &'a str,
    pub ignored: IgnoredNames,
    /// The id of a note on a printed form that has lost digits.
    pub rounding_note: Option<&'static str>,
}

/// A list's place, and what the brackets around it say about it.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub at: usize,
    /// The bracket that ends it, if it has one.
    pub close: Option<char>,
    pub holds: NumberType,
    /// What bare numbers are, where a type or a label has said so.
    pub form: Option<Form>,
}

impl<'a> Matcher<'a> {
    pub fn refuse<T>(&self, at: usize) -> Result<T, Fault> {
        Err(unknown_form(self.text, at))
    }

    pub fn ignore(&mut self, words: &[&str]) {
        let is_noted = |word: &&&str| ![KEYWORDS, COUNTERS].iter().any(|names| is_among(names, &plain(word)));
        words.iter().filter(is_noted).filter(|it| Form::of_type(it).is_none()).for_each(|it| self.ignored.field(it));
    }

    pub fn note_rounding(&mut self, form: Option<Form>, node: &Node) {
        // Types of integers print in the same ways, and lose nothing.
        let has_fraction = || node.holds(|node| node.number().is_some_and(|number| !number.is_whole));
        self.rounding_note = self.rounding_note.or(form.and_then(|it| it.rounding_note).filter(|_| has_fraction()));
    }

    pub fn item<'n>(&mut self, node: &'n Node<'a>, mut context: Context) -> Result<Item<'n, 'a>, Fault> {
        self.ignore(&node.lead);
        // These are applied by the bracket that they stand in.
        let is_applied = node.number_type().is_some() || node.unit().is_some() || is_type_field(node);
        let (label, other) = (node.label.filter(|_| !is_applied), node.label.and_then(Other::named));
        let typed = node.name().filter(|_| other.is_some()).and_then(Form::of_type);
        let is_shape = typed.is_some_and(|form| matches!(form.takes, Takes::Fields(_) | Takes::Corners(_)));
        let is_field = context.close.is_some() && other == Some(Other::Outline);
        context.form = Form::of_label(label).or(context.form).or(is_field.then_some(CORNER_LIST));
        // Matter's options, such as `{ isStatic: true }`.
        let is_option = |it: &Node| it.group().is_none() && it.label.and_then(Other::named) == Some(Other::Value);
        let options = node.group().filter(|it| label.is_none() && it.close == '}' && it.items.iter().all(is_option));
        let value = match (&node.syntax, other) {
            _ if is_applied || options.is_some() => Value::Ignored,
            (_, Some(Other::Vector | Other::Direction)) if !is_shape => Value::Ignored,
            (Syntax::Text(_) | Syntax::Words(_), Some(Other::Value)) => Value::Ignored,
            (Syntax::Number(number), _) => Value::Number(self.number(*number, context)?),
            // Bevy's `BoundingCircle` has `circle: Circle { radius: 8.0 }`.
            (Syntax::Group(it), _) if label == Some("circle") && it.items.len() == 1 && it.items[0].label.is_some() => {
                return self.item(&it.items[0], context).map(|radius| Item { node, ..radius });
            }
            (Syntax::Words(words), _) if words.len() == 1 && is_named(ZERO_VECTORS, &path_of(words[0])) => {
                let zero = Number { start: node.at, end: node.at + words[0].len(), ..Number::default() };
                Value::Pair([zero; 2], PairKind::Vector)
            }
            (Syntax::Text(text), _) if node.is_data() => {
                let at = offset_in(self.text, text);
                let nodes = parse(self.text, at..at + text.len())?;
                let items = nodes.iter().map(|node| self.item(node, context)).collect::<Result<_, _>>()?;
                self.list(items, Context { at, close: None, ..context })?
            }
            (Syntax::Group(group), _) if node.holds(Node::is_data) => self.group(node, group, context)?,
            _ => Value::Nothing,
        };
        let item = Item { node, label, value };
        if other == Some(Other::Unapplied) && !item.is_shapes() { self.refuse(node.start) } else { Ok(item) }
    }

    fn number(&self, number: Number, context: Context) -> Result<Number, Fault> {
        within_limit(number.start, number.value)?;
        let changed = || msg!("read-coarse-type", text = excerpt(&self.text[number.start..number.end]));
        number.cast(context.holds).ok_or_else(|| Fault::new(number.start, changed()))
    }

    /// A bracket with its methods.
    fn group(&mut self, node: &Node<'a>, group: &Group<'a>, outer: Context) -> Matched<'a> {
        let (head, used) = head_of(self.text, node, group);
        self.ignore(&group.names[..group.names.len() - used]);
        let form = if let Head::Known(form, _) = head { Some(form) } else { None };
        self.note_rounding(form, node);
        let holds = group.items.iter().filter_map(Node::number_type).fold(outer.holds, Ord::max);
        let holds = form.map_or(holds, |form| holds.max(form.holds));
        let form = match form.map(|form| form.takes) {
            None | Some(Takes::Anything) => outer.form,
            // As in `pygame.Rect((1, 2, 3, 4))`.
            Some(Takes::Fields(_)) => form.filter(|_| group.items.len() == 1),
            Some(takes) => form.filter(|_| matches!(takes, Takes::Corners(_))),
        };
        let mut context = Context { at: node.at, close: Some(group.close), holds, form };
        let (mut radius, mut test) = (None, None);
        for method in &group.methods {
            let Some(call) = method.group().filter(|_| test.is_none()) else { return self.refuse(method.at) };
            let stated = call.items.iter().find_map(Node::number_type);
            let last = call.items.last().map(|last| last.group().and_then(|it| it.items.last()).unwrap_or(last));
            match (call.names[0], stated, last.and_then(Node::number)) {
                ("astype" | "to", Some(holds), _) => context.holds = context.holds.max(holds),
                ("float", ..) => context.holds = context.holds.max(NumberType::Single),
                ("reshape" | "view", _, Some(Number { value: 2.0, .. })) => context.form = Some(CORNER_LIST),
                ("with_radius", _, Some(number)) if radius.is_none() => radius = Some(self.number(number, context)?),
                (name, ..) if name == "to" || is_among(COPIES, name) => {}
                (name, ..) if Form::exactly(name).is_some_and(|it| it.takes == Takes::Operands) => test = Some(method),
                _ => return self.refuse(method.at),
            }
        }
        let mut value = self.contents(group, head, context)?;
        self.apply_unit(&group.items, &mut value)?;
        let is_constructed = group.close == '}' || group.close == ')' && group.is_attached;
        if let (Head::Known(_, Some(name)), true) = (head, is_constructed) {
            value.boxes().for_each(|raw| raw.spelling.insert_str(0, &spelling_of_type(name)));
        }
        match (radius, value.shapes()) {
            (None, _) => {}
            (Some(_), [only]) if only.radius.is_none() => only.radius = radius,
            _ => return self.refuse(node.at),
        }
        let Some(test) = test else { return Ok(value) };
        let operands = vec![Item { node, label: None, value }, self.item(test, outer)?];
        self.sequence(operands, true).map(Value::Shapes)
    }

    fn contents(&mut self, group: &Group<'a>, head: Head, context: Context) -> Matched<'a> {
        let notation = if let Head::Known(form, _) = head { form.notation } else { None };
        let (is_geojson, has_type) = (notation == Some(Notation::GeoJson), group.items.iter().any(is_type_field));
        let nodes = group.items.iter().filter(|it| !is_geojson || is_among(GEOJSON_MEMBERS, it.label.unwrap_or("")));
        let items: Result<Vec<_>, _> = nodes.map(|node| self.item(node, context)).collect();
        let is_unknown = items.as_ref().is_err_and(|fault| fault.cause.id() == "read-unknown-form");
        let (form, mut items) = match head {
            Head::Bare => return self.list(items?, context),
            // A call may change one shape, and a point may move it. Around two, or as a struct, it only holds them.
            Head::Unknown(at) => {
                let is_struct = group.close == '}' && !has_type && group.items.iter().all(|it| it.label.is_some());
                let items = items.ok().filter(|items| items.iter().all(|item| item.field().is_none()));
                let shapes = items.and_then(|items| self.sequence(items, false).ok()).unwrap_or_default();
                self.ignore(group.names.last().copied().as_slice());
                let least = if is_struct || shapes.iter().any(|shape| shape.is_operand) { 1 } else { 2 };
                let are_whole = shapes.len() >= least && !shapes.iter().any(|shape| shape.is_point());
                return if are_whole { Ok(Value::Shapes(shapes)) } else { self.refuse(at) };
            }
            // The inner brackets of WKT say nothing by themselves.
            _ if notation == Some(Notation::Wkt) && is_unknown => return self.refuse(context.at),
            Head::Known(form, _) => (form, items?),
        };
        // The labels and the signs of a printed form have been matched already.
        if is_geojson || matches!(head, Head::Known(_, None)) && !has_type {
            items.retain(|item| !matches!(item.node.syntax, Syntax::Symbol(_)));
            items.iter_mut().for_each(|item| item.label = None);
        }
        match (form.takes, &mut items[..]) {
            (Takes::Operands, _) => self.sequence(items, true).map(Value::Shapes),
            (Takes::Fields(_), [only]) if only.is_shapes() => {
                let are_own = only.value.shapes().iter().all(|it| it.notation == form.notation && !it.is_outline());
                if are_own { Ok(only.value.clone()) } else { self.refuse(context.at) }
            }
            (Takes::Fields(_), _) => self.arguments(items, Context { form: Some(form), ..context }),
            (Takes::Corners(fill), _) => {
                // geo's polygon takes an empty list of holes.
                items.pop_if(|last| last.node.group().is_some_and(|it| it.items.is_empty() && it.close == ']'));
                self.list(items, context).and_then(|value| self.outline(context.at, value, fill, form.notation))
            }
            (takes, _) => match (takes, self.list(items, context)?) {
                (Takes::Pair(kind), Value::Pair(pair, _)) => Ok(Value::Pair(pair, kind)),
                (Takes::Splat, Value::Number(both)) => Ok(Value::Pair([both; 2], PairKind::Vector)),
                (Takes::Anything, value) => Ok(value),
                _ => self.refuse(context.at),
            },
        }
    }

    /// The contents of a type that takes corners.
    fn outline(&self, at: usize, value: Value<'a>, fill: Fill, notation: Option<Notation>) -> Matched<'a> {
        let mut value = value.into_shapes(at);
        match value.shapes() {
            [one, hole, ..] if one.is_outline() && hole.is_outline() => Err(Fault::new(hole.at, msg!("read-parts"))),
            [only] if only.radius.is_none() => {
                let Geometry::Outline(_, own) = &mut only.geometry else { return self.refuse(at) };
                (*own, only.at, only.name, only.notation) = (fill, at, None, notation);
                Ok(value)
            }
            _ => self.refuse(at),
        }
    }

    /// Gives the unit of a field such as `"unit": "rad"` to the angles beside it.
    pub fn apply_unit(&self, nodes: &[Node], value: &mut Value) -> Result<(), Fault> {
        let unit = nodes.iter().find_map(Node::unit);
        value.boxes().flat_map(|raw| &mut raw.angle).for_each(|angle| angle.unit = angle.unit.or(unit));
        let other = nodes.iter().find(|node| node.unit().is_some_and(|own| Some(own) != unit));
        other.map_or(Ok(()), |other| self.refuse(other.start))
    }
}

/// What a type adds to a spelling: `my::Obb::new` gives `obb `.
fn spelling_of_type(name: &str) -> String {
    let mut parts = name.split(['<', '[']).next().unwrap_or(name).rsplit(['.', ':']);
    let own = parts.find(|part| !matches!(*part, "" | "new" | "from" | "Float" | "Double")).map(plain);
    own.filter(|own| !is_among("some ok print println log assert", own)).map_or_else(String::new, |own| own + " ")
}
