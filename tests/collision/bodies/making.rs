//! What the constructors accept, what they give back, and how an outline is cut into pieces.

use super::families::star_outline;
use crate::families::{grid_point, repeat, unit};
use crate::oracle::{Grown, Number, Point, Region};
use satscope::glam::{DVec2, dvec2};
use satscope::{Body, InputError, Relation, Shape, relation};

fn points(pairs: &[(i8, i8)]) -> Vec<DVec2> {
    pairs.iter().map(|&(x, y)| dvec2(x.into(), y.into())).collect()
}

fn twice_the_area(outline: &[DVec2]) -> Number {
    Region::through(outline).sides.iter().fold(Number::of(0.0), |sum, side| &sum + &side.start.cross(&side.end))
}

fn check_pieces(body: &Body) {
    let Body::Concave(concave) = body else { panic!("{body:?} is not concave") };
    let (corners, pieces, exact) = (body.corners(), body.pieces(), Grown::of(body));
    let turn = |index: usize| {
        exact.core.sides[(index + corners.len() - 1) % corners.len()].turn(&exact.core.sides[index].end).sign()
    };
    assert!((0..corners.len()).all(|index| turn(index) == if concave.dents().contains(&index) { -1 } else { 1 }));
    assert!((2..=2 * concave.dents().len() + 1).contains(&pieces.len()), "{corners:?}");
    let mut rest = twice_the_area(corners);
    for (index, (piece, places)) in pieces.iter().zip(concave.piece_corners()).enumerate() {
        assert_eq!(piece.corners(), places.iter().map(|&place| corners[place]).collect::<Vec<_>>());
        assert!(piece.area() > 0.0 && exact.contains(&Grown::of(&piece.clone().into())), "{corners:?}");
        assert!(pieces[..index].iter().all(|earlier| relation(earlier, piece) != Relation::Overlapping));
        rest = &rest - &twice_the_area(piece.corners());
    }
    assert_eq!(rest.sign(), 0, "the pieces do not fill {corners:?}");
}

/// Whether no two edges share more than the one corner between them.
fn is_simple(outline: &[DVec2]) -> bool {
    let mut ring = outline.to_vec();
    ring.dedup();
    if ring.first() == ring.last() {
        ring.pop();
    }
    let region = Region::through(&ring);
    let edges_through = |corner: &Point| region.sides.iter().filter(|side| side.holds(corner)).count();
    region.crossings(&region).is_empty() && region.corners().all(|corner| edges_through(corner) == 2)
}

#[test]
fn exactly_the_simple_outlines_are_accepted_and_their_pieces_fill_them() {
    let mut counts = [0; 2];
    repeat(6_000, |rng| {
        let outline: Vec<DVec2> = (0..rng.usize(4..=8)).map(|_| grid_point(rng, 2)).collect();
        match (Shape::polygon(&outline), Body::polygon(&outline)) {
            (Ok(shape), body) => assert_eq!(body, Ok(Body::Convex(shape))),
            (Err(_), Ok(body)) => {
                assert!(is_simple(&outline), "{outline:?}");
                assert_eq!(
                    (body.given_points(), 2.0 * body.area()),
                    (&outline[..], twice_the_area(&outline).rounded().abs())
                );
                check_pieces(&body);
                counts[0] += 1;
            }
            (Err(_), Err(error)) => {
                assert!(!is_simple(&outline), "{outline:?}");
                assert!(matches!(error, InputError::CrossesItself(..) | InputError::TouchesItself(..)));
                counts[1] += 1;
            }
        }
    });
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}

#[test]
fn the_largest_outlines_are_cut_into_pieces_that_fill_them() {
    let on_spiral = |step: i32, inset: f64| unit(f64::from(step) * 17.0) * (f64::from(step) + 30.0 - inset);
    let spiral = (0..128).map(|step| on_spiral(step, 0.0)).chain((0..128).rev().map(|step| on_spiral(step, 8.0)));
    let tooth = |index: i32| [(0, 9), (1, 9), (1, 1), (2, 1)].map(|(x, y)| dvec2((2 * index + x).into(), y.into()));
    let comb: Vec<DVec2> = (0..63).flat_map(tooth).chain([dvec2(126.0, 0.0), DVec2::ZERO]).collect();
    let turned_comb = comb.iter().map(|&point| unit(30.0).rotate(point)).collect();
    for outline in [spiral.collect(), comb, turned_comb, star_outline(&mut fastrand::Rng::with_seed(1), 256)] {
        check_pieces(&Body::polygon(&outline).unwrap());
    }
}

#[test]
fn a_body_gives_back_every_bit() {
    let bits = |points: &[DVec2]| points.iter().map(|point| point.to_array().map(f64::to_bits)).collect::<Vec<_>>();
    let clockwise =
        [dvec2(-0.0, 1e-200), dvec2(0.0, 8.0), dvec2(0.0, 8.0), dvec2(0.1, 0.3), dvec2(8.0, 0.0), dvec2(4.0, 0.0)];
    let dart = Body::polygon(&clockwise).unwrap();
    assert_eq!(bits(dart.given_points()), bits(&clockwise));
    assert_eq!(dart.corners(), [DVec2::ZERO, dvec2(8.0, 0.0), dvec2(0.1, 0.3), dvec2(0.0, 8.0)]);
    assert_eq!(bits(Body::circle(clockwise[0], 0.1).unwrap().given_points()), bits(&clockwise[..1]));
    assert_eq!(bits(Body::capsule(clockwise[1], clockwise[2], 0.1).unwrap().given_points()), bits(&clockwise[1..3]));
}

#[test]
fn each_refusal_has_its_cause() {
    assert_eq!(Body::circle(DVec2::ZERO, -1e-200), Err(InputError::NegativeRadius(-1e-200)));
    assert_eq!(Body::circle(DVec2::ZERO, 2e30), Err(InputError::TooLarge(2e30)));
    assert!(matches!(Body::capsule(DVec2::ZERO, DVec2::X, f64::NAN), Err(InputError::NotFinite(_))));
    assert!(matches!(Body::circle(DVec2::ZERO, 1e-101), Ok(Body::Convex(_))));
    let dart = Body::polygon(&points(&[(0, 0), (8, 0), (3, 3), (0, 8)])).unwrap();
    assert_eq!(dart.clone().with_radius(1.0), Err(InputError::RadiusOnConcave));
    assert_eq!(dart.clone().with_radius(0.0), Ok(dart));
    let keyhole = points(&[(0, 0), (9, 0), (9, 9), (0, 9), (0, 0), (3, 3), (3, 6), (6, 6), (6, 3), (3, 3)]);
    assert_eq!(Body::polygon(&keyhole), Err(InputError::TouchesItself(0, 4)));
    assert_eq!(Body::polygon(&[]), Err(InputError::NoPoints));
}
