//! Reads the rows of a table one at a time.

use super::answers::{FIRST_NUMBER, read_answer};
use super::cells::{self, Cell, Split, quoted_length, used};
use super::columns::{CORNERS, Columns, NUMBERS};
use super::decimals::Decimals;
use super::start::Start;

use crate::formats::convention::{Convention, Layout, Meaning};
use crate::formats::error::{Fault, ReadError, within_limit};
use crate::formats::hints::hints_in;
use crate::formats::ignored::IgnoredNames;
use crate::formats::json::check_length;
use crate::formats::limits::MAX_BYTES;
use crate::formats::log::{Description, LogReader, Record};
use crate::formats::options::ReadOptions;
use crate::formats::stream::{FENCE, TextStream};
use crate::scene::Scene;
use crate::wording::msg;

/// How many rows are searched for the decimal mark before the first is read.
const ROWS_AHEAD: usize = 1000;

/// What spreadsheets call a row of sums.
const TOTALS: [&str; 6] = ["total", "totals", "subtotal", "grand total", "合计", "总计"];

struct Table {
    delimiter: char,
    columns: Columns,
    decimals: Decimals,
    convention: Option<Convention>,
    is_started: bool,
    has_totals: bool,
    ignored: IgnoredNames,
}

/// Consumes the titles and the header, if the text ahead is a table.
pub fn open(input: &mut TextStream, options: ReadOptions) -> Result<Option<Box<dyn LogReader>>, ReadError> {
    let (head, convention) = (input.ahead(), options.convention);
    let found = Start::find(head, convention).map_err(|fault| fault.within(head, input.place()))?;
    let Some(Start { delimiter, columns, titles, first_row }) = found else { return Ok(None) };
    let convention = convention_for(&columns, convention)
        .map_err(|fault| Fault { at: titles, ..fault }.within(head, input.place()))?;
    let mut table = Table {
        delimiter,
        columns,
        decimals: Decimals::new(delimiter),
        convention,
        is_started: false,
        has_totals: false,
        ignored: IgnoredNames::default(),
    };
    for (hint, name) in hints_in(&head[..titles]) {
        if convention.is_none() && hint.contradicts(Meaning::PLAIN) {
            let fault =
                Fault::needs_convention(0, msg!("read-contradicted", name = &*name), &format!("table of {name}"));
            return Err(fault.within(head, input.place()));
        }
    }
    table.note_doubts(&head[..titles]);
    table.note_ignored_columns();
    input.consume(first_row);
    // What `1,234` means depends on the other numbers in the table, the later ones too.
    for line in input.ahead().lines().take(ROWS_AHEAD) {
        table.observe(&cells::of_line(line, table.delimiter));
    }
    Ok(Some(Box::new(table)))
}

/// The given convention, if it fits the columns. Columns of two corners need none.
fn convention_for(columns: &Columns, given: Option<Convention>) -> Result<Option<Convention>, Fault> {
    let unfit = |given: Convention| msg!("read-unfit-convention", convention = given.name());
    match given {
        _ if columns.headings == CORNERS => Ok(Some(Convention::Xyxy)),
        Some(given) if !columns.is_upright() && given.is_upright() => {
            Err(Fault::needs_convention(0, unfit(given), "table with angles"))
        }
        _ if columns.is_upright() && given.and_then(Convention::layout).is_none_or(|it| it == Layout::Corners) => {
            let cause = given.map_or_else(|| msg!("read-no-angle"), unfit);
            Err(Fault::needs_upright_convention(0, cause, "table without angles"))
        }
        given => Ok(given),
    }
}

impl LogReader for Table {
    fn describe(&self) -> Description {
        let convention = self.convention;
        let read_as = convention.map_or(msg!("read-as-table"), |it| msg!("read-as-table-in", convention = it.name()));
        let mut notes = self.ignored.notes("read-note-unread-columns");
        notes.extend(self.has_totals.then(|| msg!("read-note-totals")));
        Description { read_as, notes, convention, can_overrule: true, can_grow: true, is_lossless: false }
    }

    /// The next row that is meant as a pair.
    fn next(&mut self, input: &mut TextStream) -> Result<Option<Record>, ReadError> {
        let is_first = !std::mem::replace(&mut self.is_started, true);
        while let Some(mut length) = input.line_length(MAX_BYTES)? {
            let place = input.place();
            if input.ahead()[..length].contains('"') {
                length = self.length_with_line_breaks(input, length)?;
            }
            let row = input.consume_line(length);
            if let Some(scene) = self.row(row).transpose() {
                return Ok(Some(Record::new(place, scene.map_err(|fault| fault.within(row, place)))));
            }
        }
        if is_first { Err(ReadError::new(msg!("read-no-rows"))) } else { Ok(None) }
    }
}

impl Table {
    fn meaning(&self) -> Meaning {
        self.convention.map_or(Meaning::PLAIN, Convention::meaning)
    }

    /// Notes the words in a title or a comment that may change what the numbers mean.
    fn note_doubts(&mut self, text: &str) {
        for (hint, name) in hints_in(text) {
            if hint.casts_doubt_on(self.meaning()) {
                self.ignored.doubt(&name);
            }
        }
    }

    fn note_ignored_columns(&mut self) {
        for name in &self.columns.ignored {
            self.ignored.field_beside(self.meaning(), name, "");
        }
    }

