//! The top level of a text, where lines and labels do the work of brackets and prose is allowed.

use super::brackets::{is_circle, is_column, is_extra_list, item, list, refuse_arithmetic};
use super::lists::{combine, corners};
use super::names::{Extent, Key, Wrapper};
use super::number::Number;
use super::round::{circle, names_a_circle};
use super::tree::{Joint, LineBreak, Node, Syntax};
use super::value::{Item, ListContext, NodeValue, RawShape, ShapeNotation};
use crate::Shape;
use crate::formats::error::Fault;
use crate::wording::msg;

/// The shapes so far, and the parts of one that goes on over several lines.
#[derive(Default)]
struct Gathered<'a> {
    shapes: Vec<RawShape<'a>>,
    /// As in `x = 1` and then `y = 2`.
    fields: Vec<Item<'a>>,
    /// A corner on each line.
    corners: Vec<Item<'a>>,
    /// The names above columns of numbers.
    header: Vec<&'a str>,
}

pub fn raw_shapes<'a>(nodes: &[Node<'a>]) -> Result<Vec<RawShape<'a>>, Fault> {
    let mut gathered = Gathered::default();
    for statement in split(nodes) {
        gathered.line(statement)?;
    }
    gathered.finish()?;
    // Loose fields and loose corners are not finished in the order in which they start.
    gathered.shapes.sort_by_key(|shape| shape.spot.at);
    Ok(gathered.shapes)
}

pub fn split<'n, 'a>(nodes: &'n [Node<'a>]) -> impl Iterator<Item = &'n [Node<'a>]> {
    nodes.chunk_by(|last, next| !starts_statement(last, next))
}

