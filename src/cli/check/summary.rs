//! The answer for people, about a log of many pairs.

use super::console::say;
use super::report::{NAME_LENGTH, tolerance_note, verdict};
use crate::Relation;
use crate::analysis::{Analysis, expectation_note};
use crate::cli::paragraph;
use crate::formats::Problems;
use crate::referee::Paragraph;
use crate::scene::{Grade, Scene};
use crate::wording::{Language, Message, msg, printable};

#[derive(Default)]
pub struct Tally {
    pub tolerance: f64,
    apart: usize,
    touching: usize,
    overlapping: usize,
    /// The pairs that have an `expect`.
    expected: usize,
    /// Whether some `expect` had a push or a measure.
    has_numbers: bool,
    pub mismatches: usize,
    pub unchecked: usize,
    pub unreadable: usize,
    pub problems: Problems,
}

impl Tally {
    pub fn new(tolerance: f64) -> Self {
        Self { tolerance, ..Self::default() }
    }

    /// Counts a pair, and returns the grade of its answer if it has one.
    pub fn count(&mut self, scene: &Scene) -> Option<Grade> {
        match scene.a.relation(&scene.b) {
            Relation::Apart => self.apart += 1,
            Relation::Touching => self.touching += 1,
            Relation::Overlapping => self.overlapping += 1,
        }
        let grade = scene.grade(self.tolerance);
        self.has_numbers |= scene.expect.as_ref().is_some_and(|expect| expect.claims().has_numbers());
        self.expected += usize::from(scene.expect.is_some());
        self.mismatches += usize::from(grade.is_some_and(Grade::is_wrong));
        self.unchecked += usize::from(grade == Some(Grade::Unchecked));
        grade
    }

    /// Only the first unchecked answer is reported, since one cause usually affects the whole log.
    pub fn is_first_unchecked(&self, grade: Option<Grade>) -> bool {
        grade == Some(Grade::Unchecked) && self.unchecked == 1
    }

    pub fn pairs(&self) -> usize {
        self.apart + self.touching + self.overlapping
    }

    pub fn summary(&self, how_it_was_read: String, diagnosis: &[Paragraph]) -> String {
        let Self { apart, touching, overlapping, expected, mismatches, unreadable, .. } = *self;
        let count = self.pairs();
        let sentences = [
            Some(msg!("check-pairs", count = count, apart = apart, touching = touching, overlapping = overlapping)),
            (expected > 0).then(|| msg!("check-mismatches", count = mismatches, expected = expected)),
            self.has_numbers.then(|| tolerance_note(self.tolerance)),
            (unreadable > 0).then(|| msg!("check-unreadable", count = unreadable)),
        ];
        let mut lines = Vec::from_iter((mismatches + self.unchecked > 0).then(String::new));
        lines.extend(sentences.iter().flatten().map(say));
        lines.push(how_it_was_read);
        lines.extend(diagnosis.iter().map(|it| format!("\n{}", paragraph(Language::En, it))));
        lines.join("\n")
    }
}

/// The line about an answer that is wrong or unchecked.
pub fn problem(scene: &Scene, line: usize, tolerance: f64) -> Message {
    let place = match &scene.name {
        Some(name) => msg!("check-named-line", line = line, name = printable(name, NAME_LENGTH)),
        None => msg!("check-line", line = line),
    };
    let sentences = expectation_note(scene, tolerance).into_iter().chain([verdict(&Analysis::of(scene))]);
    sentences.fold(place, Message::then)
}
