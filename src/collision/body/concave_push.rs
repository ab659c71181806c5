//! The push where a body is concave.
//!
//! Think of each move of B as a point. The moves that leave two pieces overlapping are the inside of
//! their Minkowski difference, a convex *obstacle*, and the push is the nearest point outside all
//! obstacles. It leaves the bodies touching, so it lies on a curve along which a corner of one slides
//! on the outline of the other. The search starts on each such curve where it is nearest, and walks
//! along it out of one obstacle after another.
//!
//! Where the curves are many, it first rules out square cells of moves that one obstacle covers, from the
//! origin outwards. The walks then start at the nearest cell that is left, and skip all that is nearer.

use super::Body;
use super::obstacles::{Obstacles, difference_bounds};
use super::push::piece_pushes;
use super::sliding::sliding_curves;
use crate::collision::Push;
use crate::geometry::curve::Curve;
use crate::geometry::{Aabb, without_negative_zero};
use glam::DVec2;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The most that the walk itself rounds a move by, as a share of the pair's size.
const WALK_ROUNDING: f64 = 32.0 * f64::EPSILON;
/// A crossing this share of the pair's size past the end of an obstacle's curve is still stopped at.
/// A needless stop costs only time, but a missed one would skip free moves.
const OVERHANG: f64 = 1e-6;
/// With fewer curves than this, cells cost more than they save.
const MANY_CURVES: usize = 1024;

/// For two bodies that overlap. It can be run a part at a time.
pub(crate) struct PushSearch {
    obstacles: Obstacles,
    slack: f64,
    overhang: f64,
    cells: Vec<Aabb>,
    /// The indices of the cells that are not ruled out, each after the bits of its distance, which sort as it does.
    open_cells: BinaryHeap<Reverse<(u64, usize)>>,
    /// Those that are yet to be walked. Once the cells are done with, the most promising is last.
    curves: Vec<Curve>,
    shortest: Option<Push>,
}

impl PushSearch {
    pub(super) fn new(a: &Body, b: &Body) -> Self {
        let radius = a.radii(b).sum();
        let all = difference_bounds(a.outline(), b.outline(), radius);
        let size = all.min.abs().max(all.max.abs()).max_element();
        // The corners were rounded before the search began, by more the farther they are from the origin.
        let slack = (WALK_ROUNDING * size).max(a.rounding_against(b, f64::EPSILON));
        Self {
            obstacles: Obstacles::new(a, b, slack),
            slack,
            overhang: OVERHANG * size + slack,
            cells: vec![all],
            open_cells: BinaryHeap::from([Reverse((0, 0))]),
            curves: sliding_curves(a.outline(), b.outline(), radius),
            shortest: None,
        }
    }

    /// Goes on until it has the push, or has tried about so many more obstacles. The bodies are those it began with.
    pub(super) fn advance(&mut self, a: &Body, b: &Body, budget: usize) -> Option<Push> {
        let limit = self.obstacles.tried.saturating_add(budget);
        while self.obstacles.tried < limit {
            if let Some(Reverse((_, index))) = self.open_cells.pop() {
                self.try_cell(self.cells[index]);
            } else if let Some(curve) = self.curves.pop() {
                self.try_curve(&curve);
            } else {
                let found = self.shortest.expect("the outermost curve ends outside every obstacle");
                // An overlap may be too shallow for the search to see.
                let deepest_piece = || piece_pushes(a, b).max_by(|p, q| p.depth.total_cmp(&q.depth));
                return if found.depth > self.slack { Some(found) } else { deepest_piece().or(Some(found)) };
            }
        }
        None
    }

    /// Rules out the nearest cell, or quarters it, or ends the search of cells there.
    fn try_cell(&mut self, cell: Aabb) {
        let nearest = |cell: Aabb| DVec2::ZERO.clamp(cell.min, cell.max);
        let (middle, reach) = (cell.min.midpoint(cell.max), cell.min.distance(cell.max) / 2.0);
        let has_enough = self.curves.len() < MANY_CURVES || self.cells.len() > self.curves.len() / 2;
        if has_enough || reach < 10.0 * self.overhang {
            self.start_walks_at(nearest(cell));
        } else if !self.obstacles.cover_around(middle, reach) {
            for corner in [cell.min, cell.max, cell.min.with_y(cell.max.y), cell.max.with_y(cell.min.y)] {
                let quarter = Aabb::of(&[corner, middle]);
                self.open_cells.push(Reverse((nearest(quarter).length().to_bits(), self.cells.len())));
                self.cells.push(quarter);
            }
        }
    }

    /// No move that is shorter than `promising` is free.
    fn start_walks_at(&mut self, promising: DVec2) {
        self.open_cells.clear();
        if promising != DVec2::ZERO {
            self.obstacles.block_within(promising.length());
        }
        self.curves.sort_by_cached_key(|curve| curve.at(nearest_place(curve, promising)).distance(promising).to_bits());
        self.curves.reverse();
    }

    fn try_curve(&mut self, curve: &Curve) {
        let (nearest, length) = (nearest_place(curve, DVec2::ZERO), curve.length());
        if !self.is_shorter(curve.at(nearest).length()) {
            return;
        }
        let (start, end) = (curve.at(0.0), curve.at(length));
        if self.obstacles.cover(&[start, end], curve.at(length / 2.0).distance(start.midpoint(end))) {
            return;
        }
        self.walk(curve, nearest, 0.0);
        self.walk(curve, nearest, length);
        if let Curve::Arc { .. } = curve {
            // An arc can come nearer again towards its far end.
            self.walk(curve, 0.0, length);
            self.walk(curve, length, 0.0);
        }
    }

    fn is_shorter(&self, depth: f64) -> bool {
        self.shortest.is_none_or(|shortest| depth < shortest.depth)
    }

    /// Records the first free move from one place on a curve to another, if it is the shortest yet.
    fn walk(&mut self, curve: &Curve, mut place: f64, to: f64) {
        let slack = self.slack;
        loop {
            let point = curve.at(place);
            let depth = point.length();
            if !self.is_shorter(depth) {
                return;
            }
            let Some(obstacle) = self.obstacles.at(point) else {
                let direction = without_negative_zero(if depth > slack { point / depth } else { curve.outward(place) });
                self.shortest = Some(Push { depth: depth.max(f64::MIN_POSITIVE), direction });
                return;
            };
            if place == to {
                return;
            }
            place = obstacle.exit(curve, place, to, self.overhang);
        }
    }
}

fn nearest_place(curve: &Curve, point: DVec2) -> f64 {
    curve.place_of(point).clamp(0.0, curve.length())
}
