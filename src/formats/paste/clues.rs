//! The hints in the words of a text.

use super::words::{Role, Word};
use crate::formats::error::{Fault, offset_in};
use crate::formats::hints::{Hint, hints_in};
use std::ops::Range;

/// The errors that are only symptoms where a word has named another kind of shape.
const SYMPTOMS: [&str; 10] = [
    "read-three-numbers",
    "read-parts",
    "read-six-numbers",
    "read-many-numbers",
    "read-odd-numbers",
    "read-stray",
    "read-stray-field",
    "read-not-a-number",
    "read-not-evaluated",
    "read-mixed-separators",
];

/// A hint in a word of the text.
pub struct Clue<'a> {
    pub hint: Hint,
    /// What to quote for it.
    pub name: String,
    pub word: &'a str,
    pub at: usize,
    pub role: Role,
    /// The indices of the shapes that it speaks of.
    pub shapes: Range<usize>,
}

pub fn clues<'w, 'a: 'w>(text: &str, words: impl Iterator<Item = &'w Word<'a>>) -> Vec<Clue<'a>> {
    let mut clues = Vec::new();
    for word in words {
        let (at, role) = (offset_in(text, word.text), word.role);
        let clue = |(hint, name)| Clue { hint, name, word: word.text, at, role, shapes: word.shapes.clone() };
        clues.extend(hints_in(word.text).into_iter().map(clue));
    }
    clues
}

/// The clues that can refuse a shape. One in a comment gets only a note.
pub fn binding<'c, 'a>(clues: &[&'c Clue<'a>]) -> impl Iterator<Item = &'c Clue<'a>> {
    clues.iter().copied().filter(|clue| clue.role != Role::Comment)
}

pub fn other_shape(clue: &Clue) -> Option<Fault> {
    Some(Fault::new(clue.at, clue.hint.other_shape(&clue.name)?))
}

/// The fault of `Circle(1, 2, 3)` is that it is a circle, and not that it has three numbers.
pub fn real_cause(fault: Fault, text: &str, words: &[Word]) -> Fault {
    let clues = clues(text, words.iter().filter(|word| word.is_near));
    // A path, a triangle or an upright box can be read, so its fault lies elsewhere.
    let mut unreadable = clues.iter().filter(|clue| match clue.hint {
        Hint::Path | Hint::NoRectangle | Hint::Upright(_) => false,
        // So can a vector whose z is 0.
        Hint::Solid => !["read-stray", "read-stray-field"].contains(&fault.cause.id()),
        _ => true,
    });
    unreadable.find_map(other_shape).filter(|_| SYMPTOMS.contains(&fault.cause.id())).unwrap_or(fault)
}
