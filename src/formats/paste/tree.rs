//! From tokens to a tree: lists, their separators and their labels.

use super::node::{Body, Joint, LineBreak, Node};
use super::number::Number;
use super::tokens::{Kind, Token, tokens};
use crate::formats::error::{Fault, excerpt};
use crate::wording::msg;
use std::ops::Range;

/// The nodes in a part of the text.
pub fn parse(text: &str, part: Range<usize>) -> Result<Vec<Node<'_>>, Fault> {
    Parser { text, tokens: &tokens(text, part)? }.items(None)
}

pub struct Parser<'a, 't> {
    pub text: &'a str,
    pub tokens: &'t [Token<'a>],
}

impl<'a> Parser<'a, '_> {
    pub fn peek(&self, ahead: usize) -> Option<Kind<'a>> {
        self.tokens.get(ahead).map(|token| token.kind)
    }

    pub fn is_spaced(&self, ahead: usize) -> bool {
        self.tokens.get(ahead).is_none_or(|token| token.is_spaced)
    }

    pub fn skip(&mut self, count: usize) {
        self.tokens = &self.tokens[count..];
    }

    pub fn unexpected(&self, at: usize) -> Fault {
        Fault::new(at, msg!("read-unexpected", text = excerpt(&self.text[at..])))
    }

    /// The nodes up to the close of a bracket, which is given with the place where it opened.
    pub fn items(&mut self, bracket: Option<(usize, char)>) -> Result<Vec<Node<'a>>, Fault> {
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

    pub fn words(&self) -> Vec<&'a str> {
        let word = |token: &Token<'a>| if let Kind::Word(word) = token.kind { Some(word) } else { None };
        self.tokens.iter().map_while(word).collect()
    }

    /// The length in tokens and the words of `Rect a =`, `"size":` or `frame 12:`.
    pub fn label(&self) -> Option<(usize, Vec<&'a str>)> {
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
}
