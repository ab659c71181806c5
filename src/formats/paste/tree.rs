//! The tree of brackets that a text is parsed into.

use super::names::{Key, NumberType, Wrapper, is_keyword, is_test, type_name};
use super::number::Number;
use super::spot::Spot;

pub struct Tree<'a> {
    pub nodes: Vec<Node<'a>>,
    pub comments: Vec<&'a str>,
}

#[derive(Clone)]
pub struct Node<'a> {
    pub spot: Spot<'a>,
    /// What parts it from the node before.
    pub joint: Joint,
    pub line_break: LineBreak,
    /// The name before its `=` or `:`.
    pub label: Option<&'a str>,
    /// The words before the label, such as a type or an earlier label.
    pub lead: Vec<&'a str>,
    pub syntax: Syntax<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joint {
    /// A comma with no space after it, which may be a decimal comma.
    TightComma,
    Space,
    Comma,
    Semicolon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LineBreak {
    None,
    Line,
    BlankLine,
}

#[derive(Clone)]
pub enum Syntax<'a> {
    Number(Number),
    Words(Vec<&'a str>),
    Text(&'a str),
    Symbol(char),
    Group(Group<'a>),
}

#[derive(Clone)]
pub struct Group<'a> {
    /// The words before the bracket: `new Polygon`, `cv::RotatedRect first`.
    pub names: Vec<&'a str>,
    /// The last name stands right against a round bracket.
    pub is_call: bool,
    pub close: char,
    pub items: Vec<Node<'a>>,
    /// The calls that follow: `.astype(np.float32)`.
    pub methods: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    pub fn number(&self) -> Option<Number> {
        if let Syntax::Number(number) = self.syntax { Some(number) } else { None }
    }

    pub fn group(&self) -> Option<&Group<'a>> {
        if let Syntax::Group(group) = &self.syntax { Some(group) } else { None }
    }

    pub fn key(&self) -> Option<Key> {
        self.label.and_then(Key::named)
    }

    pub fn has_number(&self) -> bool {
        let holds_one = |group: &Group| group.items.iter().chain(&group.methods).any(Node::has_number);
        self.number().is_some() || self.group().is_some_and(holds_one)
    }

    /// The type that an argument names, as in `dtype=np.float32` or `'float32'`.
    pub fn number_type(&self) -> Option<NumberType> {
        match &self.syntax {
            _ if self.label.is_some_and(|label| label != "dtype") => None,
            Syntax::Words(words) => NumberType::named(words.last()?),
            Syntax::Text(text) => NumberType::named(text),
            Syntax::Number(_) | Syntax::Symbol(_) | Syntax::Group(_) => None,
        }
    }

    /// What is within any brackets that hold only one thing.
    pub fn innermost(&self) -> &Self {
        match self.group().map(|group| &group.items[..]) {
            Some([only]) => only.innermost(),
            _ => self,
        }
    }
}

impl<'a> Group<'a> {
    pub fn is_constructed(&self) -> bool {
        self.is_call || self.close == '}'
    }

    /// The argument of a last method such as `.intersects(other)`, if that has numbers of its own.
    pub fn tested_against(&self) -> Option<&Node<'a>> {
        let (last, others) = self.methods.split_last()?;
        let is_a_test = |method: &Node| method.group().is_some_and(|call| call.names.iter().any(|name| is_test(name)));
        let [other] = &last.group()?.items[..] else { return None };
        (is_a_test(last) && !others.iter().any(is_a_test) && other.has_number()).then_some(other)
    }

    /// The `Obb` of `new Obb(...)`, `Obb::new(...)` or `Obb first(...)`.
    pub fn type_name(&self) -> Option<&'a str> {
        let mut nearest = self.names.iter().rev().take(2).filter(|name| !is_keyword(name)).map(|name| type_name(name));
        let capitalised = nearest.clone().find(|name| name.len() > 1 && name.starts_with(char::is_uppercase));
        capitalised.or(nearest.next()).filter(|_| self.is_constructed())
    }

    /// What its names come to. A type stands before its variable, and the words of a log before both.
    pub fn wrapper(&self) -> Wrapper {
        use Wrapper::{Container, Function, Line, Polygon, Rectangle, RotatedRect, Size, Type};
        let is_constructed = self.is_constructed();
        let mut nearest = self.names.iter().rev().map(|name| Wrapper::named(name));
        match (nearest.next(), nearest.next()) {
            (None, _) => Container,
            // A word of prose before a list: `Got (...)`, `box [...]`.
            (Some(Type | Rectangle), _) if !is_constructed => Container,
            (_, Some(declared @ (RotatedRect | Rectangle | Polygon | Line | Size))) if is_constructed => declared,
            (Some(Function), _) if !self.is_call => Container,
            (Some(Function), Some(declared @ (Container | Type))) if self.names.len() == 2 => declared,
            (Some(last), _) => last,
        }
    }
}
