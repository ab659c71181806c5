//! Throwing B at A: the impulse, with restitution and spin.

mod flight;
mod picture;

use crate::scene::Scene;
use crate::wording::number::{short, significant};
use crate::wording::{Message, msg};
use flight::{Flight, Hit, SECONDS, State};
use glam::DVec2;
use serde::Deserialize;

/// In radians a second.
const VISIBLE_SPIN: f64 = 0.05;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bounce {
    /// From 0 to 1.
    pub restitution: f64,
    #[serde(skip)]
    replay: Option<Replay>,
    /// B as it was last let go.
    #[serde(skip)]
    thrown: Option<State>,
}

/// A throw that is being played.
#[derive(Clone, Copy, Debug)]
struct Replay {
    started: f64,
    seconds: f64,
}

impl Bounce {
    pub fn throw(&mut self, now: f64) {
        self.replay = Some(Replay { started: now, seconds: 0.0 });
    }

    /// B is thrown each time that it is let go in a new state.
    pub fn tick(&mut self, scene: &Scene, now: f64, is_held: bool) {
        let state = State::thrown(scene);
        if state != self.thrown && is_held {
            self.replay = None;
        } else if state != self.thrown {
            self.thrown = state;
            self.throw(now);
        }
        let moved_on = self.replay.map(|replay| Replay { seconds: now - replay.started, ..replay });
        self.replay = moved_on.filter(|replay| replay.seconds <= SECONDS);
    }

    pub fn is_playing(&self) -> bool {
        self.replay.is_some()
    }

    fn flight(&self, scene: &Scene) -> Option<Flight> {
        Some(Flight::of(&scene.a, State::thrown(scene)?, self.restitution))
    }

    pub(super) fn places(&self, scene: &Scene) -> Vec<DVec2> {
        let Some(flight) = self.flight(scene) else { return Vec::new() };
        let tails = flight.hits.iter().map(|hit| hit.point - hit.normal * hit.impulse);
        tails.chain(flight.at(SECONDS).body().into_iter().flat_map(|body| body.bounds().corners())).collect()
    }

    pub(super) fn finding(&self, scene: &Scene) -> Message {
        let Some(thrown) = State::thrown(scene) else { return msg!("lesson-bounce-cannot") };
        let Some(hit) = Hit::first(&scene.a, thrown, self.restitution) else { return msg!("lesson-bounce-misses") };
        // Two decimals, so that a flat landing shows no spin for what rounding leaves.
        let hundredths = |value: f64| significant((value * 100.0).round() / 100.0, 3);
        msg!(
            "lesson-bounce-hit",
            approach = short(thrown.velocity.dot(hit.normal)),
            lever = hundredths(hit.lever()),
            inertia = significant(thrown.inertia(), 3),
            impulse = short(hit.impulse),
            spin = hundredths(hit.after.spin),
        )
    }

    /// With y up, and fast enough to be seen.
    pub(super) fn spins_clockwise(&self, scene: &Scene) -> bool {
        let hit = State::thrown(scene).and_then(|thrown| Hit::first(&scene.a, thrown, self.restitution));
        hit.is_some_and(|hit| hit.after.spin < -VISIBLE_SPIN)
    }
}
