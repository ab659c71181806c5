//! The controls of the lesson on bouncing.

use super::prose;
use crate::editor::CourseCommand;
use crate::panels::lettering::Lettering;
use crate::panels::widgets::Widgets;
use crate::wording::msg;
use egui::Ui;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let Some(bounce) = widgets.editor.tabs.course.bounce() else { return };
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        widgets.button(ui, CourseCommand::Throw);
        let name = msg!("lesson-bounce-restitution");
        let reading = format!("{} e = {:.2}", widgets.say(&name), bounce.restitution);
        prose::show(widgets, ui, &reading, Lettering::body(widgets.palette.text));
        ui.spacing_mut().slider_width = ui.available_width().min(220.0);
        if let Some(value) = widgets.slider(ui, bounce.restitution, 1.0, 0.05, &name) {
            widgets.ask(CourseCommand::SetRestitution(value));
        }
    });
    ui.add_space(6.0);
}
