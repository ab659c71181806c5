//! One frame, on any platform: input, the editor, its effects, and the picture.

use super::renderer::Renderer;
use crate::editor::{Editor, Effect, Input, Reply};
use crate::host::Host;
use crate::panels::{Panels, install_fonts};
use egui::{Context, CursorIcon, Event, Key, OutputCommand, PlatformOutput, Pos2, RawInput, Rect, Vec2, ViewportId};
use macroquad::miniquad::{self, window};

/// Frames go on for this many seconds after the last input: tooltips and hovers need a few more.
const LINGER: f64 = 0.7;
/// Then a few slow frames follow, in which the work is kept and a notice goes away. Then none do.
const SLOW_FRAME_SECONDS: f64 = 0.5;
const SECONDS_OF_SLOW_FRAMES: f64 = 1.5;
/// Presentation mode scales everything as if the window were this many points high.
const PRESENTATION_HEIGHT: f32 = 560.0;

pub struct Game<H> {
    pub editor: Editor,
    pub host: H,
    /// The physical pixels in a logical one.
    pub pixel_ratio: f32,
    /// False once a page has lost its WebGL context. The editor goes on, so that work can still be saved.
    pub can_draw: bool,
    panels: Panels,
    pub context: Context,
    renderer: Renderer,
    busy_until: f64,
    cursor: CursorIcon,
    /// Text for a field, which the clipboard gave after the key was pressed.
    pasted: Option<String>,
}

impl<H: Host> Game<H> {
    pub fn new(editor: Editor, host: H) -> Self {
        let context = Context::default();
        install_fonts(&context);
        // egui's ready-made discs look right only in a filtered texture, and ours is not filtered.
        context.tessellation_options_mut(|options| options.prerasterized_discs = false);
        Self {
            busy_until: host.seconds() + LINGER,
            editor,
            host,
            pixel_ratio: window::dpi_scale(),
            can_draw: true,
            panels: Panels::default(),
            context,
            renderer: Renderer::new(),
            cursor: CursorIcon::Default,
            pasted: None,
        }
    }

    pub fn pixels_per_point(&self) -> f32 {
        let (width, height) = window::screen_size();
        let enlarged = (height.min(width / 1.5) / PRESENTATION_HEIGHT * 8.0).round() / 8.0;
        if self.editor.is_presenting() { enlarged.max(self.pixel_ratio) } else { self.pixel_ratio }
    }

    /// Whether some widget has the keyboard's focus.
    #[cfg(target_family = "wasm")]
    pub fn has_focus(&self) -> bool {
        self.context.memory(|memory| memory.focused().is_some())
    }

    pub fn is_typing(&self) -> bool {
        self.context.text_edit_focused()
    }

    /// Something has happened, so frames are to come at the full rate for a while.
    pub fn wake(&mut self) {
        self.busy_until = self.host.seconds() + LINGER;
    }

    /// If nothing happens meanwhile. With `None`, no frame is needed until something does.
    pub fn seconds_to_next_frame(&self) -> Option<f64> {
        // A write that failed is tried again.
        let is_waiting = self.editor.feedback.notice.is_some() || self.editor.autosaver.warning().is_some();
        match self.host.seconds() - self.busy_until {
            ..0.0 => Some(0.0),
            idle => (idle < SECONDS_OF_SLOW_FRAMES || is_waiting).then_some(SLOW_FRAME_SECONDS),
        }
    }

    /// After a sleep the editor's clock is behind, and a notice would be out of date as soon as it was given.
    pub fn catch_up(&mut self) {
        if self.host.seconds() > self.busy_until {
            self.editor.handle(Input::Tick(self.host.seconds()));
        }
    }

    pub fn frame(&mut self, events: Vec<Event>) -> PlatformOutput {
        while let Some(reply) = self.host.take_reply() {
            match reply {
                Reply::Pasted(text) if self.is_typing() => self.pasted = Some(text),
                reply => self.editor.receive(reply),
            }
        }
        let (input, pixels_per_point) = (self.raw_input(events), self.pixels_per_point());
        let mut output = self.context.run_ui(input, |ui| self.panels.show(ui, &mut self.editor));
        if self.editor.is_animating() {
            self.wake();
        }

        let copied = output.platform_output.commands.drain(..).filter_map(|command| match command {
            OutputCommand::CopyText(text) => Some(Effect::Copy(text)),
            _ => None,
        });
        for effect in self.editor.feedback.take_effects().into_iter().chain(copied) {
            self.host.request(effect);
        }
        self.set_cursor(output.platform_output.cursor_icon);
        if !self.can_draw {
            output.textures_delta.clear();
            return output.platform_output;
        }
        let primitives = self.context.tessellate(output.shapes, output.pixels_per_point);
        self.renderer.draw(primitives, output.textures_delta, pixels_per_point, self.editor.palette().canvas.into());
        output.platform_output
    }

    fn raw_input(&mut self, mut events: Vec<Event>) -> RawInput {
        let is_paste = |event: &Event| matches!(event, Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command);
        if self.is_typing() && events.iter().any(is_paste) {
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
