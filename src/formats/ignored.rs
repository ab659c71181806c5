//! The fields, columns and words that a reader ignored, collected for its notes.

use super::convention::Meaning;
use super::error::excerpt;
use super::hints::hints_in;
use super::vocabulary::{COUNTERS, is_among, plain, words_in};
use crate::wording::{Message, msg};

/// Fields that describe a shape or a pair, and cannot change it whatever they hold.
const HARMLESS_FIELDS: &str = "id name label class classname category color colour fill stroke comment description \
    source file image imagesource date seed index dtype device gradfn requiresgrad crs bbox";

/// Words in the names of fields that hold some program's answer for the pair.
const ANSWERS: &str = "hit hits meet meets collide* colliding collision* overlap* intersect* touch* contact* contains \
    inside apart separat* relation result answer verdict expect* actual mtv push normal penetration depth dist distance \
    gap iou area";

/// A note lists at most this many names.
const MAX_NAMES: usize = 8;

/// Three lists, so that many harmless names cannot push an answer or a unit out of the note.
#[derive(Default)]
pub struct IgnoredNames {
    answers: Vec<String>,
    doubts: Vec<String>,
    others: Vec<String>,
}

pub fn is_harmless_field(name: &str) -> bool {
    let name = plain(name);
    is_among(HARMLESS_FIELDS, &name) || is_among(COUNTERS, &name)
}

pub fn is_answer(name: &str) -> bool {
    words_in(name).iter().any(|word| is_among(ANSWERS, word))
}

impl IgnoredNames {
    pub fn field(&mut self, name: &str) {
        if is_answer(name) {
            add(&mut self.answers, name);
        } else {
            self.word(name);
        }
    }

    /// Adds a field, and flags it if its name or its text suggests another meaning for the rectangles.
    pub fn field_beside(&mut self, meaning: Meaning, name: &str, text: &str) {
        if hints_in(name).into_iter().chain(hints_in(text)).any(|(hint, _)| hint.casts_doubt_on(meaning)) {
            self.doubt(name);
        }
        self.field(name);
    }

    /// Adds a name that may change what the numbers mean.
    pub fn doubt(&mut self, name: &str) {
        add(&mut self.doubts, name);
    }

    pub fn word(&mut self, word: &str) {
        if !self.doubts.contains(&excerpt(word)) {
            add(&mut self.others, word);
        }
    }

    /// `others` is the id of the note about the rest.
    pub fn notes(&self, others: &'static str) -> Vec<Message> {
        let lists = [("read-note-doubts", &self.doubts), ("read-note-answers", &self.answers), (others, &self.others)];
        let filled = lists.into_iter().filter(|(_, names)| !names.is_empty());
        filled.map(|(id, names)| msg!(id, names = names.join(", "))).collect()
    }
}

fn add(names: &mut Vec<String>, name: &str) {
    let name = excerpt(name);
    if names.len() <= MAX_NAMES && !name.is_empty() && !names.contains(&name) {
        names.push(if names.len() < MAX_NAMES { name } else { "…".to_owned() });
    }
}
