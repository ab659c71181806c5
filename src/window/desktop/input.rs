//! miniquad's events as egui's, all of them and in order.

use super::keys;
use super::system::NativeWindow;
use crate::window::batch::batch_length;
use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{clear_input_queue, is_mouse_button_down};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

/// What the wheel's numbers count, and how many of them make one. A Mac's trackpad scrolls by the point.
const WHEEL: (MouseWheelUnit, f32) = if cfg!(target_os = "windows") {
    (MouseWheelUnit::Line, 120.0)
} else if cfg!(target_os = "macos") {
    (MouseWheelUnit::Point, 1.0)
} else {
    (MouseWheelUnit::Line, 1.0)
};
const BUTTONS: [(MouseButton, PointerButton); 3] = [
    (MouseButton::Left, PointerButton::Primary),
    (MouseButton::Right, PointerButton::Secondary),
    (MouseButton::Middle, PointerButton::Middle),
];

pub struct InputBridge<'a> {
    window: &'a NativeWindow,
    subscriber: usize,
    pixels_per_point: f32,
    events: Vec<Event>,
    modifiers: Modifiers,
    pointer: Pos2,
    buttons_down: Vec<PointerButton>,
    keys_down: Vec<(KeyCode, Key)>,
    /// X11 reports a character just before its key, and the other systems just after.
    early_character: Option<char>,
    last_key: KeyCode,
}

impl<'a> InputBridge<'a> {
    pub fn new(window: &'a NativeWindow) -> Self {
        Self {
            window,
            subscriber: register_input_subscriber(),
            pixels_per_point: 1.0,
            events: Vec::new(),
            modifiers: Modifiers::NONE,
            pointer: Pos2::ZERO,
            buttons_down: Vec::new(),
            keys_down: Vec::new(),
            early_character: None,
            last_key: KeyCode::Unknown,
        }
    }

    /// As many as one frame can take.
    pub fn take_events(&mut self, pixels_per_point: f32) -> Vec<Event> {
        self.pixels_per_point = pixels_per_point;
        let subscriber = self.subscriber;
        repeat_all_miniquad_input(self, subscriber);
        // macroquad keeps typed characters until they are asked for.
        clear_input_queue();
        for (theirs, ours) in BUTTONS {
            self.drop_false_release(theirs, ours);
        }
        self.events.drain(..batch_length(&self.events)).collect()
    }

    /// A drag that comes back into the window is reported as a release, though the button is down.
    fn drop_false_release(&mut self, theirs: MouseButton, ours: PointerButton) {
        let is_ours = |event: &Event| matches!(event, Event::PointerButton { button, .. } if *button == ours);
        let last = self.events.iter().rposition(is_ours);
        if let Some(last) = last.filter(|_| is_mouse_button_down(theirs) && !self.buttons_down.contains(&ours)) {
            self.events.remove(last);
            self.buttons_down.push(ours);
        }
    }

    fn button(&mut self, button: PointerButton, pressed: bool) {
        if self.buttons_down.contains(&button) != pressed {
            self.buttons_down.retain(|&down| down != button);
            self.buttons_down.extend(pressed.then_some(button));
            self.events.push(Event::PointerButton { pos: self.pointer, button, pressed, modifiers: self.modifiers });
        }
    }

    fn release_buttons(&mut self) {
        for (_, button) in BUTTONS {
            self.button(button, false);
        }
    }

