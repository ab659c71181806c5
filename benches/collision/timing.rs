//! Times two contestants on the same items, in a way that a busy machine disturbs little.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The contestants take turns for this long.
const RACE_TIME: Duration = Duration::from_secs(2);
/// A pass is timed in slices, so that an interruption spoils one slice and not the pass.
const SLICES: usize = 32;

fn time<T, R>(items: &[T], query: &mut impl FnMut(&T) -> R) -> Duration {
    let start = Instant::now();
    for item in items {
        black_box(&query(item));
    }
    start.elapsed()
}

/// Nanoseconds an item for each. They take turns by the pass, and each slice counts at its best.
pub fn race<T, U, R, S>(
    (our_items, mut ours): (&[T], impl FnMut(&T) -> R),
    (their_items, mut theirs): (&[U], impl FnMut(&U) -> S),
) -> [f64; 2] {
    assert_eq!(our_items.len(), their_items.len());
    let mut best = [[Duration::MAX; SLICES]; 2];
    let start = Instant::now();
    while start.elapsed() < RACE_TIME {
        pass(our_items, &mut ours, &mut best[0]);
        pass(their_items, &mut theirs, &mut best[1]);
    }
    best.map(|slices| slices.iter().sum::<Duration>().as_secs_f64() * 1e9 / our_items.len() as f64)
}

/// Nanoseconds an item for a query that has no peer.
pub fn alone<T, R>(items: &[T], query: impl FnMut(&T) -> R) -> f64 {
    race((items, query), (items, |_| ()))[0]
}

#[inline(never)]
fn pass<T, R>(items: &[T], query: &mut impl FnMut(&T) -> R, best: &mut [Duration; SLICES]) {
    assert_eq!(items.len() % SLICES, 0);
    for (slice, best) in items.chunks(items.len() / SLICES).zip(best) {
        *best = time(black_box(slice), query).min(*best);
    }
}

/// Nanoseconds for the item that takes longest, with each at its best of five.
pub fn slowest<T, R>(items: &[T], mut query: impl FnMut(&T) -> R) -> f64 {
    let best = |item: &[T]| (0..5).map(|_| time(item, &mut query)).min().unwrap();
    items.chunks(1).map(best).max().unwrap().as_secs_f64() * 1e9
}
