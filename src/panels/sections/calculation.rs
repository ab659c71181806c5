//! The arithmetic of the row in focus.

use crate::analysis::{cross_calculation, telling_edge};
use crate::diagram::Overlay;
use crate::panels::widgets::{Extra, Widgets};
use crate::wording::msg;
use egui::Ui;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    widgets.section(ui, msg!("section-working"), Extra::Note(msg!("section-working-note")), |widgets, ui| {
        let (diagram, analysis) = (&widgets.diagram, widgets.analysis);
        let lines = match diagram.corner_in_focus() {
            Some((hit, edge)) => cross_calculation(hit, edge, widgets.scene),
            None if !diagram.shows(Overlay::Intervals)
                && diagram.shows(Overlay::VertexHits)
                && diagram.focus.is_none() =>
            {
                let hit = analysis.hits().next().unwrap_or(&analysis.vertices[0]);
                cross_calculation(hit, telling_edge(hit, widgets.scene), widgets.scene)
            }
            None => analysis.axis_calculation(diagram.axis_in_focus().unwrap_or(analysis.deciding_axis)).into(),
        };
        widgets.steady(ui, 5.0, |ui| lines.iter().for_each(|line| widgets.sentence(ui, line)));
    });
}
