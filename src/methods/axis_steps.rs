//! The test one axis at a time, up to the first gap or the push.

use crate::Owner;
use crate::analysis::{Analysis, moves, point_name, relation_word, shorter_move};
use crate::diagram::{AxisStage, Step};
use crate::geometry::edge::Edge;
use crate::methods::{MAX_CORNERS, StepText, Walkthrough, has_too_many_corners};
use crate::scene::Scene;
use crate::wording::number::signed;
use crate::wording::{Message, msg};

pub struct AxisByAxis;

impl Walkthrough for AxisByAxis {
    fn title(&self) -> Message {
        msg!("command-step-axes")
    }

    fn pseudocode(&self, analysis: &Analysis) -> Message {
        match (analysis.has_round_body(), &analysis.pieces) {
            (false, None) => msg!("pseudocode-axes"),
            (false, Some(_)) => msg!("pseudocode-pieces"),
            (true, _) => msg!("pseudocode-round"),
        }
    }

    fn obstacle(&self, analysis: &Analysis) -> Option<Message> {
        has_too_many_corners(analysis.convex(Owner::A), analysis.convex(Owner::B))
            .then(|| msg!("step-too-many-corners", limit = MAX_CORNERS))
    }

    fn steps(&self, analysis: &Analysis) -> Vec<Step> {
        if self.obstacle(analysis).is_some() {
            return vec![Step::NoGap];
        }
        let mut steps = Vec::new();
        for (axis, found) in analysis.axes.iter().enumerate() {
            let stages = [AxisStage::PickEdge, AxisStage::Normal]
                .into_iter()
                .chain((0..analysis.projected_points().count()).map(AxisStage::Project))
                .chain([AxisStage::Intervals, AxisStage::Compare]);
            steps.extend(stages.map(|stage| Step::Axis { axis, stage }));
            if found.separation > 0.0 {
                steps.push(Step::Axis { axis, stage: AxisStage::Exit });
                return steps;
            }
            // One pair of pieces does not give a concave body's push.
            steps.extend(analysis.pieces.is_none().then_some(Step::Axis { axis, stage: AxisStage::Move }));
        }
        steps.push(Step::NoGap);
        steps
    }

    fn describe(&self, step: Step, scene: &Scene, analysis: &Analysis) -> Option<StepText> {
        let (line, calculation) = match step {
            Step::Axis { axis, stage } => describe_stage(axis, stage, scene, analysis)?,
            Step::NoGap if let Some(obstacle) = self.obstacle(analysis) => (0, vec![obstacle]),
            Step::NoGap if analysis.pieces.is_some() => {
                (5, vec![msg!("step-pieces-meet", relation = relation_word(analysis.relation))])
            }
            Step::NoGap => {
                let verdict = msg!("step-no-gap", relation = relation_word(analysis.relation));
                (6, std::iter::once(verdict).chain(analysis.push_calculation()).collect())
            }
            Step::Corners(_) | Step::Trace(_) | Step::Own(_) => return None,
        };
        Some(StepText { line, calculation })
    }

    fn calculation_lines(&self) -> usize {
        3
    }
}

fn describe_stage(index: usize, stage: AxisStage, scene: &Scene, analysis: &Analysis) -> Option<(usize, Vec<Message>)> {
    let (axis, name) = (&analysis.axes[index], analysis.axis_name(index));
    let [direction, intervals, separation] = analysis.axis_calculation(index);
    let mut of_radii = analysis.radius_calculation(index, scene);
    let of_corner_axis = axis.joins.map(|_| of_radii.remove(0));
    let (of_edge, of_normal) = analysis.normal_calculation(index, scene).map(|[edge, normal]| (edge, normal)).unzip();
    Some(match (stage, of_corner_axis) {
        (AxisStage::PickEdge, Some(_)) => (0, vec![msg!("step-no-edge")]),
        (AxisStage::PickEdge, None) => {
            let edge = Edge::of(analysis.convex(axis.owner).corners(), axis.edge);
            let [start, end] = [edge.start, edge.end].map(|corner| point_name(scene, axis.owner, corner));
            (0, std::iter::once(msg!("step-pick-edge", start = start, end = end)).chain(of_edge).collect())
        }
        (AxisStage::Normal, Some(through)) => (1, vec![through, direction]),
        (AxisStage::Normal, None) => (1, vec![msg!("step-normal", axis = of_normal.unwrap_or(direction))]),
        (AxisStage::Project(nth), _) => {
            let (owner, point) = analysis.projected_points().nth(nth)?;
            (2, vec![analysis.projection_calculation(point_name(scene, owner, point), point, index)])
        }
        (AxisStage::Intervals, _) => (3, [of_radii, vec![intervals]].concat()),
        (AxisStage::Compare, _) => (4, vec![separation]),
        (AxisStage::Move, _) => (5, describe_move(index, analysis)),
        (AxisStage::Exit, _) if analysis.pieces.is_some() => (4, vec![msg!("step-pieces-apart", axis = name)]),
        (AxisStage::Exit, _) => (4, vec![msg!("step-exit", axis = name)]),
    })
}

fn describe_move(index: usize, analysis: &Analysis) -> Vec<Message> {
    let axis = &analysis.axes[index];
    let [forwards, backwards] = moves(axis).map(signed);
    let is_shortest = analysis.axes[..index].iter().all(|earlier| earlier.separation < axis.separation);
    vec![
        msg!("step-moves", forwards = forwards, backwards = backwards),
        msg!(if is_shortest { "step-move-kept" } else { "step-move-dropped" }, m = signed(shorter_move(axis))),
    ]
}
