//! The errors of a log, with each cause kept once and counted.

use super::error::ReadError;
use std::collections::HashMap;

/// Causes past this many are not kept.
const MAX_CAUSES: usize = 1000;

#[derive(Default)]
pub struct Problems {
    /// The first error of each cause.
    pub firsts: Vec<ReadError>,
    /// All errors, the repeats included.
    pub count: usize,
    indices: HashMap<String, usize>,
}

impl Problems {
    /// Returns whether the error repeats an earlier one.
    pub fn add(&mut self, error: &ReadError) -> bool {
        self.count += 1 + error.repeats;
        let cause = error.cause_key();
        if let Some(&index) = self.indices.get(&cause) {
            self.firsts[index].repeats += 1 + error.repeats;
            return true;
        }
        if self.firsts.len() < MAX_CAUSES {
            self.indices.insert(cause, self.firsts.len());
            self.firsts.push(error.clone());
        }
        false
    }
}

impl FromIterator<ReadError> for Problems {
    fn from_iter<I: IntoIterator<Item = ReadError>>(errors: I) -> Self {
        let mut problems = Self::default();
        errors.into_iter().for_each(|error| _ = problems.add(&error));
        problems
    }
}
