//! Sums of convex outlines, for drawing: where B's centre collides, and what B sweeps.

use crate::Shape;
use crate::geometry::edge::sides;
use crate::geometry::without_negative_zero;
use glam::DVec2;

/// The outline, counter-clockwise, of the places for a point of B at which two convex pieces meet. That
/// point is now at `center`.
pub fn collision_region(a: &Shape, b: &Shape, center: DVec2) -> Vec<DVec2> {
    sum(a.hull(), &b.hull().iter().map(|&corner| center - corner).collect::<Vec<_>>())
}

/// The outline of all that a shape covers along a motion.
pub fn swept_region(shape: &Shape, motion: DVec2) -> Vec<DVec2> {
    sum(shape.hull(), &[DVec2::ZERO, motion])
}

/// Walks both outlines at once, always along whichever edge has turned least.
fn sum(first: &[DVec2], second: &[DVec2]) -> Vec<DVec2> {
    let outlines = [first, second];
    let mut turns: Vec<(f64, usize, usize)> = Vec::new();
    for (which, outline) in outlines.into_iter().enumerate() {
        let angles = sides(outline).map(|edge| without_negative_zero(edge.vector()).to_angle());
        turns.extend(angles.enumerate().map(|(index, angle)| (angle, which, index)));
    }
    turns.sort_by(|p, q| p.0.total_cmp(&q.0));
    let mut at = [0, 1].map(|which| turns.iter().find(|turn| turn.1 == which).map_or(0, |turn| turn.2));
    let mut points = vec![first[at[0]] + second[at[1]]];
    for (_, which, index) in turns {
        at[which] = (index + 1) % outlines[which].len();
        points.push(first[at[0]] + second[at[1]]);
    }
    points.dedup();
    points.truncate((points.len() - 1).max(1));
    points
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Location, locate, relation};
    use glam::dvec2;

    #[test]
    fn the_centre_is_in_the_region_exactly_when_the_shapes_meet() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut point = || dvec2(random.f64(), random.f64()) * 200.0;
        for _ in 0..500 {
            let a = Shape::rectangle(point(), point(), point().x).unwrap();
            let b = Shape::hull_of(&[point(), point(), point(), point()]).unwrap();
            let center = point();
            let region = Shape::polygon(&collision_region(&a, &b, center)).unwrap();
            assert_eq!(locate(center, &region) != Location::Outside, relation(&a, &b).meets());
        }
    }
}
