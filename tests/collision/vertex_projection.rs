//! The vertex-projection routine does what its description says, flaw included.

use crate::families::{self, repeat};
use crate::oracle::Point;
use crate::promises::assert_near;
use satscope::glam::DVec2;
use satscope::{Owner, Shape, relation, vertex_projection};

/// Whether 0 < d <= length, with both sides multiplied by the length, and d itself.
fn projection(start: DVec2, end: DVec2, corner: DVec2) -> (bool, f64) {
    let edge = &Point::of(end) - &Point::of(start);
    let scaled = edge.dot(&(&Point::of(corner) - &Point::of(start)));
    let lands = scaled.sign() > 0 && (&scaled - &edge.dot(&edge)).sign() <= 0;
    (lands, if start == end { 0.0 } else { scaled.rounded() / start.distance(end) })
}

#[test]
fn follows_its_description_to_the_letter() {
    use families::{at_the_smallest, flush, general, hairlines, integer_grid, near_twins, zero_sizes};
    repeat(60, |rng| {
        for family in [general, integer_grid, zero_sizes, flush, near_twins, hairlines, at_the_smallest] {
            let [a, b] = &family(rng);
            let run = vertex_projection(a, b);
            assert_eq!(run.is_some(), a.as_rectangle().is_some() && b.as_rectangle().is_some());
            let Some(run) = run else { continue };
            let checks = [(Owner::A, a, b, 1), (Owner::A, a, b, 3), (Owner::B, b, a, 1), (Owner::B, b, a, 3)];
            let mut failed = Vec::new();
            for (index, (edge, (owner, own, other, to_corner))) in run.edges.iter().zip(checks).enumerate() {
                let (start, end) = (own.corners()[0], own.corners()[to_corner]);
                let want = [0, 1, 2, 3].map(|corner| projection(start, end, other.corners()[corner]));
                assert_eq!((edge.owner, edge.to_corner, edge.length), (owner, to_corner, start.distance(end)));
                assert_eq!(edge.lands, want.map(|(lands, _)| lands), "{a:?} {b:?}");
                for (got, (_, distance)) in edge.distances.into_iter().zip(want) {
                    assert_near("a distance", got, distance, 1e-13 * distance.abs());
                }
                failed.extend(want.iter().all(|(lands, _)| !lands).then_some(index));
            }
            assert_eq!((run.stops_at, run.meets()), (failed.first().copied(), failed.is_empty()));
        }
    });
}

#[test]
fn misses_about_a_third_of_random_collisions_and_invents_none() {
    let (mut collisions, mut misses) = (0, 0);
    repeat(10_000, |rng| {
        let [a, b]: &[Shape; 2] = &families::general(rng);
        let (truth, answer) = (relation(a, b).meets(), vertex_projection(a, b).unwrap().meets());
        assert!(truth || !answer);
        collisions += u32::from(truth);
        misses += u32::from(truth && !answer);
    });
    let share = f64::from(misses) / f64::from(collisions);
    assert!((0.28..0.42).contains(&share), "it missed {misses} of {collisions}");
}
