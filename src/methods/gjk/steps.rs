//! GJK one support point at a time.

use super::run::{Ending, Run, Simplex};
use crate::Owner;
use crate::analysis::Analysis;
use crate::diagram::{Layer, Step};
use crate::methods::{StepText, Walkthrough};
use crate::scene::Scene;
use crate::wording::number::{pair, signed};
use crate::wording::{Message, msg};

pub struct RoundByRound;

/// The stages of a round, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Aim,
    Support,
    Compare,
    Add,
}

const STAGES: [Stage; 4] = [Stage::Aim, Stage::Support, Stage::Compare, Stage::Add];

/// The round and the stage of a step, counted from 0.
pub fn place_of(nth: usize) -> (usize, Stage) {
    (nth / STAGES.len(), STAGES[nth % STAGES.len()])
}

/// A run that falls short ends before its last point is added.
pub fn step_count(run: &Run) -> usize {
    run.rounds.len() * STAGES.len() - usize::from(run.ending == Ending::Short)
}

pub fn point_name(round: usize) -> String {
    format!("p{}", round + 1)
}

impl Walkthrough for RoundByRound {
    fn title(&self) -> Message {
        msg!("gjk-step-through")
    }

    fn pseudocode(&self, _: &Analysis) -> Message {
        msg!("gjk-pseudocode")
    }

    fn obstacle(&self, analysis: &Analysis) -> Option<Message> {
        analysis.pieces.as_ref().map(|_| msg!("gjk-not-for-concave"))
    }

    fn steps(&self, analysis: &Analysis) -> Vec<Step> {
        let run = Run::of(analysis.convex(Owner::A), analysis.convex(Owner::B));
        let count = if self.obstacle(analysis).is_some() { 1 } else { step_count(&run) };
        (0..count).map(Step::Own).collect()
    }

    fn describe(&self, step: Step, scene: &Scene, analysis: &Analysis) -> Option<StepText> {
        let Step::Own(nth) = step else { return None };
        if let Some(obstacle) = self.obstacle(analysis) {
            return Some(StepText { line: 0, calculation: vec![obstacle] });
        }
        let (run, (index, stage)) = (Run::of(&scene.a, &scene.b), place_of(nth));
        let (round, name) = (run.rounds.get(index)?, point_name(index));
        let direction = pair(round.direction.normalize(), 2);
        let ending = (index + 1 == run.rounds.len()).then_some(run.ending);
        let (line, sentence) = match (stage, round.simplex, ending) {
            (Stage::Aim, Simplex::Empty, _) => (0, msg!("gjk-step-start")),
            (Stage::Aim, Simplex::Point(only), _) => {
                (4, msg!("gjk-step-aim-point", point = point_name(only), direction = direction))
            }
            (Stage::Aim, Simplex::Edge(start, end), _) => {
                let (start, end) = (point_name(start.min(end)), point_name(start.max(end)));
                (4, msg!("gjk-step-aim-edge", start = start, end = end, direction = direction))
            }
            (Stage::Support, ..) => (1, msg!("gjk-step-support", point = name, value = pair(round.support(), 3))),
            (Stage::Compare, _, ending) => {
                let id = if ending == Some(Ending::Short) { "gjk-step-short" } else { "gjk-step-past" };
                (2, msg!(id, point = name, reach = signed(round.reach())))
            }
            (Stage::Add, _, Some(Ending::Holds)) => (3, msg!("gjk-step-holds", point = name)),
            (Stage::Add, _, Some(_)) => (3, msg!("gjk-step-stalled")),
            (Stage::Add, simplex, None) => (3, msg!("gjk-step-add", point = name, count = simplex.members().len() + 1)),
        };
        Some(StepText { line, calculation: vec![sentence] })
    }

    fn calculation_lines(&self) -> usize {
        2
    }

    fn layer(&self) -> Option<&dyn Layer> {
        Some(self)
    }
}
