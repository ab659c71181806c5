//! Which fingers are down.

use crate::editor::{Fingers, Input};
use egui::{Id, Pos2, TouchId, TouchPhase, Ui, Vec2};
use glam::dvec2;

/// Takes in a finger's event. `place` is from the canvas's corner.
pub fn fingers_after(ui: &Ui, finger: TouchId, phase: TouchPhase, place: Vec2) -> Input {
    ui.data_mut(|data| {
        let down = data.get_temp_mut_or_default::<Vec<(TouchId, Pos2)>>(Id::unique("fingers"));
        match (phase, down.iter().position(|&(other, _)| other == finger)) {
            (TouchPhase::Start | TouchPhase::Move, Some(nth)) => down[nth].1 = place.to_pos2(),
            (TouchPhase::Start | TouchPhase::Move, None) => down.push((finger, place.to_pos2())),
            (TouchPhase::End | TouchPhase::Cancel, _) => down.retain(|&(other, _)| other != finger),
        }
        Input::Fingers(match down[..] {
            [first, second] => Fingers::Two([first, second].map(|(_, at)| dvec2(at.x.into(), at.y.into()))),
            [] => Fingers::None,
            // A third finger ends what two have begun.
            _ => Fingers::One,
        })
    })
}