    /// A quoted cell may hold line breaks. Where its quote is never closed properly, the row is
    /// only its first line, so that it takes no good rows with it.
    fn length_with_line_breaks(&self, input: &mut TextStream, first_line: usize) -> Result<usize, ReadError> {
        let mut length = first_line;
        for _ in 0..self.columns.count.min(NUMBERS.len()) {
            match cells::split(&input.ahead()[..length], self.delimiter) {
                Ok(Split::Cells(_)) => return Ok(length),
                Ok(Split::OpenQuote(at)) => {
                    input.look_past(MAX_BYTES)?;
                    let Some(inside) = quoted_length(&input.ahead()[at + 1..]) else { break };
                    length = input.line_end(at + 1 + inside)?;
                }
                Err(_) => break,
            }
            if length > MAX_BYTES {
                break;
            }
        }
        Ok(first_line)
    }

    fn observe(&mut self, cells: &[Cell]) {
        let Columns { numbers, answers, .. } = &self.columns;
        for cell in numbers.iter().chain(answers[FIRST_NUMBER..].iter().flatten()).filter_map(|&index| cells.get(index))
        {
            self.decimals.observe(&cell.text);
        }
    }

    /// `None` for an empty row, a rule, a comment, totals, or the header again.
    fn row(&mut self, row: &str) -> Result<Option<Scene>, Fault> {
        let is_rule = || row.bytes().all(|byte| b"-=:+|;,\"\x1a".contains(&byte) || byte.is_ascii_whitespace());
        let is_comment =
            cells::is_comment(row, self.delimiter) && (self.columns.name != Some(0) || !row.contains(self.delimiter));
        if is_comment {
            self.note_doubts(row);
        }
        if is_comment || row.trim().is_empty() || is_rule() || row.starts_with(FENCE) {
            return Ok(None);
        }
        let cells = match cells::split(row, self.delimiter)? {
            Split::Cells(cells) => cells,
            Split::OpenQuote(at) => return Err(Fault::new(at, msg!("read-bad-quote"))),
        };
        // In GBK and Shift-JIS a `|` can be half of a letter, which would shift the numbers by a column.
        if self.delimiter == '|' && cells.len() > self.columns.count && row.contains("\u{fffd}|") {
            return Err(Fault::new(0, msg!("read-cell-count", found = cells.len(), wanted = self.columns.count)));
        }
        self.observe(&cells);
        match self.scene(&cells) {
            Err(_) if Columns::is_header(&cells) => {
                // Concatenated files each have a header, which applies to the rows below it.
                let columns = Columns::of_header(&cells)?;
                if columns.headings != self.columns.headings {
                    return Err(Fault::new(0, msg!("read-other-header")));
                }
                self.columns = columns;
                self.note_ignored_columns();
                Ok(None)
            }
            Ok(scene) if is_totals(&scene) => {
                self.has_totals = true;
                Ok(None)
            }
            scene => scene.and_then(|scene| check_length(&scene).map(|()| Some(scene))),
        }
    }

    fn scene(&self, cells: &[Cell]) -> Result<Scene, Fault> {
        let Columns { headings, ref numbers, name, answers, count, .. } = self.columns;
        if used(cells) > count || numbers.iter().any(|&index| index >= cells.len()) {
            return Err(Fault::new(0, msg!("read-cell-count", found = used(cells), wanted = count)));
        }
        let meaning = self.meaning();
        let (layout, each) = (self.convention.and_then(Convention::layout), numbers.len() / 2);
        let shape = |first: usize| {
            let mut pose = [0.0; 5];
            for (index, value) in (first..first + each).zip(&mut pose) {
                *value = self.number(&cells[numbers[index]], headings[index])?;
            }
            let blamed = first + if pose[2] >= 0.0 && pose[3] < 0.0 { 3 } else { 2 };
            let [upright @ .., _] = pose;
            let shape = layout.map_or_else(|| meaning.rectangle(pose), |layout| layout.shape(upright));
            shape.map_err(|error| Fault::of_input(cells[numbers[blamed]].at, error))
        };
        let filled = |index: Option<usize>| cells.get(index?).filter(|cell| !cell.text.is_empty());
        let misspelt = self.columns.ignored.iter().filter(|name| crate::scene::looks_like_expect(name));
        Ok(Scene {
            name: filled(name).map(|cell| cell.text.to_string()),
            expect: read_answer(answers.map(filled), self.decimals)?,
            y_axis: self.convention.map(Convention::y_axis).unwrap_or_default(),
            // So that the grader says that it was not checked.
            unknown: misspelt.map(|name| (name.clone(), "\"\"".to_owned())).collect(),
            ..Scene::new(shape(0)?, shape(each)?)
        })
    }

    fn number(&self, cell: &Cell, column: &str) -> Result<f64, Fault> {
        within_limit(cell.at, self.decimals.finite_number(cell, column)?)
    }
}

/// A spreadsheet sums the measures too, but gives no verdict.
fn is_totals(scene: &Scene) -> bool {
    scene.name.as_ref().is_some_and(|name| TOTALS.contains(&name.to_lowercase().as_str()))
        && scene.expect.as_ref().is_none_or(|expect| expect.claims().meets().is_none())
}
