//! YOLO's labels and predictions: a class, fractions of the image, and perhaps a score.
//!
//! Its lines also look like five bare numbers or rows of a table, so it is tried before those formats.

use super::collector::{Collector, collect, label};
use super::keypoints::Keypoints;
use super::lines::{SAMPLE_LINES, is_parallelogram, is_rectangle, lines, number};
use crate::formats::error::{Fault, ReadError, excerpt, offset_in};
use crate::formats::options::ReadOptions;
use crate::formats::reading::Reading;
use crate::formats::stream::TextStream;
use crate::wording::{Message, msg};
use crate::{Body, Shape};
use glam::{DVec2, dvec2};
use std::ops::RangeInclusive;

/// A header has at least this many names, and then the columns are what it says.
const HEADER_NAMES: usize = 5;
const TABLE_COLUMNS: usize = 10;
/// A box that hangs over the image's edge has corners outside it. A number past these is no fraction.
const FRACTIONS: RangeInclusive<f64> = -1.0..=2.0;

/// What the lines of a file hold after their class.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Upright,
    /// An upright box, and so many numbers for its keypoints.
    WithKeypoints(usize),
    Rotated,
    /// Any number of points. Upright boxes may be among them.
    Outlines {
        has_scores: bool,
    },
}

pub fn read(input: &mut TextStream, options: ReadOptions) -> Result<Option<Reading>, ReadError> {
    let sample = Sample::of(input.ahead());
    let refuse = |cause| Err(Fault::new(sample.first_row.unwrap_or(0), cause).within(input.ahead(), input.place()));
    // NumPy writes the class with a decimal point. That counts as a class only if an image size is given.
    let is_sure = options.image_size.is_some() && options.convention.is_none();
    let may_be_yolo = is_sure || sample.is_spelt_as_yolo && !sample.has_header;
    let layout = match Keypoints::of(&sample.rows).filter(|_| may_be_yolo) {
        Some(Keypoints::Certain { numbers }) => Layout::WithKeypoints(numbers),
        Some(Keypoints::Likely) => return refuse(msg!("labels-yolo-keypoints")),
        None => match recognise(input.ahead(), &sample, options, is_sure) {
            Some(rows) => Layout::of(&rows),
            None if sample.are_corners_in_pixels() => {
                return refuse(msg!("labels-dota-numbered", cause = msg!("read-corners-and-class")));
            }
            None => return Ok(None),
        },
    };
    // Under a convention the same lines are rectangles, so the text is refused as ambiguous.
    let is_rectangles = |row: &Vec<f64>| row.len() == 5 || (row.len() == TABLE_COLUMNS && !is_parallelogram(&row[1..]));
    if options.convention.is_some() && sample.rows.iter().any(is_rectangles) {
        return refuse(msg!("labels-yolo-convention"));
    }
    // The first track is numbered 1, which is a fraction too. Only the other lines or a short one tell.
    let is_tracked = !matches!(layout, Layout::WithKeypoints(_))
        && (sample.rows.iter().any(|row| ends_in_id(row, 2.0))
            || sample.rows.iter().all(|row| matches!(row.len(), 7 | 11) && ends_in_id(row, 1.0)));
    collect(input, options, |all| all, |found| read_lines(found, layout, is_tracked)).map(Some)
}

fn ends_in_id(row: &[f64], least: f64) -> bool {
    row.len() > 6 && row.last().is_some_and(|&last| last >= least && last.fract() == 0.0)
}

impl Layout {
    fn of(rows: &[Vec<f64>]) -> Self {
        let are_most = |is_so: fn(usize) -> bool| 2 * rows.iter().filter(|row| is_so(row.len())).count() >= rows.len();
        if rows.iter().any(|row| row.len() > 10) || are_most(|count| matches!(count, 7 | 8)) {
            Self::Outlines { has_scores: !are_most(|count| count % 2 == 1) }
        } else if are_most(|count| count >= 9) {
            Self::Rotated
        } else {
            Self::Upright
        }
    }

