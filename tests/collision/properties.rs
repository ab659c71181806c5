//! Every query, on every family, against the oracle.

use crate::families::{self, Pair, motions, repeat};
use crate::promises::Case;
use fastrand::Rng;
use satscope::Relation::{self, Apart, Overlapping, Touching};

/// `must_show` keeps a family honest: it has to reach the relations that it is there for.
fn check_family(family: fn(&mut Rng) -> Pair, count: u64, must_show: &[Relation]) {
    let mut seen = Vec::new();
    repeat(count, |rng| {
        let mut pair = family(rng);
        rng.shuffle(&mut pair);
        let [a, b] = &pair;
        let case = Case::new(a, b);
        case.check_all_at_rest();
        for motion in motions(rng, a, b) {
            case.check_first_contact(motion);
        }
        seen.push(case.truth.relation);
    });
    assert!(must_show.iter().all(|relation| seen.contains(relation)), "not all of {must_show:?} came up");
}

family_tests! {
    general: 100, [Apart, Overlapping];
    integer_grid: 100, [Apart, Touching, Overlapping];
    zero_sizes: 300, [Apart, Touching, Overlapping];
    flush: 200, [Apart, Overlapping];
    corner_on_edge: 150, [Apart, Touching, Overlapping];
    near_twins: 100, [Overlapping];
    far_from_the_origin: 150, [Apart, Overlapping];
    hairlines: 200, [Apart, Overlapping];
    rescaled: 100, [Apart, Overlapping];
    at_the_largest: 100, [Apart, Overlapping];
    at_the_smallest: 200, [Apart, Touching, Overlapping];
    mixed_magnitudes: 150, [Apart, Overlapping];
    polygons: 100, [Apart, Overlapping];
    resting_polygons: 150, [Apart, Touching, Overlapping];
    grid_polygons: 400, [Apart, Touching, Overlapping];
    collinear: 300, [Apart, Touching];
    slivers: 300, [Apart, Overlapping];
    many_points: 6, [];
    most_points: 2, [];
}
