//! The search for a position of B at which a method is wrong.

use super::{Defect, GradedAnswer, Subject};
use crate::Body;
use crate::analysis::{center_of, collision_region, placed_at};
use crate::geometry::edge::sides;
use crate::geometry::{Aabb, largest_coordinate};
use crate::scene::Kind;
use glam::{DVec2, dvec2};

/// A box of centres, outside which the shapes' bounding boxes are apart.
pub fn bounds_of_doubt(a: &Body, b: &Body) -> Aabb {
    let (of_a, of_b, center) = (a.bounds(), b.bounds(), center_of(b));
    let (min, max) = (of_a.min + (center - of_b.max), of_a.max + (center - of_b.min));
    Aabb { min, max }.grown(64.0 * f64::from(f32::EPSILON) * (largest_coordinate(&[min, max]) + of_b.size().length()))
}

/// The cost of moving B and then asking the method and the exact test, relative to that for two rectangles.
pub fn cost_of_a_try(method: Subject, a: &Body, b: &Body) -> usize {
    let moving = match b.kind() {
        Kind::Rectangle(_) | Kind::RoundedRectangle(_) => 0,
        Kind::Polygon | Kind::Circle | Kind::Capsule | Kind::RoundedPolygon => 2 + b.corners().len() / 4,
        // Moving it cuts it into pieces again.
        Kind::Concave => 8 + b.corners().len() * b.corners().len().min(128) / 8,
    };
    let exact_test = a.pieces().len().min(128) * b.pieces().len().min(128) / 8;
    (method.cost(a, b) + moving + exact_test).max(1)
}

/// B moved to where the method is wrong. A search can miss, so `None` proves nothing.
pub fn find_failure(method: Subject, a: &Body, b: &Body) -> Option<Body> {
    let search = FailureSearch::new(method, a, b);
    let answers: Vec<_> = search.places.iter().map(|moved| method.graded(a, moved)).collect();
    search.plainest(&answers).or_else(|| {
        let mut places = near_contact(a, b).take(search.places.len()).filter_map(|center| placed_at(b, center));
        places.find(|moved| method.graded(a, moved).defect.is_some())
    })
}

/// A square grid of positions of B. A method's answers for them may come in a later frame.
#[derive(Debug)]
pub struct FailureSearch {
    pub places: Vec<Body>,
    start: DVec2,
}

impl FailureSearch {
    pub fn new(method: Subject, a: &Body, b: &Body) -> Self {
        let Aabb { min, max } = bounds_of_doubt(a, b);
        let (widening, effort) = if method.can_fail_anywhere() { (1.5, 64_000) } else { (1.0, 6400) };
        let least = if b.has_many_corners() { 25 } else { 100 };
        let side = (effort / cost_of_a_try(method, a, b)).max(least).isqrt() | 1;
        let place = |cell: usize| {
            let share = (dvec2((cell % side) as f64, (cell / side) as f64) + 0.5) / side as f64 - 0.5;
            placed_at(b, min.midpoint(max) + (max - min) * share * widening).unwrap_or_else(|| b.clone())
        };
        Self { places: (0..side * side).map(place).collect(), start: center_of(b) }
    }

    /// The failing position with the most failing neighbours, so that the failure is easy to see. A wrong
    /// verdict comes before a wrong number.
    pub fn plainest(&self, answers: &[GradedAnswer]) -> Option<Body> {
        let is_wrong_verdict = |answer: &GradedAnswer| matches!(answer.defect, Some(Defect::Verdict(_)));
        let has_wrong_verdict = answers.iter().any(is_wrong_verdict);
        let fails = |cell: usize| {
            answers
                .get(cell)
                .is_some_and(|it| if has_wrong_verdict { is_wrong_verdict(it) } else { it.defect.is_some() })
        };
        let side = self.places.len().isqrt();
        let near = |at: usize| at.saturating_sub(4)..(at + 5).min(side);
        let neighbours = |cell: usize| {
            near(cell / side)
                .map(|row| near(cell % side).filter(|column| fails(row * side + column)).count())
                .sum::<usize>()
        };
        let distance = |cell: usize| center_of(&self.places[cell]).distance(self.start);
        let candidates = (0..side * side).filter(|&cell| fails(cell)).map(|cell| (neighbours(cell), cell));
        let (_, best) = candidates.max_by(|p, q| p.0.cmp(&q.0).then(distance(q.1).total_cmp(&distance(p.1))))?;
        Some(self.places[best].clone())
    }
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
            let failure = find_failure(Subject::Method(method), &a, &b)
                .map(|moved| method.failure(&a, &moved).expect("a real failure"));
            assert_eq!(failure.is_none(), matches!(method.key, "sat" | "vertex_and_edge"), "{method:?}");
        }
    }
}
