//! The search for a position of B at which a method is wrong.

use super::Method;
use crate::Body;
use crate::analysis::{center_of, collision_region, placed_at};
use crate::geometry::edge::sides;
use crate::geometry::largest_coordinate;
use crate::scene::Kind;
use glam::{DVec2, dvec2};

/// The lowest and highest corners of a box of centres, outside which every method says "apart".
pub fn bounds_of_doubt(a: &Body, b: &Body) -> [DVec2; 2] {
    let ([a_min, a_max], [b_min, b_max], center) = (a.bounds(), b.bounds(), center_of(b));
    let (low, high) = (a_min + (center - b_max), a_max + (center - b_min));
    let rounding = 64.0 * f64::from(f32::EPSILON) * (largest_coordinate(&[low, high]) + (b_max - b_min).length());
    [low - rounding, high + rounding]
}

/// The cost of moving B and then asking the method and the exact test, against that for two rectangles.
pub fn cost_of_a_try(method: &dyn Method, a: &Body, b: &Body) -> usize {
    let moving = match b.kind() {
        Kind::Rectangle(_) | Kind::RoundedRectangle(_) => 0,
        Kind::Polygon | Kind::Circle | Kind::Capsule | Kind::RoundedPolygon => 2 + b.corners().len() / 4,
        // It is cut into pieces anew.
        Kind::Concave => 8 + b.corners().len().pow(2) / 8,
    };
    let exact_test = a.pieces().len() * b.pieces().len() / 8;
    (method.cost(a, b) + moving + exact_test).max(1)
}

/// B moved to where the method is wrong. A search can miss, so `None` proves nothing.
pub fn find_failure(method: &'static dyn Method, a: &Body, b: &Body) -> Option<Body> {
    let fails_at = |center: &DVec2| placed_at(b, *center).is_some_and(|moved| method.failure(a, &moved).is_some());
    let tries = (6400 / cost_of_a_try(method, a, b)).max(100);
    let center = in_the_open(a, b, tries, fails_at).or_else(|| near_contact(a, b).take(tries).find(fails_at))?;
    placed_at(b, center)
}

/// The failing point of a grid with the most failing neighbours, so that the failure is plain to see.
fn in_the_open(a: &Body, b: &Body, tries: usize, fails_at: impl Fn(&DVec2) -> bool) -> Option<DVec2> {
    let ([low, high], side) = (bounds_of_doubt(a, b), tries.isqrt() | 1);
    let center =
        |cell: usize| low + (high - low) * (dvec2((cell % side) as f64, (cell / side) as f64) + 0.5) / side as f64;
    let failing: Vec<bool> = (0..side * side).map(|cell| fails_at(&center(cell))).collect();
    let near = |at: usize| at.saturating_sub(4)..(at + 5).min(side);
    let neighbours = |cell: usize| {
        near(cell / side)
            .map(|row| near(cell % side).filter(|column| failing[row * side + column]).count())
            .sum::<usize>()
    };
    let distance = |cell: usize| center(cell).distance(center_of(b));
    let candidates = (0..side * side).filter(|&cell| failing[cell]).map(|cell| (neighbours(cell), cell));
    candidates.max_by(|p, q| p.0.cmp(&q.0).then(distance(q.1).total_cmp(&distance(p.1)))).map(|(_, cell)| center(cell))
}

/// Centres within a few steps of rounding of a touch, where the float methods go wrong. Those are for
/// convex polygons only.
fn near_contact(a: &Body, b: &Body) -> impl Iterator<Item = DVec2> {
    const GOLDEN: f64 = 0.618_033_988_749_895;
    let region = a
        .as_convex()
        .zip(b.as_convex())
        .map_or_else(Vec::new, |(of_a, of_b)| collision_region(of_a, of_b, center_of(b)));
    let (largest, edges) = (largest_coordinate(&region), sides(&region).collect::<Vec<_>>());
    let offsets = [f32::EPSILON.into(), f64::EPSILON]
        .into_iter()
        .flat_map(|epsilon| [0.25, -0.25, 0.0].map(|steps| steps * epsilon));
    (0..).map_while(move |turn: usize| edges.get(turn % edges.len().max(1)).map(|&edge| (turn, edge))).flat_map(
        move |(turn, edge)| {
            let point = edge.start + edge.vector() * (0.5 + turn as f64 * GOLDEN).fract();
            offsets.clone().map(move |offset| point + edge.outward() * offset * largest)
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Shape;

    #[test]
    fn every_flawed_method_has_a_failure_and_no_exact_one() {
        let a = Body::from(Shape::rectangle(dvec2(-70.0, -35.0), dvec2(260.0, 50.0), 15.0).unwrap());
        let b = Body::from(Shape::rectangle(dvec2(95.0, 40.0), dvec2(200.0, 40.0), -55.0).unwrap());
        for method in crate::methods::methods_for(&crate::scene::Scene::new(a.clone(), b.clone())) {
            let failure = find_failure(method, &a, &b).map(|moved| method.failure(&a, &moved).expect("a real failure"));
            assert_eq!(failure.is_none(), matches!(method.key(), "sat" | "vertex_and_edge"), "{method:?}");
        }
    }
}
