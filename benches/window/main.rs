//! The real window on software GL, measured from outside beside an empty macroquad window.
//! With the argument `soak`, ten minutes of random input instead. Needs Linux, Xvfb and xdotool.

#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[path = "../../tests/window/screen.rs"]
mod screen;

fn main() {
    let has = |wanted: &str| std::env::args().any(|argument| argument == wanted);
    if has("empty") {
        let conf = macroquad::conf::Conf::from(macroquad::miniquad::conf::Conf {
            window_width: 1280,
            window_height: 800,
            ..Default::default()
        });
        macroquad::Window::from_config(conf, async {
            loop {
                macroquad::window::clear_background(macroquad::color::GRAY);
                macroquad::window::next_frame().await;
            }
        });
    }
    // `cargo test --all-targets` runs this too, but without the flag.
    #[cfg(target_os = "linux")]
    match (has("--bench"), has("soak")) {
        (true, false) => measure::smoothness(),
        (true, true) => measure::soak(),
        (false, _) => {}
    }
}
