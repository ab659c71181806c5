//! The sections that come and go with an overlay.

use super::{checks, plot};
use crate::Owner;
use crate::diagram::Overlay;
use crate::editor::{Command, EditCommand, Field, Tab, ViewCommand};
use crate::methods::{METHODS, Method};
use crate::panels::widgets::{Extra, Widgets};
use crate::wording::{Message, msg};
use egui::Ui;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    if widgets.diagram.shows(Overlay::Overlap) || widgets.diagram.shows(Overlay::Push) {
        widgets.section(ui, msg!("section-result"), Extra::Nothing, result);
    }
    if widgets.editor.tabs.open == Tab::Explore {
        for (method, switch) in shown_methods(widgets) {
            instrument(widgets, ui, switch, |widgets, ui| checks::table(widgets, ui, method));
        }
    }
    instrument(widgets, ui, Overlay::FreeAxis, plot::show);
    instrument(widgets, ui, Overlay::Minkowski, |widgets, ui| widgets.note(ui, &msg!("minkowski-meaning")));
    instrument(widgets, ui, Overlay::Motion, motion);
}

/// The methods whose switches are on, with those switches.
pub fn shown_methods(widgets: &Widgets) -> Vec<(&'static Method, Overlay)> {
    let with_switches = METHODS.iter().filter_map(|&method| Some((method, method.switch?)));
    with_switches.filter(|&(_, switch)| widgets.diagram.shows(switch)).collect()
}

fn instrument(widgets: &mut Widgets, ui: &mut Ui, overlay: Overlay, body: impl FnOnce(&mut Widgets, &mut Ui)) {
    let toggle = Command::from(ViewCommand::Toggle(overlay));
    if let Some(title) = toggle.label().filter(|_| widgets.diagram.shows(overlay)) {
        widgets.section(ui, title, Extra::Close(toggle), body);
    }
}

fn result(widgets: &mut Widgets, ui: &mut Ui) {
    let analysis = widgets.analysis;
    let mut notes: Vec<Message> = analysis.resolution_notes().into_iter().chain(analysis.containment_note()).collect();
    if analysis.relation == crate::Relation::Touching {
        notes.insert(0, analysis.measures());
    }
    widgets.steady(ui, 3.1, |ui| widgets.sentences(ui, &notes));
}

pub fn motion(widgets: &mut Widgets, ui: &mut Ui) {
    let note = widgets.analysis.motion_note().unwrap_or_else(|| msg!("motion-none"));
    widgets.steady(ui, 2.1, |ui| widgets.sentence(ui, &note));
    widgets.field_row(ui, "Δ", widgets.palette.of(Owner::B), &[Field::Motion(0), Field::Motion(1)]);
    if widgets.scene.motion.is_some() {
        ui.horizontal(|ui| {
            let time = widgets.editor.workspace().view.scrub;
            ui.spacing_mut().slider_width = ui.available_width() - 170.0;
            if let Some(value) = widgets.slider(ui, time, 1.0, 0.01, &msg!("motion-scrub")) {
                widgets.ask(ViewCommand::Scrub(value));
            }
            ui.label(format!("t = {time:.2}"));
            widgets.button(ui, EditCommand::RemoveMotion);
        });
    }
}
