//! A starter in the learner's language, with the lines of the present step lit.

use crate::editor::CourseCommand;
use crate::lessons::{CodeLine, Lexer, Starter};
use crate::panels::code_field::token_format;
use crate::panels::style::SMALL;
use crate::panels::widgets::{Widgets, from_right, has_changed, strip};
use egui::text::LayoutJob;
use egui::{FontId, Galley, ScrollArea, Ui, vec2};
use std::sync::Arc;

/// The width of a character in the fixed-width face.
const SPACE: f32 = 0.6 * SMALL;

pub fn show(widgets: &mut Widgets, ui: &mut Ui, is_solved: bool) {
    let starter = widgets.editor.settings.starter;
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for choice in Starter::ALL {
            let pill = widgets.pill(choice.language().to_owned(), choice == starter);
            widgets.trigger(ui, CourseCommand::ChooseStarter(choice), pill);
        }
        from_right(ui, |ui| {
            widgets.button(ui, CourseCommand::CopyStarter { is_solved });
        });
    });
    let stepper = widgets.editor.workspace().view.stepper.as_ref().filter(|_| widgets.scene.has_two_rectangles());
    let text =
        stepper.and_then(|stepper| stepper.walkthrough.describe(stepper.step(), widgets.scene, widgets.analysis));
    let step = text.map(|text| text.line);
    let lines = starter.lines(widgets.editor.settings.starter_protocol(is_solved), is_solved);
    let mut lexer = Lexer::new(starter);
    let rows: Vec<_> = lines.iter().map(|line| Row::new(widgets, ui, line, &mut lexer, step)).collect();
    let height = (ui.ctx().content_rect().height() * 0.22).round();
    let mut area = ScrollArea::vertical().id_salt((starter as u8, is_solved)).auto_shrink(false);
    // It scrolls only when what is lit changes, so that the rest can be read.
    if has_changed(ui, ui.scope_id(), (starter as u8, step, ui.available_width() as u32)) && step.is_some() {
        let above: f32 = rows.iter().take_while(|row| !row.is_lit).map(Row::height).sum();
        area = area.vertical_scroll_offset((above - height / 3.0).max(0.0));
    }
    area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for row in rows {
            let rect = strip(ui, row.height());
            if row.is_lit {
                ui.painter().rect_filled(rect, 3.0, widgets.palette.accent.faded(0.2));
            }
            ui.painter().galley(rect.min + vec2(row.indent, 1.0), row.text, widgets.palette.text.into());
        }
    });
}

/// A line of code, wrapped to the width that there is.
struct Row {
    indent: f32,
    text: Arc<Galley>,
    is_lit: bool,
}

impl Row {
    fn new(widgets: &Widgets, ui: &Ui, line: &CodeLine, lexer: &mut Lexer, step: Option<usize>) -> Self {
        let (palette, indent) = (widgets.palette, (line.indent.len() + 1) as f32 * SPACE);
        let width = ui.available_width() - indent - 10.0;
        // It starts with an empty text, which gives a blank line its height.
        let mut job = LayoutJob::simple(String::new(), FontId::monospace(SMALL), palette.text.into(), width);
        for (text, token) in lexer.tokens(&line.code) {
            job.append(text, 0.0, token_format(text, token, palette));
        }
        Self { indent, text: ui.painter().layout_job(job), is_lit: step.is_some() && line.step == step }
    }

    fn height(&self) -> f32 {
        self.text.size().y + 2.0
    }
}
