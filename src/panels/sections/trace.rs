//! The steps of a program's trace, and what is wrong with the first that fails.

use crate::analysis::{fault_sentences, step_name, trace_summary};
use crate::diagram::Step;
use crate::editor::{StepControl, ViewCommand};
use crate::panels::lettering::Lettering;
use crate::panels::style::SMALL;
use crate::panels::widgets::{Extra, Widgets};
use crate::scene::{StepResult, TraceStep};
use crate::wording::msg;
use egui::Ui;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    if widgets.diagram.trace().is_some() && !is_walked(widgets) {
        widgets.section(ui, msg!("trace-section"), Extra::Nothing, body);
    }
}

pub fn is_walked(widgets: &Widgets) -> bool {
    matches!(widgets.diagram.step, Some(Step::Trace(_)))
}

/// For a section that is about the program already.
pub fn body(widgets: &mut Widgets, ui: &mut Ui) {
    let (Some(check), palette) = (widgets.diagram.trace(), widgets.palette) else { return };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 7.0;
        for step in TraceStep::ALL {
            let (mark, color) = match check.result(step) {
                StepResult::Unchecked => ("–", palette.muted),
                StepResult::Right => ("✓", palette.gap),
                StepResult::Doubtful(_) => ("?", palette.touch),
                StepResult::Wrong(_) => ("✗", palette.hit),
            };
            let text = format!("{mark} {}", widgets.say(&step_name(step)));
            ui.add(Lettering::new(SMALL - 0.5, color).label(text).extend());
        }
    });
    let doubt = |result| if let StepResult::Doubtful(fault) = result { Some(fault) } else { None };
    widgets.steady(ui, 4.2, |ui| match (check.first_wrong(), check.results.into_iter().find_map(doubt)) {
        (Some((_, fault)), _) => widgets.sentences(ui, &fault_sentences(check, fault)),
        (None, Some(fault)) => {
            fault_sentences(check, fault).iter().take(1).for_each(|sentence| widgets.sentence(ui, sentence));
            widgets.note(ui, &msg!("trace-harmless"));
        }
        (None, None) => trace_summary(check).iter().for_each(|summary| widgets.note(ui, summary)),
    });
    if !is_walked(widgets) && widgets.editor.tabs.learning().is_none() {
        widgets.button(ui, ViewCommand::Step(StepControl::WalkTrace));
    }
}
