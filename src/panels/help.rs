//! The help sheet, made from the table of keys.

use super::lettering::Lettering;
use super::narrow::is_narrow;
use super::widgets::Widgets;
use crate::editor::HELP;
use crate::wording::tr;
use egui::{Align, Layout, Ui, vec2};

pub fn show(widgets: &Widgets, ui: &mut Ui) {
    ui.spacing_mut().item_spacing = vec2(16.0, 2.0);
    // The first group is the gestures, which are all that a phone has.
    let shown = match (ui.input(|input| input.has_touch_screen()), is_narrow(ui)) {
        (true, true) => &HELP[..1],
        (true, false) => &HELP[..],
        (false, _) => &HELP[1..],
    };
    let count = if is_narrow(ui) { 1 } else { 2 };
    ui.columns(count, |columns| {
        for (ui, groups) in columns.iter_mut().zip(shown.chunks(shown.len().div_ceil(count))) {
            for (heading, rows) in groups {
                ui.add_space(8.0);
                widgets.heading(ui, tr!(widgets, *heading), 13.0, widgets.palette.text);
                for row in rows.iter().filter(|row| row.works_here()) {
                    let keys = row.keys().unwrap_or_else(|gesture| widgets.say(&gesture));
                    line(widgets, ui, keys, tr!(widgets, row.id));
                }
            }
        }
    });
}

fn line(widgets: &Widgets, ui: &mut Ui, keys: String, meaning: String) {
    ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.x = 12.0;
        let width = 142.0;
        ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(width);
            ui.add(Lettering::small(widgets.palette.text).label(keys).wrap());
        });
        ui.add(Lettering::small(widgets.palette.muted).label(meaning).wrap());
    });
}
