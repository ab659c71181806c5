//! The sliders that scrub through a lesson's animation, or through its steps.

use crate::editor::CourseCommand;
use crate::lessons::Rocking;
use crate::panels::widgets::Widgets;
use crate::wording::{msg, tr};
use egui::{Button, Ui, vec2};

const BUTTON: f32 = 64.0;

pub fn rocking(widgets: &mut Widgets, ui: &mut Ui) {
    let playback = widgets.editor.tabs.course.playback();
    let (seconds, is_playing) = playback.map_or((0.0, false), |it| (it.seconds, it.is_playing()));
    ui.add_enabled_ui(widgets.editor.can(CourseCommand::PlayRocking), |ui| {
        ui.horizontal(|ui| {
            let name = tr!(widgets, if is_playing { "command-pause" } else { "command-play" });
            widgets.trigger(ui, CourseCommand::PlayRocking, Button::new(name).min_size(vec2(BUTTON, 0.0)));
            ui.spacing_mut().slider_width = ui.available_width();
            if let Some(seconds) = widgets.slider(ui, seconds, Rocking::SECONDS, 0.0, &msg!("rocking-scrub")) {
                widgets.ask(CourseCommand::SeekRocking(seconds));
            }
        });
    });
}

pub fn steps(widgets: &mut Widgets, ui: &mut Ui) {
    let Some((step, of)) = widgets.editor.workspace().view.stepper.as_ref().map(|it| it.progress()) else { return };
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = ui.available_width() - BUTTON - ui.spacing().item_spacing.x;
        if let Some(index) = widgets.slider(ui, (step - 1) as f64, (of - 1) as f64, 1.0, &msg!("lesson-step-scrub")) {
            widgets.ask(CourseCommand::GoToStep(index as usize));
        }
        let end = Button::new(tr!(widgets, "lesson-step-end")).min_size(vec2(BUTTON, 0.0));
        widgets.trigger(ui, CourseCommand::GoToStep(of - 1), end);
    });
    ui.add_space(2.0);
}
