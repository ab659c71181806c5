//! The value of a node. Names and methods tell their [`ListContext`] to what is within a bracket, and
//! the values within are then combined.

use super::lists::{combine, outline};
use super::names::{Key, MethodEffect, NumberType, Wrapper, geojson_member, is_extra_vector, vector_constant};
use super::number::Number;
use super::parser::parse;
use super::round::{RoundBracket, grown, names_a_circle, radius_of_method};
use super::rows::{is_point_with_commas, rows};
use super::spot::Spot;
use super::tree::{Group, Joint, LineBreak, Node, Syntax};
use super::upright::{as_printed, engine_of_type, set_engine};
use super::value::{Item, ListContext, NodeValue, ShapeNotation};
use crate::InputError;
use crate::formats::error::{Fault, excerpt, offset_in};
use crate::formats::vocabulary::{COUNTERS, is_among, plain};
use crate::wording::msg;

pub fn item<'a>(node: &Node<'a>, mut context: ListContext) -> Result<Item<'a>, Fault> {
    // `left` or `max` may label anything, and is a key only for a number.
    let (spot, label, key) = (node.spot, node.label, node.key().filter(|key| !key.is_bound()));
    if key == Some(Key::OfScene) {
        return Err(spot.fault(msg!("read-scene-field", name = excerpt(label.unwrap_or_default()))));
    }
    if label == Some("transform") {
        return Err(spot.not_evaluated());
    }
    if is_column(node) {
        return Err(spot.fault(msg!("read-column-of-coordinates")));
    }
    if key == Some(Key::Outline) && !context.wrapper.is_outline() && (is_flat(node) || is_two_points(node)) {
        context.wrapper = Wrapper::Corners;
    }
    context.is_circle |= is_circle(node);
    let value = match &node.syntax {
        _ if is_extra_list(node) => NodeValue::Blank,
        Syntax::Number(written) => NodeValue::Number(number(spot, *written, context)?),
        Syntax::Text(text) => string(spot, text, label.is_none() || key.is_some(), context)?,
        Syntax::Group(inner) => group(spot, inner, context)?,
        Syntax::Words(_) if node.number_type().is_some() => NodeValue::Blank,
        Syntax::Words(words) if context.wrapper != Wrapper::Container && (label.is_none() || node.key().is_some()) => {
            let both = if let [only] = words[..] { vector_constant(only) } else { None };
            both.map_or(NodeValue::Unknown, |both| NodeValue::Pair([Number::of(both); 2], Wrapper::Type))
        }
        Syntax::Words(_) | Syntax::Symbol(_) => NodeValue::Unknown,
    };
    let value = match value {
        NodeValue::Unknown if label.is_some() && key.is_none() => NodeValue::Blank,
        NodeValue::Number(_) if label.is_some_and(|label| is_among(COUNTERS, &plain(label))) => NodeValue::Blank,
        NodeValue::Blank if key.is_some() => NodeValue::Unknown,
        value => value,
    };
    let mut item = Item { spot, label, value };
    item.name_shape();
    Ok(item)
}

pub fn list<'a>(spot: Spot<'a>, nodes: &[Node<'a>], context: ListContext) -> Result<NodeValue<'a>, Fault> {
    let items_of = |nodes: &[Node<'a>]| nodes.iter().map(|node| item(node, context)).collect::<Result<Vec<_>, _>>();
    if let Some(rows) = rows(nodes, context.wrapper.is_outline())? {
        let mut items = Vec::new();
        for row in rows {
            // A row is one corner of an outline, never all of it.
            let value = combine_nodes(
                row[0].spot,
                row,
                items_of(row)?,
                ListContext { wrapper: Wrapper::Container, ..context },
            )?;
            items.push(Item { spot: row[0].spot, label: None, value });
        }
        if let Some(lone) = items.iter().find(|item| matches!(item.value, NodeValue::Number(_))) {
            return Err(lone.spot.fault(msg!("read-mixed-separators")));
        }
        return combine(spot, items, context);
    }
    let mut items = items_of(nodes)?;
    refuse_arithmetic(nodes, &items)?;
    // A string or an empty bracket may name a shape, but between its numbers it stands for one.
    if let (Some(first), Some(last)) = (items.iter().position(Item::is_part), items.iter().rposition(Item::is_part)) {
        for gap in &mut items[first..last] {
            if gap.label.is_none() && matches!(gap.value, NodeValue::Blank) {
                gap.value = NodeValue::Unknown;
            }
        }
    }
    combine_nodes(spot, nodes, items, context)
}

fn combine_nodes<'a>(
    spot: Spot<'a>,
    nodes: &[Node],
    items: Vec<Item<'a>>,
    context: ListContext,
) -> Result<NodeValue<'a>, Fault> {
    let mut value = combine(spot, items, context)?;
    let separator = nodes.get(1).map(|second| match second.joint {
        Joint::Space => " ",
        Joint::TightComma | Joint::Comma => ", ",
        Joint::Semicolon => "; ",
    });
    // A rectangle that has no separator yet was made of these nodes.
    for spelling in value.spellings() {
        spelling.separator = spelling.separator.or(separator);
    }
    Ok(value)
}

