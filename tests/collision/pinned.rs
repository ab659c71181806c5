//! Hashes that are the same on every platform and in every release. The browser's tests compute them too.

use satscope::glam::{DVec2, dvec2};
use satscope::{Body, Relation, Shape};

pub const CORNERS: u64 = 10_382_967_218_269_131_699;
pub const VERDICTS: u64 = 6_894_163_102_802_368_924;

pub fn rectangle(angle: f64) -> Shape {
    Shape::rectangle(dvec2(-70.25, 35.1), dvec2(260.3, 149.7), angle).unwrap()
}

fn shapes() -> impl Iterator<Item = Shape> {
    (-7200..=7200).map(|tenths| f64::from(tenths) / 10.0).chain([1e-300, 1e-13, 1e17, -1e30]).map(rectangle)
}

fn fnv_1a(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

pub fn hash_of_corners() -> u64 {
    let corners = shapes().flat_map(|shape| shape.corners().to_vec());
    fnv_1a(corners.flat_map(|corner| corner.to_array()).flat_map(f64::to_le_bytes))
}

/// Of each rectangle against its neighbour in a row, and against a ball on its edge. The last bit decides both.
pub fn verdicts() -> Vec<Relation> {
    let against_both = |shape: Shape| {
        let &[first, second, third, _] = shape.corners() else { unreachable!() };
        let along: DVec2 = second - first;
        let neighbour =
            Shape::rectangle(dvec2(-70.25, 35.1) + along, dvec2(260.3, 149.7), shape.as_rectangle().unwrap().angle);
        let ball = Body::circle(second.midpoint(third) + along, 260.3).unwrap();
        [satscope::relation(&shape, &neighbour.unwrap()), Body::from(shape).relation(&ball)]
    };
    shapes().flat_map(against_both).collect()
}

pub fn hash_of_verdicts() -> u64 {
    fnv_1a(
        verdicts().into_iter().map(|relation| u8::from(relation.meets()) + u8::from(relation == Relation::Overlapping)),
    )
}
