//! Checks each step of a trace against the steps before it, and stops at the first wrong one.

use super::axes::{check_axis, missing_axis, wrong_interval};
use super::corners::{Distortion, distortion};
use super::precision::Precision;
use super::{Outline, Trace, TracedAxis};
use crate::geometry::edge::Edge;
use crate::scene::{Claims, Flaw, Grade, Quantity, Scene};
use crate::{Axis, Body, Interval, Owner};
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TraceStep {
    Corners,
    Axes,
    Intervals,
    Verdict,
    Push,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TraceCheck {
    /// The answer, with its trace.
    pub claims: Claims,
    /// The true outlines of A and B.
    pub right: [Outline; 2],
    /// How the program's differ from them.
    pub distortions: [Option<Distortion>; 2],
    pub axes: Vec<CheckedAxis>,
    /// In the order of [`TraceStep::ALL`].
    pub results: [StepResult; 5],
}

/// A traced axis beside the truth. The intervals are lengths along `unit`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CheckedAxis {
    pub traced: TracedAxis,
    /// Zero for an axis with no direction.
    pub unit: DVec2,
    /// It is an edge's normal, or runs from a corner to a circle's centre.
    pub is_candidate: bool,
    /// The true axis that it is, as an index into [`Body::axes`].
    pub same_as: Option<usize>,
    /// If it is no normal: an edge whose x and y it has, swapped or negated, as from a wrong formula.
    pub made_of: Option<(Owner, Edge)>,
    pub right: [Interval; 2],
    pub said: Option<[Interval; 2]>,
    /// What the program's numbers are, as multiples of lengths.
    pub scale: f64,
    pub is_off: [bool; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepResult {
    /// It is not in the trace, or comes after a wrong step.
    Unchecked,
    Right,
    /// It is not what the textbook does, but it does no harm on this pair.
    Doubtful(StepFault),
    Wrong(StepFault),
}

/// `axis` and `stray` are indices into the traced axes, and `needed` into the true ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepFault {
    Corners {
        owner: Owner,
        how: Distortion,
    },
    /// It has no length, or is not a number.
    NoDirection {
        axis: usize,
    },
    StrayAxis {
        stray: usize,
    },
    WrongNormal {
        needed: usize,
        owner: Owner,
        edge: Edge,
        stray: usize,
    },
    /// With no edge, it is the axis to a circle's centre.
    MissingAxis {
        needed: usize,
        owner: Owner,
        edge: Option<Edge>,
        direction: DVec2,
        shows_gap: bool,
        stray: Option<usize>,
    },
    Interval {
        axis: usize,
        owner: Owner,
        left_out: Option<DVec2>,
    },
    GapIgnored {
        axis: usize,
    },
    /// It says "apart", and this is the last axis that it tried.
    NoGap {
        axis: usize,
    },
    /// This axis has the least depth.
    Push {
        axis: usize,
    },
}

impl TraceStep {
    pub const ALL: [Self; 5] = [Self::Corners, Self::Axes, Self::Intervals, Self::Verdict, Self::Push];

    /// Its name in JSON.
    pub fn key(self) -> &'static str {
        ["corners", "axes", "intervals", "verdict", "push"][self as usize]
    }
}

impl CheckedAxis {
    /// The shortest push of B along it, by the program's own intervals.
    pub fn push(&self) -> DVec2 {
        let [a, b] = self.said.unwrap_or(self.right);
        let (forwards, backwards) = (a.max - b.min, b.max - a.min);
        self.unit * if forwards <= backwards { forwards } else { -backwards }
    }
}

impl StepFault {
    /// The traced axis that it is about.
    pub fn axis(self) -> Option<usize> {
        match self {
            Self::Corners { .. } => None,
            Self::MissingAxis { stray, .. } => stray,
            Self::StrayAxis { stray } | Self::WrongNormal { stray, .. } => Some(stray),
            Self::NoDirection { axis } | Self::Interval { axis, .. } | Self::GapIgnored { axis } => Some(axis),
            Self::NoGap { axis } | Self::Push { axis } => Some(axis),
        }
    }

