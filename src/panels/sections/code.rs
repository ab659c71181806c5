//! A starter in the learner's language, with the lines of the present step lit.

use crate::editor::CourseCommand;
use crate::lessons::{CodeLine, Starter};
use crate::panels::style::{SMALL, font};
use crate::panels::widgets::Widgets;
use crate::wording::typeface::Weight;
use clap::ValueEnum;
use egui::{Align, Layout, Rect, ScrollArea, Ui, vec2};

const SPACE: f32 = 4.0;

pub fn show(widgets: &mut Widgets, ui: &mut Ui, is_solved: bool) {
    let starter = widgets.editor.settings.starter;
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for &choice in Starter::value_variants() {
            let pill = widgets.pill(choice.language().to_owned(), choice == starter);
            widgets.trigger(ui, CourseCommand::ChooseStarter(choice), pill);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            widgets.button(ui, CourseCommand::CopyStarter { is_solved });
        });
    });
    let stepper = widgets.editor.workspace().view.stepper.as_ref().filter(|_| widgets.scene.has_two_rectangles());
    let text =
        stepper.and_then(|stepper| stepper.walkthrough.describe(stepper.step(), widgets.scene, widgets.analysis));
    let step = text.map(|text| text.line);
    // It scrolls only when what is lit changes, so that the rest can be read.
    let lit = Some((starter as u8, step, ui.available_width() as u32));
    let has_moved = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.scope_id(), None), lit)) != lit;
    let height = (ui.ctx().content_rect().height() * 0.22).round();
    let area = ScrollArea::vertical().id_salt((starter as u8, is_solved)).auto_shrink(false).animated(false);
    area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut lit_span = Rect::NOTHING;
        for line in starter.lines(is_solved) {
            let is_lit = step.is_some() && line.step == step;
            let rect = row(widgets, ui, &line, is_lit);
            lit_span = if is_lit { lit_span.union(rect) } else { lit_span };
        }
        if has_moved && lit_span.is_positive() {
            ui.scroll_to_rect(lit_span, Some(Align::Center));
        }
    });
}

fn row(widgets: &Widgets, ui: &mut Ui, line: &CodeLine, is_lit: bool) -> Rect {
    let palette = widgets.palette;
    let is_comment = ["//", "# ", "/*", "*", "\"\"\""].iter().any(|opener| line.code.starts_with(opener));
    let color = if is_comment { palette.muted } else { palette.text };
    let indent = 4.0 + line.indent.len() as f32 * SPACE;
    let width = ui.available_width() - indent - 10.0;
    let galley = ui.painter().layout(line.code.to_owned(), font(SMALL, Weight::Regular), color.into(), width);
    let rect = ui.allocate_space(vec2(ui.available_width(), galley.size().y + 2.0)).1;
    if is_lit {
        ui.painter().rect_filled(rect, 3.0, palette.accent.faded(0.28));
    }
    ui.painter().galley(rect.min + vec2(indent, 1.0), galley, color.into());
    rect
}
