//! What a node of the tree comes to, and the state that is kept while finding out.

use super::calls::Precision;
use super::found::{Form, Found};
use super::keys::Key;
use super::number::Number;
use super::wrappers::Wrapper;
use crate::Owner;
use crate::formats::ReadOptions;
use crate::formats::error::{Fault, excerpt};
use crate::wording::{Message, msg};

#[derive(Clone, Debug)]
pub enum Value {
    /// No number, and none missing: `device='cuda:0'`.
    Blank,
    /// A variable or the like, which may stand for a number.
    Unknown,
    Number(Number),
    /// A point or a size, and what it was wrapped in.
    Pair([Number; 2], Wrapper),
    Shapes(Vec<Found>),
}

#[derive(Clone, Debug)]
pub struct Item<'a> {
    pub at: usize,
    pub label: Option<&'a str>,
    pub value: Value,
}

/// What the brackets around a node say about it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    /// The nearest name that is more than a container's.
    pub wrapper: Wrapper,
    pub precision: Option<Precision>,
    /// The form of any corners within, where it is more than a list.
    pub form: Option<Form>,
}

pub struct Interpreter<'a> {
    pub text: &'a str,
    pub options: ReadOptions,
    pub notes: Vec<Message>,
}

impl Value {
    pub fn numbers(&self) -> &[Number] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::Pair(pair, _) => pair,
            Self::Blank | Self::Unknown | Self::Shapes(_) => &[],
        }
    }
}

impl Item<'_> {
    pub fn key(&self) -> Option<Key> {
        self.label.and_then(Key::named)
    }

    /// Passes a label of `a` or `b` on to the shape, so that their order in the text does not matter.
    pub fn name_shape(&mut self) {
        if let Value::Shapes(shapes) = &mut self.value
            && let [only] = &mut shapes[..]
        {
            only.letter = match self.label {
                Some("a" | "A") => Some(Owner::A),
                Some("b" | "B") => Some(Owner::B),
                _ => only.letter,
            };
        }
    }
}

impl Context {
    /// Whether a name has said that the numbers are corners.
    pub fn is_outline(self) -> bool {
        matches!(self.wrapper, Wrapper::Polygon | Wrapper::Line)
    }
}

impl<'a> Interpreter<'a> {
    pub fn new(text: &'a str, options: ReadOptions) -> Self {
        Self { text, options, notes: Vec::new() }
    }

    pub fn note(&mut self, note: Message) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn excerpt(&self, at: usize) -> String {
        excerpt(&self.text[at..])
    }

    /// The fault of an item that belongs to no shape.
    pub fn stray(&self, item: &Item) -> Fault {
        let text = self.excerpt(item.at);
        let cause = match (&item.value, item.label.filter(|label| !label.is_empty())) {
            (Value::Unknown, _) => msg!("read-not-a-number", text = text),
            (_, Some(label)) => msg!("read-stray-field", name = excerpt(label)),
            (_, None) => msg!("read-stray", text = text),
        };
        Fault::new(item.at, cause)
    }
}