    fn key(&mut self, key: Key, pressed: bool) {
        // egui works out repeats for itself, which is as well: after a loss of focus miniquad's are wrong.
        self.events.push(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: self.modifiers });
    }

    /// It stays down until the key with this code comes up.
    fn hold(&mut self, code: KeyCode, key: Key) {
        match key {
            Key::C if self.modifiers.command => self.events.push(Event::Copy),
            Key::X if self.modifiers.command => self.events.push(Event::Cut),
            _ => {}
        }
        self.keys_down.retain(|&down| down != (code, key));
        self.keys_down.push((code, key));
        self.key(key, true);
    }

    fn release_keys(&mut self, is_released: impl Fn(KeyCode) -> bool) {
        for (_, key) in Vec::from_iter(self.keys_down.extract_if(.., |&mut (code, _)| is_released(code))) {
            self.key(key, false);
        }
    }

    fn type_character(&mut self, character: char, code: KeyCode, place: KeyCode) {
        let is_shortcut = self.modifiers.command && !self.modifiers.alt;
        if let Some(key) = keys::letter(character, place, self.modifiers) {
            self.hold(code, key);
        } else if let Some(key) = keys::mark(character, is_shortcut) {
            self.key(key, true);
            self.key(key, false);
        }
        // macOS types its arrows and function keys as private characters.
        if !is_shortcut && !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character) {
            self.events.push(Event::Text(character.to_string()));
        }
    }

    /// On X11 the modifiers are those from before the key, so a modifier key has to count itself.
    fn set_modifiers(&mut self, mut held: KeyMods, code: KeyCode, pressed: bool) {
        match code {
            KeyCode::LeftShift | KeyCode::RightShift => held.shift = pressed,
            KeyCode::LeftControl | KeyCode::RightControl => held.ctrl = pressed,
            KeyCode::LeftAlt => held.alt = pressed,
            KeyCode::LeftSuper | KeyCode::RightSuper => held.logo = pressed,
            _ => {}
        }
        let mac_cmd = cfg!(target_os = "macos") && held.logo;
        let command = if cfg!(target_os = "macos") { held.logo } else { held.ctrl };
        let modifiers = Modifiers { alt: held.alt, ctrl: held.ctrl, shift: held.shift, mac_cmd, command };
        if std::mem::replace(&mut self.modifiers, modifiers) != modifiers {
            self.events.push(Event::ModifiersChanged(modifiers));
        }
    }
}

impl EventHandler for InputBridge<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer = pos2(x, y) / self.pixels_per_point;
        self.events.push(Event::PointerMoved(self.pointer));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let (unit, phase, source) = (WHEEL.0, TouchPhase::Move, MouseWheelSource::Unknown);
        let delta = vec2(x, y) / WHEEL.1;
        self.events.push(Event::MouseWheel { unit, delta, phase, source, modifiers: self.modifiers });
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if let Some((_, button)) = BUTTONS.into_iter().find(|pair| pair.0 == button) {
            self.button(button, false);
            self.mouse_motion_event(x, y);
            self.button(button, true);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match BUTTONS.into_iter().find(|pair| pair.0 == button) {
            Some((_, button)) => {
                self.mouse_motion_event(x, y);
                self.button(button, false);
            }
            // The pointer has come in with no button down, so a drag that left ends where it left.
            None => {
                self.release_buttons();
                self.mouse_motion_event(x, y);
            }
        }
    }

    fn char_event(&mut self, character: char, held: KeyMods, _repeat: bool) {
        if cfg!(target_os = "linux") {
            self.early_character = Some(character);
        } else {
            self.set_modifiers(held, KeyCode::Unknown, true);
            // An input method or a dead key types characters that belong to no key, so no release will come.
            let code = std::mem::replace(&mut self.last_key, KeyCode::Unknown);
            self.type_character(character, code, code);
            self.release_keys(|down| down == KeyCode::Unknown);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, _repeat: bool) {
        self.set_modifiers(held, code, true);
        self.last_key = code;
        let typed = self.early_character.take();
        let place = typed.filter(|_| code == KeyCode::Unknown).and_then(|typed| self.window.place_of(typed));
        let place = place.unwrap_or(code);
        if let Some(key) = keys::of_place(place, self.modifiers.command) {
            self.hold(code, key);
        }
        if let Some(character) = typed {
            self.type_character(character, code, place);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        self.set_modifiers(held, code, false);
        self.release_keys(|down| down == code);
    }

    /// This is also the loss of focus, and no releases will follow it.
    fn window_minimized_event(&mut self) {
        self.release_keys(|_| true);
        self.release_buttons();
        self.set_modifiers(KeyMods::default(), KeyCode::Unknown, false);
        self.events.push(Event::WindowFocused(false));
    }

    fn window_restored_event(&mut self) {
        self.events.push(Event::WindowFocused(true));
    }
}
