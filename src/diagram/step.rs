//! How far a walkthrough has come, in terms that the common layers can draw.

/// Indices are into the analysis's axes and vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Axis {
        axis: usize,
        stage: AxisStage,
    },
    /// Every axis was tried.
    NoGap,
    Corners(CornerStage),
    /// So many steps into a walkthrough that has a layer of its own.
    Own(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AxisStage {
    PickEdge,
    Normal,
    /// This vertex, and those before it, are projected.
    Project(usize),
    Intervals,
    Compare,
    /// The comparison found none, so the axis offers B a way out.
    Move,
    /// The comparison found a gap.
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CornerStage {
    Pick { vertex: usize },
    Cross { vertex: usize, edge: usize },
    Located { vertex: usize },
    Crossings,
    Conclusion,
}
