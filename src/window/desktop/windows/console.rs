//! The console that a double-click opens. The program has to be a console program, or no shell would wait for
//! `satscope check`.

use crate::wording::{Language, Message};
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// Started from a shell, the program shares the shell's console.
fn is_our_own() -> bool {
    // SAFETY: the list has room for as many as it is said to.
    unsafe { GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 }
}

pub fn close_if_our_own() {
    if is_our_own() {
        // SAFETY: it takes no pointer, and Rust's output skips a console that has gone.
        unsafe { FreeConsole() };
    }
}

/// Says why no window opens, where the console would close before anyone could read it.
pub fn show_problem(problem: &Message) {
    if is_our_own() {
        let wide = |text: &str| Vec::from_iter(text.encode_utf16().chain([0]));
        let (text, title) = (wide(&Language::En.say(problem)), wide("satscope"));
        // SAFETY: both texts end in a zero, and outlive the call.
        unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}
