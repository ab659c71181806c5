//! The moves of B at which two bodies overlap, as convex *obstacles*: the Minkowski difference of each pair of
//! pieces. There may be tens of thousands, so each is built only when a move comes near it.

use super::Body;
use super::concave::{Concave, Seam};
use super::sliding::sliding_curves;
use crate::collision::Shape;
use crate::collision::box_tree::BoxTree;
use crate::geometry::Aabb;
use crate::geometry::curve::Curve;
use crate::geometry::edge::sides;
use glam::DVec2;
use std::f64::consts::TAU;

/// So many of the obstacles that were last in the way are tried before any other is looked for.
const RECENT: usize = 24;
/// A margin round a move is given up on after so many obstacles that hold the move, but not all of the margin.
const NEAR_MISSES: usize = 16;
/// Sorting its sides pays off only for an obstacle with more than this.
const MANY_SIDES: usize = 64;

pub(super) struct Obstacle {
    bounds: Aabb,
    outline: Vec<Curve>,
}

impl Obstacle {
    fn holds(&mut self, point: DVec2, slack: f64) -> bool {
        if !(point.cmpgt(self.bounds.min) & point.cmplt(self.bounds.max)).all() {
            return false;
        }
        let Some(index) = self.outline.iter().position(|curve| curve.excludes(point, slack)) else { return true };
        // Sides that often exclude a point drift to the front, where they are found sooner.
        if self.outline.len() > MANY_SIDES {
            self.outline.swap(index, index / 4);
        }
        false
    }

    /// The first place after `from` at which a curve crosses this outline on its way to `to`, or else `to`.
    pub fn exit(&self, curve: &Curve, from: f64, to: f64, overhang: f64) -> f64 {
        let mut exit = to;
        for side in &self.outline {
            for place in curve.crossings(side) {
                let is_sooner = from.min(exit) < place && place < from.max(exit);
                if is_sooner && (-overhang..=side.length() + overhang).contains(&side.place_of(curve.at(place))) {
                    exit = place;
                }
            }
        }
        exit
    }
}

pub(super) struct Obstacles {
    parts: [Vec<Vec<DVec2>>; 2],
    trees: [BoxTree; 2],
    radius: f64,
    /// A move counts as outside an obstacle if it is inside by at most this length. Without it, rounding
    /// would close a slot that fits exactly.
    slack: f64,
    /// A disc about the origin that the others cover between them.
    disc: Option<Obstacle>,
    built: Vec<Obstacle>,
    /// For each pair of parts, one more than its index in `built`, or zero.
    numbers: Vec<u32>,
    /// Indices in `built`. Those that are often in the way drift to the front.
    recent: Vec<usize>,
    /// How many obstacles have been tried, as a measure of the work done.
    pub tried: usize,
}

impl Obstacles {
    pub fn new(a: &Body, b: &Body, slack: f64) -> Self {
        let parts = [convex_parts(a, b), convex_parts(b, a)];
        Self {
            trees: parts.each_ref().map(|parts| BoxTree::new(parts.iter().map(|part| Aabb::of(part)))),
            radius: a.radii(b).sum(),
            slack,
            disc: None,
            built: Vec::new(),
            numbers: vec![0; parts[0].len() * parts[1].len()],
            recent: Vec::new(),
            tried: 0,
            parts,
        }
    }

    /// Makes one obstacle of all the moves that are shorter than a length. None of them is free.
    pub fn block_within(&mut self, length: f64) {
        let bounds = Aabb { min: DVec2::splat(-length), max: DVec2::splat(length) };
        self.disc = Some(Obstacle { bounds, outline: vec![Curve::arc(DVec2::ZERO, length, DVec2::X, TAU)] });
    }

    /// Whether one obstacle that is at hand holds some moves, and all within a margin of them.
    pub fn cover(&mut self, points: &[DVec2], margin: f64) -> bool {
        let margin = margin + self.slack;
        let covers = |obstacle: &mut Obstacle| points.iter().all(|&point| obstacle.holds(point, margin));
        self.disc.as_mut().is_some_and(covers) || self.find_recent(covers).is_some()
    }

