//! The game loop, which sleeps while nothing happens.

use super::input::InputBridge;
use super::system::{InputWatch, watch_drops};
use crate::editor::{AppCommand, Editor, Source};
use crate::host::Host;
use crate::window::game::Game;
use macroquad::input::{get_dropped_files, is_quit_requested, prevent_quit};
use macroquad::miniquad::window;
use macroquad::window::{next_frame, set_fullscreen};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// A little under a 60th of a second, so that where there is vsync it sets the pace.
const SHORTEST_FRAME: Duration = Duration::from_micros(15_800);
/// While idle: the time between frames, and the same where input cannot be seen coming.
const IDLE_FRAME: Duration = Duration::from_millis(500);
const BLIND_IDLE_FRAME: Duration = Duration::from_millis(60);
const IDLE_POLL: Duration = Duration::from_millis(8);

pub async fn run(editor: Editor, host: impl Host) {
    prevent_quit();
    let (drop_sender, drops) = std::sync::mpsc::channel();
    watch_drops(drop_sender);
    let (mut input, watch, mut game) = (InputBridge::new(), InputWatch::new(), Game::new(editor, host));
    let (mut frame_due, mut last_size, mut is_fullscreen) = (Instant::now(), (0.0, 0.0), false);
    while !game.editor.autosaver.has_quit() {
        game.pixel_ratio = window::dpi_scale();
        let events = input.take_events(game.pixels_per_point());
        let was_resized = std::mem::replace(&mut last_size, window::screen_size()) != last_size;
        let dropped =
            drops.try_recv().unwrap_or_else(|_| get_dropped_files().into_iter().filter_map(|file| file.path).collect());
        if !events.is_empty() || was_resized || !dropped.is_empty() || game.host.has_reply() || is_quit_requested() {
            game.wake();
        }
        if game.seconds_idle() > 0.0 {
            idle(&mut game.host, watch.as_ref());
        }
        sleep(frame_due.saturating_duration_since(Instant::now()));
        // One slow frame is made up for by the next.
        frame_due = (frame_due + SHORTEST_FRAME).max(Instant::now());

        game.editor.read_all(dropped.into_iter().map(Source::File).collect());
        if is_quit_requested() {
            game.editor.run(AppCommand::Quit);
        }
        game.frame(events);
        if is_fullscreen != game.editor.is_presenting() {
            is_fullscreen = game.editor.is_presenting();
            set_fullscreen(is_fullscreen);
        }
        next_frame().await;
    }
}

/// miniquad's blocking loop loses events on X11, so the waiting is done here.
fn idle(host: &mut impl Host, watch: Option<&InputWatch>) {
    let Some(watch) = watch else { return sleep(BLIND_IDLE_FRAME) };
    let began = Instant::now();
    while began.elapsed() < IDLE_FRAME && !watch.has_input() && !host.has_reply() {
        sleep(IDLE_POLL);
    }
}
