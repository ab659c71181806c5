//! What bare numbers come to under each convention, since a wrong sign or unit is often the bug.

use super::console::say;
use crate::analysis::relation_word;
use crate::formats::{Convention, ReadError, ReadOptions, Reader, TextStream};
use crate::scene::Scene;
use crate::wording::{msg, number};

/// A row for each convention, about the first pair of the text.
pub fn compare(text: &str, options: ReadOptions) -> String {
    let row = |convention: Convention| {
        let outcome = match first_pair(text, ReadOptions { convention: Some(convention), ..options }) {
            Ok(Scene { a, b, .. }) => {
                let relation = say(&relation_word(a.relation(&b)));
                let iou = say(&msg!("check-iou", iou = number::iou(a.overlap(&b).iou)));
                format!("{relation:11}  {iou:10}  {}", say(&convention.summary()))
            }
            Err(error) => error.map(|error| say(&error.message())).unwrap_or_default(),
        };
        format!("  {:22}  {outcome}", convention.name())
    };
    Convention::ALL.map(row).join("\n")
}

fn first_pair(text: &str, options: ReadOptions) -> Result<Scene, Option<ReadError>> {
    let mut input = TextStream::new(text.as_bytes());
    Ok(Reader::open(&mut input, options)?.next().ok_or(None)?.scene?)
}
