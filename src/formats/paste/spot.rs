//! A place in the pasted text, which an error can point at and quote.

use crate::formats::error::{Fault, excerpt};
use crate::wording::{Message, msg};

#[derive(Clone, Copy)]
pub struct Spot<'a> {
    /// The whole text.
    pub text: &'a str,
    pub at: usize,
}

impl Spot<'_> {
    pub fn fault(self, cause: Message) -> Fault {
        Fault::new(self.at, cause)
    }

    /// A fault whose message quotes the text from here on.
    pub fn quoted(self, id: &'static str) -> Fault {
        self.fault(msg!(id, text = excerpt(&self.text[self.at..])))
    }

    pub fn not_evaluated(self) -> Fault {
        self.quoted("read-not-evaluated")
    }
}