    /// How many of the numbers after a class are the shape, and whether the last is a score.
    fn split(self, count: usize) -> Result<(usize, bool), Message> {
        let (shape, wanted) = match self {
            Self::Upright => (4, 4),
            Self::WithKeypoints(numbers) => (4, 4 + numbers),
            Self::Rotated => (8, 8),
            Self::Outlines { has_scores } => {
                let shape = count.saturating_sub(has_scores.into());
                let is_whole = shape >= 4 && shape % 2 == 0;
                return is_whole.then_some((shape, has_scores)).ok_or(msg!("labels-yolo-outline", found = count + 1));
            }
        };
        let cause = msg!("labels-yolo-count", found = count + 1, wanted = wanted);
        (wanted..=wanted + 1).contains(&count).then_some((shape, count > wanted)).ok_or(cause)
    }
}

/// The first lines that are YOLO's, if the text is.
fn recognise(text: &str, sample: &Sample, options: ReadOptions, is_sure: bool) -> Option<Vec<Vec<f64>>> {
    let rows = if sample.is_spelt_as_yolo && !sample.has_header && are_labels(&sample.rows) {
        sample.rows.clone()
    } else {
        // If the numbers can be nothing else, a few bad lines are allowed.
        let row = |line: &str| {
            let is_class = is_sure || line.split_whitespace().next()?.parse::<u32>().is_ok();
            let mut row: Vec<f64> = line.split_whitespace().map(str::parse).collect::<Result<_, _>>().ok()?;
            // With a track id after its score it is still YOLO's, and is refused as that.
            if matches!(row.len(), 6 | 7 | 10..) && options.convention.is_none() {
                let may_be_fraction = !matches!(row.len(), 7 | 11);
                row.pop_if(|id| id.fract() == 0.0 && !(may_be_fraction && *id <= 1.0));
            }
            let is_box = match row.len() {
                5 | 6 | 11.. => options.convention.is_none(),
                10 => line.split_whitespace().count() > 10 || is_parallelogram(&row[1..]),
                count => count == 9,
            };
            (is_class && is_box && is_label(&row, -0.5..=1.5)).then_some(row)
        };
        let rows = Vec::from_iter(lines(text).take(SAMPLE_LINES).filter_map(row));
        let are_most = 2 * rows.len() > lines(text).take(SAMPLE_LINES).count();
        let is_table = rows.iter().any(|row| row.len() >= TABLE_COLUMNS) && has_table_header(text);
        (are_most && !is_table && (is_sure || are_fractions(&rows))).then_some(rows)?
    };
    (!rows.is_empty()).then_some(rows)
}

fn has_table_header(text: &str) -> bool {
    let names = |line| cells(line).filter(|cell| cell.parse::<f64>().is_err()).count();
    text.lines().take(SAMPLE_LINES).any(|line| names(line) >= TABLE_COLUMNS)
}

