//! On macOS the window is left as miniquad makes it.

use crate::wording::Message;
use macroquad::miniquad::{KeyCode, window};
use std::path::PathBuf;
use std::sync::mpsc::Sender;

pub fn check_display() -> Result<(), Message> {
    Ok(())
}

pub fn show_problem(_problem: &Message) {}

pub struct NativeWindow;

impl NativeWindow {
    pub fn take_over(_dropped: Sender<Vec<PathBuf>>) -> Self {
        Self
    }

    /// `None`, since there is no look into the event queue.
    pub fn has_input(&self) -> Option<bool> {
        None
    }

    pub fn place_of(&self, _typed: char) -> Option<KeyCode> {
        None
    }

    pub fn set_fullscreen(&self, is_fullscreen: bool) {
        window::set_fullscreen(is_fullscreen);
    }
}
