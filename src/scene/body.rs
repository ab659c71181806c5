//! The kinds of body that the application tells apart, and the ways in which it rebuilds one.

use crate::geometry::Aabb;
use crate::{Body, InputError, Interval, Location, Rectangle, Shape};
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Rectangle(Rectangle),
    /// Convex. It may be a segment or a point.
    Polygon,
    Concave,
    Circle,
    Capsule,
    RoundedRectangle(Rectangle),
    RoundedPolygon,
}

impl Kind {
    /// A rectangle's, rounded or not. A body with a pose is edited through it, and any other by its corners.
    pub fn pose(self) -> Option<Rectangle> {
        match self {
            Self::Rectangle(pose) | Self::RoundedRectangle(pose) => Some(pose),
            Self::Polygon | Self::Concave | Self::Circle | Self::Capsule | Self::RoundedPolygon => None,
        }
    }

    /// Whether each corner can be moved by itself.
    pub fn has_free_corners(self) -> bool {
        self.is_polygon() || self == Self::Capsule
    }

    /// Whether corners can be added and removed.
    pub fn is_polygon(self) -> bool {
        matches!(self, Self::Polygon | Self::Concave | Self::RoundedPolygon)
    }
}

impl Body {
    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Convex(shape) => shape.as_rectangle().map_or(Kind::Polygon, Kind::Rectangle),
            Self::Concave(_) => Kind::Concave,
            Self::Round(round) => match (round.core().as_rectangle(), round.core().corners().len()) {
                (Some(pose), _) => Kind::RoundedRectangle(pose),
                (None, 1) => Kind::Circle,
                (None, 2) => Kind::Capsule,
                (None, _) => Kind::RoundedPolygon,
            },
        }
    }

    /// Roughly how many times dearer than a rectangle it makes a query.
    pub(crate) fn cost(&self) -> usize {
        // Of many pieces, a query looks only at the few that are near the other body.
        self.corners().len().div_ceil(4) * self.pieces().len().min(16) * if self.radius() > 0.0 { 2 } else { 1 }
    }

    pub(crate) fn has_many_corners(&self) -> bool {
        self.corners().len() > Shape::MANY_CORNERS
    }

    /// `None` for a round or a concave body.
    pub(crate) fn as_convex(&self) -> Option<&Shape> {
        match self {
            Self::Convex(shape) => Some(shape),
            Self::Round(_) | Self::Concave(_) => None,
        }
    }

    /// What it covers along a unit vector.
    pub(crate) fn interval(&self, direction: DVec2) -> Interval {
        Interval::of(self.corners(), direction).grown(self.radius())
    }

    /// Inside it or on its outline. A circle's centre counts as its corner.
    pub(crate) fn holds_corner_of(&self, other: &Self) -> bool {
        other.corners().iter().any(|&corner| self.locate(corner) != Location::Outside)
    }

    /// The upright box around it.
    pub(crate) fn bounds(&self) -> Aabb {
        let [x, y] = [DVec2::X, DVec2::Y].map(|axis| self.interval(axis));
        Aabb { min: DVec2::new(x.min, y.min), max: DVec2::new(x.max, y.max) }
    }

    /// A rectangle with this body's radius.
    pub(crate) fn with_pose(&self, center: DVec2, size: DVec2, angle: f64) -> Result<Self, InputError> {
        Self::from(Shape::rectangle(center, size, angle)?).with_radius(self.radius())
    }

    /// Each corner moved. Rounding does not dent a convex body.
    pub(crate) fn with_corners_moved(&self, change: impl Fn(DVec2) -> DVec2) -> Result<Self, InputError> {
        let corners: Vec<_> = self.corners().iter().copied().map(change).collect();
        match self {
            Self::Convex(_) | Self::Round(_) => Self::from(Shape::hull_of(&corners)?).with_radius(self.radius()),
            Self::Concave(_) => Self::polygon(&corners),
        }
    }
}