    /// Equal for faults that are described in the same words.
    pub fn kind(self) -> impl Copy + Eq + std::hash::Hash + use<> {
        let how = if let Self::Corners { how, .. } = self { Some(std::mem::discriminant(&how)) } else { None };
        (std::mem::discriminant(&self), how)
    }
}

impl Scene {
    pub fn check_trace(&self, share: f64) -> Option<TraceCheck> {
        let claims = self.expect.as_ref()?.claims();
        claims.trace.as_ref()?;
        TraceCheck::of(&claims, [&self.a, &self.b], self.grade(share)?)
    }
}

impl TraceCheck {
    /// `None` with no trace. `grade` is the answer's: no verdict, push or choice of axes is blamed for a right one.
    pub fn of(claims: &Claims, bodies: [&Body; 2], grade: Grade) -> Option<Self> {
        let trace = claims.trace.as_ref()?;
        let (precision, right) = (Precision::of(trace, bodies), bodies.map(Outline::of_body));
        let distortions = [0, 1].map(|nth| distortion(trace.outlines[nth].as_ref()?, &right[nth], precision.corner));
        let traced = trace.axes.iter().filter(|_| trace.axes.len() <= Trace::MAX_AXES);
        // A concave body has axes only piece by piece.
        let are_convex = bodies.iter().all(|body| body.core().is_some());
        let true_axes = if are_convex { bodies[0].axes(bodies[1]) } else { Vec::new() };
        let axes = traced.map(|&axis| check_axis(axis, bodies, &true_axes, &precision)).collect();
        let mut check = Self { claims: claims.clone(), right, distortions, axes, results: [StepResult::Unchecked; 5] };

        let flaw = if let Grade::Wrong(flaw) = grade { Some(flaw) } else { None };
        let of_intervals = match wrong_interval(&check.axes, bodies, &precision) {
            Some(fault) => StepResult::Wrong(fault),
            None if check.axes.iter().any(|axis| axis.said.is_some()) => StepResult::Right,
            None => StepResult::Unchecked,
        };
        let of_axes = match (check.of_axes(flaw, bodies, &true_axes, &precision), of_intervals) {
            // A wrong interval may have ended its loop before it came to that axis.
            (StepResult::Wrong(StepFault::MissingAxis { stray: None, .. }), StepResult::Wrong(_)) => {
                StepResult::Unchecked
            }
            (result, _) => result,
        };
        let results =
            [check.of_corners(of_axes), of_axes, of_intervals, check.of_verdict(flaw), check.of_push(flaw, &precision)];
        let checked = results.iter().position(|result| matches!(result, StepResult::Wrong(_))).map_or(5, |at| at + 1);
        check.results[..checked].copy_from_slice(&results[..checked]);
        Some(check)
    }

    pub fn outline(&self, owner: Owner) -> Option<&Outline> {
        self.claims.trace.as_ref()?.outlines[owner.pick(0, 1)].as_ref()
    }

    pub fn result(&self, step: TraceStep) -> StepResult {
        self.results[step as usize]
    }

    pub fn first_wrong(&self) -> Option<(TraceStep, StepFault)> {
        let fault = |step| if let StepResult::Wrong(fault) = self.result(step) { Some((step, fault)) } else { None };
        TraceStep::ALL.into_iter().find_map(fault)
    }

    /// The true axis that the first wrong step is about, as an index into [`Body::axes`].
    pub fn axis_at_fault(&self) -> Option<usize> {
        match self.first_wrong()?.1 {
            StepFault::WrongNormal { needed, .. } | StepFault::MissingAxis { needed, .. } => Some(needed),
            fault => self.axes[fault.axis()?].same_as,
        }
    }

    /// The order of the corners matters only to the axes, which a program may take from the angle instead.
    fn of_corners(&self, of_axes: StepResult) -> StepResult {
        let faults = Owner::BOTH.into_iter().zip(self.distortions).filter_map(|(owner, how)| Some((owner, how?)));
        match faults.min_by_key(|&(_, how)| how == Distortion::OutOfOrder) {
            Some((owner, how @ Distortion::OutOfOrder)) if of_axes == StepResult::Right => {
                StepResult::Doubtful(StepFault::Corners { owner, how })
            }
            Some((owner, how)) => StepResult::Wrong(StepFault::Corners { owner, how }),
            None if Owner::BOTH.iter().all(|&owner| self.outline(owner).is_some()) => StepResult::Right,
            None => StepResult::Unchecked,
        }
    }

