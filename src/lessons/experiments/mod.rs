//! What the later lessons add to the common picture: a drawing, live numbers and a task, in a file each.

mod bounce;
mod broad_phase;
mod clipping;
mod cuboid;
mod slide;

pub use bounce::Bounce;

use super::Attempt;
use crate::analysis::{center_of, collision_region};
use crate::diagram::Layer;
use crate::methods::gjk::{Gjk, Run};
use crate::methods::{Answer, Method, Walkthrough};
use crate::scene::Scene;
use crate::wording::{Message, msg};
use glam::DVec2;
use serde::Deserialize;

/// Takes the scene as it is and as an edit would have it, and gives what is allowed.
pub type Constraint = fn(&Scene, Scene) -> Scene;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Experiment {
    Slide,
    Clipping,
    Bounce(Bounce),
    /// A method that goes wrong somewhere. The task is to find where.
    Flawed(&'static dyn Method),
    BroadPhase,
    Gjk,
    Cuboid,
}

impl Experiment {
    pub fn layer(&self) -> Option<&dyn Layer> {
        match self {
            Self::Slide => Some(&slide::Velocities),
            Self::Bounce(bounce) => Some(bounce),
            Self::Flawed(method) => method.layer(),
            Self::BroadPhase => Some(&broad_phase::Boxes),
            Self::Cuboid => Some(&cuboid::Faces),
            Self::Clipping | Self::Gjk => None,
        }
    }

    pub fn walkthrough(&self) -> Option<&'static dyn Walkthrough> {
        match self {
            Self::Clipping => Some(&clipping::CutByCut),
            Self::Gjk => Gjk.walkthrough(),
            _ => None,
        }
    }

    pub fn constraint(&self) -> Option<Constraint> {
        matches!(self, Self::Slide).then_some(slide::kept_solid)
    }

    /// Points of its drawing that the view should leave room for.
    pub fn places(&self, scene: &Scene) -> Vec<DVec2> {
        match (self, scene.a.core(), scene.b.core()) {
            (Self::Bounce(bounce), ..) => bounce.places(scene),
            (Self::Gjk, Some(a), Some(b)) => collision_region(a, b, center_of(&scene.b)),
            _ => Vec::new(),
        }
    }

    /// What it has found on the present picture, for the lesson's live text.
    pub fn finding(&self, Attempt { scene, analysis, .. }: &Attempt) -> Option<Message> {
        match self {
            Self::Slide => Some(slide::finding(scene)),
            Self::Clipping => Some(clipping::finding(analysis)),
            Self::Bounce(bounce) => Some(bounce.finding(scene)),
            Self::Flawed(method) => method.remark(scene, analysis).or_else(|| Some(verdicts(*method, scene))),
            Self::BroadPhase => Some(broad_phase::finding(scene)),
            Self::Gjk => Gjk.remark(scene, analysis),
            Self::Cuboid => None,
        }
    }

    pub fn is_solved_by(&self, Attempt { scene, analysis, .. }: &Attempt) -> bool {
        match self {
            Self::Slide => slide::climbs(scene),
            Self::Clipping => clipping::has_two_points(analysis),
            Self::Bounce(bounce) => bounce.spins_clockwise(scene),
            Self::Flawed(method) => method.graded(&scene.a, &scene.b).defect.is_some(),
            Self::BroadPhase => broad_phase::has_only_false_alarms(scene),
            Self::Gjk => {
                let run = Run::of(&scene.a, &scene.b);
                !run.says_meet() && run.rounds.len() >= 3
            }
            Self::Cuboid => cuboid::is_gap_of_a_alone(analysis),
        }
    }
}

fn verdicts(method: &dyn Method, Scene { a, b, .. }: &Scene) -> Message {
    let truth = Answer::from(a.relation(b).meets());
    msg!("lesson-flawed-verdicts", answer = method.answer(a, b).word(), truth = truth.word())
}
