//! The arithmetic of the row in focus.

use crate::analysis::{cross_calculation, telling_edge};
use crate::diagram::Overlay;
use crate::panels::widgets::{Extra, Widgets};
use crate::wording::msg;
use egui::Ui;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    widgets.section(ui, msg!("section-working"), Extra::Note(msg!("section-working-note")), |widgets, ui| {
        let (diagram, analysis) = (&widgets.diagram, widgets.analysis);
        let first_hit = analysis.hits().chain(&analysis.vertices).find(|hit| !hit.crosses.is_empty());
        let lines = match diagram.corner_in_focus() {
            Some((hit, edge)) => cross_calculation(hit, edge, widgets.scene),
            None if !diagram.shows(Overlay::Intervals)
                && diagram.shows(Overlay::VertexHits)
                && diagram.focus.is_none()
                && let Some(hit) = first_hit =>
            {
                cross_calculation(hit, telling_edge(hit, widgets.scene), widgets.scene)
            }
            None => {
                let axis = diagram.axis_in_focus().unwrap_or(analysis.deciding_axis);
                let [direction, intervals, separation] = analysis.axis_calculation(axis);
                [vec![direction], analysis.radius_calculation(axis, widgets.scene), vec![intervals, separation]]
                    .concat()
            }
        };
        widgets.steady(ui, 5.0, |ui| widgets.sentences(ui, &lines));
    });
}