fn read_lines(found: &mut Collector, layout: Layout, is_tracked: bool) -> Result<Message, Fault> {
    let text = found.text;
    for line in lines(text) {
        found.object(|found| {
            let (at, cells) = (offset_in(text, line), Vec::from_iter(line.split_whitespace()));
            let numbers = cells.iter().map(|cell| number(text, cell)).collect::<Result<Vec<_>, _>>()?;
            if is_tracked && ends_in_id(&numbers, 1.0) {
                return Err(Fault::new(at, msg!("labels-yolo-track")));
            }
            let (count, has_score) = layout.split(numbers.len() - 1).map_err(|cause| Fault::new(at, cause))?;
            let wrong =
                |index: usize, id| Fault::new(offset_in(text, cells[index]), msg!(id, text = excerpt(cells[index])));
            let (class, score) = (numbers[0], numbers.last().copied().filter(|_| has_score));
            if class < 0.0 || class.fract() != 0.0 {
                return Err(wrong(0, "labels-yolo-class"));
            }
            if let Some(index) = (1..=count).find(|&index| !FRACTIONS.contains(&numbers[index])) {
                return Err(wrong(index, "labels-yolo-fraction"));
            }
            if score.is_some_and(|score| !(0.0..=1.0).contains(&score)) {
                return Err(wrong(numbers.len() - 1, "labels-yolo-score"));
            }
            let label = label(&format!("class {class}"), score);
            if count > 4 {
                let points = Vec::from_iter(numbers[1..=count].chunks(2).map(DVec2::from_slice));
                return found.add_polygon(at, &label, &points);
            }
            let upright = Shape::rectangle(dvec2(numbers[1], numbers[2]), dvec2(numbers[3], numbers[4]), 0.0);
            found.add(at, &label, upright.map(Body::from))
        })?;
    }
    found.file().is_unscaled = true;
    let has_scores = found.file().objects.iter().any(|object| object.label.score.is_some());
    let boxes = match layout {
        Layout::Upright => msg!("labels-as-yolo-upright"),
        Layout::WithKeypoints(_) => {
            found.note(msg!("labels-note-keypoints"));
            msg!("labels-as-yolo-upright")
        }
        Layout::Rotated => msg!("labels-as-yolo-rotated"),
        Layout::Outlines { .. } => msg!("labels-as-yolo-outlines"),
    };
    Ok(if has_scores { msg!("labels-as-scored", format = boxes) } else { boxes })
}

/// The first lines that are all numbers, with any separator.
struct Sample {
    rows: Vec<Vec<f64>>,
    /// An offset in the text.
    first_row: Option<usize>,
    has_header: bool,
    /// False with commas, or with a decimal point in the class: the numbers are then read as rectangles.
    is_spelt_as_yolo: bool,
}

impl Sample {
    fn of(text: &str) -> Self {
        let mut sample = Self { rows: Vec::new(), first_row: None, has_header: false, is_spelt_as_yolo: true };
        for line in text.lines().take(SAMPLE_LINES) {
            match cells(line).map(str::parse).collect::<Result<Vec<f64>, _>>() {
                Ok(row) if !row.is_empty() => {
                    sample.is_spelt_as_yolo &=
                        line.split_whitespace().next().is_some_and(|class| class.parse::<u32>().is_ok());
                    sample.first_row = sample.first_row.or(Some(offset_in(text, line)));
                    sample.rows.push(row);
                }
                Ok(_) => {}
                Err(_) => sample.has_header |= cells(line).nth(HEADER_NAMES - 1).is_some(),
            }
        }
        sample
    }

    /// Corners in pixels with a class and a score are ten numbers too, and are no table of pairs.
    fn are_corners_in_pixels(&self) -> bool {
        let are_corners = |row: &Vec<f64>| row.len() == TABLE_COLUMNS && row.windows(8).any(is_rectangle);
        !self.has_header && !self.rows.is_empty() && self.rows.iter().all(are_corners)
    }
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', ',', '\t', ';', '|']).filter(|cell| !cell.is_empty())
}

/// Whether each row is a class and then fractions of an image.
fn are_labels(rows: &[Vec<f64>]) -> bool {
    // A predicted corner may lie a little outside the image.
    rows.iter().all(|row| is_label(row, -0.1..=1.1)) && are_fractions(rows)
}

fn is_label(row: &[f64], fractions: RangeInclusive<f64>) -> bool {
    match row[..] {
        // Eight numbers are four corners.
        _ if row.len() < 5 || row.len() == 8 => false,
        [_, _, _, width, height] if width.min(height) <= 0.0 => false,
        _ => row[0] >= 0.0 && row[0].fract() == 0.0 && row[1..].iter().all(|value| fractions.contains(value)),
    }
}

/// Whether few of the numbers after the class are exactly 0 or 1.
fn are_fractions(rows: &[Vec<f64>]) -> bool {
    let values = || rows.iter().flat_map(|row| &row[1..]);
    3 * values().filter(|value| value.fract() != 0.0).count() >= 2 * values().count()
}
