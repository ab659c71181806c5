//! The tree of brackets that a text is parsed into.

use super::number::Number;

#[derive(Clone, Debug)]
pub struct Node<'a> {
    pub at: usize,
    /// What parts it from the node before.
    pub joint: Joint,
    pub line_break: LineBreak,
    /// The name before its `=` or `:`.
    pub label: Option<&'a str>,
    pub body: Body<'a>,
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

#[derive(Clone, Debug)]
pub enum Body<'a> {
    Number(Number),
    Words(Vec<&'a str>),
    Text(&'a str),
    Symbol(char),
    Group(Group<'a>),
}

#[derive(Clone, Debug)]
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

impl Node<'_> {
    pub fn number(&self) -> Option<Number> {
        if let Body::Number(number) = self.body { Some(number) } else { None }
    }
}
