//! A pose means the same corners on every platform and in every release.

use crate::pinned;
use satscope::glam::{DVec2, dvec2};
use satscope::{Relation, Shape};

fn corners(angle: f64) -> Vec<DVec2> {
    pinned::rectangle(angle).corners().to_vec()
}

#[test]
fn corners_keep_their_pinned_hash() {
    assert_eq!(pinned::hash_of_corners(), pinned::CORNERS, "saved scenes would change their meaning");
}

#[test]
fn verdicts_keep_their_pinned_hash() {
    let verdicts = pinned::verdicts();
    assert!([Relation::Apart, Relation::Touching, Relation::Overlapping].iter().all(|each| verdicts.contains(each)));
    assert_eq!(pinned::hash_of_verdicts(), pinned::VERDICTS);
}

#[test]
fn quarter_turns_are_exact() {
    for quarters in -9..=9_i32 {
        let turned = Shape::rectangle(DVec2::ZERO, dvec2(0.6, 0.2), 90.0 * f64::from(quarters)).unwrap();
        let upright = [dvec2(-0.3, -0.1), dvec2(0.3, -0.1), dvec2(0.3, 0.1), dvec2(-0.3, 0.1)];
        let want = upright.map(|corner| (0..quarters.rem_euclid(4)).fold(corner, |corner, _| corner.perp()));
        assert_eq!(turned.corners(), want);
    }
}

#[test]
fn whole_turns_change_no_bit() {
    for degrees in (0..360).map(f64::from) {
        for turns in [-1.0, 1.0, -3.0, 1e12] {
            assert_eq!(corners(degrees + 360.0 * turns), corners(degrees), "{degrees} and {turns} turns");
        }
    }
}
