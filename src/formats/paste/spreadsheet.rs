//! A row of cells with decimal commas, as a spreadsheet copies it: `41;27,5;18;6;-22`.

use super::number::Number;
use super::tokens::{Kind, Token};
use crate::formats::error::offset_in;
use crate::formats::table::Decimals;

/// The most cells of one shape: four corners.
const MAX_CELLS: usize = 8;

/// The numbers of a line of the text, if its commas can only be decimal ones.
pub fn decimal_comma_row<'a>(text: &'a str, line: &'a str) -> Option<Vec<Token<'a>>> {
    let delimiter = if line.contains(';') { ';' } else { '\t' };
    let cells: Vec<_> = line.trim_end().split(delimiter).map(str::trim).take(MAX_CELLS + 1).collect();
    // With a comma in every cell, they could as well be points.
    let with_comma = cells.iter().filter(|cell| cell.contains(',')).count();
    if !matches!(cells.len(), 5 | MAX_CELLS) || with_comma == 0 || with_comma == cells.len() || line.contains('.') {
        return None;
    }
    let mut decimals = Decimals::new(delimiter);
    cells.iter().for_each(|cell| decimals.observe(cell));
    let token = |cell: &str| {
        let number = Number::of(decimals.parse(cell)?.ok()?);
        Some(Token { at: offset_in(text, cell), kind: Kind::Number(number), is_spaced: true })
    };
    cells.into_iter().map(token).collect()
}
