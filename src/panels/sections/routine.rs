//! The vertex-projection routine's four checks, as a table.

use crate::analysis::reference_edge_name;
use crate::diagram::Focus;
use crate::panels::style::SMALL;
use crate::panels::widgets::{Widgets, rows, write};
use crate::wording::msg;
use crate::wording::number::short;
use crate::wording::typeface::Weight;
use egui::{Align2, Stroke, Ui, vec2};

pub fn table(widgets: &mut Widgets, ui: &mut Ui) {
    let Some(run) = widgets.analysis.vertex_projection else {
        return widgets.note(ui, &msg!("routine-not-for-polygons"));
    };
    let in_focus = widgets.diagram.reference_in_focus();
    rows(ui, run.edges.len(), 23.0, 4, None, |ui, rect, index| {
        let (edge, palette) = (&run.edges[index], widgets.palette);
        let name = reference_edge_name(edge);
        widgets.focus_row(
            ui,
            rect.expand2(vec2(8.0, 0.0)),
            &name,
            Focus::ReferenceEdge(index),
            in_focus == Some(index),
        );
        write(ui, rect.left_center(), Align2::LEFT_CENTER, name, (SMALL, Weight::Bold), palette.of(edge.owner));
        for (corner, lands) in edge.lands.into_iter().enumerate() {
            let color = palette.of(edge.owner.other());
            let fill = if lands { color } else { color.faded(0.0) };
            ui.painter().circle(
                rect.left_center() + vec2(72.0 + 16.0 * corner as f32, 0.0),
                3.5,
                fill,
                Stroke::new(1.2, color),
            );
        }
        let (outcome, color) = match run.stops_at {
            Some(stop) if stop == index => (msg!("routine-stops"), palette.text),
            Some(stop) if stop < index => (msg!("routine-not-reached"), palette.muted),
            _ => (msg!("routine-goes-on"), palette.muted),
        };
        write(ui, rect.right_center(), Align2::RIGHT_CENTER, widgets.say(&outcome), (SMALL, Weight::Regular), color);
    });
    let edge = &run.edges[in_focus.or(run.stops_at).unwrap_or(0)];
    let working =
        msg!("routine-working", distances = edge.distances.map(short).join(", "), length = short(edge.length));
    widgets.steady(ui, 2.0, |ui| widgets.note(ui, &working));
}
