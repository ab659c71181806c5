//! The pointer, the keys and the clock.

use super::{Editor, Tab};
use crate::diagram::{DisplayList, Overlay};
use egui::{Key, Modifiers, PointerButton};
use glam::DVec2;

/// Positions are logical pixels from the canvas's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Resize(DVec2),
    /// `None` when it is not over the canvas.
    Pointer(Option<DVec2>),
    Press(PointerButton),
    Release(PointerButton),
    Wheel {
        notches: f64,
    },
    KeyDown {
        key: Key,
        is_repeat: bool,
    },
    KeyUp(Key),
    Modifiers(Modifiers),
    FocusLost,
    /// The time in seconds, once in each frame.
    Tick(f64),
}

impl Editor {
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Resize(size) => {
                let size = size.max(DVec2::ONE);
                if size != self.own.viewport().size {
                    self.own.resize(size);
                    self.practice.workspace.resize(size);
                }
            }
            Input::Pointer(position) => {
                self.pointer = position;
                self.follow_pointer();
            }
            Input::Press(button) => self.press(button),
            Input::Release(button) => self.release(button),
            Input::Wheel { notches } if self.pointer.is_some() => self.zoom(notches),
            Input::Wheel { .. } => {}
            Input::KeyDown { key, is_repeat } => self.key_down(key, is_repeat),
            Input::KeyUp(key) => self.key_up(key),
            Input::Modifiers(modifiers) => self.modifiers = modifiers,
            Input::FocusLost => {
                self.end_gesture();
                (self.modifiers, self.is_space_down) = (Modifiers::NONE, false);
            }
            Input::Tick(now) => self.tick(now),
        }
    }

    fn tick(&mut self, now: f64) {
        self.now = now;
        self.notice.take_if(|notice| now > notice.until);
        self.repeat_held_keys();
        if let Some(stepper) = &mut self.workspace_mut().stepper {
            stepper.tick(now);
        }
        self.practice.demonstrate(now);
        if self.tab == Tab::Learn {
            self.settings.solved_lessons.extend(self.practice.solved_lesson().map(|lesson| lesson.id.clone()));
        }
        if self.overlays().has(Overlay::DisagreementMap) {
            self.map.advance(self.method, &self.own.scene().a, &self.own.scene().b, self.own.viewport());
        }
    }

    /// This frame's diagram. What the pointer is on is found from it, and drawn in focus at once.
    pub fn frame(&mut self) -> DisplayList {
        let display_list = self.diagram().draw();
        let is_busy = self.drag.is_some() || !self.held_keys.is_empty();
        let target = self.pointer.filter(|_| !is_busy).and_then(|pointer| display_list.target_at(pointer));
        let before = std::mem::replace(&mut self.under_pointer, target);
        if before.and_then(|target| target.focus()) == target.and_then(|target| target.focus()) {
            display_list
        } else {
            self.diagram().draw()
        }
    }

    /// Keeps what a drag, a held key or a demonstration has done so far, as one step of the history.
    pub(super) fn end_gesture(&mut self) {
        self.drag = None;
        self.held_keys.clear();
        self.practice.demonstrate(f64::INFINITY);
        self.workspace_mut().commit();
    }

    /// At the pointer, or else at the middle.
    pub(super) fn zoom(&mut self, notches: f64) {
        let viewport = self.workspace().viewport();
        let from_middle = self.pointer.map_or(DVec2::ZERO, |pointer| pointer - viewport.middle());
        let per_notch: f64 = if self.modifiers.command { 4.0 } else { 1.2 };
        self.workspace_mut()
            .camera_mut()
            .zoom(per_notch.powf(notches.clamp(-100.0, 100.0)), viewport.to_units(from_middle));
    }
}
