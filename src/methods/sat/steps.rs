//! The test one axis at a time, up to the first gap.

use crate::analysis::{Analysis, edge_ends, relation_word};
use crate::diagram::{AxisStage, Step};
use crate::methods::{StepText, Walkthrough};
use crate::scene::Scene;
use crate::wording::{Message, msg};

pub struct AxisByAxis;

impl Walkthrough for AxisByAxis {
    fn title(&self) -> Message {
        msg!("command-step-axes")
    }

    fn pseudocode(&self) -> Message {
        msg!("pseudocode-axes")
    }

    fn steps(&self, analysis: &Analysis) -> Vec<Step> {
        let mut steps = Vec::new();
        for (axis, found) in analysis.axes.iter().enumerate() {
            let stages = [AxisStage::PickEdge, AxisStage::Normal]
                .into_iter()
                .chain((0..analysis.vertices.len()).map(AxisStage::Project))
                .chain([AxisStage::Intervals, AxisStage::Compare]);
            steps.extend(stages.map(|stage| Step::Axis { axis, stage }));
            if found.separation > 0.0 {
                steps.push(Step::Axis { axis, stage: AxisStage::Exit });
                return steps;
            }
        }
        steps.push(Step::NoGap);
        steps
    }

    fn describe(&self, step: Step, scene: &Scene, analysis: &Analysis) -> Option<StepText> {
        let (line, sentence) = match step {
            Step::Axis { axis, stage } => describe_stage(axis, stage, scene, analysis),
            Step::NoGap => (5, msg!("step-no-gap", relation = relation_word(analysis.relation))),
            Step::Corners(_) => return None,
        };
        Some(StepText { line, calculation: vec![sentence] })
    }

    fn calculation_lines(&self) -> usize {
        2
    }
}

fn describe_stage(axis: usize, stage: AxisStage, scene: &Scene, analysis: &Analysis) -> (usize, Message) {
    let [direction, intervals, separation] = analysis.axis_calculation(axis);
    match stage {
        AxisStage::PickEdge => {
            let [start, end] = edge_ends(scene, analysis.axes[axis].owner, analysis.axes[axis].edge);
            (0, msg!("step-pick-edge", start = start, end = end))
        }
        AxisStage::Normal => (1, msg!("step-normal", axis = direction)),
        AxisStage::Project(vertex) => (2, analysis.projection_calculation(vertex, axis)),
        AxisStage::Intervals => (3, intervals),
        AxisStage::Compare => (4, separation),
        AxisStage::Exit => (4, msg!("step-exit", axis = analysis.axis_name(axis))),
    }
}
