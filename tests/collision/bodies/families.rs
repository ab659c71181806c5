//! Seeded families of pairs with a round or a concave body.

use crate::families::{self as convex, any_shape, between, grid_point, nudged, pick, power_of_ten, unit, vector};
use crate::oracle::Grown;
use fastrand::Rng;
use satscope::glam::{DVec2, dvec2};
use satscope::{Body, Shape};

pub type BodyPair = [Body; 2];

/// An L, a slot, a T, a plus sign and a cave with a narrow mouth.
const LETTERS: [&[(i8, i8)]; 5] = [
    &[(0, 0), (4, 0), (4, 2), (2, 2), (2, 6), (0, 6)],
    &[(0, 0), (6, 0), (6, 4), (4, 4), (4, 2), (2, 2), (2, 4), (0, 4)],
    &[(0, 0), (6, 0), (6, 2), (4, 2), (4, 4), (2, 4), (2, 2), (0, 2)],
    &[(2, 0), (4, 0), (4, 2), (6, 2), (6, 4), (4, 4), (4, 6), (2, 6), (2, 4), (0, 4), (0, 2), (2, 2)],
    &[(0, 0), (6, 0), (6, 6), (3, 6), (3, 4), (4, 4), (4, 2), (2, 2), (2, 6), (0, 6)],
];

fn grown(core: impl Into<Body>, radius: f64) -> Body {
    core.into().with_radius(radius.clamp(0.0, 1e30)).unwrap()
}

/// The body with each point mapped. A rectangle becomes a polygon.
pub fn mapped(body: &Body, factor: f64, map: impl Fn(DVec2) -> DVec2) -> Body {
    let points: Vec<DVec2> = body.corners().iter().map(|&corner| map(corner) * factor).collect();
    let core = if body.core().is_some() { Shape::hull_of(&points).map(Body::from) } else { Body::polygon(&points) };
    grown(core.unwrap(), body.radius() * factor)
}

fn any_round(rng: &mut Rng) -> Body {
    let (start, end) = (vector(rng, -120.0, 120.0), vector(rng, -120.0, 120.0));
    let core = match rng.u8(..3) {
        0 => Shape::polygon(&[start]).unwrap(),
        1 => Shape::polygon(&[start, end]).unwrap(),
        _ => any_shape(rng),
    };
    grown(core, between(rng, 5.0, 80.0))
}

pub fn round(rng: &mut Rng) -> BodyPair {
    [any_round(rng), if rng.bool() { any_round(rng) } else { any_shape(rng).into() }]
}

/// Whole numbers make exact contacts, shared centres and outlines that coincide.
pub fn round_on_a_grid(rng: &mut Rng) -> BodyPair {
    let [a, b] = pick(rng, &[convex::grid_polygons, convex::zero_sizes, convex::collinear])(rng);
    [grown(a, rng.u8(1..=3).into()), grown(b, rng.u8(0..=3).into())]
}

/// Gives `b` the radius that just reaches `a`, give or take a few floats.
fn reaching(rng: &mut Rng, a: Body, b: Body) -> BodyPair {
    let b = grown(b, 0.0);
    let radius = Grown::of(&a).clearance(&Grown::of(&b)).max(1e-99);
    [a, grown(b, nudged(rng, radius))]
}

pub fn grazing(rng: &mut Rng) -> BodyPair {
    let [b, a] = round(rng);
    let a = if rng.u8(..4) == 0 { any_star(rng) } else { a };
    let b = b.translated(unit(between(rng, 0.0, 360.0)) * 600.0).unwrap();
    reaching(rng, a, b)
}

/// Circles, capsules and rounded rectangles that miss or meet by about the quick test's margin.
pub fn near_the_margin(rng: &mut Rng) -> BodyPair {
    let shift = vector(rng, -1.0, 1.0) * pick(rng, &[0.0, 1e3, 1e8]);
    let (angle, tilt) = (between(rng, 0.0, 360.0), pick(rng, &[0.0, 1e-13, 1e-7, 30.0]));
    let [a, b] = [(shift, angle), (shift + unit(between(rng, 0.0, 360.0)) * 300.0, angle + tilt)].map(|(at, angle)| {
        let (size, half) = (vector(rng, 20.0, 200.0), unit(angle) * between(rng, 10.0, 100.0));
        let cores = [Shape::polygon(&[at]), Shape::polygon(&[at - half, at + half]), Shape::rectangle(at, size, angle)];
        Body::from(cores[rng.usize(..3)].clone().unwrap())
    });
    let [a, b] = reaching(rng, a, b);
    let radius = b.radius() + between(rng, -150.0, 150.0) * f64::EPSILON * (shift.length() + 300.0);
    [a, grown(b, radius.max(1e-99))]
}

