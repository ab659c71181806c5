//! From tokens to a tree of brackets, with labels, signs and multiples of pi resolved.

use super::calls;
use super::number::{Number, Unit};
use super::tokens::{Kind, Token, tokens};
use crate::scene::error::{Fault, excerpt};
use crate::scene::limits::MAX_DEPTH;
use crate::wording::msg;
use std::ops::Range;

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

/// The nodes in a part of the text.
pub fn parse(text: &str, part: Range<usize>) -> Result<Vec<Node<'_>>, Fault> {
    Parser { text, tokens: &tokens(text, part)?, depth: 0 }.items(None)
}

struct Parser<'a, 't> {
    text: &'a str,
    tokens: &'t [Token<'a>],
    depth: usize,
}

impl<'a> Parser<'a, '_> {
    fn peek(&self, ahead: usize) -> Option<Kind<'a>> {
        self.tokens.get(ahead).map(|token| token.kind)
    }

    fn is_spaced(&self, ahead: usize) -> bool {
        self.tokens.get(ahead).is_none_or(|token| token.is_spaced)
    }

    fn skip(&mut self, count: usize) {
        self.tokens = &self.tokens[count..];
    }

    fn unexpected(&self, at: usize) -> Fault {
        Fault::new(at, msg!("read-unexpected", text = excerpt(&self.text[at..])))
    }

    /// The nodes up to the close of a bracket, which is given with the place where it opened.
    fn items(&mut self, bracket: Option<(usize, char)>) -> Result<Vec<Node<'a>>, Fault> {
        let mut items: Vec<Node> = Vec::new();
        let (mut joint, mut line_break) = (Joint::Space, LineBreak::None);
        let (mut label, mut types) = (None, Vec::new());
        while let Some(&Token { at, kind, .. }) = self.tokens.first() {
            if let Some((length, words)) = self.label() {
                self.skip(length);
                types = words;
                label = types.pop();
                continue;
            }
            match kind {
                Kind::Close(close) if bracket.is_some_and(|(_, wanted)| wanted == close) && label.is_none() => {
                    self.skip(1);
                    return Ok(items);
                }
                Kind::Close(_) => return Err(self.unexpected(at)),
                // A gap in a list is a number that went missing.
                Kind::Symbol(',') if joint != Joint::Space || items.is_empty() && bracket.is_some() => {
                    return Err(self.unexpected(at));
                }
                Kind::Symbol(',') => joint = if self.is_spaced(1) { Joint::Comma } else { Joint::TightComma },
                Kind::Symbol(';') => joint = Joint::Semicolon,
                Kind::Symbol('=') if label.is_some() => {}
                Kind::LineEnd { is_blank } => {
                    line_break = line_break.max(if is_blank { LineBreak::BlankLine } else { LineBreak::Line });
                    joint = if joint == Joint::TightComma { Joint::Comma } else { joint };
                }
                _ => {
                    let follows_value = joint == Joint::Space
                        && label.is_none()
                        && items.last().is_some_and(|last| !matches!(last.body, Body::Symbol(_)));
                    let starts_value =
                        joint != Joint::Space || label.is_some() || items.is_empty() && bracket.is_some();
                    let is_sign = starts_value || !self.is_spaced(1) && (!follows_value || self.is_spaced(0));
                    let mut body = self.product(is_sign)?;
                    if let Body::Group(group) = &mut body
                        && group.names.is_empty()
                    {
                        group.names = std::mem::take(&mut types);
                    }
                    items.push(Node { at, joint, line_break, label: label.take(), body });
                    (joint, line_break, types) = (Joint::Space, LineBreak::None, Vec::new());
                    continue;
                }
            }
            self.skip(1);
        }
        bracket.map_or(Ok(items), |(at, _)| Err(Fault::new(at, msg!("read-unclosed"))))
    }

    fn words(&self) -> Vec<&'a str> {
        let word = |token: &Token<'a>| if let Kind::Word(word) = token.kind { Some(word) } else { None };
        self.tokens.iter().map_while(word).collect()
    }

    /// The length in tokens and the words of `Rect a =`, `"size":` or `frame 12:`.
    fn label(&self) -> Option<(usize, Vec<&'a str>)> {
        let mut words = self.words();
        match (self.peek(words.len())?, self.peek(words.len() + 1)) {
            (Kind::Symbol('=' | ':'), _) if !words.is_empty() => return Some((words.len() + 1, words)),
            (Kind::Text(key), Some(Kind::Symbol(':'))) if words.is_empty() => words.push(key),
            (Kind::Number(Number { is_whole: true, .. }), Some(Kind::Symbol(':')))
                if self.is_spaced(words.len() + 2)
                    || matches!(self.peek(words.len() + 2), Some(Kind::LineEnd { .. })) =>
            {
                words.push("");
            }
            _ => return None,
        }
        Some((words.len() + 1, words))
    }

    /// One value. Numbers may be multiplied and divided only to give a multiple of pi.
    fn product(&mut self, is_sign: bool) -> Result<Body<'a>, Fault> {
        let at = self.tokens[0].at;
        let body = self.factor(is_sign)?;
        let Body::Number(mut product) = body else { return Ok(body) };
        let mut is_arithmetic = false;
        while let (Some(Kind::Symbol(operator @ ('*' | '/'))), Some(_)) = (self.peek(0), self.peek(1)) {
            self.skip(1);
            let Body::Number(factor) = self.factor(true)? else { return Err(calls::not_evaluated(self.text, at)) };
            product = Number {
                value: if operator == '*' { product.value * factor.value } else { product.value / factor.value },
                is_single: product.is_single || factor.is_single,
                is_whole: false,
                looks_like_radians: product.looks_like_radians || factor.looks_like_radians,
                unit: product.unit.or(factor.unit),
            };
            is_arithmetic = true;
        }
        if is_arithmetic && (!product.looks_like_radians || product.unit.is_some()) {
            return Err(calls::not_evaluated(self.text, at));
        }
        if let Some(Kind::Word(word)) = self.peek(0)
            && let Some(unit) = Unit::named(word).filter(|_| self.label().is_none())
        {
            self.skip(1);
            product.unit = Some(unit);
        }
        Ok(Body::Number(if product.is_single { product.to_single() } else { product }))
    }

    /// A value with the sign and the cast before it.
    fn factor(&mut self, is_sign: bool) -> Result<Body<'a>, Fault> {
        let at = self.tokens[0].at;
        let is_cast = self.peek(0) == Some(Kind::SingleCast) && self.peek(1).is_some();
        self.skip(is_cast.into());
        let sign = match (self.peek(0), self.peek(1)) {
            (Some(Kind::Symbol(sign @ ('+' | '-'))), Some(Kind::Number(_) | Kind::Word(_) | Kind::Open(_)))
                if is_sign =>
            {
                Some(sign)
            }
            _ => None,
        };
        self.skip(sign.is_some().into());
        match self.primary()? {
            Body::Number(mut number) => {
                number.value = if sign == Some('-') { -number.value } else { number.value };
                Ok(Body::Number(if is_cast { number.to_single() } else { number }))
            }
            Body::Group(_) if is_cast || sign.is_some() => Err(calls::not_evaluated(self.text, at)),
            other => Ok(other),
        }
    }

    fn primary(&mut self) -> Result<Body<'a>, Fault> {
        let first = self.tokens[0];
        let mut body = match first.kind {
            Kind::Word(_) | Kind::Open(_) => self.words_or_group(self.words())?,
            Kind::Number(number) => self.single(Body::Number(number)),
            Kind::Text(text) => self.single(Body::Text(text)),
            Kind::Symbol(symbol) => self.single(Body::Symbol(symbol)),
            Kind::Close(_) | Kind::SingleCast | Kind::LineEnd { .. } => return Err(self.unexpected(first.at)),
        };
        while let (Some(Kind::Symbol('.')), Some(Kind::Word(name)), false) =
            (self.peek(0), self.peek(1), self.is_spaced(1))
        {
            let at = self.tokens[1].at;
            self.skip(1);
            let method = self.words_or_group(vec![name])?;
            match &mut body {
                Body::Number(number) => {
                    *number = calls::apply(name, *number).ok_or_else(|| calls::not_evaluated(self.text, at))?
                }
                Body::Group(group) => group.methods.push(Node {
                    at,
                    joint: Joint::Space,
                    line_break: LineBreak::None,
                    label: None,
                    body: method,
                }),
                _ => return Err(calls::not_evaluated(self.text, at)),
            }
        }
        Ok(body)
    }

    fn single(&mut self, body: Body<'a>) -> Body<'a> {
        self.skip(1);
        body
    }

    fn words_or_group(&mut self, names: Vec<&'a str>) -> Result<Body<'a>, Fault> {
        self.skip(names.len());
        let Some(&Token { at, kind: Kind::Open(close), is_spaced }) = self.tokens.first() else {
            return Ok(Body::Words(names));
        };
        if self.depth == MAX_DEPTH {
            return Err(Fault::new(at, msg!("read-too-deep")));
        }
        self.skip(1);
        self.depth += 1;
        let items = self.items(Some((at, close)))?;
        self.depth -= 1;
        let is_call = close == ')' && !is_spaced && !names.is_empty();
        let group = Group { names, is_call, close, items, methods: Vec::new() };
        Ok(calls::as_number(&group).map_or(Body::Group(group), Body::Number))
    }
}
