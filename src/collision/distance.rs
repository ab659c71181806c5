//! The distance between two shapes that are apart.

use super::calipers::{Support, supports};
use super::{Owner, Shape, relation};
use glam::DVec2;

/// The shortest way from one shape to the other.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gap {
    /// Always above zero, even where the two points round to the same numbers.
    pub distance: f64,
    /// The first shape's closest point.
    pub on_a: DVec2,
    /// The second shape's closest point.
    pub on_b: DVec2,
}

/// The distance and a pair of closest points, or `None` where the shapes meet.
///
/// Corner to corner, the distance is more than any axis's separation.
///
/// ```
/// use satscope::{Shape, gap, glam::dvec2};
/// let square = |x, y| Shape::rectangle(dvec2(x, y), dvec2(2.0, 2.0), 0.0);
/// assert_eq!(gap(&square(0.0, 0.0)?, &square(5.0, 6.0)?).map(|gap| gap.distance), Some(5.0));
/// # Ok::<(), satscope::InputError>(())
/// ```
pub fn gap(a: &Shape, b: &Shape) -> Option<Gap> {
    if relation(a, b).meets() {
        return None;
    }
    // Start from any two corners. That is the answer where both shapes are points, with no edges.
    let (on_a, on_b) = (a.hull()[0], b.hull()[0]);
    let mut shortest = Gap { distance: on_a.distance(on_b), on_a, on_b };
    for owner in Owner::BOTH {
        let (own, other) = owner.own_and_other(a.hull(), b.hull());
        // The closest point is on an edge that has no corner of the other shape on its inner side.
        for Support { edge, index, .. } in supports(own, other).filter(|at| at.edge.side(at.corner) <= 0.0) {
            // Where the shapes have parallel edges, the next or the previous corner may be the closest.
            for neighbour in [index, index + 1, index + other.len() - 1] {
                let corner = other[neighbour % other.len()];
                let (foot, distance) = edge.nearest(corner);
                if distance < shortest.distance {
                    let (on_a, on_b) = owner.own_and_other(foot, corner);
                    shortest = Gap { distance, on_a, on_b };
                }
            }
        }
    }
    Some(shortest)
}
