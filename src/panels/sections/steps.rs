//! Stepping through an algorithm, beside its pseudocode.

use crate::editor::{StepControl, Stepper, ViewCommand};
use crate::panels::lettering::Lettering;
use crate::panels::widgets::{Extra, Widgets, rows};
use crate::wording::typeface::Weight;
use crate::wording::{msg, tr};
use egui::{Ui, vec2};

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let Some(stepper) = &widgets.editor.workspace().view.stepper else { return };
    let Some(text) = stepper.walkthrough.describe(stepper.step(), widgets.scene, widgets.analysis) else { return };
    let (step, of) = stepper.progress();
    let stop = Extra::Close(ViewCommand::Step(StepControl::Stop).into());
    let extra = if widgets.editor.tabs.learning().is_some() { Extra::Nothing } else { stop };
    widgets.section(ui, msg!("section-steps", step = step, of = of), extra, |widgets, ui| {
        controls(widgets, ui, stepper);
        let lines = pseudocode(widgets, stepper);
        // Smaller type where the longest line needs it.
        let widest = lines.iter().map(|line| Weight::Regular.width(line)).fold(1.0, f32::max);
        let size = ((ui.available_width() - 6.0) / widest * 2.0).floor().clamp(20.0, 25.0) / 2.0;
        rows(ui, lines.len(), 19.0, lines.len(), None, |ui, rect, index| {
            let (line, is_lit, palette) = (&lines[index], index == text.line, widgets.palette);
            if is_lit {
                ui.painter().rect_filled(rect.expand2(vec2(8.0, 0.0)), 5.0, palette.accent.faded(0.22));
            }
            // Fluent drops leading spaces, so the catalogue marks an indent with a bar.
            let (indent, text) = line.strip_prefix("| ").map_or((0.0, line.as_str()), |rest| (16.0, rest));
            let color = if is_lit { palette.text } else { palette.muted };
            Lettering::new(size, color).write_left(ui, rect.with_min_x(rect.left() + indent), text);
        });
        let room = stepper.walkthrough.calculation_lines() as f32 + 0.1;
        widgets.steady(ui, room, |ui| widgets.sentences(ui, &text.calculation));
    });
}

/// For presentation mode: the controls, the present line and the last line of its calculation.
pub fn brief(widgets: &mut Widgets, ui: &mut Ui, stepper: &Stepper) {
    controls(widgets, ui, stepper);
    let Some(text) = stepper.walkthrough.describe(stepper.step(), widgets.scene, widgets.analysis) else { return };
    let line = pseudocode(widgets, stepper).swap_remove(text.line);
    widgets.heading(ui, line.trim_start_matches("| ").to_owned(), 13.0, widgets.palette.accent);
    if let Some(last) = text.calculation.last() {
        widgets.sentence(ui, last);
    }
}

fn pseudocode(widgets: &Widgets, stepper: &Stepper) -> Vec<String> {
    widgets.say(&stepper.walkthrough.pseudocode(widgets.analysis)).lines().map(str::to_owned).collect()
}

fn controls(widgets: &mut Widgets, ui: &mut Ui, stepper: &Stepper) {
    ui.horizontal(|ui| {
        for control in [StepControl::Rewind, StepControl::Back, StepControl::Forward] {
            widgets.button(ui, ViewCommand::Step(control));
        }
        let text = tr!(widgets, if stepper.is_playing() { "command-pause" } else { "command-play" });
        widgets.button_saying(ui, ViewCommand::Step(StepControl::PlayOrPause), text);
    });
}
