//! Lines whose numbers are told by names elsewhere: rows under a header, unpacked tuples and DOTA.

use super::found::Form;
use super::keys::Key;
use super::node::{Body, Node};
use super::value::{Context, Interpreter, Item};
use crate::formats::error::Fault;
use crate::wording::msg;

impl<'a> Interpreter<'a> {
    /// A row under a header, or a line of DOTA: eight numbers, a class and perhaps a difficulty.
    pub fn whole_line(&mut self, nodes: &[Node<'a>], header: &[&'a str]) -> Result<Option<Item<'a>>, Fault> {
        let count = nodes.iter().take_while(|node| node.number().is_some() && node.label.is_none()).count();
        let is_difficulty = |node: &Node| {
            node.label.is_none() && node.number().is_some_and(|number| matches!(number.value, 0.0 | 1.0 | 2.0))
        };
        let is_dota = count == 8
            && matches!(&nodes[8..], [Node { body: Body::Words(_), label: None, .. }, rest @ ..] if rest.len() < 2 && rest.iter().all(is_difficulty));
        if is_dota {
            let context = Context { form: Some(Form::Dota), ..Context::default() };
            return Ok(Some(Item {
                at: nodes[0].at,
                label: None,
                value: self.list(nodes[0].at, &nodes[..count], context)?,
            }));
        }
        (count > 0 && !header.is_empty()).then(|| self.row_under(nodes, header)).transpose()
    }

    pub fn row_under(&mut self, values: &[Node<'a>], names: &[&'a str]) -> Result<Item<'a>, Fault> {
        let at = values[0].at;
        if values.len() != names.len() {
            return Err(Fault::new(at, msg!("read-cell-count", found = values.len(), wanted = names.len())));
        }
        let row: Vec<_> =
            values.iter().zip(names).map(|(node, name)| Node { label: Some(name), ..node.clone() }).collect();
        Ok(Item { at, label: None, value: self.list(at, &row, Context::default())? })
    }
}

/// The names and the values of `cx, cy, h, w, angle = 41, 27.5, 6, 18, -22`.
pub fn unpacking<'a>(nodes: &[Node<'a>]) -> Option<(Vec<&'a str>, Vec<Node<'a>>)> {
    let (names, values) = nodes.split_at(nodes.iter().position(|node| node.label.is_some())?);
    let mut names = header(names)?;
    names.extend(values[0].label);
    let values = match values {
        [Node { body: Body::Group(group), .. }] if group.names.is_empty() && group.methods.is_empty() => &group.items,
        _ => values,
    };
    values.iter().all(|value| value.number().is_some()).then(|| (names, values.to_vec())).filter(|_| !values.is_empty())
}

/// A line of nothing but the names of columns, such as `x, y, h, w, angle`.
pub fn header<'a>(nodes: &[Node<'a>]) -> Option<Vec<&'a str>> {
    let mut names = Vec::new();
    for node in nodes {
        match &node.body {
            _ if node.label.is_some() => return None,
            Body::Words(words) => names.extend(words),
            Body::Text(text) => names.push(*text),
            _ => return None,
        }
    }
    let known = names.iter().filter_map(|name| Key::named(name)).count();
    (known >= 2 && 2 * known >= names.len()).then_some(names)
}
