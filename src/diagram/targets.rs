//! What the pointer can be over.

use super::DisplayList;
use crate::Owner;
use crate::geometry::edge::{Edge, edges};
use glam::DVec2;

/// The axis, corner or row whose calculation is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Axis(usize),
    /// A corner, against an edge of the other shape. With no `edge`, `telling_edge` chooses one.
    Corner {
        owner: Owner,
        index: usize,
        edge: Option<usize>,
    },
    /// A row of a method's table of checks.
    Check(usize),
    /// Two of the shapes around the pair by their indices, or one of them twice.
    Others([usize; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Rotate(Owner),
    /// The handle on an edge: it resizes a rectangle, and gives a polygon a new corner.
    EdgeHandle(Owner, usize),
    Corner(Owner, usize),
    /// The handle on the curve of a round body.
    Radius(Owner),
    MotionTip,
    MotionScrub,
    FreeAxis,
    Body(Owner),
    /// One of the shapes around the pair. A click picks it, and a drag moves the body that it lies over.
    Other {
        index: usize,
        over: Option<Owner>,
    },
    Axis(usize),
    Check(usize),
}

impl Target {
    /// What hovering it, or clicking it, puts in focus.
    pub fn focus(self) -> Option<Focus> {
        match self {
            Self::Axis(index) => Some(Focus::Axis(index)),
            Self::Corner(owner, index) => Some(Focus::Corner { owner, index, edge: None }),
            Self::Check(index) => Some(Focus::Check(index)),
            Self::Other { index, .. } => Some(Focus::Others([index; 2])),
            _ => None,
        }
    }

    pub fn owner(self) -> Option<Owner> {
        match self {
            Self::Body(owner)
            | Self::Radius(owner)
            | Self::Rotate(owner)
            | Self::EdgeHandle(owner, _)
            | Self::Corner(owner, _) => Some(owner),
            Self::Other { over, .. } => over,
            _ => None,
        }
    }
}

/// A point, a segment or a convex outline on the screen, and all that is within `reach` of it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Region {
    pub target: Target,
    pub points: Vec<DVec2>,
    pub reach: f64,
}

impl Region {
    fn distance(&self, pointer: DVec2) -> f64 {
        let turns = || edges(&self.points).map(|edge| edge.vector().perp_dot(pointer - edge.start));
        let is_inside = (turns().all(|turn| turn >= 0.0) || turns().all(|turn| turn <= 0.0)) && self.area() > 1.0;
        let to_edge = |edge: Edge| edge.nearest(pointer).1;
        if is_inside { 0.0 } else { edges(&self.points).map(to_edge).fold(f64::INFINITY, f64::min) }
    }

    fn area(&self) -> f64 {
        edges(&self.points).map(|edge| (edge.start - self.points[0]).perp_dot(edge.vector())).sum::<f64>().abs() / 2.0
    }
}

impl DisplayList {
    /// The nearest handle, or else the smallest body, so that a shape inside another can be grabbed, or else
    /// the nearest line.
    pub fn target_at(&self, pointer: DVec2) -> Option<Target> {
        let regions = &self.regions;
        // A concave body has a region for each piece.
        let whole_area =
            |target| regions.iter().filter(|region| region.target == target).map(Region::area).sum::<f64>();
        let ranked = regions.iter().filter_map(|region| {
            let distance = Some(region.distance(pointer)).filter(|&distance| distance <= region.reach)?;
            let rank = match region.target {
                Target::Body(_) => (1, whole_area(region.target)),
                Target::Axis(_) | Target::Check(_) => (2, distance),
                _ => (0, distance),
            };
            Some((rank, region.target))
        });
        // Where two rank the same, the one drawn last is on top.
        ranked.rev().min_by(|(p, _), (q, _)| p.0.cmp(&q.0).then(p.1.total_cmp(&q.1))).map(|(_, target)| target)
    }

    /// The middle of a target, for tests that play the user.
    #[cfg(test)]
    pub fn place_of(&self, target: Target) -> Option<DVec2> {
        let points = &self.regions.iter().find(|region| region.target == target)?.points;
        Some(points.iter().sum::<DVec2>() / points.len() as f64)
    }
}
