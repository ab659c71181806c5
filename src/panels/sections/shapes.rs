//! The shapes' numbers, and the actions on the pair.

use crate::Owner;
use crate::analysis::{corner_name, letter};
use crate::editor::{EditCommand, Field, ViewCommand};
use crate::panels::widgets::{Extra, Widgets};
use crate::scene::Kind;
use crate::wording::msg;
use egui::Ui;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    widgets.section(ui, msg!("section-shapes"), Extra::Nothing, |widgets, ui| {
        let mut heads = Vec::new();
        for owner in Owner::BOTH {
            let fields = Field::all_of(owner, widgets.scene.shape(owner).kind());
            let names: Vec<_> = fields.iter().map(|field| field.name()).collect();
            if names != heads {
                widgets.field_heads(ui, &names);
                heads = names;
            }
            let label = widgets.field_row(ui, letter(owner), widgets.palette.of(owner), &fields);
            let response = ui.interact(label, ui.scope_id().with(owner), egui::Sense::CLICK);
            widgets.on_click(&response, ViewCommand::Select(owner));
        }
        if Owner::BOTH.iter().any(|&owner| matches!(widgets.scene.shape(owner).kind(), Kind::RoundedRectangle(_))) {
            widgets.note(ui, &msg!("shapes-radius-hint"));
        }
        corner(widgets, ui);
        ui.add_space(4.0);
        ui.spacing_mut().button_padding.x = if ui.available_width() < 300.0 { 6.0 } else { 12.0 };
        let [swap, slide, push] =
            [EditCommand::Swap, EditCommand::SlideToContact, EditCommand::PushOut].map(Into::into);
        widgets.buttons(ui, &[swap, slide, push, ViewCommand::Fit.into()]);
    });
}

/// The pinned corner of a polygon. It takes the same room whatever is selected, so the panel holds still.
fn corner(widgets: &mut Widgets, ui: &mut Ui) {
    let workspace = widgets.editor.workspace();
    let pinned = workspace.polygon_corner(workspace.view.pinned);
    if pinned.is_none() && !Owner::BOTH.iter().any(|&owner| widgets.scene.shape(owner).kind().is_polygon()) {
        return;
    }
    ui.scope(|ui| {
        ui.set_min_height(32.0);
        match pinned {
            Some((owner, index)) => {
                let fields = [0, 1].map(|axis| Field::Corner(owner, index, axis));
                widgets.field_row(ui, &corner_name(owner, index), widgets.palette.of(owner), &fields);
            }
            None => widgets.note(ui, &msg!("shapes-polygon-hint")),
        }
    });
    widgets.buttons(ui, &[EditCommand::AddCorner.into(), EditCommand::RemoveCorner.into()]);
}
