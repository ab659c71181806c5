//! The window on Linux, Windows and macOS.

mod game_loop;
mod input;
mod keys;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other_systems.rs")]
mod system;

use crate::editor::Editor;
use crate::host::Host;
use crate::wording::{Message, msg};
use macroquad::miniquad::conf::{Conf, Platform};
use macroquad::miniquad::window::{dpi_scale, set_window_size};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};

pub use system::check_display;

/// In logical pixels.
const FIRST_SIZE: [u16; 2] = [1280, 800];

/// Returns when the window is closed.
pub fn open(editor: Editor, host: impl Host + 'static) -> Result<(), Message> {
    let window = Conf {
        window_title: "satscope".to_owned(),
        window_width: FIRST_SIZE[0].into(),
        window_height: FIRST_SIZE[1].into(),
        high_dpi: true,
        icon: None,
        platform: Platform { linux_wm_class: "satscope", ..Platform::default() },
        ..Conf::default()
    };
    let conf = super::configuration(window);

    // miniquad reports a display without OpenGL only by panicking before the first frame.
    static HAS_STARTED: AtomicBool = AtomicBool::new(false);
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if HAS_STARTED.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
    let game = async {
        HAS_STARTED.store(true, Ordering::Relaxed);
        // On X11 miniquad has taken the size as physical pixels.
        if cfg!(target_os = "linux") && dpi_scale() > 1.0 {
            let [width, height] = FIRST_SIZE.map(|side| (f32::from(side) * dpi_scale()) as u32);
            set_window_size(width, height);
        }
        game_loop::run(editor, host).await;
    };
    match catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, game))) {
        Ok(()) => Ok(()),
        Err(panic) if HAS_STARTED.load(Ordering::Relaxed) => std::panic::resume_unwind(panic),
        Err(_) => Err(msg!("start-no-opengl")),
    }
}
