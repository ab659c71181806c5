//! A message that has not been translated yet.

use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// A catalogue entry and its arguments. Errors and notices are kept as these, so that they follow a
/// change of language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub(super) id: Cow<'static, str>,
    pub(super) arguments: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Argument {
    /// Shown as it is; never read as Fluent.
    Text(String),
    /// Can select a plural form.
    Count(usize),
    Nested(Message),
}

impl Message {
    pub(crate) fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    /// Two sentences in a row.
    pub(crate) fn then(self, next: impl Into<Argument>) -> Self {
        Self::new("join-sentences").with("first", self).with("second", next)
    }

    /// With an image's `width` and `height`.
    pub(crate) fn with_size(self, [width, height]: [u32; 2]) -> Self {
        self.with("width", width.to_string()).with("height", height.to_string())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Nested(message)
    }
}

/// `msg!("id", name = value, ...)` is a [`Message`].
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::wording::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// `tr!(language, "id", name = value, ...)` is that message as a `String`.
macro_rules! tr {
    ($language:expr, $($message:tt)+) => {
        $language.say(&$crate::wording::msg!($($message)+))
    };
}

pub(crate) use {msg, tr};