/// Two corners that face each other almost along an axis, so that a side is as near to within rounding.
pub fn corners_nearly_in_line(rng: &mut Rng) -> BodyPair {
    let (shift, angle) = (vector(rng, -1.0, 1.0) * pick(rng, &[0.0, 1e6]), pick(rng, &[0.0, 30.0]));
    let (aside, tilt) = (power_of_ten(rng, -12, -3) * pick(rng, &[-1.0, 1.0]), pick(rng, &[0.0, 0.0, 1e-7, -1e-5]));
    [(DVec2::ZERO, angle + 180.0), (dvec2(1.0, aside), angle + tilt)].map(|(corner, turn)| {
        let corner = shift + unit(angle).rotate(corner);
        let size = dvec2(between(rng, 1.0, 4.0), between(rng, 1.0, 4.0));
        let at = |x: f64, y: f64| corner + unit(turn).rotate(size * dvec2(x, y));
        let cores = [
            Shape::polygon(&[corner]),
            Shape::polygon(&[corner, at(1.0, 0.0)]),
            Shape::polygon(&[corner, at(0.0, 1.0)]),
            Shape::polygon(&[corner, at(1.0, 0.0), at(0.0, 1.0)]),
            Shape::rectangle(at(0.5, 0.5), size, turn),
        ];
        grown(cores[rng.usize(..5)].clone().unwrap(), between(rng, 0.6, 2.0))
    })
}

pub fn grazing_at_every_scale(rng: &mut Rng) -> BodyPair {
    let factor = [power_of_ten(rng, -100, 26), 1e-100, 7e26][rng.usize(..3)];
    let [a, b] = grazing(rng).map(|body| mapped(&body, factor, |point| point));
    reaching(rng, a, b)
}

/// The cores are exactly the rounded sum of the radii apart, so only what rounding lost decides.
pub fn radii_whose_sum_rounds(rng: &mut Rng) -> BodyPair {
    let radii = [between(rng, 1.0, 2.0), between(rng, 1.0, 2.0) * pick(rng, &[1.0, 0.1, 1e-20, 1e-90])];
    let wall = Shape::polygon(&[dvec2(0.0, -pick(rng, &[0.0, 3.0])), DVec2::ZERO, dvec2(0.0, pick(rng, &[0.0, 1.0]))]);
    [grown(wall.unwrap(), radii[0]), Body::circle(dvec2(radii[0] + radii[1], 0.0), radii[1]).unwrap()]
}

/// The hard convex pairs, with radii from far below their rounding to their whole size.
pub fn hard_cores(rng: &mut Rng) -> BodyPair {
    use convex::*;
    let families = [flush, corner_on_edge, near_twins, far_from_the_origin, hairlines, mixed_magnitudes, slivers];
    let [a, b] = pick(rng, &families)(rng);
    let size = a.corners()[0].distance(b.corners()[0]);
    let radius = (size * pick(rng, &[1e-20, 1e-15, 1e-8, 0.1, 1.0])).max(1e-99);
    [grown(a, radius), grown(b, radius * pick(rng, &[0.0, 1.0]))]
}

pub fn star_outline(rng: &mut Rng, count: usize) -> Vec<DVec2> {
    let center = vector(rng, -120.0, 120.0);
    let spoke = |index: usize| {
        let length = if index % 2 == 1 { between(rng, 15.0, 35.0) } else { between(rng, 100.0, 150.0) };
        center + unit(360.0 * (index as f64 + 0.3 * rng.f64()) / count as f64) * length
    };
    (0..count).map(spoke).collect()
}

fn any_star(rng: &mut Rng) -> Body {
    let count = 2 * rng.usize(3..=6);
    Body::polygon(&star_outline(rng, count)).unwrap()
}

pub fn stars(rng: &mut Rng) -> BodyPair {
    [any_star(rng), if rng.bool() { any_star(rng) } else { any_shape(rng).into() }]
}

pub fn round_against_concave(rng: &mut Rng) -> BodyPair {
    [any_star(rng), any_round(rng)]
}

/// A letter, or any concave outline on a small grid.
fn grid_concave(rng: &mut Rng) -> Body {
    if rng.bool() {
        let (shift, is_mirrored) = (grid_point(rng, 2) - 3.0, rng.bool());
        let point = |&(x, y): &(i8, i8)| {
            shift + if is_mirrored { dvec2(y.into(), x.into()) } else { dvec2(x.into(), y.into()) }
        };
        return Body::polygon(&pick(rng, &LETTERS).iter().map(point).collect::<Vec<_>>()).unwrap();
    }
    let count = rng.usize(4..=8);
    loop {
        if let Ok(body @ Body::Concave(_)) = Body::polygon(&(0..count).map(|_| grid_point(rng, 3)).collect::<Vec<_>>())
        {
            return body;
        }
    }
}

