//! From a row to its cells, each with its place.

use crate::formats::error::Fault;
use crate::wording::{Message, msg};
use std::borrow::Cow;

/// A space stands for any run of spaces.
pub const DELIMITERS: [char; 5] = ['\t', ';', ',', '|', ' '];

pub struct Cell<'a> {
    pub at: usize,
    /// Without its quotes, or the space around it.
    pub text: Cow<'a, str>,
}

impl Cell<'_> {
    pub fn is_not(&self, column: &str, wanted: Message) -> Fault {
        Fault::wrong_value(self.at, column, wanted, &self.text)
    }
}

pub enum Split<'a> {
    Cells(Vec<Cell<'a>>),
    /// A quoted cell starts here, and may go on in the next line.
    OpenQuote(usize),
}

/// More than a spreadsheet can hold. It bounds the memory for a row.
const MAX_CELLS: usize = 20_000;

pub fn split(row: &str, delimiter: char) -> Result<Split<'_>, Fault> {
    let is_padding = |next: char| next.is_whitespace() && (next != delimiter || delimiter == ' ');
    let mut cells = Vec::with_capacity(12);
    let mut rest = row;
    loop {
        rest = rest.trim_start_matches(is_padding);
        let at = row.len() - rest.len();
        if cells.len() == MAX_CELLS {
            return Err(Fault::new(at, msg!("read-too-many-cells")));
        }
        let text = if let Some(inside) = rest.strip_prefix('"') {
            let Some(length) = quoted_length(inside) else { return Ok(Split::OpenQuote(at)) };
            rest = inside[length + 1..].trim_start_matches(|next| is_padding(next) && next != delimiter);
            Cow::Owned(inside[..length].replace("\"\"", "\"").trim().to_owned())
        } else {
            let (text, after) = rest.split_at(rest.find(delimiter).unwrap_or(rest.len()));
            rest = after;
            Cow::Borrowed(text.trim_end())
        };
        cells.push(Cell { at, text });
        match rest.strip_prefix(delimiter) {
            Some(after) => rest = after,
            None if rest.is_empty() => return Ok(Split::Cells(cells)),
            None => return Err(Fault::new(at, msg!("read-bad-quote"))),
        }
    }
}

/// The length of a quoted cell up to its closing quote. A doubled quote stands for one.
pub fn quoted_length(inside: &str) -> Option<usize> {
    let mut length = 0;
    loop {
        length += inside[length..].find('"')?;
        if !inside[length + 1..].starts_with('"') {
            return Some(length);
        }
        length += 2;
    }
}

/// The cells of a line that is a whole row, or else none.
pub fn of_line(line: &str, delimiter: char) -> Vec<Cell<'_>> {
    if let Ok(Split::Cells(cells)) = split(line, delimiter) { cells } else { Vec::new() }
}

/// Whether a line is a comment, and does not merely start with an error such as `#DIV/0!` or `####`.
pub fn is_comment(line: &str, delimiter: char) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return false };
    let first_cell = rest.split(delimiter).next().unwrap_or_default();
    let is_error = first_cell.ends_with(['!', '?', '#']) || first_cell == "N/A";
    !(is_error && rest.matches(delimiter).count() >= 9 && !first_cell.contains(' '))
}

/// The number of cells, leaving out empty ones at the end.
pub fn used(cells: &[Cell]) -> usize {
    cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
}