/// An operator beside a number or a shape would change it.
pub fn refuse_arithmetic(nodes: &[Node], items: &[Item]) -> Result<(), Fault> {
    let has_numbers = |index: usize| !matches!(items[index].value, NodeValue::Blank | NodeValue::Unknown);
    for (index, node) in nodes.iter().enumerate() {
        let Syntax::Symbol(symbol @ ('+' | '-' | '*' | '/' | '%' | '^' | '@' | '—')) = node.syntax else { continue };
        let continues = |index: usize| nodes.get(index).is_some_and(|node| node.line_break == LineBreak::None);
        let after_value = index > 0 && has_numbers(index - 1) && continues(index);
        let before_value = continues(index + 1) && has_numbers(index + 1);
        // A dash before a bracket or a label is a bullet, or parts the fields of a log.
        let is_assigned = index > 0 && continues(index) && nodes[index - 1].label.is_some();
        let is_dash = |next: &Node| symbol == '-' && !is_assigned && next.number().is_none();
        if after_value || before_value && nodes[index + 1].label.is_none() && !is_dash(&nodes[index + 1]) {
            return Err(nodes[index - usize::from(after_value)].spot.not_evaluated());
        }
    }
    Ok(())
}

fn number(spot: Spot, number: Number, context: ListContext) -> Result<Number, Fault> {
    InputError::check_number(number.value).map_err(|error| Fault::of_input(spot.at, error))?;
    number.cast(context.number_type.unwrap_or(NumberType::Double)).ok_or_else(|| spot.quoted("read-coarse-type"))
}

/// A string is read where it holds WKT or a list, or stands where bare numbers would.
fn string<'a>(spot: Spot<'a>, text: &str, may_be_bare: bool, context: ListContext) -> Result<NodeValue<'a>, Fault> {
    let digit_runs = text.split(|next: char| !next.is_ascii_digit()).filter(|run| !run.is_empty()).count();
    let is_bracketed = digit_runs > 1 && text.contains(['(', '[', '{']);
    let is_bare = digit_runs > 0 && text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.,eE ".contains(&byte));
    if !(is_bracketed || is_bare && may_be_bare) {
        return Ok(NodeValue::Blank);
    }
    let at = offset_in(spot.text, text);
    list(Spot { at, ..spot }, &parse(spot.text, at..at + text.len())?.nodes, context)
}

