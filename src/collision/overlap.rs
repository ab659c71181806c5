//! The region that two shapes share.

use super::edge::{Edge, edges, opposite};
use super::hull::{area, ends};
use super::vertex_hits::corners_within;
use super::{Relation, Shape, crossings, relation};
use glam::DVec2;

/// What two shapes have in common.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Overlap {
    /// None where they are apart. Where they touch, the contact point or the two ends of the contact
    /// segment, exactly. Otherwise the shared polygon, counter-clockwise, to within rounding.
    pub points: Vec<DVec2>,
    /// The polygon's area. A sliver thinner than rounding may measure zero.
    pub area: f64,
    /// Intersection over union, from 0 to 1. It is 0 where the union has no area.
    pub iou: f64,
}

/// The shared polygon, segment or point, with its area and IoU.
///
/// ```
/// use satscope::{Shape, glam::dvec2, overlap};
/// let square = |x| Shape::rectangle(dvec2(x, 0.0), dvec2(3.0, 3.0), 0.0);
/// assert_eq!(overlap(&square(0.0)?, &square(1.0)?).iou, 0.5);
/// assert_eq!(overlap(&square(0.0)?, &square(3.0)?).points, [dvec2(1.5, -1.5), dvec2(1.5, 1.5)]);
/// # Ok::<(), satscope::InputError>(())
/// ```
#[inline]
pub fn overlap(a: &Shape, b: &Shape) -> Overlap {
    match relation(a, b) {
        Relation::Apart => Overlap::default(),
        Relation::Overlapping if a.hull().len() > 2 && b.hull().len() > 2 => shared_polygon(a, b),
        _ => Overlap { points: shared_segment(a, b), ..Overlap::default() },
    }
}

/// Where what is shared has no area, its ends are corners or crossings.
fn shared_segment(a: &Shape, b: &Shape) -> Vec<DVec2> {
    let mut points = crossings(a, b);
    points.extend(corners_within(a, b));
    let mut segment = ends(&points).to_vec();
    segment.dedup();
    segment
}

fn shared_polygon(a: &Shape, b: &Shape) -> Overlap {
    let (area_a, area_b) = (a.area(), b.area());
    // Clipping the smaller shape means that a contained one is copied, not recomputed.
    let (smaller, larger) = if area_a <= area_b { (a, b) } else { (b, a) };
    let mut points = clip(smaller.hull(), larger.hull());
    if points.is_empty() {
        points = shared_segment(a, b);
    }
    let area = area(&points).min(area_a.min(area_b));
    Overlap { points, area, iou: area / (area_a.max(area_b) + (area_a.min(area_b) - area)) }
}

/// Sutherland-Hodgman. A sliver thinner than rounding can come out empty.
fn clip(subject: &[DVec2], window: &[DVec2]) -> Vec<DVec2> {
    let room = subject.len() + window.len();
    let (mut points, mut kept) = (Vec::with_capacity(room), Vec::with_capacity(room));
    points.extend_from_slice(subject);
    for line in edges(window) {
        keep_inner_side(&points, |point| line.side(point), &mut kept);
        std::mem::swap(&mut points, &mut kept);
    }
    points.dedup();
    if points.len() > 1 && points.first() == points.last() {
        points.pop();
    }
    points
}

/// Fills `kept` with the part of a convex outline where `side` is not negative.
#[inline]
fn keep_inner_side(outline: &[DVec2], side: impl Fn(DVec2) -> f64, kept: &mut Vec<DVec2>) {
    kept.clear();
    let Some(mut at_start) = outline.first().map(|&first| side(first)) else { return };
    for edge in edges(outline) {
        let at_end = side(edge.end);
        if at_start >= 0.0 {
            kept.push(edge.start);
        }
        if opposite(at_start, at_end) {
            kept.push(Edge::cut(edge, at_start, at_end));
        }
        at_start = at_end;
    }
}
