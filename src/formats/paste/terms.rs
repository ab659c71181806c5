//! One value of a list: a signed number, a multiple of pi, a string, or a named bracket.

use super::calls;
use super::node::{Body, Group, Joint, LineBreak, Node};
use super::number::{Number, Unit};
use super::tokens::{Kind, Token};
use super::tree::Parser;
use crate::formats::error::Fault;

impl<'a> Parser<'a, '_> {
    /// One value. Numbers may be multiplied and divided only to give a multiple of pi.
    pub fn product(&mut self, is_sign: bool) -> Result<Body<'a>, Fault> {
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
        if let Body::Group(group) = &body
            && self.is_at_subscript_of(group)
        {
            return Err(calls::not_evaluated(self.text, self.tokens[0].at));
        }
        Ok(body)
    }

    /// `np.array(...)[order]` picks or reorders, while `[0, 0][1, 0]` is only a list with no spaces.
    fn is_at_subscript_of(&self, group: &Group) -> bool {
        let holds_name = matches!((self.peek(1), self.peek(2)), (Some(Kind::Word(_)), Some(Kind::Close(_))));
        let is_result = group.is_call || !group.methods.is_empty();
        let has_values = group.items.iter().any(|item| matches!(item.body, Body::Number(_) | Body::Group(_)));
        self.peek(0) == Some(Kind::Open(']')) && !self.is_spaced(0) && has_values && (is_result || holds_name)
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

        self.skip(1);

        let items = self.items(Some((at, close)))?;

        let is_call = close == ')' && !is_spaced && !names.is_empty();
        let group = Group { names, is_call, close, items, methods: Vec::new() };
        Ok(calls::as_number(&group).map_or(Body::Group(group), Body::Number))
    }
}