pub fn pegs_and_slots(rng: &mut Rng) -> BodyPair {
    let (a, center) = (grid_concave(rng), grid_point(rng, 4));
    let b = match rng.u8(..6) {
        0 => grid_concave(rng),
        1 => a.translated(grid_point(rng, 2) * pick(rng, &[0.0, 1.0, 2.0])).unwrap(),
        2 => Body::capsule(center, center + grid_point(rng, 1), 1.0).unwrap(),
        _ => Shape::rectangle(center, dvec2(2.0, pick(rng, &[2.0, 4.0])), pick(rng, &[0.0, 90.0])).unwrap().into(),
    };
    [a, b]
}

pub fn collapsed_against_concave(rng: &mut Rng) -> BodyPair {
    let a = grid_concave(rng);
    let [start, end] = [(); 2].map(|()| if rng.bool() { grid_point(rng, 4) } else { pick(rng, a.corners()) });
    let b = match rng.u8(..4) {
        0 => Shape::polygon(&[start]),
        1 => Shape::rectangle(start, dvec2(pick(rng, &[0.0, 2.0, 4.0]), 0.0), pick(rng, &[0.0, 90.0])),
        _ => Shape::polygon(&[start, end]),
    };
    [a, b.unwrap().into()]
}

/// A point or a segment on the line of an edge of a piece, which is often a seam.
pub fn on_seams(rng: &mut Rng) -> BodyPair {
    let a = grid_concave(rng);
    let corners = a.pieces()[rng.usize(..a.pieces().len())].corners();
    let index = rng.usize(..corners.len());
    let (start, end) = (corners[index], corners[(index + 1) % corners.len()]);
    let points = [0.5, pick(rng, &[-1.0, 0.0, 0.25, 0.5, 1.0, 2.0])].map(|part| start + (end - start) * part);
    [a, Shape::polygon(&points).unwrap().into()]
}

fn any_on_a_grid(rng: &mut Rng) -> BodyPair {
    pick(rng, &[pegs_and_slots, collapsed_against_concave, on_seams])(rng)
}

/// Exact fits and seams, spoilt by rounding.
pub fn turned_pegs_and_slots(rng: &mut Rng) -> BodyPair {
    let (turn, shift) = (unit(between(rng, 0.0, 360.0)), vector(rng, -1.0, 1.0) * pick(rng, &[0.0, 10.0, 1e9]));
    any_on_a_grid(rng).map(|body| mapped(&body, 1.0, |point| turn.rotate(point) + shift))
}

pub fn concave_at_every_scale(rng: &mut Rng) -> BodyPair {
    let exponent = [rng.i32(-330..=94), -330, 94][rng.usize(..3)];
    any_on_a_grid(rng).map(|body| mapped(&body, libm::scalbn(1.0, exponent), |point| point))
}

/// Outlines with needles and slivers for pieces, or only a few floats wide.
pub fn hard_outlines(rng: &mut Rng) -> BodyPair {
    let (kind, turn) = (rng.u8(..3), unit(between(rng, 0.0, 360.0)));
    let point = |rng: &mut Rng| match kind {
        0 => vector(rng, -1.0, 1.0) * dvec2(power_of_ten(rng, -4, 4), power_of_ten(rng, -4, 4)),
        1 => turn.rotate(vector(rng, -1.0, 1.0) * dvec2(1.0, pick(rng, &[1.0, 1e-14, 1e-15]))),
        _ => grid_point(rng, 20) + 6e15,
    };
    let mut outline = |least: usize| loop {
        let points: Vec<DVec2> = (0..rng.usize(least..=7)).map(|_| point(rng)).collect();
        match Body::polygon(&points) {
            Ok(body) if least == 1 || body.core().is_none() => break body,
            _ => {}
        }
    };
    let (a, b) = (outline(4), outline(1));
    let radius = if b.core().is_some() { pick(rng, &[0.0, 1e-17, 0.5]) } else { 0.0 };
    [a, grown(b, radius)]
}

/// Motions of `b` that hit, miss, stop on arrival, or run along an axis, which grazes on a grid.
pub fn motions(rng: &mut Rng, a: &Body, b: &Body) -> [DVec2; 4] {
    let corner_to_corner = pick(rng, a.corners()) - pick(rng, b.corners());
    [
        corner_to_corner,
        corner_to_corner.rotate(vector(rng, -1.0, 1.0) + DVec2::X),
        corner_to_corner * pick(rng, &[DVec2::X, DVec2::Y]) * pick(rng, &[0.5, 1.0, 4.0]),
        a.gap(b).map_or(DVec2::ZERO, |gap| gap.on_a - gap.on_b),
    ]
    .map(|motion| motion.map(|value| if value.abs() < 1e-100 { 0.0 } else { value.clamp(-1e30, 1e30) }))
}
