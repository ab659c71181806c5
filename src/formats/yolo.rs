//! Label lines that would pass for rectangles or a table. They are known only to be refused.

use super::error::Fault;
use super::format::Opened;
use super::options::ReadOptions;
use super::stream::TextStream;
use crate::wording::msg;
use glam::DVec2;

/// How many lines are looked at.
const MAX_LINES: usize = 100;
/// A header has at least this many names, and then the columns are what it says.
const HEADER_NAMES: usize = 5;

pub fn open(input: &mut TextStream, _: ReadOptions) -> Opened {
    let text = input.ahead();
    let (mut rows, mut at, mut start) = (Vec::new(), 0, None);
    // Commas, or a class with a decimal point, are how the same numbers can still be given as rectangles.
    let mut is_spelt_as_yolo = true;
    for line in text.split_inclusive('\n').take(MAX_LINES) {
        let cells = || line.split([' ', ',', '\t', ';', '|', '\n']).filter(|cell| !cell.is_empty());
        match cells().map(str::parse).collect::<Result<Vec<f64>, _>>() {
            Ok(row) if !row.is_empty() => {
                is_spelt_as_yolo &=
                    line.trim_start().split(' ').next().is_some_and(|class| class.parse::<u32>().is_ok());
                start = start.or(Some(at));
                rows.push(row);
            }
            Err(_) if cells().count() >= HEADER_NAMES => return Ok(None),
            Ok(_) | Err(_) => {}
        }
        at += line.len();
    }
    let Some(start) = start else { return Ok(None) };
    let cause = if is_spelt_as_yolo && are_labels(&rows) {
        msg!("read-yolo")
    } else if rows.iter().all(|row| has_four_corners(row)) {
        msg!("read-corners-and-class")
    } else {
        return Ok(None);
    };
    Err(Fault::new(start, cause).within(text, input.place()))
}

/// Whether each row is a class and then fractions of an image, few of which are exactly 0 or 1.
pub fn are_labels(rows: &[Vec<f64>]) -> bool {
    let is_label = |row: &Vec<f64>| match row[..] {
        // Eight numbers are four corners.
        _ if row.len() < 5 || row.len() == 8 => false,
        [_, _, _, width, height] if width.min(height) <= 0.0 => false,
        // A predicted corner may lie a little outside the image.
        _ => row[0] >= 0.0 && row[0].fract() == 0.0 && row[1..].iter().all(|value| (-0.1..=1.1).contains(value)),
    };
    let values = || rows.iter().flat_map(|row| &row[1..]);
    rows.iter().all(is_label) && 3 * values().filter(|value| value.fract() != 0.0).count() >= 2 * values().count()
}

/// Whether eight in a row of ten numbers are the corners of a rectangle, as near as labels have them.
fn has_four_corners(row: &[f64]) -> bool {
    let is_rectangle = |numbers: &[f64]| {
        let [p, q, r, s] = std::array::from_fn(|corner| DVec2::from_slice(&numbers[2 * corner..]));
        let (along, across) = (q - p, s - p);
        let slack = 0.05 * along.length().min(across.length());
        r.distance(q + across) < slack && (p.distance(r) - q.distance(s)).abs() < slack
    };
    row.len() == 10 && row.windows(8).any(is_rectangle)
}
