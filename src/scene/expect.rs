//! What some other program said about a pair.

use super::{Scene, Trace};
use crate::geometry::without_negative_zero;
use crate::{InputError, Relation};
use glam::DVec2;
use std::sync::Arc;

/// The three forms are kept apart, so that each is saved as it was written.
#[derive(Clone, Debug, PartialEq)]
pub enum Expect {
    Relation(Relation),
    Meets(bool),
    Claims(Claims),
}

/// The fields of an `expect` object. A program gives any of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Claims {
    pub meet: Option<bool>,
    pub relation: Option<Relation>,
    /// B's push.
    pub push: Option<DVec2>,
    /// In the order of [`Quantity::ALL`].
    pub quantities: [Option<f64>; 4],
    pub trace: Option<Arc<Trace>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Quantity {
    Depth,
    Distance,
    Area,
    Iou,
}

impl Quantity {
    pub const ALL: [Self; 4] = [Self::Depth, Self::Distance, Self::Area, Self::Iou];

    /// Its field in an `expect` object.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl Expect {
    pub fn claims(&self) -> Claims {
        match *self {
            Self::Relation(relation) => Claims { relation: Some(relation), ..Claims::default() },
            Self::Meets(meet) => Claims { meet: Some(meet), ..Claims::default() },
            Self::Claims(ref claims) => claims.clone(),
        }
    }
}

impl Scene {
    /// A trace is valid only for the shapes that it was printed for, so an edit drops it.
    pub fn drop_trace(&mut self) {
        if let Some(Expect::Claims(claims)) = &mut self.expect {
            claims.trace = None;
            self.expect.take_if(|expect| expect.claims() == Claims::default());
        }
    }
}

impl Claims {
    /// The verdict, from whichever field gives one.
    pub fn meets(&self) -> Option<bool> {
        self.meet.or(self.relation.map(Relation::meets))
    }

    /// The push, unless it is only a placeholder beside a verdict of "apart".
    pub fn meant_push(&self) -> Option<DVec2> {
        self.push.filter(|_| self.meets() != Some(false))
    }

    /// A quantity, unless the verdict makes it meaningless: programs then give a signed length, or anything.
    pub fn meant(&self, quantity: Quantity) -> Option<f64> {
        let is_meant = match quantity {
            Quantity::Depth => self.meets() != Some(false),
            Quantity::Distance => self.meets() != Some(true),
            Quantity::Area | Quantity::Iou => true,
        };
        self.quantities[quantity as usize].filter(|_| is_meant)
    }

    pub fn meant_quantities(&self) -> impl Iterator<Item = (Quantity, f64)> + Clone {
        Quantity::ALL.into_iter().filter_map(|quantity| Some((quantity, self.meant(quantity)?)))
    }

    /// Every number that is compared: those of the push, and then the quantities.
    pub fn numbers(&self) -> impl Iterator<Item = f64> + Clone {
        let push = self.meant_push().into_iter().flat_map(|push| push.to_array());
        push.chain(self.meant_quantities().map(|(_, value)| value))
    }

    /// Whether there is more to compare than the verdict.
    pub fn has_numbers(&self) -> bool {
        self.numbers().next().is_some()
    }

    /// What is meant, without the numbers that a scene cannot hold, such as NaN. A trace may hold any.
    pub fn storable(&self) -> Self {
        let is_storable = |number: &f64| InputError::check_number(*number).is_ok();
        Self {
            push: self.meant_push().filter(|push| push.to_array().iter().all(is_storable)).map(without_negative_zero),
            quantities: Quantity::ALL.map(|quantity| self.meant(quantity).filter(is_storable)),
            trace: self.trace.clone(),
            ..*self
        }
    }

    pub fn verdict_only(&self) -> Self {
        Self { meet: self.meets(), trace: self.trace.clone(), ..Self::default() }
    }
}

impl Scene {
    /// The unknown fields that were meant as an `expect`: a word of the name starts with it, or is a typo of it.
    pub(super) fn misspelt_expects(&self) -> impl Iterator<Item = &str> {
        let names = self.unknown.iter().filter(|(_, value)| value != "null").map(|(name, _)| name.as_str());
        names.filter(|name| looks_like_expect(name))
    }
}

pub fn looks_like_expect(name: &str) -> bool {
    let is_meant = |word: &str| word.starts_with("expect") || is_typo(word, "expect") || is_typo(word, "expected");
    name.to_ascii_lowercase().split(|c: char| !c.is_ascii_alphabetic()).any(is_meant)
}

/// Whether one letter is missing, extra or changed, or the letters are in another order.
fn is_typo(typed: &str, word: &str) -> bool {
    let prefix = typed.bytes().zip(word.bytes()).take_while(|(p, q)| p == q).count();
    let suffix = typed[prefix..].bytes().rev().zip(word[prefix..].bytes().rev()).take_while(|(p, q)| p == q).count();
    let has_same_letters = || word.chars().all(|letter| typed.matches(letter).count() == word.matches(letter).count());
    prefix + suffix + 1 >= typed.len().max(word.len()) || (typed.len() == word.len() && has_same_letters())
}
