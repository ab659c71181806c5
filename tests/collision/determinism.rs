//! A pose means the same corners on every platform and in every release.

use satscope::Shape;
use satscope::glam::{DVec2, dvec2};

fn corners(angle: f64) -> Vec<DVec2> {
    Shape::rectangle(dvec2(-70.25, 35.1), dvec2(260.3, 149.7), angle).unwrap().corners().to_vec()
}

#[test]
fn corners_keep_their_pinned_hash() {
    let angles = (-7200..=7200).map(|tenths| f64::from(tenths) / 10.0).chain([1e-300, 1e-13, 1e17, -1e30]);
    let bytes = angles.flat_map(corners).flat_map(|corner| corner.to_array()).flat_map(f64::to_le_bytes);
    let fnv_1a =
        bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    assert_eq!(fnv_1a, 10_382_967_218_269_131_699, "saved scenes would change their meaning");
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
