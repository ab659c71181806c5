//! The verdict and its reason.

use super::{checks, instruments};
use crate::Relation;
use crate::analysis::{expectation_note, relation_word};
use crate::editor::Tab;
use crate::panels::lettering::Lettering;
use crate::panels::style::BODY;
use crate::panels::widgets::Widgets;
use crate::scene::{DEFAULT_TOLERANCE, Grade};
use crate::wording::tr;
use crate::wording::typeface::Weight;
use egui::{Stroke, Ui, vec2};

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let (analysis, palette) = (widgets.analysis, widgets.palette);
    ui.horizontal(|ui| {
        ui.set_min_height(34.0);
        title(widgets, ui, 23.0);
        if let Some(note) = analysis.rounding_note() {
            ui.add_space(2.0);
            let note = Lettering::new(11.5, palette.touch).label(widgets.say(&note));
            ui.add(note.wrap()).on_hover_text(tr!(widgets, "within-rounding-meaning"));
        }
    });
    widgets.steady(ui, 2.0, |ui| {
        widgets.sentence(ui, &widgets.diagram.reason());
        // Smaller type for long numbers, since a second line would make the panel jump.
        let measures = widgets.say(&analysis.measures());
        let size = ((ui.available_width() - 6.0) / Weight::Regular.width(&measures)).clamp(10.0, BODY);
        ui.add(Lettering::new((2.0 * size).floor() / 2.0, palette.muted).label(measures).wrap());
    });
    if let Some(note) = expectation_note(widgets.scene, DEFAULT_TOLERANCE) {
        let color = match widgets.scene.grade(DEFAULT_TOLERANCE) {
            Some(Grade::Wrong(_)) => palette.hit,
            Some(Grade::Unchecked) => palette.touch,
            _ => palette.muted,
        };
        widgets.colored(ui, &note, color);
    }
    if widgets.editor.tabs.open == Tab::Explore {
        for (method, _) in instruments::shown_methods(widgets) {
            checks::answer(widgets, ui, method);
        }
    }
}

/// The relation as a word and as a marker: hollow, half and full.
pub fn title(widgets: &Widgets, ui: &mut Ui, size: f32) {
    let relation = widgets.analysis.relation;
    let color = widgets.palette.of_relation(relation);
    let center = ui.allocate_space(vec2(16.0, size)).1.center();
    ui.painter().circle_stroke(center, 5.0, Stroke::new(2.0, color));
    if relation.meets() {
        ui.painter().circle_filled(center, if relation == Relation::Touching { 2.5 } else { 6.0 }, color);
    }
    widgets.heading(ui, widgets.say(&relation_word(relation)), size, color);
}
