//! The window on Linux, Windows and macOS.

mod game_loop;
mod icon;
mod input;
mod keys;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "macos.rs")]
mod system;

use crate::editor::Editor;
use crate::host::Host;
use crate::wording::{Message, msg};
use macroquad::miniquad::conf::{Conf, Platform};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};

pub use system::{check_display, show_problem};

/// In logical pixels.
const FIRST_SIZE: [u16; 2] = [1280, 800];

/// Returns when the window is closed.
pub fn open(editor: Editor, host: impl Host + 'static) -> Result<(), Message> {
    let window = Conf {
        window_title: "satscope".to_owned(),
        window_width: FIRST_SIZE[0].into(),
        window_height: FIRST_SIZE[1].into(),
        high_dpi: true,
        icon: icon::icon(),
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
        game_loop::run(editor, host).await;
    };
    match catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, game))) {
        Ok(()) => Ok(()),
        Err(panic) if HAS_STARTED.load(Ordering::Relaxed) => std::panic::resume_unwind(panic),
        Err(_) => Err(msg!("start-no-opengl")),
    }
}
