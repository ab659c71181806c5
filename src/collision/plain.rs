//! The separating-axis test as a textbook gives it. Start reading here.
//!
//! Two convex shapes are apart exactly when their shadows on some axis have a gap between them,
//! and only the normals of their edges need to be tried as axes.
//!
//! This version rounds at every step, so it can be wrong for shapes that nearly touch, and it needs
//! both shapes to have area. `relation.rs` is the same test without those two faults.

use num_traits::Float;

/// Whether two convex polygons, given by their corners in order, touch or overlap.
pub fn plain_meets<F: Float>(a: &[[F; 2]], b: &[[F; 2]]) -> bool {
    let axes = [edge_normals(a), edge_normals(b)].concat();
    widest_gap(a, b, &axes) <= F::zero()
}

/// A vector at right angles to each edge. Its length does not change whether there is a gap.
fn edge_normals<F: Float>(corners: &[[F; 2]]) -> Vec<[F; 2]> {
    let next_corners = corners.iter().cycle().skip(1);
    corners.iter().zip(next_corners).map(|(&[x0, y0], &[x1, y1])| [y0 - y1, x1 - x0]).collect()
}

/// The widest gap between the two shadows on any of the axes: above zero if one separates them.
/// Where the axes are unit vectors and the shapes overlap, it is minus the depth.
pub fn widest_gap<F: Float>(a: &[[F; 2]], b: &[[F; 2]], axes: &[[F; 2]]) -> F {
    let mut widest = F::neg_infinity();
    for &axis in axes {
        let (a_min, a_max) = shadow(a, axis);
        let (b_min, b_max) = shadow(b, axis);
        // B may lie after A on this axis, or before it.
        let gap = F::max(b_min - a_max, a_min - b_max);
        widest = widest.max(gap);
    }
    widest
}

/// The interval that a shape covers on an axis.
fn shadow<F: Float>(corners: &[[F; 2]], [axis_x, axis_y]: [F; 2]) -> (F, F) {
    let (mut min, mut max) = (F::infinity(), F::neg_infinity());
    for &[x, y] in corners {
        // The dot product says how far along the axis the corner is.
        let along = x * axis_x + y * axis_y;
        min = min.min(along);
        max = max.max(along);
    }
    (min, max)
}
