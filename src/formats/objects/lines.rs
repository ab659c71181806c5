//! What the formats with an object on each line have in common.

use crate::formats::error::{Fault, excerpt, offset_in, within_limit};
use crate::formats::stream::FENCE;
use crate::wording::msg;
use glam::{DVec2, dvec2};

/// How many lines are looked at to tell the format.
pub const SAMPLE_LINES: usize = 100;

/// Each line trimmed, without blank ones, comments, and the prompts and fences that are copied with a file.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    // Concatenated files have a byte order mark at the start of each part.
    let trimmed = text.lines().map(|line| line.trim_start_matches('\u{feff}').trim());
    trimmed.filter(|line| !line.is_empty() && !["#", "$ ", FENCE].iter().any(|mark| line.starts_with(mark)))
}

/// The number in a slice of a text.
pub fn number(text: &str, cell: &str) -> Result<f64, Fault> {
    let at = offset_in(text, cell);
    let value = cell.parse().map_err(|_| Fault::new(at, msg!("read-not-a-number", text = excerpt(cell))))?;
    within_limit(at, value)
}

pub fn corners(numbers: &[f64]) -> [DVec2; 4] {
    std::array::from_fn(|corner| dvec2(numbers[2 * corner], numbers[2 * corner + 1]))
}

/// Allows for the imprecision of labels.
pub fn is_rectangle(numbers: &[f64]) -> bool {
    let [p, q, r, s] = corners(numbers);
    let (along, across) = (q - p, s - p);
    let slack = 0.05 * along.length().min(across.length());
    r.distance(q + across) < slack && (p.distance(r) - q.distance(s)).abs() < slack
}

/// Allows for the imprecision of labels. In fractions of an image, a rotated rectangle is a parallelogram.
pub fn is_parallelogram(numbers: &[f64]) -> bool {
    let [p, q, r, s] = corners(numbers);
    r.distance(q + s - p) < 0.25 * p.distance(q).max(p.distance(s))
}
