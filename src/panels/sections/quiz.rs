//! Predict, then reveal.

use super::{projections, verdict};
use crate::editor::{Activity, CourseCommand};
use crate::panels::widgets::Widgets;
use crate::wording::msg;
use egui::Ui;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    question(widgets, ui);
    if !widgets.editor.tabs.is_concealing() {
        ui.add_space(8.0);
        verdict::show(widgets, ui);
        ui.add_space(4.0);
        projections::show(widgets, ui);
    }
}

pub fn question(widgets: &mut Widgets, ui: &mut Ui) {
    let (course, analysis) = (&widgets.editor.tabs.course, widgets.analysis);
    let Activity::Guessed(guess) = course.activity() else {
        widgets.sentence(ui, &msg!("quiz-question"));
        ui.horizontal_wrapped(|ui| {
            for axis in 0..analysis.axes.len() {
                widgets.button_saying(ui, CourseCommand::Guess(Some(axis)), analysis.axis_name(axis));
            }
            widgets.button(ui, CourseCommand::Guess(None));
        });
        return;
    };
    let guessed = guess
        .filter(|&axis| axis < analysis.axes.len())
        .map_or_else(|| widgets.name_of(CourseCommand::Guess(None)), |axis| analysis.axis_name(axis));
    let (id, color) =
        if course.is_right(guess) { ("quiz-right", widgets.palette.gap) } else { ("quiz-wrong", widgets.palette.hit) };
    widgets.colored(ui, &msg!(id, guess = guessed), color);
    widgets.button_saying(ui, CourseCommand::Predict, widgets.say(&msg!("quiz-another")));
}
