//! The test one corner at a time, and then the crossings.

use crate::Location;
use crate::analysis::{Analysis, corner_name, cross_calculation, letter, location_word};
use crate::diagram::{CornerStage, Step};
use crate::methods::{Answer, StepText, Walkthrough};
use crate::scene::Scene;
use crate::wording::{Message, msg};

pub struct CornerByCorner;

impl Walkthrough for CornerByCorner {
    fn title(&self) -> Message {
        msg!("command-step-crosses")
    }

    fn pseudocode(&self, _: &Analysis) -> Message {
        msg!("pseudocode-crosses")
    }

    fn obstacle(&self, analysis: &Analysis) -> Option<Message> {
        analysis.limit_of_signs()
    }

    fn steps(&self, analysis: &Analysis) -> Vec<Step> {
        if self.obstacle(analysis).is_some() {
            return vec![Step::Corners(CornerStage::Conclusion)];
        }
        let mut stages = Vec::new();
        for (vertex, hit) in analysis.vertices.iter().enumerate() {
            let first_negative =
                hit.crosses.iter().position(|&cross| cross < 0.0).filter(|_| hit.location == Location::Outside);
            let edges_tried = first_negative.map_or(hit.crosses.len(), |edge| edge + 1);
            stages.push(CornerStage::Pick { vertex });
            stages.extend((0..edges_tried).map(|edge| CornerStage::Cross { vertex, edge }));
            stages.push(CornerStage::Located { vertex });
        }
        stages.extend([CornerStage::Crossings, CornerStage::Conclusion]);
        stages.into_iter().map(Step::Corners).collect()
    }

    fn describe(&self, step: Step, scene: &Scene, analysis: &Analysis) -> Option<StepText> {
        let Step::Corners(stage) = step else { return None };
        let (vertices, crossings) = (&analysis.vertices, analysis.crossings.len());
        let name = |vertex: usize| corner_name(vertices[vertex].owner, vertices[vertex].index);
        let (line, calculation) = match stage {
            CornerStage::Pick { vertex } => {
                let other = letter(vertices[vertex].owner.other());
                (0, vec![msg!("step-pick-vertex", vertex = name(vertex), other = other)])
            }
            CornerStage::Cross { vertex, edge } => (1, cross_calculation(&vertices[vertex], edge, scene)),
            CornerStage::Located { vertex } => {
                let location = location_word(vertices[vertex].location);
                (2, vec![msg!("step-located", vertex = name(vertex), location = location)])
            }
            CornerStage::Crossings => (3, vec![msg!("step-crossings", count = crossings)]),
            CornerStage::Conclusion if let Some(obstacle) = self.obstacle(analysis) => (4, vec![obstacle]),
            CornerStage::Conclusion => {
                let hits = analysis.hits().count();
                let answer = Answer::from(hits + crossings > 0).word();
                (4, vec![msg!("step-conclusion", hits = hits, crossings = crossings, answer = answer)])
            }
        };
        Some(StepText { line, calculation })
    }

    fn calculation_lines(&self) -> usize {
        5
    }
}
