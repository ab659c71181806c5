//! Splits a JSON file into the texts of its scenes.

use super::outline::{tokens, value_length};
use crate::formats::error::{Place, ReadError, excerpt};
use crate::formats::limits::{MAX_OBJECT_FILE_BYTES, MAX_PAIRS, MAX_SCENE_BYTES};

use crate::formats::stream::{FENCE, TextStream, preamble_length};
use crate::wording::msg;
use serde::de::IgnoredAny;

/// How scenes are laid out in a JSON file.
#[derive(Clone, Copy, PartialEq)]
pub enum FileLayout {
    /// A scene over several lines, or several such in a row, as `jq` prints them.
    Indented,
    Array,
    Lines,
}

impl FileLayout {
    /// The layout of a file that starts so, if it is scene JSON.
    fn of(head: &str) -> Option<Self> {
        let head = head.trim_start();
        if let Some(first) = head.strip_prefix('[').map(str::trim_start)
            && starts_scene(first)
        {
            return Some(Self::Array);
        }
        let first = &head[..value_length(head).unwrap_or(head.len())];
        let is_indented = first.contains('\n') && serde_json::from_str::<IgnoredAny>(first).is_ok();
        if !is_indented && head.lines().any(is_scene_line) {
            return Some(Self::Lines);
        }
        if starts_scene(head) {
            return Some(Self::Indented);
        }
        // An array whose first scene is a bad one.
        let is_scene_item = |at: usize| head[at..].starts_with('{') && starts_scene(&head[at..]);
        let mut items = tokens(first).filter(|token| token.depth == 2 && token.text == b"{");
        (head.starts_with('[') && items.any(|item| is_scene_item(item.at))).then_some(Self::Array)
    }
}

/// Whether the text opens an object with a `version`, or with an object as its `a` or `b`.
fn starts_scene(text: &str) -> bool {
    let mut before: [&[u8]; 2] = [b"", b""];
    text.starts_with('{')
        && tokens(text).take_while(|token| token.depth > 0).any(|token| {
            let found = match (token.depth, token.text) {
                (1, b":") => before[1] == b"\"version\"",
                (2, b"{") => matches!(before, [[b'"', b'a' | b'b' | b'A' | b'B', b'"'], b":"]),
                _ => false,
            };
            before = [before[1], token.text];
            found
        })
}

fn is_scene_line(line: &str) -> bool {
    let line = line.trim();
    starts_scene(line) && value_length(line) == Some(line.len())
}

pub struct SceneSplitter {
    pub layout: FileLayout,
    /// A comment or a Markdown fence was skipped.
    pub has_skipped: bool,
    taken: usize,
}

impl SceneSplitter {
    /// Consumes any comments above the first scene, if the text ahead is scene JSON.
    pub fn open(input: &mut TextStream) -> Result<Option<Self>, ReadError> {
        // Looking no further than the first line lets a program write one scene and wait for its answer.
        let length = input.line_end(0)?;
        let line = &input.ahead()[..length];
        if is_scene_line(line) || length > MAX_SCENE_BYTES && line.starts_with('{') {
            return Ok(Some(Self { layout: FileLayout::Lines, has_skipped: false, taken: 0 }));
        }
        input.look_past(MAX_SCENE_BYTES)?;
        let comments = preamble_length(input.ahead());
        let Some(layout) = FileLayout::of(&input.ahead()[comments..]) else { return Ok(None) };
        input.consume(comments);
        Ok(Some(Self { layout, has_skipped: comments > 0, taken: 0 }))
    }

    /// The next character after white space, and after the fence that may close the text.
    fn skip_space(&mut self, input: &mut TextStream) -> Result<Option<char>, ReadError> {
        if input.skip_space()? == Some('`') && input.look_past(FENCE.len() - 1)? && input.ahead().starts_with(FENCE) {
            self.has_skipped = true;
            input.consume(FENCE.len());
        }
        input.skip_space()
    }

