//! Pairs on which a query promises more than the properties can ask of every pair.

use crate::families::{any_rectangle, corner_on_edge, flush, repeat, round_outline};
use crate::oracle::{Point, Segment};
use satscope::glam::{DVec2, dvec2};
use satscope::{Owner, Shape, axes, overlap};

#[test]
fn equal_shapes_share_their_corners_and_have_an_iou_of_exactly_one() {
    repeat(200, |rng| {
        let a = if rng.bool() { any_rectangle(rng) } else { Shape::polygon(&round_outline(rng, 7)).unwrap() };
        let mut corners = a.corners().to_vec();
        corners.rotate_left(rng.usize(..4));
        let shared = overlap(&a, &Shape::polygon(&corners).unwrap());
        assert_eq!((shared.iou, shared.area, shared.points.len()), (1.0, a.area(), corners.len()));
        assert!(corners.iter().all(|corner| shared.points.contains(corner)));
    });
}

#[test]
fn a_contained_shape_is_copied() {
    let outer = Shape::rectangle(DVec2::ZERO, DVec2::splat(1000.0), 20.0).unwrap();
    repeat(50, |rng| {
        let inner = any_rectangle(rng);
        for shared in [overlap(&outer, &inner), overlap(&inner, &outer)] {
            assert_eq!((&shared.points[..], shared.area), (inner.corners(), inner.area()));
        }
    });
}

#[test]
fn a_gap_of_one_step_shows_on_the_axis_along_a_segment() {
    let (segment, left) = (Shape::polygon(&[DVec2::ZERO, DVec2::X]).unwrap(), 1.0_f64.next_up());
    let triangle = Shape::polygon(&[dvec2(left, 0.0), dvec2(2.0, 0.0), dvec2(left, 1.0)]).unwrap();
    let along = axes(&segment, &triangle)[1];
    assert_eq!((along.direction, along.separation), (DVec2::X, f64::EPSILON));
}

#[test]
fn each_axis_of_a_rectangle_has_the_exact_sign_of_its_edge() {
    repeat(200, |rng| {
        let [a, b] = &if rng.bool() { flush(rng) } else { corner_on_edge(rng) };
        for axis in axes(a, b) {
            let (own, other) = if axis.owner == Owner::A { (a, b) } else { (b, a) };
            let [start, end] = [axis.edge, (axis.edge + 1) % 4].map(|index| Point::of(own.corners()[index]));
            let edge = Segment::new(&start, &end);
            let deepest = other.corners().iter().map(|&corner| edge.turn(&Point::of(corner)).sign()).max().unwrap();
            assert_eq!(axis.separation.partial_cmp(&0.0), Some(0.cmp(&deepest)), "{axis:?} of {a:?} {b:?}");
        }
    });
}
