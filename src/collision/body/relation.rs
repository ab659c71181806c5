//! The verdict for two bodies, and whether rounding could have decided it.

use super::Body;
use super::concave::Concave;
use super::piece_pairs::near_pieces;
use super::push::piece_pushes;
use super::separation::Separation;
use crate::collision::box_distance::grown_verdict;
use crate::collision::hull::{ends, lexicographic};
use crate::collision::rounding::ROUNDING_STEPS;
use crate::collision::{Relation, Shape, relation};
use crate::geometry::clearance::Radii;
use crate::geometry::largest_coordinate;
use glam::DVec2;

impl Body {
    /// The exact relation.
    ///
    /// Round bodies touch where their cores are exactly the sum of the radii apart. A concave body
    /// overlaps another where one has a point strictly inside the other, and touches it where they
    /// share only boundary. So a peg that fills a slot touches, and a point on a seam overlaps.
    ///
    /// ```
    /// use satscope::{Body, Relation, glam::dvec2};
    /// let ball = Body::circle(dvec2(0.0, 0.0), 2.0)?;
    /// let other = |radius| Body::circle(dvec2(3.0, 4.0), radius);
    /// assert_eq!(ball.relation(&other(3.0)?), Relation::Touching);
    /// assert_eq!(ball.relation(&other(3.0_f64.next_down())?), Relation::Apart);
    /// assert_eq!(ball.relation(&other(3.0_f64.next_up())?), Relation::Overlapping);
    /// # Ok::<(), satscope::InputError>(())
    /// ```
    #[inline]
    pub fn relation(&self, other: &Self) -> Relation {
        match (self.core(), other.core()) {
            (Some(a), Some(b)) => grown_relation(a, b, self.radii(other)),
            _ => self.relation_by_pieces(other),
        }
    }

    #[inline(never)]
    fn relation_by_pieces(&self, other: &Self) -> Relation {
        let radii = self.radii(other);
        let mut verdict = Relation::Apart;
        for (a, b) in near_pieces(self, other) {
            match grown_relation(a, b, radii) {
                Relation::Apart => {}
                Relation::Touching => verdict = Relation::Touching,
                Relation::Overlapping => return Relation::Overlapping,
            }
        }
        let is_on_seam = |own: &Self, other: &Self| matches!(own, Self::Concave(concave) if other.is_collapsed() && lies_on_a_seam(concave, other.outline()));
        if verdict.meets() && (is_on_seam(self, other) || is_on_seam(other, self)) {
            Relation::Overlapping
        } else {
            verdict
        }
    }

    /// Whether the distance and the depth are both at most 8 machine epsilons times the pair's
    /// largest coordinate or radius. With [too many corners](super::TooManyPieces) for a push, the
    /// depth is that of the deepest two pieces.
    ///
    /// ```
    /// use satscope::{Body, glam::dvec2};
    /// let (a, b) = (Body::circle(dvec2(0.0, 0.0), 0.1)?, Body::circle(dvec2(0.3, 0.0), 0.2)?);
    /// assert!(a.within_rounding(&b) && !a.within_rounding(&a));
    /// # Ok::<(), satscope::InputError>(())
    /// ```
    pub fn within_rounding(&self, other: &Self) -> bool {
        let rounding = self.rounding_against(other, f64::EPSILON);
        if let Some(gap) = self.gap(other) {
            return gap.distance <= rounding;
        }
        // The whole push is at least as long as any piece's, and far slower to find.
        piece_pushes(self, other).all(|push| push.depth <= rounding)
            && self.push(other).ok().flatten().is_none_or(|push| push.depth <= rounding)
    }

    /// The length below which a gap or a depth against `other` is rounding, in a float type with this `epsilon`.
    pub(crate) fn rounding_against(&self, other: &Self, epsilon: f64) -> f64 {
        let largest = |body: &Self| largest_coordinate(body.corners()).max(body.radius());
        ROUNDING_STEPS * epsilon * largest(self).max(largest(other))
    }
}

#[inline(always)]
fn grown_relation(a: &Shape, b: &Shape, radii: Radii) -> Relation {
    if radii.sum() == 0.0 {
        return relation(a, b);
    }
    grown_verdict(a.frame(), b.frame(), radii.sum()).unwrap_or_else(|| exact_grown_relation(a, b, radii))
}

#[inline(never)]
fn exact_grown_relation(a: &Shape, b: &Shape, radii: Radii) -> Relation {
    if relation(a, b).meets() {
        Relation::Overlapping
    } else {
        Relation::of_depth(-Separation::of(a, b, radii).distance)
    }
}

/// Whether a point or a segment lies along a seam and shares more than an end of it. That is the one
/// way to be strictly inside the outline while only touching its pieces.
fn lies_on_a_seam(concave: &Concave, points: &[DVec2]) -> bool {
    let [first, last] = ends(points);
    concave.seams.iter().any(|seam| {
        let [seam_first, seam_last] = ends(&[seam.edge.start, seam.edge.end]);
        points.iter().all(|&point| seam.edge.side(point) == 0.0)
            && lexicographic(&first, &seam_last).is_lt()
            && lexicographic(&seam_first, &last).is_lt()
    })
}
