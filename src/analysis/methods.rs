//! The collision tests that people write, to be held against the exact one.

use super::textbook;
use crate::{Interval, Location, Shape, locate};
use glam::DVec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    Sat,
    VertexProjection,
    VertexInside,
    VertexAndEdge,
    BoundingBox,
    SatF32,
    SatF64,
}

/// How a method's answer differs from the exact one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Miss,
    FalseAlarm,
}

impl Mistake {
    pub fn of(answer: bool, truth: bool) -> Option<Self> {
        (answer != truth).then_some(if truth { Self::Miss } else { Self::FalseAlarm })
    }
}

impl Method {
    pub const ALL: [Self; 7] = [
        Self::Sat,
        Self::VertexProjection,
        Self::VertexInside,
        Self::VertexAndEdge,
        Self::BoundingBox,
        Self::SatF32,
        Self::SatF64,
    ];

    /// Its name in JSON, and the stem of its catalogue entries.
    pub fn key(self) -> &'static str {
        match self {
            Self::Sat => "sat",
            Self::VertexProjection => "vertex_projection",
            Self::VertexInside => "vertex_inside",
            Self::VertexAndEdge => "vertex_and_edge",
            Self::BoundingBox => "bounding_box",
            Self::SatF32 => "sat_f32",
            Self::SatF64 => "sat_f64",
        }
    }

    /// `None` where the method does not apply to these shapes.
    pub fn says_meet(self, a: &Shape, b: &Shape) -> Option<bool> {
        let some_corner_within = || {
            [(a, b), (b, a)]
                .iter()
                .any(|(own, other)| own.corners().iter().any(|&corner| locate(corner, other) != Location::Outside))
        };
        Some(match self {
            Self::Sat => crate::relation(a, b).meets(),
            Self::VertexProjection => crate::vertex_projection(a, b)?.meets(),
            Self::VertexInside => some_corner_within(),
            Self::VertexAndEdge => some_corner_within() || !crate::crossings(a, b).is_empty(),
            Self::BoundingBox => [DVec2::X, DVec2::Y]
                .into_iter()
                .all(|axis| Interval::of(a.corners(), axis).separation(Interval::of(b.corners(), axis)) <= 0.0),
            Self::SatF32 => textbook::in_f32::widest_gap(a, b) <= 0.0,
            Self::SatF64 => textbook::in_f64::widest_gap(a, b) <= 0.0,
        })
    }

    pub fn mistake(self, a: &Shape, b: &Shape) -> Option<Mistake> {
        Mistake::of(self.says_meet(a, b)?, crate::relation(a, b).meets())
    }
}
