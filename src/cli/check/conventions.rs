//! What bare numbers come to under each convention, since a wrong sign or unit is often the bug.

use super::console::say;
use crate::analysis::relation_word;
use crate::formats::{Content, Convention, Opened, ReadError, ReadOptions, Reader, TextStream, open};
use crate::scene::Scene;
use crate::wording::{msg, number};

/// A row for each set of conventions that agree, about the first pair of the text.
pub fn compare(text: &str, options: ReadOptions, question: &ReadError) -> String {
    let row = |convention: Convention| {
        let description = say(&convention.description());
        let outcome = match first_pair(text, ReadOptions { convention: Some(convention), ..options }) {
            Ok(Some(Scene { a, b, .. })) => {
                let relation = say(&relation_word(a.relation(&b)));
                let iou = say(&msg!("check-iou", iou = number::iou(a.overlap(&b).iou)));
                format!("{relation:11}  {iou:10}  {description}")
            }
            Ok(None) => description,
            // The text's own labels rule it out.
            Err(error) if error.is_upright() => return None,
            Err(error) => say(&error.message()),
        };
        Some((Vec::from_iter(convention.agreeing().map(Convention::name)).join(" / "), outcome))
    };
    let rows: Vec<_> = Convention::choices(question.is_upright()).filter_map(row).collect();
    let width = rows.iter().map(|(names, _)| names.len()).max().unwrap_or_default();
    Vec::from_iter(rows.iter().map(|(names, outcome)| format!("  {names:width$}  {outcome}"))).join("\n")
}

fn first_pair(text: &str, options: ReadOptions) -> Result<Option<Scene>, ReadError> {
    let mut input = TextStream::new(text.as_bytes());
    match open(&mut input, options, &|_| None)? {
        Opened::Log(log) => Reader { input, log }.next().map(|record| record.scene).transpose(),
        Opened::Whole(reading) => match reading.content {
            shape @ Content::Shape { .. } => shape.into_objects()?.only_pair().map(Some),
            content => Ok(content.into_first_pair()),
        },
    }
}
