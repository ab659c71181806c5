//! The window's messages that miniquad mishandles, taken before it sees them.

use super::placement::{Windowed, enter_fullscreen, take_first_place};
use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::SC_SCREENSAVE;
use windows_sys::Win32::System::SystemServices::{MK_LBUTTON, MK_MBUTTON, MK_RBUTTON};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    DefWindowProcW, PostMessageW, SC_MONITORPOWER, WM_APP, WM_DROPFILES, WM_IME_NOTIFY, WM_LBUTTONDOWN, WM_LBUTTONUP,
    WM_MBUTTONDOWN, WM_MBUTTONUP, WM_RBUTTONDOWN, WM_RBUTTONUP, WM_SETFOCUS, WM_SYSCOMMAND,
};

/// Our own messages. Moving the window calls miniquad back, so it must not happen in the middle of a frame.
pub const FIRST_PLACE: u32 = WM_APP + 1;
pub const FULLSCREEN: u32 = WM_APP + 2;

struct State {
    dropped: Sender<Vec<PathBuf>>,
    before_fullscreen: Cell<Option<Windowed>>,
}

pub fn intercept(window: HWND, dropped: Sender<Vec<PathBuf>>) {
    let state: &'static State = Box::leak(Box::new(State { dropped, before_fullscreen: Cell::new(None) }));
    // SAFETY: `handle` has the type that is asked for, and the state is never freed.
    unsafe { SetWindowSubclass(window, Some(handle), 0, std::ptr::from_ref(state).expose_provenance()) };
}

pub fn post(window: HWND, message: u32, flag: bool) {
    // SAFETY: the message carries no pointer.
    unsafe { PostMessageW(window, message, flag.into(), 0) };
}

unsafe extern "system" fn handle(window: HWND, message: u32, w: WPARAM, l: LPARAM, _: usize, state: usize) -> LRESULT {
    // SAFETY: the state is the one that `intercept` leaked, and the rest is passed on as Windows gave it.
    unsafe {
        let state: &State = &*std::ptr::with_exposed_provenance(state);
        match message {
            // Without the capture, a release outside the window never arrives.
            WM_LBUTTONDOWN | WM_MBUTTONDOWN | WM_RBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP | WM_MBUTTONUP | WM_RBUTTONUP if w as u32 & (MK_LBUTTON | MK_MBUTTON | MK_RBUTTON) == 0 => {
                ReleaseCapture();
            }
            // On these miniquad forces the input method open.
            WM_SETFOCUS | WM_IME_NOTIFY => return DefWindowProcW(window, message, w, l),
            // miniquad reads each one whole, and aborts on a folder.
            WM_DROPFILES => {
                state.dropped.send(take_paths(w as HDROP)).ok();
                return 0;
            }
            // The screen stays on during a presentation.
            WM_SYSCOMMAND
                if [SC_SCREENSAVE, SC_MONITORPOWER].contains(&(w as u32 & 0xfff0))
                    && state.before_fullscreen.get().is_some() =>
            {
                return 0;
            }
            FIRST_PLACE => take_first_place(window),
            FULLSCREEN => {
                if let Some(windowed) = state.before_fullscreen.take() {
                    windowed.restore(window);
                }
                state.before_fullscreen.set((w != 0).then(|| enter_fullscreen(window)));
            }
            _ => {}
        }
        DefSubclassProc(window, message, w, l)
    }
}

/// # Safety
/// `drop` came with `WM_DROPFILES`, and is not used again.
unsafe fn take_paths(drop: HDROP) -> Vec<PathBuf> {
    // SAFETY: each buffer is as long as it is said to be. With none, the call gives a count or a length.
    unsafe {
        let path = |index| {
            let mut name = vec![0; DragQueryFileW(drop, index, std::ptr::null_mut(), 0) as usize + 1];
            let length = DragQueryFileW(drop, index, name.as_mut_ptr(), name.len() as u32);
            OsString::from_wide(&name[..length as usize]).into()
        };
        let paths = (0..DragQueryFileW(drop, u32::MAX, std::ptr::null_mut(), 0)).map(path).collect();
        DragFinish(drop);
        paths
    }
}
