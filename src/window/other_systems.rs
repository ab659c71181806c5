//! Windows and macOS always have a display, and offer no look into the event queue.

use crate::wording::Message;

pub fn check_display() -> Result<(), Message> {
    Ok(())
}

pub enum InputWatch {}

impl InputWatch {
    pub fn new() -> Option<Self> {
        None
    }

    pub fn has_input(&self) -> bool {
        match *self {}
    }
}