    fn of_axes(&self, flaw: Option<Flaw>, bodies: [&Body; 2], true_axes: &[Axis], precision: &Precision) -> StepResult {
        if self.axes.is_empty() {
            return StepResult::Unchecked;
        }
        // No choice of directions makes a gap where there is none.
        let needs_the_best = flaw.is_some_and(|flaw| flaw == Flaw::FalseAlarm || is_of_push(flaw));
        let missing = needs_the_best.then(|| missing_axis(&self.axes, bodies, true_axes, precision)).flatten();
        let pointless = self.axes.iter().position(|axis| axis.unit == DVec2::ZERO);
        match (pointless, missing, self.axes.iter().position(|axis| !axis.is_candidate)) {
            (Some(axis), _, _) if missing.is_some() || matches!(flaw, Some(Flaw::Miss | Flaw::NotANumber)) => {
                StepResult::Wrong(StepFault::NoDirection { axis })
            }
            (_, Some(fault), _) => StepResult::Wrong(fault),
            (Some(axis), None, _) => StepResult::Doubtful(StepFault::NoDirection { axis }),
            (None, None, Some(stray)) => StepResult::Doubtful(StepFault::StrayAxis { stray }),
            (None, None, None) => StepResult::Right,
        }
    }

    /// The axis whose own intervals are farthest apart, if every axis has them.
    fn widest(&self) -> Option<(usize, f64)> {
        let with_direction = self.axes.iter().enumerate().filter(|(_, axis)| axis.unit != DVec2::ZERO);
        let gaps = with_direction.map(|(index, axis)| axis.said.map(|[a, b]| (index, a.separation(b))));
        gaps.collect::<Option<Vec<_>>>()?.into_iter().rev().max_by(|p, q| p.1.total_cmp(&q.1))
    }

    fn of_verdict(&self, flaw: Option<Flaw>) -> StepResult {
        match (flaw, self.widest()) {
            (Some(Flaw::FalseAlarm), Some((axis, gap))) if gap > 0.0 => {
                StepResult::Wrong(StepFault::GapIgnored { axis })
            }
            (Some(Flaw::Miss), Some((_, gap))) if gap < 0.0 => {
                StepResult::Wrong(StepFault::NoGap { axis: self.axes.len() - 1 })
            }
            (Some(Flaw::FalseAlarm | Flaw::Miss | Flaw::Relation), _) => StepResult::Unchecked,
            _ if self.claims.meets().is_none() => StepResult::Unchecked,
            _ => StepResult::Right,
        }
    }

    fn of_push(&self, flaw: Option<Flaw>, precision: &Precision) -> StepResult {
        let has_push = self.claims.meant_push().is_some() || self.claims.meant(Quantity::Depth).is_some();
        match (flaw, self.widest()) {
            (Some(flaw), Some((axis, gap))) if is_of_push(flaw) && has_push && gap <= 0.0 => {
                // Of axes that tie, the one that the program took.
                let ties = |&nth: &usize| self.axes[nth].push().length() <= precision.corner - gap;
                let nearness = |nth: usize| self.axes[nth].unit.dot(self.claims.push.unwrap_or_default()).abs();
                let nearer = |best, nth| if nearness(nth) > nearness(best) { nth } else { best };
                StepResult::Wrong(StepFault::Push { axis: (0..self.axes.len()).filter(ties).fold(axis, nearer) })
            }
            (None, _) if has_push => StepResult::Right,
            _ => StepResult::Unchecked,
        }
    }
}

fn is_of_push(flaw: Flaw) -> bool {
    use Flaw::{Measure, NotANumber, PushReversed, PushTooLong, PushTooShort};
    matches!(flaw, NotANumber | PushReversed | PushTooShort | PushTooLong | Measure(Quantity::Depth))
}