    /// The text of the next scene, and where it starts.
    pub fn next<'a>(&mut self, input: &'a mut TextStream) -> Result<Option<(Place, &'a str)>, ReadError> {
        if self.layout == FileLayout::Lines {
            while let Some(length) = line_length(input)? {
                let line = input.ahead()[..length].trim();
                self.has_skipped |= line == FENCE;
                if !line.is_empty() && line != FENCE {
                    return Ok(Some((input.place(), input.consume_line(length))));
                }
                input.consume_line(length);
            }
            return Ok(None);
        }
        // Without lines to go by, there is no telling where the scene after a broken one starts.
        let length = self.next_length(input).inspect_err(|_| input.abandon());
        self.taken += 1;
        if !matches!(length, Ok(Some(_))) {
            self.taken = 0;
        }
        Ok(length?.map(|length| (input.place(), input.consume(length))))
    }

    fn next_length(&mut self, input: &mut TextStream) -> Result<Option<usize>, ReadError> {
        let is_array = self.layout == FileLayout::Array;
        match self.skip_space(input)? {
            None if !is_array || self.taken == 0 => return Ok(None),
            Some('{') if !is_array => {}
            Some('[') if is_array && self.taken == 0 => _ = input.consume(1),
            Some(',') if is_array => _ = input.consume(1),
            Some(']') if is_array => {
                input.consume(1);
                return if self.skip_space(input)?.is_none() { Ok(None) } else { Err(unexpected(input)) };
            }
            _ => return Err(unexpected(input)),
        }
        match input.skip_space()? {
            Some(']') => return Err(ReadError::at(input.place(), msg!("read-json-trailing-comma"))),
            None | Some(',') => return Err(unexpected(input)),
            Some(_) => {}
        }
        if self.taken == MAX_PAIRS {
            return Err(ReadError::at(input.place(), msg!("read-too-many-pairs")));
        }
        loop {
            let seen = input.ahead().len();
            let length = value_length(input.ahead());
            let (limit, refusal) = if length.unwrap_or(seen) > MAX_SCENE_BYTES && has_others(input.ahead()) {
                (MAX_OBJECT_FILE_BYTES, msg!("others-too-long"))
            } else {
                (MAX_SCENE_BYTES, msg!("read-too-long"))
            };
            match length {
                Some(length) if length <= limit => return Ok(Some(length)),
                _ if seen > limit => return Err(ReadError::at(input.place(), refusal)),
                _ => _ = input.look_past(limit.min(2 * seen))?,
            }
            if input.ahead().len() == seen {
                // It is cut short, and the parser will say where.
                return Ok(Some(seen));
            }
        }
    }
}

/// Whether the text opens a scene that names its `others` before the limit for any other scene.
fn has_others(text: &str) -> bool {
    let mut own = tokens(text).take_while(|token| token.depth > 0 && token.at < MAX_SCENE_BYTES);
    own.any(|token| token.depth == 1 && token.text.eq_ignore_ascii_case(b"\"others\""))
}

/// The length of the current line, which may be far longer for a scene with `others`.
fn line_length(input: &mut TextStream) -> Result<Option<usize>, ReadError> {
    let mut length = input.line_end(0)?;
    if length <= MAX_SCENE_BYTES || !has_others(input.ahead()) {
        return input.line_length(MAX_SCENE_BYTES);
    }
    while length == input.ahead().len() && length <= MAX_OBJECT_FILE_BYTES && input.look_past(length)? {
        length = input.line_end(length)?;
    }
    if length > MAX_OBJECT_FILE_BYTES {
        let error = ReadError::at(input.place(), msg!("others-too-long"));
        input.abandon();
        return Err(error);
    }
    Ok(Some(length))
}

fn unexpected(input: &TextStream) -> ReadError {
    let cause = match input.ahead() {
        "" => msg!("read-json-cut-short"),
        rest => msg!("read-json-syntax", text = excerpt(rest)),
    };
    ReadError::at(input.place(), cause)
}
