//! The tools for the last bits of precision.

use crate::analysis::letter;
use crate::editor::{Command, EditCommand, Precision, ViewCommand};
use crate::panels::widgets::{Extra, Widgets};
use crate::wording::msg;
use egui::Ui;
use glam::DVec2;

/// They are in the Edit menu too.
pub const PRECISION_TOOLS: [Command; 4] = [
    Command::View(ViewCommand::ZoomToContact),
    Command::Edit(EditCommand::RoundToF32),
    Command::Edit(EditCommand::MoveToOrigin),
    Command::Edit(EditCommand::NegateAngles),
];

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    widgets.section(ui, msg!("section-closely"), Extra::Nothing, |widgets, ui| {
        widgets.buttons(ui, &PRECISION_TOOLS);
        nudges(widgets, ui, Precision::F64);
        nudges(widgets, ui, Precision::F32);
    });
}

pub fn nudges(widgets: &mut Widgets, ui: &mut Ui, precision: Precision) {
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        for (arrow, towards) in [("←", DVec2::NEG_X), ("↑", DVec2::NEG_Y), ("↓", DVec2::Y), ("→", DVec2::X)] {
            widgets.button_saying(ui, EditCommand::Nudge(precision, towards), arrow.to_owned());
        }
        let float = if precision == Precision::F64 { "f64" } else { "f32" };
        let shape = letter(widgets.editor.workspace().view.selected);
        widgets.note(ui, &msg!("closely-nudge", shape = shape, float = float));
    });
}
