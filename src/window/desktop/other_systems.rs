//! Windows and macOS always have a display, and offer no look into the event queue.

use crate::wording::Message;
use std::path::PathBuf;
use std::sync::mpsc::Sender;

pub fn check_display() -> Result<(), Message> {
    Ok(())
}

/// Here drops are left to miniquad.
pub fn watch_drops(_dropped: Sender<Vec<PathBuf>>) {}

pub enum InputWatch {}

impl InputWatch {
    pub fn new() -> Option<Self> {
        None
    }

    pub fn has_input(&self) -> bool {
        match *self {}
    }
}
