//! Shapes as programs print them and people type them.
//!
//! Text becomes tokens, tokens a tree of brackets, and the tree shapes. Words around the shapes are
//! passed over, but every number has to find its place, or the text is refused. Nothing is run.

mod calls;
mod found;
mod geo;
mod groups;
mod keys;
mod lines;
mod lists;
mod node;
mod noise;
mod number;
mod poses;
mod rows;
mod spreadsheet;
mod statements;
mod terms;
mod tokens;
mod tree;
mod value;
mod wrappers;

pub use found::Found;

use super::ReadOptions;
use super::error::Fault;
use crate::wording::{Message, msg};
use value::Interpreter;

/// What a text holds.
pub struct Shapes {
    pub a: Found,
    pub b: Option<Found>,
    pub read_as: Message,
    pub notes: Vec<Message>,
}

/// `None` where the text has no numbers at all.
pub fn read_shapes(text: &str, options: ReadOptions) -> Result<Option<Shapes>, Fault> {
    let mut interpreter = Interpreter::new(text, options);
    let mut found = interpreter.statements(&tree::parse(text, 0..text.len())?)?;
    if let Some(third) = found.get(2) {
        return Err(Fault::new(third.at, msg!("read-many-shapes", count = found.len())));
    }
    if let [first, second] = &found[..]
        && (first.letter, second.letter) == (Some(crate::Owner::B), Some(crate::Owner::A))
    {
        found.reverse();
    }
    let mut found = found.into_iter();
    let (Some(a), b) = (found.next(), found.next()) else { return Ok(None) };
    let read_as = match &b {
        Some(b) if b.form != a.form => msg!("read-as-both", first = a.form.name(), second = b.form.name()),
        _ => a.form.name(),
    };
    Ok(Some(Shapes { a, b, read_as, notes: interpreter.notes }))
}
