//! Where a point lies against a body, and whether one body contains another.

use super::{Body, Concave};
use crate::collision::error::flush_to_zero;
use crate::collision::hull::deciding_edges;
use crate::collision::vertex_hits::is_within_reach;
use crate::collision::{Location, Relation, Shape, locate};
use crate::geometry::Aabb;
use crate::geometry::clearance::Radii;
use crate::geometry::edge::{Edge, edges, previous_index, turn_at};
use glam::DVec2;

impl Body {
    /// Where a point lies against the body, exactly. A seam between two pieces is inside, and a
    /// point that is not finite is outside.
    ///
    /// ```
    /// use satscope::{Body, Location, glam::dvec2};
    /// let ball = Body::circle(dvec2(0.0, 0.0), 5.0)?;
    /// assert_eq!(ball.locate(dvec2(3.0, 4.0)), Location::Boundary);
    /// assert_eq!(ball.locate(dvec2(5.0, 1e-99)), Location::Outside);
    /// # Ok::<(), satscope::InputError>(())
    /// ```
    pub fn locate(&self, point: DVec2) -> Location {
        if !is_within_reach(point) {
            return Location::Outside;
        }
        let point = flush_to_zero(point);
        match self {
            Self::Convex(shape) => locate(point, shape),
            Self::Round(round) => locate_in_grown(point, round.core(), Radii(round.radius(), 0.0)),
            Self::Concave(concave) => locate_in_outline(point, concave),
        }
    }

    /// Whether all of `inner` lies within this body, exactly. The boundary counts as within.
    ///
    /// ```
    /// use satscope::{Body, glam::dvec2};
    /// let capsule = Body::capsule(dvec2(0.0, -4.0), dvec2(0.0, 4.0), 1.0)?;
    /// assert!(capsule.contains(&Body::circle(dvec2(0.0, 2.0), 1.0)?));
    /// assert!(!capsule.contains(&Body::circle(dvec2(1e-99, 2.0), 1.0)?));
    /// # Ok::<(), satscope::InputError>(())
    /// ```
    pub fn contains(&self, inner: &Self) -> bool {
        let corners = inner.outline();
        if let Some(core) = self.core() {
            return corners.iter().all(|&corner| holds_disc(core, self.radius(), corner, inner.radius()));
        }
        // A label and its copy are common, and would be the slowest pair: every edge touches.
        if corners == self.outline() {
            return true;
        }
        if corners.iter().any(|&corner| self.locate(corner) == Location::Outside) {
            return false;
        }
        if inner.is_collapsed() {
            return edges(corners).all(|way| !leaves_outline(way, self.outline()));
        }
        // If this outline never enters the inner body, that is either all inside it or all outside.
        let enters =
            |edge: Edge| Self::from(Shape::around(&[edge.start, edge.end])).relation(inner) == Relation::Overlapping;
        !edges(self.outline()).any(enters) && self.relation(inner) == Relation::Overlapping
    }
}

/// The sum of the radii is above zero.
fn locate_in_grown(point: DVec2, core: &Shape, radii: Radii) -> Location {
    if locate(point, core) != Location::Outside {
        return Location::Inside;
    }
    // On a large core, most points are too far outside one of these edges to need all the others.
    let is_far = |edge: &Edge| edge.side(point) < 0.0 && radii.clearance_of_line(*edge, [point, -edge.start]) > 0.0;
    if core.hull().len() > 8 && deciding_edges(core.hull(), point).iter().any(is_far) {
        return Location::Outside;
    }
    let clearance = least_clearance(point, core, radii);
    if clearance < 0.0 {
        Location::Inside
    } else if clearance > 0.0 {
        Location::Outside
    } else {
        Location::Boundary
    }
}

fn least_clearance(point: DVec2, core: &Shape, radii: Radii) -> f64 {
    edges(core.hull()).map(|edge| radii.clearance(edge, point)).fold(f64::INFINITY, f64::min)
}

/// Whether a core grown by `radius` contains a disc. Taking the smaller radius off both changes nothing.
fn holds_disc(core: &Shape, radius: f64, center: DVec2, disc_radius: f64) -> bool {
    if radius > disc_radius {
        return locate_in_grown(center, core, Radii(radius, -disc_radius)) != Location::Outside;
    }
    locate(center, core) != Location::Outside
        && (radius == disc_radius || least_clearance(center, core, Radii(disc_radius, -radius)) >= 0.0)
}

/// By the number of edges that a ray towards +x crosses: an odd number from inside.
fn locate_in_outline(point: DVec2, concave: &Concave) -> Location {
    let (tree, ray) = (&concave.edge_tree, Aabb { min: point, max: point.with_x(f64::MAX) });
    if point.x < tree.bounds().min.x {
        return Location::Outside;
    }
    let mut is_inside = false;
    for edge in tree.meeting(ray).map(|index| Edge::of(&concave.corners, index)) {
        if edge.holds(point) {
            return Location::Boundary;
        }
        let (starts_above, ends_above) = (edge.start.y > point.y, edge.end.y > point.y);
        if starts_above != ends_above && (edge.side(point) > 0.0) == ends_above {
            is_inside = !is_inside;
        }
    }
    if is_inside { Location::Inside } else { Location::Outside }
}

/// Whether a segment from a point within an outline steps outside it: through an edge, from a start on an
/// edge, or at a corner.
fn leaves_outline(way: Edge, outline: &[DVec2]) -> bool {
    edges(outline).enumerate().any(|(index, edge)| {
        let ends_outside = |edge: Edge| edge.side(way.end) < 0.0;
        if way.holds(edge.start) {
            let [before, after] = [Edge::of(outline, previous_index(outline, index)), edge].map(ends_outside);
            if turn_at(outline, index) < 0.0 { before && after } else { before || after }
        } else {
            way.crosses(edge) || (way.start != edge.end && edge.holds(way.start) && ends_outside(edge))
        }
    })
}
