//! DOTA's labels, `x1 y1 … x4 y4 class difficulty`, and its results, `image score x1 y1 … x4 y4`.

use super::collector::{Collector, collect, label};
use super::lines::{SAMPLE_LINES, corners, is_rectangle, lines, number};
use crate::formats::error::{Fault, ReadError, offset_in};
use crate::formats::options::ReadOptions;
use crate::formats::reading::Reading;
use crate::formats::stream::TextStream;
use crate::formats::vocabulary::is_word_character;
use crate::wording::{Message, msg};

const HEADERS: [&str; 3] = ["imagesource", "gsd", "acquisition dates"];
/// More than any line of DOTA has.
const MAX_CELLS: usize = 20;

pub fn read(input: &mut TextStream, options: ReadOptions) -> Result<Option<Reading>, ReadError> {
    recognise(input.ahead()).map(|read_rows| collect(input, options, |all| all, read_rows)).transpose()
}

type ReadRows = fn(&mut Collector) -> Result<Message, Fault>;

/// The reader for labels or for results, if most lines are those or there is a header.
fn recognise(text: &str) -> Option<ReadRows> {
    let sample = Vec::from_iter(rows(text).take(SAMPLE_LINES).map(cells));
    let count = |is_form: fn(&[&str]) -> bool| sample.iter().filter(|cells| is_form(cells)).count();
    if 2 * count(is_result) > sample.len() {
        return Some(read_results);
    }
    // A label or two beside a title or a shape in another form is a paste. A damaged label starts with a number.
    let is_paste = count(is_label) <= 2 && sample.iter().any(|cells| !is_number(&cells[0]));
    let has_header = lines(text).next().is_some_and(is_header);
    (!is_paste && (has_header || 2 * count(is_label) > sample.len())).then_some(read_labels)
}

fn is_header(line: &str) -> bool {
    line.split_once(':').is_some_and(|(name, _)| HEADERS.iter().any(|header| header.eq_ignore_ascii_case(name)))
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter(|line| !is_header(line))
}

/// The data set's page writes commas, and its files have spaces. A line with both may have decimal commas.
fn cells(line: &str) -> Vec<&str> {
    if line.matches(',').nth(7).is_some() {
        line.split(',').take(MAX_CELLS).map(str::trim).collect()
    } else {
        line.split_whitespace().take(MAX_CELLS).collect()
    }
}

fn is_number(cell: &&str) -> bool {
    cell.parse::<f64>().is_ok()
}

fn is_label(cells: &[&str]) -> bool {
    parts_of_label(cells)
        .is_some_and(|(corners, class, _)| corners.iter().all(is_number) && class[0].starts_with(is_word_character))
}

fn is_result(cells: &[&str]) -> bool {
    let numbers: Result<Vec<f64>, _> = cells.iter().skip(1).map(|cell| cell.parse()).collect();
    let (Ok([score, outline @ ..]), 10) = (numbers.as_deref(), cells.len()) else { return false };
    let is_image = match cells[0] {
        // Some data sets number their images. Ten numbers are also a row of a table, or YOLO's.
        name if is_number(&name) => {
            name.len() > 3 && name.bytes().all(|byte| byte.is_ascii_digit()) && is_rectangle(outline)
        }
        name => !name.contains(['(', '[', '{', '=', ':']),
    };
    is_image && (0.0..=1.0).contains(score)
}

/// The corners, the words of the class, and the number after them.
fn parts_of_label<'a, 't>(cells: &'a [&'t str]) -> Option<(&'a [&'t str], &'a [&'t str], Option<&'t str>)> {
    let (corners, rest) = cells.split_at_checked(8).filter(|_| cells.len() < MAX_CELLS)?;
    let (class, last) = rest.split_at(rest.iter().position(is_number).unwrap_or(rest.len()));
    (!class.is_empty() && last.len() < 2).then(|| (corners, class, last.first().copied()))
}

fn numbers(text: &str, cells: &[&str]) -> Result<Vec<f64>, Fault> {
    cells.iter().map(|cell| number(text, cell)).collect()
}

fn read_labels(found: &mut Collector) -> Result<Message, Fault> {
    let text = found.text;
    for line in rows(text) {
        found.object(|found| {
            let (at, cells) = (offset_in(text, line), cells(line));
            let (outline, class, last) =
                parts_of_label(&cells).ok_or_else(|| Fault::new(at, msg!("labels-dota-line")))?;
            let outline = corners(&numbers(text, outline)?);
            // Detectors write their score in the place of the difficulty, which is a whole number.
            let score = last.filter(|last| last.parse::<i32>().is_err()).map(|last| number(text, last)).transpose()?;
            found.add_polygon(at, &label(&class.join(" "), score), &outline)
        })?;
    }
    Ok(msg!("read-as-dota"))
}

/// A file of results has one class, and many images.
fn read_results(found: &mut Collector) -> Result<Message, Fault> {
    let text = found.text;
    for line in rows(text) {
        found.object(|found| {
            let (at, cells) = (offset_in(text, line), cells(line));
            if cells.len() != 10 {
                return Err(Fault::new(at, msg!("labels-dota-result")));
            }
            found.go_to_image(at, cells[0])?;
            let numbers = numbers(text, &cells[1..])?;
            found.add_polygon(at, &label("", Some(numbers[0])), &corners(&numbers[1..]))
        })?;
    }
    Ok(msg!("labels-as-dota-results"))
}