fn group<'a>(spot: Spot<'a>, group: &Group<'a>, outer: ListContext) -> Result<NodeValue<'a>, Fault> {
    if let Some(kind) = geojson_type(group) {
        return geojson(spot, kind, group);
    }
    if !outer.wrapper.is_outline() && is_point_with_commas(group) {
        return Err(spot.fault(msg!("read-decimal-commas")));
    }
    if let Some(other) = group.tested_against() {
        let own = Group { methods: group.methods[..group.methods.len() - 1].to_vec(), ..group.clone() };
        if let (NodeValue::Shapes(first), NodeValue::Shapes(second)) =
            (self::group(spot, &own, outer)?, item(other, outer)?.value)
        {
            return Ok(NodeValue::Shapes([first, second].concat()));
        }
    }
    let cast = group.names.last().and_then(|name| NumberType::named(name)).filter(|_| group.is_call);
    let number_type = cast.or(group.items.iter().find_map(Node::number_type));
    let mut own = ListContext { wrapper: group.wrapper(), number_type, ..ListContext::default() };
    // A tuple with named fields is some program's own, where an object may be a scene's shape.
    if group.names.is_empty() && group.close == ')' && group.items.first().is_some_and(|first| first.label.is_some()) {
        own.wrapper = Wrapper::Type;
    }
    let round = RoundBracket::of(group);
    if round.is_some() {
        own.wrapper = Wrapper::Type;
    }
    let (radius, methods) = match group.methods.split_last() {
        Some((last, others)) if radius_of_method(last).is_some() => (radius_of_method(last), others),
        _ => (None, &group.methods[..]),
    };
    let mut unknown_method = None;
    for method in methods {
        match after_method(method, own) {
            Some(after) => own = after,
            None => unknown_method = unknown_method.or(Some(method.spot)),
        }
    }
    let wrapper = own.wrapper;
    let is_wkt = is_wkt(group, wrapper);
    let keeps_outer = matches!(wrapper, Wrapper::Container | Wrapper::Function)
        || matches!(wrapper, Wrapper::Line | Wrapper::Corners) && outer.wrapper.is_outline();
    let context = ListContext {
        wrapper: if keeps_outer { outer.wrapper } else { wrapper },
        number_type: own.number_type.filter(|&inner| inner != NumberType::Double).or(outer.number_type),
        notation: is_wkt.then_some(ShapeNotation::Wkt).or(outer.notation),
        is_circle: outer.is_circle && wrapper == Wrapper::Container,
    };
    let (printer, nodes) = as_printed(group).unzip();
    let mut value = match &round {
        Some(round) => round_shape(spot, round, context)?,
        None => list(spot, nodes.as_ref().unwrap_or(&group.items), context)?,
    };
    set_engine(&mut value, printer.or_else(|| engine_of_type(spot.text, group)));
    if let Some(radius) = radius {
        value = grown(spot, value, radius).ok_or_else(|| spot.not_evaluated())?;
    }
    for spelling in value.spellings() {
        spelling.bracket.get_or_insert(group.close);
        spelling.types.extend(group.type_name().filter(|_| wrapper != Wrapper::Function).map(plain));
    }
    match (value, unknown_method) {
        (NodeValue::Blank | NodeValue::Unknown, _) if group.methods.iter().any(Node::has_number) => {
            Err(spot.not_evaluated())
        }
        (NodeValue::Blank, _) if wrapper == Wrapper::Function => Ok(NodeValue::Unknown),
        (value @ (NodeValue::Blank | NodeValue::Unknown), _) => Ok(value),
        (_, Some(method)) => Err(method.not_evaluated()),
        (NodeValue::Shapes(shapes), _) if shapes.len() > 1 => one_part(NodeValue::Shapes(shapes), wrapper),
        _ if wrapper == Wrapper::Function => Err(spot.not_evaluated()),
        (NodeValue::Number(both), _) if group.type_name() == Some("splat") => Ok(NodeValue::Pair([both; 2], wrapper)),
        (NodeValue::Number(_), _) if wrapper != Wrapper::Container => Err(spot.not_evaluated()),
        (NodeValue::Pair(point, _), _) if !outer.wrapper.is_outline() && (is_wkt || context.wrapper.is_outline()) => {
            Ok(outline(spot, &[point], context))
        }
        (NodeValue::Pair(pair, _), _) if wrapper != Wrapper::Container => Ok(NodeValue::Pair(pair, wrapper)),
        // Some C++ type's initialiser, and no OpenCV tuple.
        (NodeValue::Pair(pair, _), _) if group.close == '}' && group.items[0].label.is_none() => {
            Ok(NodeValue::Pair(pair, Wrapper::Type))
        }
        (value, _) => Ok(value),
    }
}

fn round_shape<'a>(spot: Spot<'a>, round: &RoundBracket<'a>, outer: ListContext) -> Result<NodeValue<'a>, Fault> {
    let context = ListContext { wrapper: round.wrapper(), ..outer };
    let radius = number(round.radius_spot, round.radius, context)?;
    if round.has_whole_core() {
        return round.around(spot, list(spot, &round.core, context)?, radius);
    }
    let context = ListContext { wrapper: Wrapper::Type, ..context };
    round.of_parts(spot, round.core.iter().map(|node| item(node, context)).collect::<Result<_, _>>()?, radius)
}

/// `None` for a method that is not understood.
fn after_method(method: &Node, before: ListContext) -> Option<ListContext> {
    let call = method.group()?;
    let argument = call.items.iter().find_map(Node::number_type);
    let cast = match MethodEffect::named(call.names.last()?)? {
        MethodEffect::Nothing => None,
        MethodEffect::CastToSingle => Some(NumberType::Single),
        MethodEffect::CastToArgument => Some(argument?),
        MethodEffect::MoveOrCast => argument,
        MethodEffect::Reshape => {
            let sizes = method.innermost().group()?.items.iter().map(|size| Some(size.number()?.value));
            let sizes: Vec<f64> = sizes.collect::<Option<_>>()?;
            let makes_points = matches!(sizes[..], [-1.0 | 4.0, 2.0] | [-1.0 | 4.0, 1.0, 2.0]);
            return makes_points.then_some(ListContext { wrapper: Wrapper::Corners, ..before });
        }
    };
    Some(ListContext { number_type: cast.filter(|&cast| cast != NumberType::Double).or(before.number_type), ..before })
}

