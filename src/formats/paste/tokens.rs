//! From characters to numbers, names, strings and punctuation.

use super::noise;
use super::number::Number;
use super::spreadsheet::decimal_comma_row;
use crate::formats::error::{Fault, excerpt};
use crate::formats::limits::MAX_DEPTH;
use crate::wording::msg;
use std::ops::Range;

/// Far more than two shapes of 256 points take. It bounds the memory for a text.
const MAX_TOKENS: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token<'a> {
    pub at: usize,
    pub kind: Kind<'a>,
    /// White space comes before it.
    pub is_spaced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind<'a> {
    Number(Number),
    Word(&'a str),
    /// A string, without its quotes.
    Text(&'a str),
    /// An opening bracket, known by the one that closes it.
    Open(char),
    Close(char),
    /// C's `(float)`.
    SingleCast,
    Symbol(char),
    LineEnd {
        is_blank: bool,
    },
}

/// The tokens of a part of the text.
pub fn tokens(text: &str, part: Range<usize>) -> Result<Vec<Token<'_>>, Fault> {
    let (mut tokens, mut at, mut is_spaced) = (Vec::new(), part.start, true);
    let (mut is_blank, mut depth) = (true, 0_usize);
    while let Some(first) = text[at..part.end].chars().next() {
        let (before, rest) = (&text[part.start..at], &text[at..part.end]);
        if (before.is_empty() || before.ends_with('\n'))
            && let Some(line) = rest.split('\n').next()
            && let Some(row) = decimal_comma_row(text, line)
        {
            tokens.extend(row);
            (at, is_blank) = (at + line.len(), false);
            continue;
        }
        let space = (first.is_whitespace() && first != '\n' || matches!(first, '\u{feff}' | '\u{200b}'))
            .then(|| first.len_utf8());
        if let Some(length) = noise::length(before, rest).or(space) {
            is_blank &= space.is_some();
            (at, is_spaced) = (at + length, true);
            continue;
        }
        if tokens.len() >= MAX_TOKENS {
            return Err(Fault::new(at, msg!("read-too-many-tokens")));
        }
        let (length, kind) = match first {
            '\n' => (1, Some(Kind::LineEnd { is_blank })),
            _ => token(before, first, rest),
        };
        let kind = kind.ok_or_else(|| Fault::new(at, msg!("read-bad-number", text = excerpt(&rest[..length]))))?;
        match kind {
            // This also bounds the parser's recursion.
            Kind::Open(_) if depth == MAX_DEPTH => return Err(Fault::new(at, msg!("read-too-deep"))),
            Kind::Open(_) => depth += 1,
            Kind::Close(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
        tokens.push(Token { at, kind, is_spaced });
        (at, is_spaced, is_blank) = (at + length, first == '\n', first == '\n');
    }
    Ok(tokens)
}

fn token<'a>(before: &str, first: char, rest: &'a str) -> (usize, Option<Kind<'a>>) {
    let width = first.len_utf8();
    if rest.strip_prefix('.').unwrap_or(rest).starts_with(|next: char| next.is_ascii_digit()) {
        let (length, number) = Number::scan(rest);
        return (length, number.map(Kind::Number));
    }
    if first.is_alphabetic() || matches!(first, '_' | '$') {
        let word = &rest[..noise::name_length(rest)];
        return (word.len(), Some(Number::constant(word).map_or(Kind::Word(word), Kind::Number)));
    }
    // Python's `grad_fn=<AddBackward0>`.
    if before.ends_with('=')
        && let Some(name) = rest.strip_prefix('<').filter(|name| name.starts_with(char::is_alphabetic))
        && let Some(after) = name.trim_start_matches(char::is_alphanumeric).strip_prefix('>')
    {
        return (rest.len() - after.len(), Some(Kind::Word(&rest[..rest.len() - after.len()])));
    }
    if first.is_numeric() {
        return (width, None);
    }
    if let Some(inside) = string(before, first, &rest[width..]) {
        return (inside.len() + 2 * width, Some(Kind::Text(inside)));
    }
    if rest.starts_with("(float)") {
        return ("(float)".len(), Some(Kind::SingleCast));
    }
    // An escaped quote opens no string.
    let width = if rest.starts_with("\\\"") || rest.starts_with("\\'") { 2 } else { width };
    let kind = match plain(first) {
        '(' => Kind::Open(')'),
        '[' => Kind::Open(']'),
        '{' => Kind::Open('}'),
        '<' if is_vector(rest[width..].bytes(), b'>') => Kind::Open('>'),
        '>' if is_vector(before.bytes().rev(), b'<') => Kind::Close('>'),
        close @ (')' | ']' | '}') => Kind::Close(close),
        '°' => Kind::Word("°"),
        '∞' => Kind::Number(Number::of(f64::INFINITY)),
        other => Kind::Symbol(other),
    };
    (width, Some(kind))
}

/// Whether only numbers come before the other angle bracket, as in .NET's `<1.5, 2>`.
fn is_vector(mut bytes: impl Iterator<Item = u8>, other: u8) -> bool {
    let mut has_comma = false;
    let stop = bytes.find(|byte| {
        has_comma |= *byte == b',';
        !byte.is_ascii_digit() && !b"+-.,E ".contains(byte)
    });
    has_comma && stop == Some(other)
}

/// The ASCII for what word processors and Chinese keyboards type.
fn plain(character: char) -> char {
    match character {
        '−' | '–' | '‒' | '‐' | '‑' => '-',
        '×' | '·' => '*',
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '！'..='～' => char::from_u32(u32::from(character) - 0xFEE0).unwrap_or(character),
        _ => character,
    }
}

/// The inside of a string that closes on its line.
fn string<'a>(before: &str, quote: char, after: &'a str) -> Option<&'a str> {
    let close = match quote {
        '\'' if before.ends_with(char::is_alphanumeric) => return None,
        '"' | '\'' => quote,
        '“' => '”',
        '‘' => '’',
        _ => return None,
    };
    let mut characters = after.char_indices();
    loop {
        match characters.next()? {
            (end, next) if next == close => return Some(&after[..end]),
            (_, next) if next == '\n' || next == quote => return None,
            (_, '\\') => _ = characters.next(),
            _ => {}
        }
    }
}
