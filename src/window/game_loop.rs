//! The game loop: input, the editor, its effects, and the frame.

use super::input::InputBridge;
use super::renderer::Renderer;
use super::system::{InputWatch, watch_drops};
use crate::editor::{AppCommand, Editor, Effect, Reply, Source};
use crate::host::Host;
use crate::panels::{Panels, install_fonts};
use egui::{Context, CursorIcon, Event, Key, OutputCommand, Pos2, RawInput, Rect, Vec2, ViewportId};
use macroquad::input::{get_dropped_files, is_quit_requested, prevent_quit};
use macroquad::miniquad::{self, window};
use macroquad::window::{next_frame, set_fullscreen};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// A little under a 60th of a second, so that where there is vsync it sets the pace.
const SHORTEST_FRAME: Duration = Duration::from_micros(15_800);
/// Frames go on for this long after the last input: tooltips and hovers need a few more.
const LINGER: Duration = Duration::from_millis(700);
/// While idle: the time between frames, and the same where input cannot be seen coming.
const IDLE_FRAME: Duration = Duration::from_millis(500);
const BLIND_IDLE_FRAME: Duration = Duration::from_millis(60);
const IDLE_POLL: Duration = Duration::from_millis(8);
/// Presentation mode scales everything as if the window were this many points high.
const PRESENTATION_HEIGHT: f32 = 560.0;

struct Game<H> {
    editor: Editor,
    panels: Panels,
    host: H,
    context: Context,
    renderer: Renderer,
    busy_until: Instant,
    cursor: CursorIcon,
    /// Text for a field, which the clipboard gave after the key was pressed.
    pasted: Option<String>,
    is_fullscreen: bool,
}

pub async fn run(editor: Editor, host: impl Host) {
    prevent_quit();
    let (drop_sender, drops) = std::sync::mpsc::channel();
    watch_drops(drop_sender);
    let (mut input, watch, mut game) = (InputBridge::new(), InputWatch::new(), Game::new(editor, host));
    let (mut frame_due, mut last_size) = (Instant::now(), (0.0, 0.0));
    while !game.editor.autosaver.has_quit() {
        let events = input.take_events(game.pixels_per_point());
        let was_resized = std::mem::replace(&mut last_size, window::screen_size()) != last_size;
        let dropped = drops.try_recv().ok().or_else(|| get_dropped_files().into_iter().find_map(|file| file.path));
        if !events.is_empty() || was_resized || dropped.is_some() || game.host.has_reply() || is_quit_requested() {
            game.busy_until = Instant::now() + LINGER;
        }
        if Instant::now() > game.busy_until {
            game.idle(watch.as_ref());
        }
        sleep(frame_due.saturating_duration_since(Instant::now()));
        // One slow frame is made up for by the next.
        frame_due = (frame_due + SHORTEST_FRAME).max(Instant::now());

        if let Some(path) = dropped {
            game.editor.read(Source::File(path));
        }
        if is_quit_requested() {
            game.editor.run(AppCommand::Quit);
        }
        game.frame(events);
        next_frame().await;
    }
}

impl<H: Host> Game<H> {
    fn new(editor: Editor, host: H) -> Self {
        let context = Context::default();
        install_fonts(&context);
        // egui's ready-made discs look right only in a filtered texture, and ours is not filtered.
        context.tessellation_options_mut(|options| options.prerasterized_discs = false);
        Self {
            editor,
            panels: Panels::default(),
            host,
            context,
            renderer: Renderer::new(),
            busy_until: Instant::now() + LINGER,
            cursor: CursorIcon::Default,
            pasted: None,
            is_fullscreen: false,
        }
    }

    fn pixels_per_point(&self) -> f32 {
        let (dpi, (width, height)) = (window::dpi_scale(), window::screen_size());
        let enlarged = (height.min(width / 1.5) / PRESENTATION_HEIGHT * 8.0).round() / 8.0;
        if self.editor.is_presenting() { enlarged.max(dpi) } else { dpi }
    }

    /// miniquad's blocking loop loses events on X11, so the waiting is done here.
    fn idle(&mut self, watch: Option<&InputWatch>) {
        let Some(watch) = watch else { return sleep(BLIND_IDLE_FRAME) };
        let began = Instant::now();
        while began.elapsed() < IDLE_FRAME && !watch.has_input() && !self.host.has_reply() {
            sleep(IDLE_POLL);
        }
    }

    fn frame(&mut self, events: Vec<Event>) {
        while let Some(reply) = self.host.take_reply() {
            match reply {
                Reply::Pasted(text) if self.context.text_edit_focused() => self.pasted = Some(text),
                reply => self.editor.receive(reply),
            }
        }
        let (input, pixels_per_point) = (self.raw_input(events), self.pixels_per_point());
        let output = self.context.run_ui(input, |ui| self.panels.show(ui, &mut self.editor));
        if self.editor.is_animating() {
            self.busy_until = Instant::now() + LINGER;
        }

        let copied = output.platform_output.commands.into_iter().filter_map(|command| match command {
            OutputCommand::CopyText(text) => Some(Effect::Copy(text)),
            _ => None,
        });
        for effect in self.editor.feedback.take_effects().into_iter().chain(copied) {
            self.host.request(effect);
        }
        if self.is_fullscreen != self.editor.is_presenting() {
            self.is_fullscreen = self.editor.is_presenting();
            set_fullscreen(self.is_fullscreen);
        }
        self.set_cursor(output.platform_output.cursor_icon);
        let primitives = self.context.tessellate(output.shapes, output.pixels_per_point);
        self.renderer.prepare(
            primitives,
            output.textures_delta,
            pixels_per_point,
            pixels_per_point / window::dpi_scale(),
        );
        self.renderer.draw(self.editor.palette().canvas.into());
    }

    fn raw_input(&mut self, mut events: Vec<Event>) -> RawInput {
        let is_paste = |event: &Event| matches!(event, Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command);
        if self.context.text_edit_focused() && events.iter().any(is_paste) {
            self.host.request(Effect::Paste);
        }
        events.extend(self.pasted.take().map(Event::Paste));
        let size = Vec2::from(window::screen_size()) / self.pixels_per_point();
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            time: Some(self.host.seconds()),
            events,
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(self.pixels_per_point());
        input
    }

    fn set_cursor(&mut self, cursor: CursorIcon) {
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            window::set_mouse_cursor(match cursor {
                CursorIcon::Move => miniquad::CursorIcon::Move,
                CursorIcon::PointingHand => miniquad::CursorIcon::Pointer,
                CursorIcon::Text => miniquad::CursorIcon::Text,
                _ => miniquad::CursorIcon::Default,
            });
        }
    }
}
