//! The smooth repeat of the keys that move something. It goes by the clock, since the system's key
//! repeat stutters and serves one key only.

use crate::editor::{Command, EditCommand, ViewCommand};
use egui::Key;
use glam::DVec2;

/// Seconds before a held key starts to repeat.
const DELAY: f64 = 0.3;
const PIXELS_PER_PAN: f64 = 8.0;

#[derive(Default)]
pub struct HeldKeys(Vec<HeldKey>);

struct HeldKey {
    key: Key,
    movement: Movement,
    /// The time up to which its repeats have been made.
    repeated_until: f64,
}

#[derive(Clone, Copy)]
pub enum Movement {
    Move(DVec2),
    Turn(f64),
    Pan(DVec2),
}

impl Movement {
    pub fn of(command: Command) -> Option<Self> {
        match command {
            Command::Edit(EditCommand::Move(direction)) => Some(Self::Move(direction)),
            Command::Edit(EditCommand::Turn(sign)) => Some(Self::Turn(sign)),
            Command::View(ViewCommand::Pan(direction)) => Some(Self::Pan(direction)),
            _ => None,
        }
    }

    /// The command that does it this many times at once.
    pub fn times(self, times: f64, with_shift: bool) -> Command {
        let scaled = |shift_factor: f64| if with_shift { times * shift_factor } else { times };
        match self {
            Self::Move(direction) => EditCommand::Move(direction * scaled(10.0)).into(),
            Self::Turn(sign) => EditCommand::Turn(sign * scaled(15.0)).into(),
            Self::Pan(direction) => ViewCommand::Pan(direction * PIXELS_PER_PAN * scaled(4.0)).into(),
        }
    }

    fn per_second(self, with_shift: bool) -> f64 {
        match (self, with_shift) {
            (Self::Turn(_), true) => 8.0,
            (Self::Move(_), false) => 120.0,
            (Self::Turn(_), false) | (Self::Move(_), true) | (Self::Pan(_), _) => 60.0,
        }
    }
}

impl HeldKeys {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// False if it is held already.
    pub fn hold(&mut self, key: Key, movement: Movement, now: f64) -> bool {
        let is_new = self.0.iter().all(|held| held.key != key);
        self.0.extend(is_new.then_some(HeldKey { key, movement, repeated_until: now + DELAY }));
        is_new
    }

    /// Whether it was the last one held.
    pub fn release(&mut self, key: Key) -> bool {
        let count = self.0.len();
        self.0.retain(|held| held.key != key);
        self.0.is_empty() && count > 0
    }

    /// The repeats that have fallen due.
    pub fn repeats(&mut self, now: f64, with_shift: bool) -> Vec<Command> {
        let mut commands = Vec::new();
        for held in &mut self.0 {
            let per_second = held.movement.per_second(with_shift);
            let due = ((now - held.repeated_until) * per_second).floor();
            if due >= 1.0 {
                held.repeated_until += due / per_second;
                // A stall must not fling the shape.
                commands.push(held.movement.times(due.min(per_second / 4.0).floor(), with_shift));
            }
        }
        commands
    }
}
