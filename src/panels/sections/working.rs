//! The arithmetic of the row in focus.

use crate::analysis::cross_working;
use crate::panels::widgets::{Extra, Widgets};
use crate::wording::msg;
use egui::Ui;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    widgets.section(ui, msg!("section-working"), Extra::Note(msg!("section-working-note")), |widgets, ui| {
        let (picture, analysis) = (&widgets.picture, widgets.analysis);
        let lines = match picture.corner_in_focus() {
            Some((hit, edge)) => cross_working(hit, edge, widgets.scene),
            None => analysis.axis_working(picture.axis_in_focus().unwrap_or(analysis.deciding_axis)),
        };
        widgets.steady(ui, 5.0, |ui| lines.iter().for_each(|line| widgets.sentence(ui, line)));
    });
}
