//! The core's results, laid out as the steps of the two algorithms.

use super::Analysis;
use crate::Location;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Algorithm {
    SeparatingAxes,
    CrossProducts,
}

/// Indices are into [`Analysis::axes`] and [`Analysis::vertices`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Axis {
        axis: usize,
        stage: Stage,
    },
    /// Every axis was tried.
    NoGap,
    PickVertex {
        vertex: usize,
    },
    Cross {
        vertex: usize,
        edge: usize,
    },
    Located {
        vertex: usize,
    },
    Crossings,
    Conclusion,
}

/// How far the work on one axis has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    PickEdge,
    Normal,
    /// This vertex, and those before it, are projected.
    Drop(usize),
    Intervals,
    Compare,
    /// The comparison found a gap.
    Exit,
}

impl Algorithm {
    /// Never empty.
    pub fn steps(self, analysis: &Analysis) -> Vec<Step> {
        match self {
            Self::SeparatingAxes => separating_axes(analysis),
            Self::CrossProducts => cross_products(analysis),
        }
    }
}

fn separating_axes(analysis: &Analysis) -> Vec<Step> {
    let mut steps = Vec::new();
    for (axis, found) in analysis.axes.iter().enumerate() {
        let drops = (0..analysis.vertices.len()).map(Stage::Drop);
        let stages =
            [Stage::PickEdge, Stage::Normal].into_iter().chain(drops).chain([Stage::Intervals, Stage::Compare]);
        steps.extend(stages.map(|stage| Step::Axis { axis, stage }));
        if found.separation > 0.0 {
            steps.push(Step::Axis { axis, stage: Stage::Exit });
            return steps;
        }
    }
    steps.push(Step::NoGap);
    steps
}

fn cross_products(analysis: &Analysis) -> Vec<Step> {
    let mut steps = Vec::new();
    for (vertex, hit) in analysis.vertices.iter().enumerate() {
        let first_negative =
            hit.crosses.iter().position(|&cross| cross < 0.0).filter(|_| hit.location == Location::Outside);
        steps.push(Step::PickVertex { vertex });
        steps.extend(
            (0..first_negative.map_or(hit.crosses.len(), |edge| edge + 1)).map(|edge| Step::Cross { vertex, edge }),
        );
        steps.push(Step::Located { vertex });
    }
    steps.extend([Step::Crossings, Step::Conclusion]);
    steps
}

impl Step {
    /// The line of its algorithm's pseudocode that this step is on, from 0.
    pub fn line(self) -> usize {
        match self {
            Self::Axis { stage: Stage::PickEdge, .. } | Self::PickVertex { .. } => 0,
            Self::Axis { stage: Stage::Normal, .. } | Self::Cross { .. } => 1,
            Self::Axis { stage: Stage::Drop(_), .. } | Self::Located { .. } => 2,
            Self::Axis { stage: Stage::Intervals, .. } | Self::Crossings => 3,
            Self::Axis { stage: Stage::Compare | Stage::Exit, .. } | Self::Conclusion => 4,
            Self::NoGap => 5,
        }
    }
}
