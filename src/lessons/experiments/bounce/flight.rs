//! A rectangle of mass 1, thrown at a fixed convex shape, with no gravity and no friction.

use crate::scene::{Kind, Scene};
use crate::{Body, Rectangle, Shape};
use glam::DVec2;

pub const SECONDS: f64 = 4.0;
/// After the first hit B spins, which a sweep cannot follow, so it goes on in steps.
const STEPS: usize = 240;
/// B is left this many times the pair's rounding clear of A.
const SKIN: f64 = 1e4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    pub pose: Rectangle,
    pub velocity: DVec2,
    /// In radians a second, from +x to +y.
    pub spin: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub time: f64,
    pub point: DVec2,
    pub normal: DVec2,
    pub impulse: f64,
    pub before: State,
    pub after: State,
}

#[derive(Debug, PartialEq)]
pub struct Flight {
    /// At even times from 0 to [`SECONDS`].
    pub states: Vec<State>,
    pub hits: Vec<Hit>,
}

impl State {
    /// `None` unless B is a rectangle with some size, and is clear of a convex A.
    pub fn thrown(scene: &Scene) -> Option<Self> {
        let Kind::Rectangle(pose) = scene.b.kind() else { return None };
        let state = Self { pose, velocity: scene.motion.unwrap_or_default(), spin: 0.0 };
        (state.inertia() > 0.0 && scene.a.core().is_some() && !scene.a.relation(&scene.b).meets()).then_some(state)
    }

    pub fn body(&self) -> Option<Body> {
        Shape::rectangle(self.pose.center, self.pose.size, self.pose.angle).ok().map(Body::from)
    }

    /// How hard it is to spin.
    pub fn inertia(&self) -> f64 {
        self.pose.size.length_squared() / 12.0
    }

    /// The velocity of the point of B that is now at `point`.
    fn velocity_at(&self, point: DVec2) -> DVec2 {
        self.velocity + (point - self.pose.center).perp() * self.spin
    }

    fn moved(mut self, offset: DVec2) -> Self {
        self.pose.center += offset;
        self
    }

    fn after(mut self, seconds: f64) -> Self {
        self.pose.angle += (self.spin * seconds).to_degrees();
        self.moved(self.velocity * seconds)
    }
}

impl Hit {
    /// Where a throw first meets A.
    pub fn first(a: &Body, thrown: State, restitution: f64) -> Option<Self> {
        let b = thrown.body()?;
        let contact = a.first_contact(&b, thrown.velocity * SECONDS).ok()??;
        let (time, normal) = (contact.time * SECONDS, contact.normal?);
        // At that moment B is rounded, and may be a hair short of A.
        let (state, skin) = (thrown.after(time), normal * skin(a, &b));
        let sunk = state.moved(-skin);
        // Corner to corner, it may also be a hair to one side.
        let point = pressing_point(a, sunk).or_else(|| Some(a.gap(&sunk.body()?)?.on_b))?;
        Self::of(time, state.moved(skin), point, normal, restitution)
    }

    /// `None` if that point of B is leaving already.
    fn of(time: f64, before: State, point: DVec2, normal: DVec2, restitution: f64) -> Option<Self> {
        let (approach, lever) = (before.velocity_at(point).dot(normal), (point - before.pose.center).perp_dot(normal));
        let impulse = -(1.0 + restitution) * approach / (1.0 + lever * lever / before.inertia());
        let (velocity, spin) = (before.velocity + normal * impulse, before.spin + impulse * lever / before.inertia());
        (approach < 0.0).then_some(Self {
            time,
            point,
            normal,
            impulse,
            before,
            after: State { velocity, spin, ..before },
        })
    }

    /// r × n, where r runs from B's centre to the point.
    pub fn lever(&self) -> f64 {
        (self.point - self.before.pose.center).perp_dot(self.normal)
    }
}

impl Flight {
    pub fn of(a: &Body, thrown: State, restitution: f64) -> Self {
        let first = Hit::first(a, thrown, restitution);
        let mut flight = Self { states: Vec::with_capacity(STEPS + 1), hits: first.into_iter().collect() };
        let (mut now, mut state) = first.map_or((SECONDS, thrown), |hit| (hit.time, hit.after));
        for step in 0..=STEPS {
            let time = SECONDS * step as f64 / STEPS as f64;
            if time <= now {
                flight.states.push(thrown.after(time));
                continue;
            }
            (state, now) = (state.after(time - now), time);
            if let Some(b) = state.body()
                && let Ok(Some(push)) = a.push(&b)
            {
                let (point, out) = (pressing_point(a, state), push.direction * (push.depth + skin(a, &b)));
                state = state.moved(out);
                let hit = point.and_then(|point| Hit::of(time, state, point + out, push.direction, restitution));
                state = hit.map_or(state, |hit| hit.after);
                flight.hits.extend(hit);
            }
            flight.states.push(state);
        }
        flight
    }

    pub fn at(&self, seconds: f64) -> State {
        self.states[((seconds / SECONDS * STEPS as f64).round() as usize).min(STEPS)]
    }
}

fn skin(a: &Body, b: &Body) -> f64 {
    SKIN * a.rounding_against(b, f64::EPSILON)
}

