//! Keys, and the smooth repeat of those that move something.

use super::bindings::command_for;
use super::{Command, Editor, StepControl};
use egui::Key;

/// Seconds before a held key starts to repeat.
const DELAY: f64 = 0.3;
const PIXELS_PER_PAN: f64 = 8.0;

pub(super) struct HeldKey {
    key: Key,
    command: Command,
    /// The time up to which its repeats have been made.
    repeated_until: f64,
}

impl Editor {
    pub(super) fn key_down(&mut self, key: Key, is_repeat: bool) {
        self.is_space_down |= key == Key::Space;
        let Some(command) = command_for(key, self.modifiers) else { return };
        if self.dialog.is_some() && !matches!(command, Command::Cancel | Command::Help | Command::Quit) {
            return;
        }
        match command {
            Command::Move(_) | Command::Turn(_) | Command::Pan(_) => {
                if self.drag.is_none() && self.held_keys.iter().all(|held| held.key != key) && !is_repeat {
                    self.practice.demonstrate(f64::INFINITY);
                    self.held_keys.push(HeldKey { key, command, repeated_until: self.now + DELAY });
                    self.repeat(command, 1.0);
                }
            }
            _ if is_repeat && !repeats_by_itself(command) => {}
            _ => self.run(command),
        }
    }

    pub(super) fn key_up(&mut self, key: Key) {
        self.is_space_down &= key != Key::Space;
        let was_held = self.held_keys.extract_if(.., |held| held.key == key).count() > 0;
        if was_held && self.held_keys.is_empty() {
            self.end_gesture();
        }
    }

    /// Repeats by the clock and not by the system's key repeat, which stutters and serves one key only.
    pub(super) fn repeat_held_keys(&mut self) {
        for index in 0..self.held_keys.len() {
            let held = &mut self.held_keys[index];
            let per_second = match (held.command, self.modifiers.shift) {
                (Command::Turn(_), true) => 8.0,
                (Command::Move(_), false) => 120.0,
                _ => 60.0,
            };
            let due = ((self.now - held.repeated_until) * per_second).floor();
            if due >= 1.0 {
                held.repeated_until += due / per_second;
                let command = held.command;
                // A stall must not fling the shape.
                self.repeat(command, due.min(per_second / 4.0).floor());
            }
        }
    }

    fn repeat(&mut self, command: Command, times: f64) {
        let with_shift = |factor: f64| if self.modifiers.shift { times * factor } else { times };
        self.apply(match command {
            Command::Move(direction) => Command::Move(direction * with_shift(10.0)),
            Command::Turn(sign) => Command::Turn(sign * with_shift(15.0)),
            Command::Pan(direction) => Command::Pan(direction * PIXELS_PER_PAN * with_shift(4.0)),
            other => other,
        });
    }
}

fn repeats_by_itself(command: Command) -> bool {
    use Command::{Next, NextCorner, NextMismatch, Nudge, Previous, Redo, Step, Undo, Zoom};
    matches!(
        command,
        Undo | Redo
            | Zoom(_)
            | Nudge(..)
            | Previous
            | Next
            | NextMismatch
            | NextCorner
            | Step(StepControl::Back | StepControl::Forward)
    )
}