    /// One that holds a move, or `None` if the move is free.
    pub fn at(&mut self, point: DVec2) -> Option<&Obstacle> {
        let slack = self.slack;
        let holds = |obstacle: &mut Obstacle| obstacle.holds(point, slack);
        if self.disc.as_mut().is_some_and(holds) {
            return self.disc.as_ref();
        }
        let index = self.find_recent(holds).or_else(|| self.find_any(point, slack))?;
        Some(&self.built[index])
    }

    /// Whether an obstacle holds a move and all within a margin of it. It may miss one that does.
    pub fn cover_around(&mut self, point: DVec2, margin: f64) -> bool {
        self.cover(&[point], margin) || self.find_any(point, margin + self.slack).is_some()
    }

    fn find_recent(&mut self, mut wanted: impl FnMut(&mut Obstacle) -> bool) -> Option<usize> {
        let place = self.recent.iter().position(|&index| wanted(&mut self.built[index]));
        self.tried += place.map_or(self.recent.len(), |place| place + 1);
        self.recent.swap(place?, place? / 4);
        Some(self.recent[place? / 4])
    }

    fn find_any(&mut self, point: DVec2, margin: f64) -> Option<usize> {
        let (reach, mut near_misses) = (self.radius + self.slack, 0);
        let moved = |bounds: Aabb, by: DVec2| Aabb { min: bounds.min + by - reach, max: bounds.max + by + reach };
        let ([parts_a, parts_b], [tree_a, tree_b]) = (&self.parts, &self.trees);
        for of_a in tree_a.meeting(moved(tree_b.bounds(), point)) {
            self.tried += 1;
            for of_b in tree_b.meeting(moved(tree_a.item(of_a), -point)) {
                let number = &mut self.numbers[of_a * parts_b.len() + of_b];
                if *number == 0 {
                    let (a, b) = (&parts_a[of_a], &parts_b[of_b]);
                    let outline = sliding_curves(a, b, self.radius);
                    self.built.push(Obstacle { bounds: difference_bounds(a, b, self.radius), outline });
                    self.tried += 4 * a.len() * b.len();
                    *number = self.built.len() as u32;
                }
                let index = *number as usize - 1;
                self.tried += 2;
                if self.built[index].holds(point, margin) {
                    self.recent.truncate(RECENT - 1);
                    self.recent.insert(self.recent.len() / 4, index);
                    return Some(index);
                }
                near_misses += usize::from(margin > self.slack && self.built[index].holds(point, self.slack));
                if near_misses == NEAR_MISSES {
                    return None;
                }
            }
        }
        None
    }
}

fn convex_parts(own: &Body, other: &Body) -> Vec<Vec<DVec2>> {
    let mut parts: Vec<Vec<DVec2>> = own.pieces().iter().map(|piece| piece.hull().to_vec()).collect();
    // A segment or a hairline could slide along a seam without entering either piece.
    if let (Body::Concave(concave), Some(_)) = (own, other.core()) {
        parts.extend(concave.seams.iter().filter_map(|seam| seam_cover(concave, seam)));
    }
    parts
}

/// A kite that has the seam as a diagonal, and lies within the two pieces beside it.
fn seam_cover(concave: &Concave, seam: &Seam) -> Option<Vec<DVec2>> {
    let middle = seam.edge.start.midpoint(seam.edge.end);
    let tip = |piece: usize, direction: DVec2| {
        let ahead = sides(concave.pieces[piece].hull()).filter(|side| side.outward().dot(direction) > 0.0);
        let rooms = ahead.map(|side| side.outward().dot(side.start - middle) / side.outward().dot(direction));
        Some(middle + direction * (rooms.reduce(f64::min)?.max(0.0) / 2.0))
    };
    let ([left, right], to_right) = (seam.pieces, seam.edge.outward());
    let kite = Shape::hull_of(&[seam.edge.start, tip(right, to_right)?, seam.edge.end, tip(left, -to_right)?]).ok()?;
    (kite.hull().len() > 2).then(|| kite.hull().to_vec())
}

pub(super) fn difference_bounds(a: &[DVec2], b: &[DVec2], radius: f64) -> Aabb {
    let (a, b) = (Aabb::of(a), Aabb::of(b));
    Aabb { min: a.min - b.max - radius, max: a.max - b.min + radius }
}
