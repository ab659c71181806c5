//! The macroquad loop and the bridge to egui. Nothing else uses macroquad, and this stays on one thread.

mod batch;
#[cfg(target_family = "wasm")]
#[warn(dead_code, unused_imports)]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod game;
mod renderer;

#[cfg(not(target_family = "wasm"))]
pub use desktop::{check_display, open, show_problem};

fn configuration(window: macroquad::miniquad::conf::Conf) -> macroquad::conf::Conf {
    macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: renderer::VERTEX_CAPACITY,
        draw_call_index_capacity: renderer::INDEX_CAPACITY,
        ..Default::default()
    }
}
