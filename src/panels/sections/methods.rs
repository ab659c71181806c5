//! The seven methods side by side.

use crate::analysis::{Method, Mistake};
use crate::diagram::Overlay;
use crate::editor::Command;
use crate::panels::style::{BODY, SMALL};
use crate::panels::widgets::{Extra, Widgets, rows, write};
use crate::wording::typeface::Weight;
use crate::wording::{Message, msg};
use egui::{Align2, RichText, Ui, vec2};

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    widgets.section(ui, msg!("section-methods"), Extra::Note(msg!("section-methods-note")), |widgets, ui| {
        rows(ui, Method::ALL.len(), 23.0, Method::ALL.len(), None, |ui, rect, index| {
            row(widgets, ui, rect, Method::ALL[index])
        });
        ui.add_space(2.0);
        widgets.steady(ui, 4.0, |ui| explanations(widgets, ui));
    });
    let method = widgets.editor.method;
    widgets.section(ui, method.name(), Extra::Nothing, |widgets, ui| {
        widgets.steady(ui, 2.0, |ui| widgets.note(ui, &msg!(format!("method-{}-how", method.key()))));
        ui.horizontal_wrapped(|ui| {
            widgets.button(ui, Command::FindFailure);
            widgets.switch(ui, Overlay::DisagreementMap);
            if method == Method::VertexProjection {
                widgets.switch(ui, Overlay::ProjectionFix);
            }
        });
        if method == Method::VertexProjection && widgets.diagram.shows(Overlay::ProjectionFix) {
            widgets.colored(ui, &msg!("routine-fix"), widgets.palette.accent);
        }
        if widgets.diagram.shows(Overlay::DisagreementMap) {
            widgets.steady(ui, 2.5, |ui| legend(widgets, ui));
        }
    });
}

fn mistake_word(mistake: Mistake) -> Message {
    msg!(if mistake == Mistake::Miss { "mistake-miss" } else { "mistake-false-alarm" })
}

fn row(widgets: &mut Widgets, ui: &Ui, rect: egui::Rect, method: Method) {
    let (name, palette) = (widgets.say(&method.name()), widgets.palette);
    widgets.row(
        ui,
        rect.expand2(vec2(8.0, 0.0)),
        &name,
        Command::ChooseMethod(method),
        widgets.editor.method == method,
    );
    write(ui, rect.left_center(), Align2::LEFT_CENTER, name, (BODY, Weight::Regular), palette.text);
    let answer = widgets.say(&widgets.analysis.answer_word(method));
    let (text, weight, color) = match widgets.analysis.mistake(method) {
        Some(mistake) => {
            (format!("{answer} ✗ {}", widgets.say(&mistake_word(mistake))), Weight::Bold, palette.of_mistake(mistake))
        }
        None => (answer, Weight::Regular, palette.muted),
    };
    write(ui, rect.right_center(), Align2::RIGHT_CENTER, text, (SMALL, weight), color);
}

fn explanations(widgets: &Widgets, ui: &mut Ui) {
    let wrong: Vec<_> = Method::ALL
        .into_iter()
        .filter_map(|method| Some((method, widgets.analysis.why_wrong(method, widgets.scene)?)))
        .collect();
    if wrong.is_empty() {
        widgets.note(ui, &msg!("methods-all-agree"));
    }
    for (method, why) in wrong {
        ui.label(RichText::new(widgets.say(&msg!("methods-why", method = method.name(), why = why))).size(SMALL));
    }
}

fn legend(widgets: &Widgets, ui: &mut Ui) {
    if widgets.editor.map.is_blank() {
        let is_wrong_here = widgets.analysis.mistake(widgets.editor.method).is_some();
        return widgets.note(ui, &msg!(if is_wrong_here { "map-too-thin" } else { "map-blank" }));
    }
    widgets.note(ui, &msg!("map-meaning"));
    ui.horizontal(|ui| {
        for mistake in [Mistake::Miss, Mistake::FalseAlarm] {
            let swatch = ui.allocate_space(vec2(12.0, 12.0)).1;
            ui.painter().rect_filled(swatch, 2.0, widgets.palette.of_mistake(mistake).faded(0.4));
            widgets.note(ui, &mistake_word(mistake));
            ui.add_space(8.0);
        }
    });
}
