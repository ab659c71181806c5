//! The top level of a text, where lines and labels do the work of brackets and prose is allowed.

use super::found::Found;
use super::groups::is_column;
use super::keys::Key;
use super::lines::{header, unpacking};
use super::node::{Body, Joint, LineBreak, Node};
use super::value::{Context, Interpreter, Item, Value};
use super::wrappers::Wrapper;
use crate::Shape;
use crate::formats::error::Fault;

/// The shapes so far, and the parts of one that goes on over several lines.
#[derive(Default)]
struct Gathered<'a> {
    shapes: Vec<Found>,
    /// As in `x = 1` and then `y = 2`.
    fields: Vec<Item<'a>>,
    /// A corner on each line.
    corners: Vec<Item<'a>>,
    /// The names above columns of numbers.
    header: Vec<&'a str>,
}

impl<'a> Interpreter<'a> {
    pub fn statements(&mut self, nodes: &[Node<'a>]) -> Result<Vec<Found>, Fault> {
        let mut gathered = Gathered::default();
        for statement in nodes.chunk_by(|last, next| !starts_statement(last, next)) {
            if statement[0].line_break == LineBreak::BlankLine {
                self.finish(&mut gathered)?;
            }
            if let Some((names, values)) = unpacking(statement) {
                let item = self.row_under(&values, &names)?;
                self.gather(item, &mut gathered)?;
            } else if let Some(header) = header(statement) {
                self.finish(&mut gathered)?;
                gathered.header = header;
            } else if let Some(item) = self.whole_line(statement, &gathered.header)? {
                self.gather(item, &mut gathered)?;
            } else {
                self.statement(statement, &mut gathered)?;
            }
        }
        self.finish(&mut gathered)?;
        Ok(gathered.shapes)
    }

    fn statement(&mut self, nodes: &[Node<'a>], gathered: &mut Gathered<'a>) -> Result<(), Fault> {
        // A variable's name says less than a wrapper does, so its label is put back only afterwards.
        let unlabelled = |node: &Node<'a>| {
            let is_telling = is_column(node)
                || matches!(node.body, Body::Text(_))
                || node.label.and_then(Key::named) == Some(Key::OfScene);
            Node { label: node.label.filter(|_| is_telling), ..node.clone() }
        };
        let mut items = Vec::new();
        for node in nodes {
            items.push(Item { label: node.label, ..self.item(&unlabelled(node), Context::default())? });
        }
        self.refuse_arithmetic(nodes, &items)?;
        let is_part = |item: &Item| !item.value.numbers().is_empty();
        // A variable in a list of corners must not leave the rest to be read as the whole.
        for index in 1..nodes.len() {
            if matches!(nodes[index].joint, Joint::Comma | Joint::TightComma) && nodes[index].label.is_none() {
                match (&items[index - 1], &items[index]) {
                    (gap @ Item { value: Value::Unknown, .. }, Item { value: Value::Pair(..), .. })
                    | (Item { value: Value::Pair(..), .. }, gap @ Item { value: Value::Unknown, .. }) => {
                        return Err(self.stray(gap));
                    }
                    _ => {}
                }
            }
        }
        let mut start = 0;
        for run in items.chunk_by(|last, next| is_part(last) && is_part(next) && next.label.is_none()) {
            let mut item = run[0].clone();
            if run.len() > 1 {
                let run: Vec<_> = nodes[start..start + run.len()].iter().map(unlabelled).collect();
                item.value = self.list(item.at, &run, Context::default())?;
            }
            start += run.len();
            self.gather(item, gathered)?;
        }
        Ok(())
    }

    fn gather(&mut self, mut item: Item<'a>, gathered: &mut Gathered<'a>) -> Result<(), Fault> {
        item.name_shape();
        let key = item.key();
        let slots = key.map_or(&[][..], Key::slots);
        let is_coordinate = matches!((key, &item.value), (Some(Key::Coordinate(..)), Value::Number(_)));
        if is_coordinate || !slots.is_empty() && slots.len() == item.value.numbers().len() {
            let clashes = |field: &Item| {
                field.key() == key
                    || field.key().is_some_and(|other| other.slots().iter().any(|slot| slots.contains(slot)))
            };
            if gathered.fields.len() > 2 * Shape::MAX_POINTS || gathered.fields.iter().any(clashes) {
                self.finish_fields(gathered)?;
            }
            gathered.fields.push(item);
            return Ok(());
        }
        match item.value {
            Value::Number(_) | Value::Pair(_, Wrapper::Size) => return Err(self.stray(&item)),
            Value::Pair(..) => {
                if item.label.is_some_and(|label| !label.is_empty()) && key != Some(Key::Corner) {
                    self.finish(gathered)?;
                }
                gathered.corners.push(item);
            }
            Value::Shapes(shapes) => {
                self.finish(gathered)?;
                gathered.shapes.extend(shapes);
            }

            Value::Unknown if key == Some(Key::Corner) => return Err(self.stray(&item)),
            Value::Blank | Value::Unknown => self.finish_corners(gathered)?,
        }
        Ok(())
    }

    fn finish(&mut self, gathered: &mut Gathered<'a>) -> Result<(), Fault> {
        self.finish_fields(gathered)?;
        self.finish_corners(gathered)
    }

    fn finish_fields(&mut self, gathered: &mut Gathered<'a>) -> Result<(), Fault> {
        let fields = std::mem::take(&mut gathered.fields);
        let Some(first) = fields.first().cloned() else { return Ok(()) };
        // Loose variables are some program's own, so they do not explain themselves.
        match self.combine(first.at, fields, Context { wrapper: Wrapper::Type, ..Context::default() })? {
            Value::Shapes(shapes) => {
                self.finish_corners(gathered)?;
                gathered.shapes.extend(shapes);
            }
            value @ Value::Pair(_, Wrapper::Container) => gathered.corners.push(Item { value, ..first }),
            _ => return Err(self.stray(&first)),
        }
        Ok(())
    }

    fn finish_corners(&mut self, gathered: &mut Gathered<'a>) -> Result<(), Fault> {
        let corners = std::mem::take(&mut gathered.corners);
        let Some(first) = corners.first() else { return Ok(()) };
        let numbers: Vec<_> = corners.iter().flat_map(|corner| corner.value.numbers()).copied().collect();
        let mut item = Item { value: self.corners(first.at, numbers.as_chunks().0, Context::default())?, ..*first };
        item.name_shape();
        let Value::Shapes(shapes) = item.value else { return Err(self.stray(first)) };
        gathered.shapes.extend(shapes);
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