/// The point of B that presses on A. Between two contacts it is the one that turns B least, so that a flat
/// landing gives no spin.
fn pressing_point(a: &Body, state: State) -> Option<DVec2> {
    let contacts = a.contacts(&state.body()?);
    let (first, last) = (contacts.first()?, contacts.last()?);
    let [from, to] = [first, last].map(|contact| (contact.on_b - state.pose.center).perp_dot(contact.normal));
    let share = if from == to { 0.0 } else { (from / (from - to)).clamp(0.0, 1.0) };
    Some(first.on_b.lerp(last.on_b, share))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Relation;
    use glam::dvec2;

    fn energy(state: &State) -> f64 {
        (state.velocity.length_squared() + state.inertia() * state.spin * state.spin) / 2.0
    }

    fn throws() -> impl Iterator<Item = (Body, State, f64)> {
        let mut random = fastrand::Rng::with_seed(8);
        (0..240).filter_map(move |nth| {
            let restitution = [0.0, 1.0, random.f64()][nth % 3];
            let mut point = || dvec2(random.f64(), random.f64());
            let a = Body::from(Shape::rectangle(DVec2::ZERO, point() * 400.0 + 5.0, point().x * 180.0).ok()?);
            let b = Shape::rectangle(point() * 100.0 + 150.0, point() * 120.0 + 5.0, point().x * 180.0).ok()?;
            let a = a.with_radius(if nth % 5 == 0 { 20.0 } else { 0.0 }).ok()?;
            let scene = Scene { motion: Some((point() + 0.5) * [-100.0, -900.0][nth % 2]), ..Scene::new(a, b) };
            Some((scene.a.clone(), State::thrown(&scene)?, restitution))
        })
    }

    #[test]
    fn a_hit_keeps_momentum_along_the_wall_and_about_the_contact_and_gives_back_its_share_of_speed() {
        let mut count = 0;
        for (a, thrown, restitution) in throws() {
            for Hit { point, normal, before, after, .. } in Flight::of(&a, thrown, restitution).hits {
                let about_point = |it: State| (it.pose.center - point).perp_dot(it.velocity) + it.inertia() * it.spin;
                assert!((after.velocity - before.velocity).perp_dot(normal).abs() < 1e-9);
                assert!((about_point(after) - about_point(before)).abs() < 1e-6);
                let [arriving, leaving] = [before, after].map(|state| state.velocity_at(point).dot(normal));
                assert!((leaving + restitution * arriving).abs() < 1e-9);
                count += 1;
            }
        }
        assert!(count > 200, "{count} hits");
    }

    #[test]
    fn energy_never_grows_and_a_perfect_bounce_loses_none() {
        for (a, thrown, restitution) in throws() {
            let states = Flight::of(&a, thrown, restitution).states;
            assert!(states.windows(2).all(|pair| energy(&pair[1]) <= energy(&pair[0]) * (1.0 + 1e-12)));
            assert!(restitution < 1.0 || (energy(&states[STEPS]) / energy(&thrown) - 1.0).abs() < 1e-12);
        }
    }

    #[test]
    fn b_is_never_inside_a_and_every_throw_that_reaches_a_hits_it() {
        for (a, thrown, restitution) in throws() {
            let flight = Flight::of(&a, thrown, restitution);
            assert!(flight.states.iter().all(|state| a.relation(&state.body().unwrap()) != Relation::Overlapping));
            let reaches = a.first_contact(&thrown.body().unwrap(), thrown.velocity * SECONDS).unwrap().is_some();
            assert_eq!(flight.hits.is_empty(), !reaches);
        }
    }

    #[test]
    fn a_throw_at_the_very_corner_does_not_pass_through() {
        let block = Shape::rectangle(DVec2::ZERO, dvec2(100.0, 100.0), 0.0).unwrap();
        for nth in 1..200 {
            let b = Shape::rectangle(DVec2::splat(100.0 + 0.37 * f64::from(nth)), dvec2(20.0, 20.0), 0.0).unwrap();
            let scene = Scene { motion: Some(DVec2::splat(-47.3)), ..Scene::new(block.clone(), b) };
            assert!(Hit::first(&scene.a, State::thrown(&scene).unwrap(), 0.5).is_some(), "{scene:?}");
        }
    }

    #[test]
    fn a_flat_landing_gives_no_spin() {
        let floor = Shape::rectangle(dvec2(0.0, -10.0), dvec2(900.0, 20.0), 0.0).unwrap();
        let b = Shape::rectangle(dvec2(0.0, 110.0), dvec2(60.0, 20.0), 0.0).unwrap();
        let scene = Scene { motion: Some(dvec2(30.0, -100.0)), ..Scene::new(floor, b) };
        let hit = Hit::first(&scene.a, State::thrown(&scene).unwrap(), 0.5).unwrap();
        assert!((hit.time - 1.0).abs() < 1e-12 && (hit.impulse - 150.0).abs() < 1e-9 && hit.after.spin.abs() < 1e-12);
        assert!(hit.after.velocity.distance(dvec2(30.0, 50.0)) < 1e-9);
    }
}
