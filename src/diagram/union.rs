//! The boundary of several convex regions together, holes included.
//!
//! A general polygon union would close a slit of no width. Here a slit stays, since it is a way out for a
//! peg that fits its slot exactly.

use super::clip::HalfPlane;
use crate::geometry::Aabb;
use crate::geometry::edge::{Edge, edges};
use glam::DVec2;

/// A line is hidden where it is more than this many pixels inside a region.
const DEPTH: f64 = 1e-6;

struct Cover {
    index: usize,
    bounds: Aabb,
    sides: Vec<HalfPlane>,
}

impl Cover {
    /// `None` for a region that has no inside.
    fn of(index: usize, region: &[DVec2]) -> Option<Self> {
        let bounds = Some(Aabb::of(region)).filter(|bounds| !bounds.is_empty())?;
        let middle = region.iter().sum::<DVec2>() / region.len() as f64;
        let side = |edge: Edge| {
            let normal = -edge.outward() * edge.vector().perp_dot(middle - edge.start).signum();
            HalfPlane { normal, offset: -normal.dot(edge.start) - DEPTH }
        };
        let sides: Vec<_> = edges(region).filter(|edge| edge.vector().length() > 1e-3).map(side).collect();
        (sides.len() > 2).then_some(Self { index, bounds, sides })
    }

    /// The part of an edge that is inside, as shares of its length.
    fn hides(&self, edge: Edge) -> Option<[f64; 2]> {
        let [mut low, mut high] = [0.0_f64, 1.0];
        for side in &self.sides {
            let (at_start, at_end) = (side.height(edge.start), side.height(edge.end));
            match (at_start > 0.0, at_end > 0.0) {
                (true, true) => {}
                (true, false) => high = high.min(at_start / (at_start - at_end)),
                (false, true) => low = low.max(at_start / (at_start - at_end)),
                (false, false) => return None,
            }
        }
        (low < high).then_some([low, high])
    }
}

/// Takes convex regions on the screen, and gives open paths.
pub(super) fn boundary(regions: &[Vec<DVec2>]) -> Vec<Vec<DVec2>> {
    let mut covers: Vec<_> =
        regions.iter().enumerate().filter_map(|(index, region)| Cover::of(index, region)).collect();
    let mut paths: Vec<Vec<DVec2>> = Vec::new();
    for (index, region) in regions.iter().enumerate() {
        for edge in edges(region) {
            for part in uncovered(edge, index, &mut covers) {
                let [from, to] = part.map(|share| edge.start.lerp(edge.end, share));
                match paths.last_mut().filter(|path| path[path.len() - 1].distance(from) < 1e-3) {
                    Some(path) => path.push(to),
                    None => paths.push(vec![from, to]),
                }
            }
        }
    }
    paths
}

/// The parts of an edge of the region `own` that no other hides.
fn uncovered(edge: Edge, own: usize, covers: &mut [Cover]) -> Vec<[f64; 2]> {
    let reach = Aabb::of_edge(edge);
    let mut parts = vec![[0.0_f64, 1.0]];
    for nth in 0..covers.len() {
        let cover = &covers[nth];
        if cover.index == own || !cover.bounds.overlaps(reach) {
            continue;
        }
        let Some([low, high]) = cover.hides(edge) else { continue };
        let outside = |&[from, to]: &[f64; 2]| [[from, to.min(low)], [from.max(high), to]];
        if parts.iter().any(|&[from, to]| from < high && low < to) {
            parts = parts.iter().flat_map(outside).filter(|[from, to]| from < to).collect();
            // What hid some of this edge is likely to hide the next, so it is tried first.
            covers[..=nth].rotate_right(1);
        }
        if parts.is_empty() {
            break;
        }
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::dvec2;

    fn length_around(boxes: &[[f64; 4]]) -> f64 {
        let region = |&[left, top, right, bottom]: &[f64; 4]| {
            Aabb { min: dvec2(left, top), max: dvec2(right, bottom) }.corners().to_vec()
        };
        let paths = boundary(&boxes.iter().map(region).collect::<Vec<_>>());
        paths.iter().flat_map(|path| path.windows(2)).map(|ends| ends[0].distance(ends[1])).sum::<f64>().round()
    }

    #[test]
    fn inner_lines_go_and_holes_and_slits_stay() {
        assert_eq!(length_around(&[[0.0, 10.0, 30.0, 20.0], [10.0, 0.0, 20.0, 30.0]]), 120.0);
        let frame = [[0.0, 1.0, 50.0, 10.0], [0.0, 40.0, 50.0, 49.0], [1.0, 0.0, 10.0, 50.0], [40.0, 0.0, 49.0, 50.0]];
        assert_eq!(length_around(&frame), 208.0 + 120.0);
        assert_eq!(length_around(&[[0.0, 0.0, 10.0, 10.0], [10.0, 0.0, 20.0, 10.0]]), 80.0);
    }
}
