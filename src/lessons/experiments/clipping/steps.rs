//! Clipping one cut at a time.

use super::Clipping;
use crate::Owner;
use crate::analysis::{Analysis, letter, point_name};
use crate::diagram::{Layer, Step};
use crate::geometry::edge::Edge;
use crate::methods::{StepText, Walkthrough};
use crate::scene::Scene;
use crate::wording::number::{pair, short, signed};
use crate::wording::{Message, msg};

pub struct CutByCut;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Normal,
    Reference,
    Incident,
    /// At the reference edge's start, 0, or at its end, 1.
    Cut(usize),
    Keep,
}

impl Stage {
    const ALL: [Self; 6] = [Self::Normal, Self::Reference, Self::Incident, Self::Cut(0), Self::Cut(1), Self::Keep];

    pub fn of(step: Step) -> Option<Self> {
        let Step::Own(nth) = step else { return None };
        Self::ALL.get(nth).copied()
    }
}

impl Walkthrough for CutByCut {
    fn title(&self) -> Message {
        msg!("lesson-contacts-title")
    }

    fn pseudocode(&self, _: &Analysis) -> Message {
        msg!("clipping-pseudocode")
    }

    /// They are the same while the shapes are apart, so that a drag does not lose the place.
    fn steps(&self, _: &Analysis) -> Vec<Step> {
        (0..Stage::ALL.len()).map(Step::Own).collect()
    }

    fn describe(&self, step: Step, scene: &Scene, analysis: &Analysis) -> Option<StepText> {
        let stage = Stage::of(step)?;
        let line = match stage {
            Stage::Normal => 0,
            Stage::Reference => 1,
            Stage::Incident => 2,
            Stage::Cut(_) => 3,
            Stage::Keep => 4,
        };
        let sentence = Clipping::of(analysis).map_or_else(|why| why, |clipping| sentence(&clipping, stage, scene));
        Some(StepText { line, calculation: vec![sentence] })
    }

    fn calculation_lines(&self) -> usize {
        2
    }

    fn layer(&self) -> Option<&dyn Layer> {
        Some(self)
    }
}

fn sentence(clipping: &Clipping, stage: Stage, scene: &Scene) -> Message {
    let Clipping { owner, reference, incident, .. } = *clipping;
    let name = |owner: Owner, edge: Edge| [edge.start, edge.end].map(|end| point_name(scene, owner, end)).join("→");
    match stage {
        Stage::Normal => msg!("clipping-step-normal", n = pair(clipping.normal, 2)),
        Stage::Reference => msg!("clipping-step-reference", edge = name(owner, reference), shape = letter(owner)),
        Stage::Incident => {
            let id = if clipping.is_steeper_edge { "clipping-step-steeper" } else { "clipping-step-incident" };
            msg!(id, edge = name(owner.other(), incident[0]), shape = letter(owner.other()))
        }
        Stage::Cut(side) => {
            let corner = point_name(scene, owner, [reference.start, reference.end][side]);
            match incident[side].vector().length() - incident[side + 1].vector().length() {
                0.0 => msg!("clipping-step-no-cut", corner = corner),
                length => msg!("clipping-step-cut", corner = corner, length = short(length)),
            }
        }
        Stage::Keep => {
            let [first, second] = clipping.ends().map(|end| signed(clipping.depth(end)));
            msg!("clipping-step-keep", first = first, second = second, count = clipping.contacts().len())
        }
    }
}
