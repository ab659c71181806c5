//! What miniquad leaves undone on Windows.

mod console;
mod messages;
mod placement;

pub use console::show_problem;

use crate::wording::Message;
use macroquad::miniquad::KeyCode;
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::WindowsAndMessaging::{GetQueueStatus, QS_ALLINPUT};

pub fn check_display() -> Result<(), Message> {
    Ok(())
}

pub struct NativeWindow(HWND);

impl NativeWindow {
    /// To be called on the window's thread, once the window is open.
    pub fn take_over(dropped: Sender<Vec<PathBuf>>) -> Self {
        console::close_if_our_own();
        // SAFETY: neither takes a pointer to memory. miniquad keeps its window to itself, but draws on it.
        let window = unsafe { WindowFromDC(wglGetCurrentDC()) };
        messages::intercept(window, dropped);
        messages::post(window, messages::FIRST_PLACE, false);
        Self(window)
    }

    /// Whether input is waiting.
    pub fn has_input(&self) -> Option<bool> {
        // SAFETY: it takes no pointer. The high word is what is in the queue now.
        Some(unsafe { GetQueueStatus(QS_ALLINPUT) } >> 16 != 0)
    }

    /// miniquad has named every key by its place already.
    pub fn place_of(&self, _typed: char) -> Option<KeyCode> {
        None
    }

    pub fn set_fullscreen(&self, is_fullscreen: bool) {
        messages::post(self.0, messages::FULLSCREEN, is_fullscreen);
    }
}
