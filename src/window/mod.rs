//! The macroquad loop and the bridge to egui. Nothing else uses macroquad, and this stays on one thread.

mod game_loop;
mod input;
mod keys;
mod renderer;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other_systems.rs")]
mod system;

use crate::desktop::Autosave;
use crate::editor::Editor;
use crate::wording::{Message, msg};
use macroquad::miniquad::conf::{Conf, Platform};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};

pub use system::check_display;

/// Returns when the window is closed.
pub fn open(editor: Editor, autosave: Autosave) -> Result<(), Message> {
    let window = Conf {
        window_title: "satscope".to_owned(),
        window_width: 1280,
        window_height: 800,
        high_dpi: true,
        icon: None,
        platform: Platform { linux_wm_class: "satscope", ..Platform::default() },
        ..Conf::default()
    };
    let conf = macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: renderer::VERTEX_CAPACITY,
        draw_call_index_capacity: renderer::INDEX_CAPACITY,
        ..Default::default()
    };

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
        game_loop::run(editor, autosave).await;
    };
    match catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, game))) {
        Ok(()) => Ok(()),
        Err(panic) if HAS_STARTED.load(Ordering::Relaxed) => std::panic::resume_unwind(panic),
        Err(_) => Err(msg!("start-no-opengl")),
    }
}
