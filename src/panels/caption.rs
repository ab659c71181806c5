//! Presentation mode's one strip under the canvas, which stands in for the panel. A lesson keeps its panel.

use super::sections::{methods, plot, steps, verdict};
use super::widgets::{Widgets, from_right};
use super::{narrow, side_panel};
use crate::diagram::Overlay;
use crate::editor::{AppCommand, Tab};
use crate::export::ImageFormat;
use crate::wording::tr;
use egui::{Align, Layout, Panel, ScrollArea, Ui, vec2};

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let editor = widgets.editor;
    let has_panel = editor.tabs.open == Tab::Learn || editor.tabs.code_place().is_some();
    if has_panel {
        side_panel::show(widgets, ui);
    }
    let has_instrument =
        !has_panel && (editor.workspace().view.stepper.is_some() || widgets.diagram.shows(Overlay::FreeAxis));
    let height = match editor.tabs.open {
        _ if has_instrument => 118.0,
        Tab::Explore => 64.0,
        _ if has_panel => 40.0,
        Tab::Learn | Tab::Compare => 98.0,
    };
    Panel::bottom("caption").exact_size(height).resizable(false).frame(widgets.bar_frame(16)).show(ui, |ui| {
        ui.add_space(6.0);
        ui.allocate_ui(vec2(ui.available_width(), 26.0), |ui| narrow::row(ui, |ui| controls(widgets, ui)));
        // With its usual least height it would overflow the strip, and the canvas would then reach into that.
        ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show(ui, |ui| {
            ui.columns(1 + usize::from(has_instrument), |columns| {
                columns[0].with_layout(Layout::top_down(Align::Min), |ui| words(widgets, ui));
                if let [_, ui] = columns {
                    ui.with_layout(Layout::top_down(Align::Min), |ui| match &editor.workspace().view.stepper {
                        Some(stepper) => steps::brief(widgets, ui, stepper),
                        None => plot::curve(widgets, ui, 76.0),
                    });
                }
            });
        });
    });
}

fn controls(widgets: &mut Widgets, ui: &mut Ui) {
    let tabs = &widgets.editor.tabs;
    let leave = |widgets: &mut Widgets, ui: &mut Ui| {
        widgets.button_saying(ui, AppCommand::Present, tr!(widgets, "command-leave-presentation"));
    };
    // A narrow row scrolls, and the way out must not scroll away.
    if narrow::is_narrow(ui) {
        leave(widgets, ui);
    }
    if !tabs.is_concealing() {
        ui.scope(|ui| {
            ui.set_min_width(146.0);
            verdict::title(widgets, ui, 19.0);
        });
    }
    match tabs.open {
        Tab::Explore => widgets.switches(ui),
        Tab::Learn => {}
        Tab::Compare if tabs.code_place().is_some() => {}
        Tab::Compare => methods::chooser_row(widgets, ui),
    }
    if narrow::is_narrow(ui) {
        return;
    }
    from_right(ui, |ui| {
        leave(widgets, ui);
        widgets.button_saying(ui, AppCommand::Export(ImageFormat::Svg), tr!(widgets, "dialog-export"));
    });
}

fn words(widgets: &mut Widgets, ui: &mut Ui) {
    match widgets.editor.tabs.open {
        Tab::Explore => widgets.sentence(ui, &widgets.diagram.reason()),
        Tab::Learn => {}
        Tab::Compare if widgets.editor.tabs.code_place().is_some() => {}
        Tab::Compare => methods::brief(widgets, ui),
    }
}
