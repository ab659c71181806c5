//! Predict, then reveal.

use super::{projections, verdict};
use crate::editor::{Activity, Command};
use crate::panels::widgets::Widgets;
use crate::wording::msg;
use egui::Ui;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    question(widgets, ui);
    if !widgets.editor.is_concealing() {
        ui.add_space(8.0);
        verdict::show(widgets, ui);
        ui.add_space(4.0);
        projections::show(widgets, ui);
    }
}

pub fn question(widgets: &mut Widgets, ui: &mut Ui) {
    let (practice, analysis) = (&widgets.editor.practice, widgets.analysis);
    let Activity::Quiz { guess: Some(guess) } = practice.activity else {
        widgets.sentence(ui, &msg!("quiz-question"));
        ui.horizontal_wrapped(|ui| {
            for axis in 0..analysis.axes.len() {
                widgets.button_saying(ui, Command::Guess(Some(axis)), analysis.axis_name(axis));
            }
            widgets.button(ui, Command::Guess(None));
        });
        return;
    };
    let guessed = guess
        .filter(|&axis| axis < analysis.axes.len())
        .map_or_else(|| widgets.name_of(Command::Guess(None)), |axis| analysis.axis_name(axis));
    let (id, color) = if practice.is_right(guess) {
        ("quiz-right", widgets.palette.gap)
    } else {
        ("quiz-wrong", widgets.palette.hit)
    };
    widgets.colored(ui, &msg!(id, guess = guessed), color);
    widgets.button_saying(ui, Command::Predict, widgets.say(&msg!("quiz-another")));
}
