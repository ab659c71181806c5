//! The arithmetic of the row in focus.

use crate::analysis::{cross_working, telling_edge};
use crate::diagram::Overlay;
use crate::panels::widgets::{Extra, Widgets};
use crate::wording::msg;
use egui::Ui;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    widgets.section(ui, msg!("section-working"), Extra::Note(msg!("section-working-note")), |widgets, ui| {
        let (picture, analysis) = (&widgets.picture, widgets.analysis);
        let lines = match picture.corner_in_focus() {
            Some((hit, edge)) => cross_working(hit, edge, widgets.scene),
            None if !picture.shows(Overlay::Intervals)
                && picture.shows(Overlay::VertexHits)
                && picture.focus.is_none() =>
            {
                let hit = analysis.hits().next().unwrap_or(&analysis.vertices[0]);
                cross_working(hit, telling_edge(hit, widgets.scene), widgets.scene)
            }
            None => analysis.axis_working(picture.axis_in_focus().unwrap_or(analysis.deciding_axis)),
        };
        widgets.steady(ui, 5.0, |ui| lines.iter().for_each(|line| widgets.sentence(ui, line)));
    });
}