impl<'a> Gathered<'a> {
    fn line(&mut self, nodes: &[Node<'a>]) -> Result<(), Fault> {
        if nodes[0].line_break == LineBreak::BlankLine {
            self.finish()?;
        }
        if let Some((names, values)) = unpacking(nodes) {
            self.gather(row_under(&names, values)?)
        } else if let Some(header) = header(nodes) {
            self.header = header;
            self.finish()
        } else if let Some(numbers) = dota_corners(nodes) {
            let (spot, context) =
                (numbers[0].spot, ListContext { notation: Some(ShapeNotation::Dota), ..ListContext::default() });
            let bare: Vec<_> = numbers.iter().map(|node| Node { label: None, ..node.clone() }).collect();
            self.gather(Item { spot, label: numbers[0].label, value: list(spot, &bare, context)? })
        } else if !self.header.is_empty() && is_bare_number(&nodes[0]) {
            self.gather(row_under(&self.header, nodes)?)
        } else {
            self.statement(nodes)
        }
    }

    fn statement(&mut self, nodes: &[Node<'a>]) -> Result<(), Fault> {
        // A variable's name says less than a wrapper does, so its label is put back only afterwards.
        let unlabelled = |node: &Node<'a>| {
            let is_telling = is_column(node)
                || matches!(node.syntax, Syntax::Text(_))
                || node.key() == Some(Key::OfScene)
                || is_circle(node)
                || is_extra_list(node);
            Node { label: node.label.filter(|_| is_telling), ..node.clone() }
        };
        let mut items = Vec::new();
        for node in nodes {
            items.push(Item { label: node.label, ..item(&unlabelled(node), ListContext::default())? });
        }
        refuse_arithmetic(nodes, &items)?;
        // A variable in a list of corners must not leave the rest to be read as the whole.
        for index in 1..nodes.len() {
            if matches!(nodes[index].joint, Joint::Comma | Joint::TightComma) && nodes[index].label.is_none() {
                match (&items[index - 1], &items[index]) {
                    (gap @ Item { value: NodeValue::Unknown, .. }, Item { value: NodeValue::Pair(..), .. })
                    | (Item { value: NodeValue::Pair(..), .. }, gap @ Item { value: NodeValue::Unknown, .. }) => {
                        return Err(gap.stray());
                    }
                    _ => {}
                }
            }
        }
        let mut start = 0;
        let goes_on = |last: &Item, next: &Item| {
            let is_after_extra =
                last.value.numbers().len() < next.value.numbers().len() && last.may_stand_beside_shapes();
            last.is_part() && next.is_part() && next.label.is_none() && !is_after_extra
        };
        for run in items.chunk_by(goes_on) {
            let mut item = run[0].clone();
            if run.len() > 1 {
                let run: Vec<_> = nodes[start..start + run.len()].iter().map(unlabelled).collect();
                let is_circle =
                    item.label.is_some_and(names_a_circle) && run.iter().all(|node| node.number().is_some());
                item.value = list(item.spot, &run, ListContext { is_circle, ..ListContext::default() })?;
            }
            start += run.len();
            self.gather(item)?;
        }
        Ok(())
    }

    fn gather(&mut self, mut item: Item<'a>) -> Result<(), Fault> {
        item.name_shape();
        let key = item.key();
        let slots = key.map_or(&[][..], Key::slots);
        let is_coordinate = matches!((key, &item.value), (Some(Key::Coordinate(..)), NodeValue::Number(_)));
        if let (Some("radius" | "Radius"), NodeValue::Number(radius)) = (item.label, &item.value) {
            return self.finish_circle(&item, *radius);
        }
        if item.is_z() {
            return item.check_z();
        }
        if is_coordinate || !slots.is_empty() && slots.len() == item.value.numbers().len() {
            let clashes = |field: &Item| {
                // A box may be given by its bottom and its height.
                if let (Some(Key::Height(one)), Some(Key::Height(other))) = (field.key(), key) {
                    return (one == Extent::End) == (other == Extent::End);
                }
                field.key() == key
                    || field.key().is_some_and(|other| other.slots().iter().any(|slot| slots.contains(slot)))
            };
            if self.fields.len() > 2 * Shape::MAX_POINTS || self.fields.iter().any(clashes) {
                self.finish_fields()?;
            }
            self.fields.push(item);
            return Ok(());
        }
        match item.value {
            NodeValue::Number(_) if item.may_stand_beside_shapes() => self.finish_corners()?,
            NodeValue::Number(_) | NodeValue::Pair(_, Wrapper::Size) => return Err(item.stray()),
            // As in `x=1 y=2 vel=(3, 4) w=5 h=6`.
            NodeValue::Pair(..) if item.is_extra() && !self.fields.is_empty() => {}
            NodeValue::Pair(..) => {
                if item.label.is_some_and(|label| !label.is_empty()) && key != Some(Key::Corner) {
                    self.finish()?;
                }
                self.corners.push(item);
            }
            NodeValue::Shapes(shapes) => {
                self.finish()?;
                self.shapes.extend(shapes);
            }
            NodeValue::Unknown if key == Some(Key::Corner) => return Err(item.stray()),
            NodeValue::Blank | NodeValue::Unknown => self.finish_corners()?,
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Fault> {
        self.finish_fields()?;
        self.finish_corners()
    }

    /// `center = (1, 2)` and then `radius = 5`.
    fn finish_circle(&mut self, item: &Item, radius: Number) -> Result<(), Fault> {
        let fields = std::mem::take(&mut self.fields);
        let is_center = |field: &Item| field.key().is_some_and(|key| key.anchor().is_some() && !key.is_bound());
        let slots = fields.iter().filter_map(Item::key).flat_map(Key::slots);
        let numbers = Vec::from_iter(fields.iter().flat_map(|field| field.value.numbers()));
        if !(fields.iter().all(is_center) && slots.eq(&[0, 1])) {
            return Err(item.stray());
        }
        self.gather(Item {
            spot: fields[0].spot,
            label: None,
            value: circle(fields[0].spot, [*numbers[0], *numbers[1]], radius),
        })
    }

    fn finish_fields(&mut self) -> Result<(), Fault> {
        let fields = std::mem::take(&mut self.fields);
        let Some(first) = fields.first().cloned() else { return Ok(()) };
        // Loose variables are some program's own, so they do not explain themselves.
        match combine(first.spot, fields, ListContext { wrapper: Wrapper::Type, ..ListContext::default() })? {
            NodeValue::Shapes(shapes) => {
                self.finish_corners()?;
                self.shapes.extend(shapes);
            }
            value @ NodeValue::Pair(_, Wrapper::Container) => self.corners.push(Item { value, ..first }),
            _ => return Err(first.stray()),
        }
        Ok(())
    }

    fn finish_corners(&mut self) -> Result<(), Fault> {
        let points = std::mem::take(&mut self.corners);
        let Some(first) = points.first().filter(|first| points.len() > 1 || !first.is_extra()) else { return Ok(()) };
        let numbers: Vec<_> = points.iter().flat_map(|corner| corner.value.numbers()).copied().collect();
        let mut item = Item { value: corners(first.spot, numbers.as_chunks().0, ListContext::default())?, ..*first };
        item.name_shape();
        let NodeValue::Shapes(shapes) = item.value else { return Err(first.stray()) };
        self.shapes.extend(shapes);
        Ok(())
    }
}

fn starts_statement(last: &Node, next: &Node) -> bool {
    let are_numbers = last.number().is_some() && next.number().is_some() && next.label.is_none();
    match (next.line_break, next.joint) {
        (LineBreak::None, joint) => joint == Joint::Semicolon && !are_numbers,
        // After a comma a list of points goes on, but a row of numbers has only a spare one.
        (LineBreak::Line, Joint::Comma) => are_numbers,
        _ => true,
    }
}

fn is_bare_number(node: &Node) -> bool {
    node.number().is_some() && node.label.is_none()
}

/// The eight numbers of a line of DOTA, which go before a class and perhaps a difficulty.
pub fn dota_corners<'n, 'a>(nodes: &'n [Node<'a>]) -> Option<&'n [Node<'a>]> {
    let start = nodes.iter().position(Node::has_number)?;
    let (numbers, [class, rest @ ..]) = nodes[start..].split_at_checked(8)? else { return None };
    let is_class = matches!(class.syntax, Syntax::Words(_)) && class.label.is_none();
    let is_difficulty = |node: &Node| {
        node.label.is_none() && node.number().is_some_and(|number| matches!(number.value, 0.0 | 1.0 | 2.0))
    };
    let is_prefix = |node: &Node| {
        node.group().is_some_and(|tag| tag.close == ']')
            || matches!(node.syntax, Syntax::Words(_) | Syntax::Symbol('|'))
    };
    let are_corners = numbers[0].number().is_some() && numbers[1..].iter().all(is_bare_number);
    let is_dota = nodes[..start].iter().all(is_prefix)
        && are_corners
        && is_class
        && rest.len() < 2
        && rest.iter().all(is_difficulty);
    is_dota.then_some(numbers)
}

fn row_under<'a>(names: &[&'a str], values: &[Node<'a>]) -> Result<Item<'a>, Fault> {
    let spot = values[0].spot;
    if values.len() != names.len() {
        return Err(spot.fault(msg!("read-cell-count", found = values.len(), wanted = names.len())));
    }
    let row: Vec<_> = values.iter().zip(names).map(|(node, name)| Node { label: Some(name), ..node.clone() }).collect();
    Ok(Item { spot, label: None, value: list(spot, &row, ListContext::default())? })
}

/// The names and the values of `cx, cy, h, w, angle = 41, 27.5, 6, 18, -22`.
fn unpacking<'n, 'a>(nodes: &'n [Node<'a>]) -> Option<(Vec<&'a str>, &'n [Node<'a>])> {
    let (names, values) = nodes.split_at(nodes.iter().position(|node| node.label.is_some())?);
    let mut names = header(names)?;
    names.extend(values[0].label);
    let values = match values {
        [Node { syntax: Syntax::Group(group), .. }] if group.names.is_empty() && group.methods.is_empty() => {
            &group.items
        }
        _ => values,
    };
    (!values.is_empty() && values.iter().all(|value| value.number().is_some())).then_some((names, values))
}

/// A line of nothing but the names of columns, such as `x, y, h, w, angle`.
fn header<'a>(nodes: &[Node<'a>]) -> Option<Vec<&'a str>> {
    let mut names = Vec::new();
    for node in nodes {
        match &node.syntax {
            _ if node.label.is_some() => return None,
            Syntax::Words(words) => names.extend(words),
            Syntax::Text(text) => names.push(*text),
            Syntax::Number(_) | Syntax::Symbol(_) | Syntax::Group(_) => return None,
        }
    }
    // `top left` is only prose.
    let known =
        names.iter().filter_map(|name| Key::named(name)).filter(|key| names.len() >= 4 || !key.is_bound()).count();
    (known >= 2 && 2 * known >= names.len()).then_some(names)
}
