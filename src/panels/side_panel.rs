//! The panel beside the canvas, or under it on a narrow screen: which sections each tab shows.

use super::narrow::is_narrow;
use super::sections::{
    calculation, code_editor, instruments, lesson, lesson_list, log, methods, others, own_code, paste, pieces,
    precision, projections, quiz, shapes, signs, steps, trace, verdict,
};
use super::widgets::{Widgets, has_changed};
use crate::editor::Tab;
use egui::{Frame, Margin, Panel, ScrollArea, Ui};

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let tab = widgets.editor.tabs.open;
    let has_code = widgets.editor.tabs.code_place().is_some() || widgets.editor.tabs.slide_code().is_some();
    let (panel, width) = panel(ui, has_code);
    panel.frame(widgets.bar_frame(0)).show(ui, |ui| {
        let sides = if width < 350.0 { 14 } else { 20 };
        let padded = Frame::new().inner_margin(Margin::symmetric(sides, 0));
        padded.show(ui, |ui| {
            ui.add_space(10.0);
            match tab {
                // A phone's keyboard leaves room for little more than the field.
                _ if ui.ctx().text_edit_focused() && ui.available_height() < 200.0 => {}
                Tab::Learn => lesson_list::chooser(widgets, ui),
                Tab::Explore | Tab::Compare => verdict::show(widgets, ui),
            }
            ui.add_space(4.0);
        });
        let page = widgets.editor.tabs.learning().map(|course| (course.lesson_index(), has_code));
        ScrollArea::vertical().id_salt((tab as u8, page)).auto_shrink(false).show(ui, |ui| {
            widgets.is_resized = has_changed(ui, ui.scope_id().with("height"), ui.clip_rect().height());
            padded.show(ui, |ui| match tab {
                Tab::Explore => explore(widgets, ui),
                Tab::Compare => compare(widgets, ui),
                Tab::Learn => match widgets.editor.tabs.course.open_lesson() {
                    Some(open) => lesson::show(widgets, ui, open),
                    None => quiz::show(widgets, ui),
                },
            });
            // The panel waits a frame, in which a code field has scrolled to its cursor.
            if has_changed(ui, ui.scope_id().with("resized"), widgets.is_resized) && !widgets.is_resized {
                keep_field_in_sight(ui);
            }
        });
    });
}

/// With its width. Code needs a wider one.
fn panel(ui: &Ui, has_code: bool) -> (Panel, f32) {
    let (share, widest) = if has_code { (0.48, 520.0) } else { (0.3, 380.0) };
    let width = (ui.available_width() * share).clamp(310.0, widest).round();
    let panel = if is_narrow(ui) {
        Panel::bottom("panel underneath")
            .exact_size((ui.available_height() * if has_code { 0.55 } else { 0.42 }).round())
    } else {
        Panel::right("side panel").exact_size(width)
    };
    (panel.resizable(false), width)
}

/// While slides are presented, the panel has only the slide's code, if there is any.
pub fn show_slide_code(widgets: &mut Widgets, ui: &mut Ui) {
    let Some(code) = widgets.editor.tabs.slide_code() else { return };
    panel(ui, true).0.frame(widgets.bar_frame(14)).show(ui, |ui| {
        ui.add_space(10.0);
        code_editor::of_slide(widgets, ui, code);
    });
}

fn keep_field_in_sight(ui: &Ui) {
    let field = ui.memory(|memory| memory.focused()).and_then(|field| ui.ctx().read_response(field));
    if let Some(field) = field.filter(|_| ui.ctx().text_edit_focused()) {
        // Code can be far taller than the panel.
        let cursor = ui.output(|output| output.ime.as_ref().map(|ime| ime.cursor_rect));
        ui.scroll_to_rect(cursor.unwrap_or(field.rect), Some(egui::Align::Center));
    }
}

fn explore(widgets: &mut Widgets, ui: &mut Ui) {
    paste::show(widgets, ui);
    trace::show(widgets, ui);
    if let Some(code) = widgets.editor.tabs.slide_code() {
        code_editor::of_slide(widgets, ui, code);
    }
    log::show(widgets, ui);
    others::show(widgets, ui);
    steps::show(widgets, ui);
    // A polygon's lists are long, and would push the controls that edit it out of sight.
    let has_only_rectangles = widgets.scene.has_two_rectangles();
    if !has_only_rectangles {
        shapes::show(widgets, ui);
    }
    instruments::show(widgets, ui);
    pieces::show(widgets, ui);
    projections::show(widgets, ui);
    signs::show(widgets, ui);
    if widgets.diagram.step.is_none() {
        calculation::show(widgets, ui);
    }
    if has_only_rectangles {
        shapes::show(widgets, ui);
    }
}

fn compare(widgets: &mut Widgets, ui: &mut Ui) {
    // A program's own section is long, and would push the steps of its trace out of sight.
    let is_trace = trace::is_walked(widgets);
    if is_trace {
        steps::show(widgets, ui);
    }
    own_code::show(widgets, ui);
    log::show(widgets, ui);
    others::show(widgets, ui);
    if !is_trace {
        steps::show(widgets, ui);
    }
    methods::show(widgets, ui);
    instruments::show(widgets, ui);
    precision::show(widgets, ui);
    shapes::show(widgets, ui);
}
