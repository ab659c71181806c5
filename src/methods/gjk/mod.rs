//! GJK, after Gilbert, Johnson and Keerthi: it searches for the origin in the Minkowski difference.

mod layer;
mod run;
mod steps;

#[cfg(test)]
mod tests;

pub(super) use layer::draw_last_round;
pub use run::Run;
pub(super) use steps::RoundByRound;

use super::Failure;
use crate::analysis::Analysis;
use crate::scene::Scene;
use crate::wording::number::short;
use crate::wording::{Message, msg};
use crate::{Body, Shape};
use run::Ending;

pub fn cause(failure: Failure, scene: &Scene, analysis: &Analysis) -> Option<Message> {
    let distance = short(analysis.distance());
    Some(match failure {
        Failure::Miss => msg!("gjk-wrong-miss", depth = short(analysis.depth())),
        Failure::FalseAlarm if analysis.pieces.is_some() && hull(&scene.a).relation(&hull(&scene.b)).meets() => {
            msg!("gjk-wrong-hull", distance = distance)
        }
        Failure::FalseAlarm => msg!("gjk-wrong-alarm", distance = distance),
    })
}

pub fn remark(scene: &Scene) -> Option<Message> {
    let Run { rounds, ending } = Run::of(&scene.a, &scene.b);
    let id = match ending {
        Ending::Short => "gjk-ends-short",
        Ending::Holds => "gjk-ends-holding",
        Ending::Stalled => "gjk-ends-stalled",
    };
    Some(msg!(id, count = rounds.len()))
}

/// The body as GJK sees it.
fn hull(body: &Body) -> Body {
    match body {
        Body::Convex(_) | Body::Round(_) => body.clone(),
        Body::Concave(_) => Shape::hull_of(body.corners()).map_or_else(|_| body.clone(), Body::from),
    }
}
