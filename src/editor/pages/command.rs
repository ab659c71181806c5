//! The commands for a file of many pairs.

use crate::wording::{Message, msg};

/// They go by the list's order. In Learn the same commands turn the lessons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PageCommand {
    GoTo(usize),
    Previous,
    Next,
    NextMismatch,
    ShowProblems,
}

/// Each but the first two and the speed is a switch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LogCommand {
    First,
    Last,
    OnlyMismatches,
    SortByError,
    Play,
    NextSpeed,
    Follow,
}

impl PageCommand {
    pub fn label(self) -> Option<Message> {
        match self {
            Self::Previous => Some(msg!("command-previous")),
            Self::Next => Some(msg!("command-next")),
            Self::NextMismatch => Some(msg!("command-next-mismatch")),
            Self::GoTo(_) | Self::ShowProblems => None,
        }
    }
}

impl LogCommand {
    pub fn label(self) -> Option<Message> {
        match self {
            Self::OnlyMismatches => Some(msg!("log-only-mismatches")),
            Self::SortByError => Some(msg!("log-sort-by-error")),
            Self::Play => Some(msg!("log-play")),
            Self::Follow => Some(msg!("log-follow")),
            Self::First | Self::Last | Self::NextSpeed => None,
        }
    }
}
