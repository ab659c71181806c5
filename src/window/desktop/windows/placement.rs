//! The window's first size, and full screen on the monitor that it is on.

use crate::window::desktop::FIRST_SIZE;
use macroquad::miniquad::window::dpi_scale;
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    AdjustWindowRect, GWL_STYLE, GetWindowLongW, GetWindowPlacement, HWND_TOP, SWP_FRAMECHANGED, SWP_NOMOVE,
    SWP_NOSIZE, SetWindowLongW, SetWindowPlacement, SetWindowPos, WINDOWPLACEMENT, WS_MAXIMIZE, WS_OVERLAPPEDWINDOW,
};

/// The window as it was before it filled the screen.
#[derive(Clone, Copy)]
pub struct Windowed {
    style: i32,
    placement: WINDOWPLACEMENT,
}

/// miniquad has taken the size as physical pixels. It is scaled, and cut down to what the taskbar leaves.
pub fn take_first_place(window: HWND) {
    let [right, bottom] = FIRST_SIZE.map(|side| (f32::from(side) * dpi_scale()) as i32);
    let (mut frame, free) = (RECT { left: 0, top: 0, right, bottom }, monitor_of(window).rcWork);
    // SAFETY: the pointer is to a live `RECT`.
    unsafe { AdjustWindowRect(&mut frame, WS_OVERLAPPEDWINDOW, 0) };
    let centred = |length: i32, start: i32, end: i32| {
        let spare = (end - start - length).max(0);
        (start + spare / 2, end - (spare - spare / 2))
    };
    let (left, right) = centred(frame.right - frame.left, free.left, free.right);
    let (top, bottom) = centred(frame.bottom - frame.top, free.top, free.bottom);
    move_to(window, RECT { left, top, right, bottom }, 0);
}

pub fn enter_fullscreen(window: HWND) -> Windowed {
    let mut placement = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
    // SAFETY: the one pointer is to a live struct that gives its own size.
    let style = unsafe {
        GetWindowPlacement(window, &mut placement);
        let style = GetWindowLongW(window, GWL_STYLE) & !(WS_MAXIMIZE as i32);
        SetWindowLongW(window, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as i32));
        style
    };
    move_to(window, monitor_of(window).rcMonitor, 0);
    Windowed { style, placement }
}

impl Windowed {
    pub fn restore(&self, window: HWND) {
        // SAFETY: the one pointer is to what `GetWindowPlacement` filled in.
        unsafe {
            SetWindowLongW(window, GWL_STYLE, self.style);
            SetWindowPlacement(window, &self.placement);
        }
        move_to(window, RECT::default(), SWP_NOMOVE | SWP_NOSIZE);
    }
}

fn monitor_of(window: HWND) -> MONITORINFO {
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the pointer is to a live struct that gives its own size.
    unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut monitor) };
    monitor
}

/// It also redraws the frame in the window's present style.
fn move_to(window: HWND, RECT { left, top, right, bottom }: RECT, flags: u32) {
    // SAFETY: it takes no pointer to memory.
    unsafe { SetWindowPos(window, HWND_TOP, left, top, right - left, bottom - top, flags | SWP_FRAMECHANGED) };
}
