//! Whether a pair is so near to touching that rounding could have decided its verdict.

use super::{Gap, Push, Shape, gap, push};
use crate::geometry::largest_coordinate;

/// A length of this many machine epsilons, times the largest coordinate, is "within rounding".
pub(super) const ROUNDING_STEPS: f64 = 8.0;

/// Whether the distance and the depth are both at most 8 machine epsilons times the pair's largest
/// coordinate. The verdict is exact even then, but a program that rounds differently may disagree.
///
/// ```
/// use satscope::{Relation, Shape, glam::dvec2, relation, within_rounding};
/// let square = |x| Shape::rectangle(dvec2(x, 0.0), dvec2(1.0, 1.0), 0.0);
/// let (a, b) = (square(0.0)?, square(1.0_f64.next_up())?);
/// assert_eq!(relation(&a, &b), Relation::Apart);
/// assert!(within_rounding(&a, &b) && !within_rounding(&a, &square(1.000001)?));
/// # Ok::<(), satscope::InputError>(())
/// ```
pub fn within_rounding(a: &Shape, b: &Shape) -> bool {
    margin(gap(a, b), push(a, b)) <= a.rounding_against(b, f64::EPSILON)
}

/// How far the pair is from touching, either way.
fn margin(gap: Option<Gap>, push: Option<Push>) -> f64 {
    gap.map(|gap| gap.distance).or(push.map(|push| push.depth)).unwrap_or(0.0)
}

impl Shape {
    /// The length below which a gap or a depth against `other` is rounding, in a float type with this `epsilon`.
    pub(crate) fn rounding_against(&self, other: &Self, epsilon: f64) -> f64 {
        ROUNDING_STEPS * epsilon * largest_coordinate(self.corners()).max(largest_coordinate(other.corners()))
    }
}
