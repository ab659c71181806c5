//! The distance between two shapes that are apart.

use super::edge::edges;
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
    let mut shortest: Option<Gap> = None;
    for owner in Owner::BOTH {
        let (own, other) = owner.own_and_other(a.hull(), b.hull());
        for edge in edges(own) {
            for &corner in other {
                let (foot, distance) = edge.nearest(corner);
                if shortest.is_none_or(|gap| distance < gap.distance) {
                    let (on_a, on_b) = owner.own_and_other(foot, corner);
                    shortest = Some(Gap { distance, on_a, on_b });
                }
            }
        }
    }
    shortest
}
