//! What the items of a list come to together: a point, a rectangle, an outline, or some shapes.

use super::calls::not_evaluated;
use super::found::{Form, Found};
use super::keys::Key;
use super::node::{Body, LineBreak, Node};
use super::number::Number;
use super::rows::rows;
use super::value::{Context, Interpreter, Item, Value};
use super::wrappers::Wrapper;
use crate::Shape;
use crate::formats::Remedy;
use crate::formats::error::Fault;
use crate::wording::msg;
use glam::{DVec2, dvec2};

impl<'a> Interpreter<'a> {
    pub fn list(&mut self, at: usize, nodes: &[Node<'a>], context: Context) -> Result<Value, Fault> {
        let mut items = Vec::new();
        if let Some(rows) = rows(nodes, context.is_outline())? {
            for row in rows {
                let numbers = row.iter().map(|node| self.item(node, context)).collect::<Result<_, _>>()?;
                // A row is one corner of an outline, never all of it.
                let value = self.combine(row[0].at, numbers, Context { wrapper: Wrapper::Container, ..context })?;
                items.push(Item { at: row[0].at, label: None, value });
            }
            if let Some(lone) = items.iter().find(|item| matches!(item.value, Value::Number(_))) {
                return Err(Fault::new(lone.at, msg!("read-mixed-separators")));
            }
            return self.combine(at, items, context);
        }
        for node in nodes {
            items.push(self.item(node, context)?);
        }
        self.refuse_arithmetic(nodes, &items)?;
        // A string or an empty bracket may name a shape, but between its numbers it stands for one.
        let is_part = |item: &Item| matches!(item.value, Value::Number(_) | Value::Pair(..));
        if let (Some(first), Some(last)) = (items.iter().position(is_part), items.iter().rposition(is_part)) {
            let gaps = items[first..last].iter_mut().filter(|item| item.label.is_none());
            gaps.filter(|item| matches!(item.value, Value::Blank)).for_each(|item| item.value = Value::Unknown);
        }
        self.combine(at, items, context)
    }

    /// An operator beside a number or a shape would change it.
    pub fn refuse_arithmetic(&self, nodes: &[Node], items: &[Item]) -> Result<(), Fault> {
        let has_numbers = |index: usize| !matches!(items[index].value, Value::Blank | Value::Unknown);
        for (index, node) in nodes.iter().enumerate() {
            let Body::Symbol(symbol @ ('+' | '-' | '*' | '/' | '%' | '^' | '@' | '—')) = node.body else { continue };
            let continues = |index: usize| nodes.get(index).is_some_and(|node| node.line_break == LineBreak::None);
            let after_value = index > 0 && has_numbers(index - 1) && continues(index);
            let before_value = continues(index + 1) && has_numbers(index + 1);
            // A dash before a bracket or a label is a bullet, or parts the fields of a log.
            let is_assigned = index > 0 && continues(index) && nodes[index - 1].label.is_some();
            let is_dash = |next: &Node| symbol == '-' && !is_assigned && next.number().is_none();
            if after_value || before_value && nodes[index + 1].label.is_none() && !is_dash(&nodes[index + 1]) {
                return Err(not_evaluated(self.text, nodes[index - usize::from(after_value)].at));
            }
        }
        Ok(())
    }

    pub fn combine(&mut self, at: usize, mut items: Vec<Item<'a>>, context: Context) -> Result<Value, Fault> {
        let has_strings = items.iter().any(|item| matches!(item.value, Value::Blank));
        items.retain(|item| !matches!(item.value, Value::Blank));
        let unknown = items.iter().find(|item| matches!(item.value, Value::Unknown));
        let part = items.iter().find(|item| matches!(item.value, Value::Number(_) | Value::Pair(..)));
        let shapes =
            items.iter().flat_map(|item| if let Value::Shapes(shapes) = &item.value { &shapes[..] } else { &[] });
        match (unknown, part, shapes.clone().count()) {
            (None, None, 0) => return Ok(Value::Blank),
            (Some(_), None, 0) => return Ok(Value::Unknown),
            // Beside two shapes it is the code around them; beside one it may be what turns or moves it.
            (Some(unknown), _, 0 | 1) => return Err(self.stray(unknown)),
            (_, None, _) => return Ok(Value::Shapes(shapes.cloned().collect())),
            (_, Some(part), 1..) => return Err(self.stray(part)),
            (None, Some(_), 0) => {}
        }
        if let [Item { label: None, value, .. }] = &items[..] {
            return Ok(value.clone());
        }
        let is_number = |item: &Item| matches!(item.value, Value::Number(_)) && item.label.is_none();
        let is_corner = |item: &Item| {
            matches!(item.value, Value::Pair(_, wrapper) if wrapper != Wrapper::Size)
                && (item.label.is_none_or(str::is_empty) || item.key() == Some(Key::Corner))
        };
        let numbers: Vec<Number> = items.iter().flat_map(|item| item.value.numbers()).copied().collect();
        if items.iter().all(is_number) {
            self.flat(at, &numbers, context)
        } else if items.iter().all(is_corner) {
            self.corners(at, numbers.as_chunks().0, context)
        } else if matches!(items[0].key(), Some(Key::Coordinate(..))) {
            self.numbered_corners(at, &items, context)
        } else {
            self.fields(at, &items, context.wrapper, has_strings)
        }
    }

    /// Numbers with nothing but their count to tell what they are.
    pub fn flat(&mut self, at: usize, numbers: &[Number], context: Context) -> Result<Value, Fault> {
        let count = numbers.len();
        match *numbers {
            [x, y] => Ok(Value::Pair([x, y], Wrapper::Container)),
            _ if context.is_outline() && count.is_multiple_of(2) => self.outline(at, numbers.as_chunks().0, context),
            [_, _, _] => Err(Fault::new(at, msg!("read-three-numbers"))),
            _ if context.is_outline() => Err(Fault::new(at, msg!("read-odd-numbers", count = count))),
            [x, y, width, height, angle] => self.bare_rectangle(at, [x, y, width, height, angle]),
            _ => match count {
                4 => Err(Fault::new(at, msg!("read-four-numbers"))),
                6 => Err(Fault::new(at, msg!("read-six-numbers"))),
                8 => self.outline(at, numbers.as_chunks().0, context),
                _ => Err(Fault::new(at, msg!("read-many-numbers", count = count))),
            },
        }
    }

    pub fn corners(&mut self, at: usize, points: &[[Number; 2]], context: Context) -> Result<Value, Fault> {
        let is_rectangle =
            matches!(context.wrapper, Wrapper::RotatedRect | Wrapper::Rectangle | Wrapper::SceneRectangle);
        match points.len() {
            1 if !context.is_outline() => Ok(Value::Pair(points[0], Wrapper::Container)),
            2 if !context.is_outline() => Err(Fault::new(at, msg!("read-four-numbers"))),
            3 if is_rectangle => Err(Fault::new(at, msg!("read-three-corners"))),
            _ => self.outline(at, points, context),
        }
    }

    /// `x1, y1, x2, y2, ...`, in any order.
    fn numbered_corners(&mut self, at: usize, items: &[Item<'a>], context: Context) -> Result<Value, Fault> {
        let mut coordinates = Vec::new();
        for item in items {
            let (Some(Key::Coordinate(is_y, index)), Value::Number(number)) = (item.key(), &item.value) else {
                return Err(self.stray(item));
            };
            coordinates.push(((index, is_y), *number, item));
        }
        coordinates.sort_by_key(|(key, ..)| *key);
        let point = |two: &[((u16, bool), Number, &Item)]| match *two {
            [((first, false), x, _), ((second, true), y, _)] if first == second => Ok([x, y]),
            _ => Err(self.stray(two[0].2)),
        };
        let points: Vec<_> = coordinates.chunks(2).map(point).collect::<Result<_, _>>()?;
        self.corners(at, &points, context)
    }

    pub fn outline(&mut self, at: usize, points: &[[Number; 2]], context: Context) -> Result<Value, Fault> {
        refuse_units(at, points.as_flattened())?;
        let points: Vec<DVec2> = points.iter().map(|[x, y]| dvec2(x.value, y.value)).collect();
        let is_open = context.wrapper == Wrapper::Line && points.len() > 2 && points.first() != points.last();
        if is_open && !self.options.hull {
            return Err(Fault { at, cause: msg!("read-open-line"), remedy: Some(Remedy::Hull) });
        }
        let shape = self.options.polygon(&points).map_err(|error| Fault::of_input(at, error))?;
        if is_open || Shape::polygon(&points).is_err() {
            self.note(msg!("read-note-hull"));
        }
        Ok(Value::Shapes(vec![Found { at, shape, form: context.form.unwrap_or(Form::Corners), letter: None }]))
    }
}

/// Degrees or radians anywhere but on the angle mean that the numbers are in another order.
pub fn refuse_units(at: usize, lengths: &[Number]) -> Result<(), Fault> {
    if lengths.iter().any(|length| length.unit.is_some()) {
        Err(Fault::new(at, msg!("read-misplaced-unit")))
    } else {
        Ok(())
    }
}
