//! Tasks that the geometry itself checks.

use super::Experiment;
use crate::analysis::{Analysis, project_pair};
use crate::geometry::direction;
use crate::methods::{Failure, Method};
use crate::scene::Scene;
use crate::{Location, Owner, Relation};
use serde::Deserialize;

/// The state of the learner's picture.
pub struct Attempt<'a> {
    pub scene: &'a Scene,
    pub analysis: &'a Analysis,
    pub free_axis: f64,
    /// The index of the axis in focus.
    pub axis: usize,
    pub is_at_last_step: bool,
    pub experiment: Option<&'a Experiment>,
}

/// A corner of B against an edge of A.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Cross {
    pub corner: usize,
    pub edge: usize,
}

/// Axes are counted Ax, Ay, Bx, By from 0.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    All(Vec<Goal>),
    CornerHighest(usize),
    ShadowOfAUnder(f64),
    GapOnFreeAxis,
    /// To within this many degrees.
    FreeAxisOnNormal(f64),
    OnlyGapOn(usize),
    FirstGapOn(usize),
    SteppedToTheEnd,
    MissedBy(&'static Method),
    CrossAboveZero(Cross),
    CornersOfBInside(usize),
    PushAgainst(usize),
    WithinRounding,
    Overlapping,
    /// The task that the lesson's experiment sets.
    Experiment,
}

impl Goal {
    pub fn is_met_by(&self, attempt: &Attempt) -> bool {
        let Attempt { scene, analysis, .. } = attempt;
        let mut gaps = (0..analysis.axes.len()).filter(|&axis| analysis.axes[axis].separation > 0.0);
        match *self {
            Self::All(ref goals) => goals.iter().all(|goal| goal.is_met_by(attempt)),
            Self::CornerHighest(index) => {
                let corners = scene.b.corners();
                corners.get(index).is_some_and(|top| corners.iter().all(|corner| corner.y <= top.y))
            }
            Self::ShadowOfAUnder(length) => project_pair(scene, attempt.free_axis).a.length() < length,
            Self::GapOnFreeAxis => project_pair(scene, attempt.free_axis).separation > 0.0,
            Self::FreeAxisOnNormal(degrees) => {
                let free = direction(attempt.free_axis);
                analysis.axes.iter().any(|axis| axis.direction.perp_dot(free).abs() <= degrees.to_radians().sin())
            }
            Self::OnlyGapOn(axis) => gaps.eq([axis]),
            Self::FirstGapOn(axis) => gaps.next() == Some(axis),
            Self::SteppedToTheEnd => attempt.is_at_last_step,
            Self::MissedBy(method) => method.failure(&scene.a, &scene.b) == Some(Failure::Miss),
            Self::CrossAboveZero(Cross { corner, edge }) => analysis
                .vertex(Owner::B, corner)
                .and_then(|hit| hit.crosses.get(edge))
                .is_some_and(|&cross| cross > 0.0),
            Self::CornersOfBInside(count) => {
                analysis.hits().filter(|hit| hit.owner == Owner::B && hit.location == Location::Inside).count() == count
            }
            Self::PushAgainst(axis) => {
                analysis.deciding_axis == axis && analysis.signed_depth().is_some_and(|depth| depth < 0.0)
            }
            Self::WithinRounding => analysis.within_rounding,
            Self::Overlapping => analysis.relation == Relation::Overlapping,
            Self::Experiment => attempt.experiment.is_some_and(|experiment| experiment.is_solved_by(attempt)),
        }
    }
}
