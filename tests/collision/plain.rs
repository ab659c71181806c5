//! The textbook test agrees with the exact one wherever rounding has no say.

use crate::families::{general, polygons, repeat};
use satscope::{Shape, axes, gap, plain_meets, push, relation, widest_gap};

fn corners(shape: &Shape) -> Vec<[f64; 2]> {
    shape.corners().iter().map(|corner| corner.to_array()).collect()
}

#[test]
fn the_plain_test_is_right_away_from_rounding() {
    let mut verdicts = [0, 0];
    repeat(2_000, |rng| {
        let [a, b] = &if rng.bool() { general(rng) } else { polygons(rng) };
        let margin = gap(a, b).map(|gap| gap.distance).or(push(a, b).map(|push| push.depth)).unwrap_or(0.0);
        if margin < 0.01 || a.area() == 0.0 || b.area() == 0.0 {
            return;
        }
        let meets = relation(a, b).meets();
        let in_f32 = |shape: &Shape| corners(shape).iter().map(|corner| corner.map(|x| x as f32)).collect::<Vec<_>>();
        assert_eq!(plain_meets(&corners(a), &corners(b)), meets, "{a:?} {b:?}");
        assert_eq!(plain_meets(&in_f32(a), &in_f32(b)), meets, "{a:?} {b:?}");
        verdicts[usize::from(meets)] += 1;
    });
    assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
}

#[test]
fn the_widest_gap_on_unit_axes_is_minus_the_depth() {
    repeat(500, |rng| {
        let [a, b] = &general(rng);
        let directions: Vec<_> = axes(a, b).iter().map(|axis| axis.direction.to_array()).collect();
        let widest = widest_gap(&corners(a), &corners(b), &directions);
        match push(a, b) {
            Some(push) => assert!((widest + push.depth).abs() < 1e-10, "{a:?} {b:?}"),
            None => assert!(widest > 0.0, "{a:?} {b:?}"),
        }
    });
}
