//! Which outlines make a polygon, and what is said of the others.

use crate::families::{between, repeat, round_outline};
use satscope::InputError::{CrossesItself, Dented};
use satscope::glam::{DVec2, dvec2};
use satscope::{InputError, Shape};

fn outline(points: &[(i8, i8)]) -> Vec<DVec2> {
    points.iter().map(|&(x, y)| dvec2(x.into(), y.into())).collect()
}

fn error(points: &[(i8, i8)]) -> Option<InputError> {
    Shape::polygon(&outline(points)).err()
}

#[test]
fn either_winding_gives_a_counter_clockwise_hull_from_the_first_point() {
    let square = outline(&[(4, 4), (0, 4), (0, 0), (4, 0)]);
    for given in [square.clone(), outline(&[(4, 4), (4, 0), (0, 0), (0, 4)])] {
        assert_eq!(Shape::polygon(&given).unwrap().corners(), square);
    }
}

#[test]
fn repeated_and_collinear_points_are_dropped() {
    let corners = |points: &[(i8, i8)]| Shape::polygon(&outline(points)).unwrap().corners().to_vec();
    let triangle = [(0, 0), (4, 0), (0, 4)];
    assert_eq!(corners(&[(0, 0), (0, 0), (2, 0), (4, 0), (2, 2), (0, 4), (0, 0)]), outline(&triangle));
    assert_eq!(corners(&triangle.repeat(2)), outline(&triangle));
    assert_eq!(corners(&[(1, 1), (3, 3), (0, 0), (2, 2)]), outline(&[(3, 3), (0, 0)]));
    assert_eq!(corners(&[(1, 2), (1, 2)]), outline(&[(1, 2)]));
}

#[test]
fn points_rounded_off_an_edge_are_no_dent() {
    repeat(200, |rng| {
        let (count, shift) = (rng.usize(2..=12), libm::exp10(between(rng, 0.0, 18.0)));
        let corners = round_outline(rng, count);
        let on_edge = |index: usize| [0.0, 0.3, 0.7].map(|at| corners[index].lerp(corners[(index + 1) % count], at));
        let mut points: Vec<DVec2> = (0..count).flat_map(on_edge).map(|point| point + shift).collect();
        if rng.bool() {
            points.reverse();
        }
        assert_eq!(Shape::polygon(&points).expect("convex").corners(), Shape::hull_of(&points).unwrap().corners());
    });
}

#[test]
fn a_dent_just_past_rounding_is_named() {
    repeat(200, |rng| {
        let count = rng.usize(3..=40);
        let (mut points, at) = (round_outline(rng, count), rng.usize(1..count));
        let inwards = (points[at] - points[at - 1]).perp().normalize();
        let dent = points[at].midpoint(points[at - 1]) + inwards * 1e-11;
        points.insert(at, dent);
        points.rotate_left(rng.usize(..count));
        if rng.bool() {
            points.reverse();
        }
        let index = points.iter().position(|&point| point == dent).unwrap();
        assert_eq!(Shape::polygon(&points), Err(Dented(index)));
    });
}

#[test]
fn indices_count_repeated_points() {
    assert_eq!(error(&[(0, 0), (0, 0), (8, 0), (8, 0), (3, 3), (3, 3), (0, 8)]), Some(Dented(4)));
    assert_eq!(error(&[(0, 0), (0, 0), (4, 4), (4, 0), (0, 4)]), Some(CrossesItself(1, 3)));
}

#[test]
fn the_vertex_named_is_one_that_turns_inwards() {
    // Vertex 2 is off the hull too, but it turns the right way.
    assert_eq!(error(&[(0, 0), (20, 0), (16, 3), (4, 4), (0, 20)]), Some(Dented(3)));
    // This notch reaches the far side, so every vertex is on the hull's boundary.
    assert_eq!(error(&[(0, 0), (8, 0), (8, 8), (4, 0), (0, 8)]), Some(Dented(3)));
}

#[test]
fn an_outline_that_crosses_itself_names_the_edges() {
    assert_eq!(error(&[(0, 0), (4, 4), (4, 0), (0, 4)]), Some(CrossesItself(0, 2)));
    assert_eq!(error(&[(0, 0), (4, 0), (0, 4), (4, 4)]), Some(CrossesItself(1, 3)));
    assert_eq!(error(&[(0, 10), (6, -8), (-9, 3), (9, 3), (-6, -8)]), Some(CrossesItself(0, 2)));
}

#[test]
fn a_bent_path_there_and_back_is_not_the_triangle_around_it() {
    assert_eq!(error(&[(0, 0), (4, 0), (4, 4), (4, 0)]), Some(Dented(3)));
}
