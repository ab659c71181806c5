//! Which column holds what, from a header or from the first row.

use super::answers::ANSWERS;
use super::cells::{Cell, used};
use super::decimals::is_number;
use crate::formats::error::{Fault, excerpt};
use crate::formats::json::expect_named;
use crate::formats::vocabulary::plain;
use crate::wording::msg;

pub const NUMBERS: [&str; 10] = ["ax", "ay", "aw", "ah", "aangle", "bx", "by", "bw", "bh", "bangle"];

#[derive(Clone, Debug, PartialEq)]
pub struct Columns {
    /// Where each of [`NUMBERS`] is.
    pub numbers: [usize; 10],
    pub name: Option<usize>,
    /// Where each of [`ANSWERS`] is.
    pub answers: [Option<usize>; ANSWERS.len()],
    pub count: usize,
    /// The headings of the columns that are not read.
    pub unread: Vec<String>,
}

/// `A x`, `a_x` and `# ax` are all `ax`.
fn column_name(heading: &str) -> String {
    let name = plain(heading);
    match name.as_str() {
        "awidth" | "aheight" | "bwidth" | "bheight" => name[..2].to_owned(),
        _ => name.replacen("expected", "expect", 1),
    }
}

impl Columns {
    /// Whether the cells are meant as a header, even if some heading is missing.
    pub fn is_header(cells: &[Cell]) -> bool {
        cells.iter().filter(|cell| NUMBERS.contains(&column_name(&cell.text).as_str())).count() >= 4
    }

    pub fn of_header(cells: &[Cell]) -> Result<Self, Fault> {
        let cells = &cells[..used(cells)];
        let names: Vec<_> = cells.iter().map(|cell| column_name(&cell.text)).collect();
        let find = |wanted: &str| {
            let name = plain(wanted);
            let mut places = (0..names.len()).filter(|&index| names[index] == name);
            match (places.next(), places.next()) {
                (_, Some(again)) => Err(Fault::new(cells[again].at, msg!("read-repeated", name = wanted))),
                (place, None) => Ok(place),
            }
        };
        let mut numbers = [0; 10];
        for (place, wanted) in numbers.iter_mut().zip(NUMBERS) {
            *place = find(wanted)?.ok_or_else(|| Fault::new(0, msg!("read-missing-column", name = wanted)))?;
        }
        let (name, mut answers) = (find("name")?, [None; ANSWERS.len()]);
        for (place, wanted) in answers.iter_mut().zip(ANSWERS) {
            *place = find(wanted)?;
        }
        let is_read = |index: usize| numbers.contains(&index) || name == Some(index) || answers.contains(&Some(index));
        let unread = (0..cells.len()).filter(|&index| !is_read(index) && !cells[index].text.is_empty());
        let unread = unread.map(|index| excerpt(&cells[index].text)).collect();
        Ok(Self { numbers, name, answers, count: cells.len(), unread })
    }

    /// Ten numbers in a row, perhaps with a name before or after them, and an `expect` at the end.
    pub fn of_bare_row(cells: &[Cell]) -> Option<Self> {
        let cells = &cells[..used(cells)];
        let start = cells.iter().position(|cell| is_number(&cell.text))?;
        if cells[start..].iter().take_while(|cell| is_number(&cell.text)).count() != NUMBERS.len() {
            return None;
        }
        let mut others: Vec<_> =
            (0..cells.len()).filter(|index| !(start..start + NUMBERS.len()).contains(index)).collect();
        others.retain(|&index| !cells[index].text.is_empty());
        let mut answers = [None; ANSWERS.len()];
        answers[0] = others.pop_if(|&mut last| expect_named(&cells[last].text).is_some());
        let name = others.pop_if(|&mut last| !cells[last].text.contains(['(', '[', '{', ')', ']', '}', '=', ':']));
        let numbers = std::array::from_fn(|index| start + index);
        others.is_empty().then(|| Self { numbers, name, answers, count: cells.len(), unread: Vec::new() })
    }
}
