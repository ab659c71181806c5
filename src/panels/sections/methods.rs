//! The methods side by side.

use super::{checks, own_code};
use crate::Shape;
use crate::diagram::Overlay;
use crate::editor::CompareCommand;
use crate::methods::{
    FailureMap, GradedAnswer, MAX_CORNERS, METHODS, Method, Subject, has_too_many_corners, methods_for,
};
use crate::panels::lettering::Lettering;
use crate::panels::widgets::{Extra, Widgets, rows};
use crate::wording::{Message, msg, tr};
use egui::{Button, Ui, vec2};

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    widgets.section(ui, msg!("section-methods"), Extra::Note(msg!("section-methods-note")), |widgets, ui| {
        let methods: Vec<_> = methods_for(widgets.scene).collect();
        rows(ui, methods.len(), 23.0, methods.len(), None, |ui, rect, index| row(widgets, ui, rect, methods[index]));
        if has_too_many_corners(&widgets.scene.a, &widgets.scene.b) {
            widgets.note(ui, &msg!("methods-too-many-corners", limit = MAX_CORNERS));
        }
        ui.add_space(2.0);
        widgets.steady(ui, 4.0, |ui| explanations(widgets, ui));
    });
    let Subject::Method(method) = widgets.editor.tabs.compare.chosen() else { return };
    widgets.section(ui, method.name(), Extra::Nothing, |widgets, ui| {
        widgets.steady(ui, 2.0, |ui| widgets.note(ui, &method.summary()));
        ui.horizontal_wrapped(|ui| actions(widgets, ui, Subject::Method(method)));
        if let Some(remark) = (method.remark)(widgets.scene) {
            widgets.sentence(ui, &remark);
        }
        let fix = match method.fix {
            Some((overlay, how)) => widgets.diagram.shows(overlay).then(|| msg!(how)),
            None => method.mistake().map(|mistake| msg!("referee-fix", fix = mistake.fix())),
        };
        if let Some(fix) = fix {
            widgets.colored(ui, &fix, widgets.palette.accent);
        }
        if method.mistake().is_some() {
            widgets.button(ui, CompareCommand::ShowSimplestCase);
        }
        map_key(widgets, ui);
    });
}

fn shown_map<'a>(widgets: &Widgets<'a>) -> Option<&'a FailureMap> {
    let compare = widgets.editor.tabs.testing()?;
    compare.map().filter(|_| compare.chosen().applies_to(&widgets.scene.a, &widgets.scene.b))
}

/// What the map's shading means, while there is a map.
pub fn map_key(widgets: &Widgets, ui: &mut Ui) {
    if let Some(map) = shown_map(widgets) {
        widgets.steady(ui, 3.2, |ui| {
            widgets.note(ui, &map_note(widgets, map));
            ui.horizontal(|ui| swatches(widgets, ui, map));
        });
    }
}

fn row(widgets: &mut Widgets, ui: &Ui, rect: egui::Rect, method: &'static Method) {
    let (name, is_chosen) =
        (widgets.say(&method.name()), widgets.editor.tabs.compare.chosen().as_method() == Some(method));
    widgets.row(ui, rect.expand2(vec2(8.0, 0.0)), &name, CompareCommand::Choose(method), is_chosen);
    Lettering::body(widgets.palette.text).write_left(ui, rect, name);
    let (text, lettering) = marked(widgets, method.graded(&widgets.scene.a, &widgets.scene.b));
    lettering.write_right(ui, rect, text);
}

/// An answer in a word, with what is wrong with it.
pub fn marked(widgets: &Widgets, GradedAnswer { answer, defect }: GradedAnswer) -> (String, Lettering) {
    let word = widgets.say(&answer.word());
    let Some(defect) = defect else { return (word, Lettering::small(widgets.palette.muted)) };
    (format!("{word} ✗ {}", widgets.say(&defect.word())), Lettering::small(defect.color(widgets.palette)).bold())
}

fn explanations(widgets: &Widgets, ui: &mut Ui) {
    let (scene, analysis) = (widgets.scene, widgets.analysis);
    let wrong = Vec::from_iter(METHODS.iter().filter_map(|it| Some((it.name(), it.why_wrong(scene, analysis)?))));
    if wrong.is_empty() {
        widgets.note(ui, &msg!("methods-all-agree"));
    }
    for (method, why) in wrong {
        ui.label(Lettering::small(widgets.palette.text).text(tr!(widgets, "methods-why", method = method, why = why)));
    }
}

/// What the map's shading means, or why there is none.
fn map_note(widgets: &Widgets, map: &FailureMap) -> Message {
    let graded = || Some(widgets.editor.tabs.testing()?.chosen().graded(&widgets.scene.a, &widgets.scene.b));
    let is_wrong_here = || graded().is_some_and(|graded| graded.defect.is_some());
    // A quick map shows no progress: it is done before the words could be read.
    if map.is_slow() {
        msg!("map-progress", percent = (100.0 * map.progress()) as usize)
    } else if map.is_left_out() {
        msg!("map-too-many-corners", limit = Shape::MANY_CORNERS)
    } else if !map.is_blank() {
        msg!("map-meaning")
    } else if is_wrong_here() {
        msg!("map-too-thin")
    } else {
        msg!("map-blank")
    }
}

fn swatches(widgets: &Widgets, ui: &mut Ui, map: &FailureMap) {
    for defect in map.defects() {
        let swatch = ui.allocate_space(vec2(12.0, 12.0)).1;
        ui.painter().rect_filled(swatch, 2.0, defect.color(widgets.palette).faded(0.4));
        widgets.note(ui, &defect.word());
        ui.add_space(4.0);
    }
}

/// For presentation mode: the chosen method in a list of them all, and its switches.
pub fn chooser_row(widgets: &mut Widgets, ui: &mut Ui) {
    let chosen = widgets.editor.tabs.compare.chosen();
    let button = Button::new(widgets.say(&chosen.name())).right_text("…").min_size(vec2(170.0, 0.0));
    widgets.menu(ui, button, |widgets, ui| {
        for method in methods_for(widgets.scene) {
            let answer = widgets.say(&method.answer(&widgets.scene.a, &widgets.scene.b).word());
            widgets.menu_item(ui, CompareCommand::Choose(method), widgets.say(&method.name()), Some(answer));
        }
        ui.separator();
        own_code::menu_items(widgets, ui);
    });
    actions(widgets, ui, chosen);
}

/// For presentation mode: what the chosen method says, why it is wrong or how it works, and the map's key.
pub fn brief(widgets: &mut Widgets, ui: &mut Ui) {
    let compare = &widgets.editor.tabs.compare;
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal_wrapped(|ui| {
        let Subject::Method(method) = compare.chosen() else { return own_code::brief(widgets, ui) };
        let (says, color) = checks::verdict_on(widgets, method);
        widgets.colored(ui, &says, color);
        let why = method.why_wrong(widgets.scene, widgets.analysis);
        let why = why.or_else(|| (method.remark)(widgets.scene));
        widgets.sentence(ui, &why.unwrap_or_else(|| method.summary()));
    });
    if let Some(map) = shown_map(widgets) {
        ui.horizontal_wrapped(|ui| {
            swatches(widgets, ui, map);
            widgets.note(ui, &map_note(widgets, map));
        });
    }
}

pub fn actions(widgets: &mut Widgets, ui: &mut Ui, subject: Subject) {
    widgets.button(ui, CompareCommand::FindFailure);
    widgets.switch(ui, Overlay::DisagreementMap);
    if let Some((fix, _)) = subject.as_method().and_then(|method| method.fix) {
        widgets.switch(ui, fix);
    }
}
