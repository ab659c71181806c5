//! What lessons add to the common picture: a drawing, live numbers and a task, in a file each.

mod band;
mod bounce;
mod broad_phase;
mod clipping;
mod cuboid;
mod edge_normal;
mod pieces;
mod slide;
mod sweep;

pub use bounce::Bounce;

use super::Attempt;
use crate::analysis::{center_of, collision_region};
use crate::diagram::Depth::{OverAxes, OverShapes};
use crate::diagram::Layer;
use crate::methods::gjk::Run;
use crate::methods::{AS_IF_CONVEX, DEEPEST_PIECE, Drawing, GJK, Walkthrough};
use crate::scene::Scene;
use crate::wording::Message;
use glam::DVec2;
use serde::Deserialize;

/// Takes the scene as it is and as an edit would have it, and gives what is allowed.
pub type Constraint = fn(&Scene, Scene) -> Scene;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Experiment {
    EdgeNormal,
    Rocking,
    Slide,
    Clipping,
    Bounce(Bounce),
    Concave,
    Seams,
    Sweep,
    BroadPhase,
    Gjk,
    Cuboid,
}

impl Experiment {
    pub fn layer(&self) -> Option<&dyn Layer> {
        match self {
            Self::EdgeNormal => Some(&Drawing(OverAxes, edge_normal::draw)),
            Self::Rocking => Some(&Drawing(OverAxes, band::draw)),
            Self::Slide => Some(&Drawing(OverAxes, slide::draw)),
            Self::Bounce(bounce) => Some(bounce),
            Self::Concave => Some(&Drawing(OverShapes, pieces::draw)),
            Self::Seams => Some(DEEPEST_PIECE.layer?),
            Self::BroadPhase => Some(&Drawing(OverShapes, broad_phase::draw)),
            Self::Cuboid => Some(&Drawing(OverShapes, cuboid::draw)),
            Self::Clipping | Self::Sweep | Self::Gjk => None,
        }
    }

    pub fn walkthrough(&self) -> Option<&'static dyn Walkthrough> {
        match self {
            Self::Clipping => Some(&clipping::CutByCut),
            Self::Gjk => GJK.walkthrough,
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
            (Self::BroadPhase, ..) => {
                (0..scene.object_count()).flat_map(|index| scene.body(index).bounds().corners()).collect()
            }
            (Self::Gjk, Some(a), Some(b)) => collision_region(a, b, center_of(&scene.b)),
            _ => Vec::new(),
        }
    }

    /// What it has found on the present picture, for the lesson's live text.
    pub fn finding(&self, attempt @ Attempt { scene, analysis, .. }: &Attempt) -> Option<Message> {
        match self {
            Self::EdgeNormal => edge_normal::worked_normal(attempt),
            Self::Slide => Some(slide::finding(scene)),
            Self::Clipping => Some(clipping::finding(analysis)),
            Self::Bounce(bounce) => Some(bounce.finding(scene)),
            Self::Concave => Some(pieces::verdicts(scene)),
            Self::Seams => Some(pieces::push_of_deepest(scene)),
            Self::Sweep => Some(sweep::finding(scene, analysis)),
            Self::BroadPhase => Some(broad_phase::finding(scene)),
            Self::Gjk => (GJK.remark)(scene),
            Self::Rocking | Self::Cuboid => None,
        }
    }

    pub fn is_solved_by(&self, Attempt { scene, analysis, .. }: &Attempt) -> bool {
        match self {
            Self::EdgeNormal | Self::Rocking => false,
            Self::Slide => slide::climbs(scene),
            Self::Clipping => clipping::has_two_points(analysis),
            Self::Bounce(bounce) => bounce.spins_clockwise(scene),
            Self::Concave => AS_IF_CONVEX.graded(&scene.a, &scene.b).defect.is_some(),
            Self::Seams => DEEPEST_PIECE.graded(&scene.a, &scene.b).defect.is_some(),
            Self::Sweep => analysis.sweep.is_some_and(|sweep| sweep.tunnels),
            Self::BroadPhase => broad_phase::has_only_false_alarms(scene),
            Self::Gjk => {
                let run = Run::of(&scene.a, &scene.b);
                !run.says_meet() && run.rounds.len() >= 3
            }
            Self::Cuboid => cuboid::is_gap_of_a_alone(analysis),
        }
    }
}