/// Several shapes within one outline are its holes or its parts.
fn one_part(value: NodeValue, wrapper: Wrapper) -> Result<NodeValue, Fault> {
    match value {
        NodeValue::Shapes(shapes) if shapes.len() > 1 && wrapper.is_outline() => {
            Err(shapes[1].spot.fault(msg!("read-parts")))
        }
        value => Ok(value),
    }
}

fn geojson_type<'a>(group: &Group<'a>) -> Option<&'a str> {
    let Syntax::Text(kind) = group.items.iter().find(|node| node.label == Some("type"))?.syntax else { return None };
    let member = geojson_member(kind)?;
    group.items.iter().any(|node| node.label == Some(member)).then_some(kind)
}

/// Only the geometry is read, since ids, boxes and properties are known to be no part of it.
fn geojson<'a>(spot: Spot<'a>, kind: &str, group: &Group<'a>) -> Result<NodeValue<'a>, Fault> {
    let members = group.items.iter().filter(|node| node.label == geojson_member(kind));
    let members: Vec<_> = members.map(|node| Node { label: None, ..node.clone() }).collect();
    let wrapper = Some(Wrapper::named(kind)).filter(|&wrapper| wrapper != Wrapper::Type).unwrap_or_default();
    let context = ListContext { wrapper, notation: Some(ShapeNotation::GeoJson), ..ListContext::default() };
    match list(spot, &members, context)? {
        NodeValue::Pair(point, _) => Ok(outline(spot, &[point], context)),
        value => one_part(value, wrapper),
    }
}

/// WKT is told from a constructor of the same name by the spaces between its coordinates.
fn is_wkt(group: &Group, wrapper: Wrapper) -> bool {
    let mut items = &group.items;
    while let Some(inner) = items.first().and_then(Node::group) {
        items = &inner.items;
    }
    (wrapper == Wrapper::Point || wrapper.is_outline())
        && group.names.last().is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_alphabetic()))
        && group.close == ')'
        && items.get(1).is_some_and(|second| second.joint == Joint::Space && second.label.is_none())
}

/// `x = [0, 4, 5, 4, 0]` lists one coordinate of some corners, and is no box.
pub fn is_column(node: &Node) -> bool {
    matches!(node.label, Some("x" | "y" | "xs" | "ys"))
        && node.innermost().group().is_some_and(|group| group.items.len() > 4)
        && is_flat(node)
}

/// `circle = (1, 2, 5)`
pub fn is_circle(node: &Node) -> bool {
    node.label.is_some_and(names_a_circle) && is_flat(node)
}

/// `color=(255, 0, 0)` or `contacts=[(0, 1), (2, 1)]`, which would be taken for a fault or a box. One point
/// is left to the list that it stands in, since it may be the first corner of a shape.
pub fn is_extra_list(node: &Node) -> bool {
    fn gather(node: &Node, numbers: &mut Vec<f64>) {
        numbers.extend(node.number().map(|number| number.value));
        node.group().into_iter().flat_map(|group| &group.items).for_each(|item| gather(item, numbers));
    }
    let mut numbers = Vec::new();
    let is_shape = |group: &Group| {
        group.wrapper().is_outline() || group.wrapper().is_rectangle() || RoundBracket::of(group).is_some()
    };
    if node.label.is_some_and(is_extra_vector) && node.group().is_some_and(|group| !is_shape(group)) {
        gather(node, &mut numbers);
    }
    numbers.len() == 4 || numbers.len() == 3 && numbers[2] != 0.0
}

fn is_two_points(node: &Node) -> bool {
    let holds_two = |node: &Node, is_wanted: &dyn Fn(&Node) -> bool| {
        node.group().is_some_and(|group| group.items.len() == 2 && group.items.iter().all(is_wanted))
    };
    holds_two(node, &|point| holds_two(point, &|coordinate| coordinate.number().is_some()))
}

/// Whether a node is a plain list, or a string, of numbers.
fn is_flat(node: &Node) -> bool {
    let inner = node.innermost();
    matches!(inner.syntax, Syntax::Text(_))
        || inner.group().is_some_and(|group| group.items.iter().all(|item| item.number().is_some()))
}
