//! What the editor asks of the world, what it hears back, and what it asks of the user.

use super::{Draft, Stamp, Work};
use crate::export::{Format, Image};
use crate::formats::{Content, Convention, ReadError, ReadOptions, Reading};
use crate::scene::View;
use crate::wording::Message;
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub enum Effect {
    AskPath {
        purpose: Purpose,
        suggestion: PathBuf,
    },
    /// The `remembered` convention applies only if the text turns out to need one.
    Read {
        source: Source,
        options: ReadOptions,
        remembered: Option<Convention>,
    },
    Write(Box<Write>),
    Restore(PathBuf),
    Copy(String),
    Paste,
    Fullscreen(bool),
    Quit,
    /// Even though the work cannot be kept.
    QuitAnyway,
}

#[derive(Clone, Debug)]
pub enum Purpose {
    Open,
    /// What was on show when the path was asked for: the window goes on while a file dialog is open.
    Write(Box<Payload>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    File(PathBuf),
    Text(String),
}

#[derive(Clone, Debug)]
pub struct Write {
    pub path: PathBuf,
    pub payload: Payload,
    pub guard: Guard,
}

#[derive(Clone, Debug)]
pub enum Payload {
    Scenes {
        draft: Draft,
        view: Option<View>,
    },
    /// The format is for a path whose ending names none.
    Image(Image, Format),
}

/// What may be at the path without the user being asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guard {
    Nothing,
    Unchanged(Option<Stamp>),
    /// The user has agreed to replace it.
    Anything,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Path { purpose: Purpose, path: PathBuf, guard: Guard },
    Pasted(String),
    Loaded(Box<Loaded>),
    Restored(Box<Work>),
    Written { write: Box<Write>, stamp: Option<Stamp> },
    Notice(Message),
    Ask(Dialog),
}

#[derive(Clone, Debug)]
pub struct Loaded {
    pub source: Source,
    /// Those that it was read with in the end.
    pub options: ReadOptions,
    pub stamp: Option<Stamp>,
    pub reading: Reading,
}

#[derive(Clone, Debug)]
pub enum Dialog {
    Help,
    Problem {
        title: Message,
        causes: Vec<Message>,
    },
    /// [`Command::Confirm`](super::Command::Confirm) sets the effect off.
    Confirm {
        title: Message,
        question: Message,
        yes: Message,
        effect: Effect,
    },
    /// For a system with no file dialog, or a user who would rather type.
    TypePath {
        purpose: Purpose,
        suggestion: PathBuf,
    },
    /// Bare numbers, and the first pair or the one shape under each convention.
    Conventions {
        source: Source,
        options: ReadOptions,
        previews: Vec<(Convention, Result<Content, ReadError>)>,
    },
}
