//! The dialogs.

use super::lettering::Lettering;
use super::narrow::is_narrow;
use super::style::{BODY, SMALL};
use super::widgets::{Widgets, row_in, strip};
use super::{help, paint};
use crate::analysis::{Analysis, relation_word};
use crate::diagram::{Camera, Diagram, Viewport};
use crate::editor::{
    AppCommand, ConventionPreviews, Dialog, FileCommand, Overwrite, Payload, Purpose, Reply, with_pasted_shape,
};
use crate::formats::{Content, Convention, ReadError};
use crate::wording::number::iou;
use crate::wording::typeface::Weight;
use crate::wording::{Message, msg, tr};
use egui::{Align2, Button, Frame, Id, Key, Modal, Rect, RichText, ScrollArea, TextEdit, Ui, vec2};
use std::path::{Path, PathBuf};

pub fn show(widgets: &mut Widgets, ui: &Ui) {
    let Some(dialog) = &widgets.editor.feedback.dialog else {
        return ui.data_mut(|data| data.remove::<String>(path_id()));
    };
    let (title, width) = match dialog {
        Dialog::Help => (msg!("help-title"), 800.0),
        Dialog::Problem { title, .. } | Dialog::Question { title, .. } => (title.clone(), 480.0),
        Dialog::TypePath { purpose, .. } => (purpose_title(purpose), 520.0),
        Dialog::Conventions(ConventionPreviews { previews, .. }) if are_upright(previews) => {
            (msg!("dialog-four-numbers"), 540.0)
        }
        Dialog::Conventions { .. } => (msg!("dialog-conventions"), 580.0),
    };
    let room = ui.ctx().content_rect().size() - vec2(56.0, 124.0);
    let frame = Frame::popup(ui.style()).inner_margin(16).corner_radius(10);
    let id = Id::unique(("dialog", std::mem::discriminant(dialog)));
    let modal = Modal::new(id).area(Modal::default_area(id).fade_in(false)).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(room.x.clamp(100.0, width));
        widgets.heading(ui, widgets.say(&title), 16.0, widgets.palette.text);
        ui.add_space(2.0);
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| body(widgets, ui, dialog));
        ui.add_space(6.0);
        ui.horizontal(|ui| buttons(widgets, ui, dialog));
    });
    if modal.backdrop_response.clicked() {
        widgets.ask(AppCommand::Cancel);
    }
}

fn path_id() -> Id {
    Id::unique("typed path")
}

fn purpose_title(purpose: &Purpose) -> Message {
    match purpose {
        Purpose::Open => msg!("dialog-open"),
        Purpose::OpenBeside => msg!("others-open-beside-title"),
        Purpose::Write(payload) if matches!(**payload, Payload::Image(..)) => msg!("dialog-export"),
        Purpose::Write(_) => msg!("command-save"),
    }
}

fn body(widgets: &mut Widgets, ui: &mut Ui, dialog: &Dialog) {
    match dialog {
        Dialog::Help => help::show(widgets, ui),
        Dialog::Problem { causes, .. } => widgets.sentences(ui, causes),
        Dialog::Question { question, .. } => widgets.sentence(ui, question),
        Dialog::TypePath { purpose, suggestion } => path_field(widgets, ui, purpose, suggestion),
        Dialog::Conventions(ConventionPreviews { form, previews, .. }) => {
            let why = match form {
                _ if are_upright(previews) => msg!("dialog-four-numbers-why"),
                Some(_) => msg!("dialog-conventions-why"),
                None => msg!("dialog-conventions-again"),
            };
            widgets.note(ui, &why);
            ui.spacing_mut().item_spacing.y = 2.0;
            // The text's own labels rule out those that only ask again.
            for (convention, preview) in
                previews.iter().filter(|(_, it)| !it.as_ref().is_err_and(ReadError::is_upright))
            {
                convention_row(widgets, ui, *convention, preview);
            }
        }
    }
}

fn buttons(widgets: &mut Widgets, ui: &mut Ui, dialog: &Dialog) {
    match dialog {
        Dialog::Question { choices, .. } => {
            for (index, choice) in choices.iter().enumerate() {
                widgets.button_saying(ui, AppCommand::Choose(index), widgets.say(&choice.label));
            }
        }
        Dialog::TypePath { purpose, .. } if ui.button(widgets.say(&purpose_title(purpose))).clicked() => {
            submit_path(widgets, ui, purpose);
        }
        Dialog::TypePath { .. } | Dialog::Help | Dialog::Problem { .. } | Dialog::Conventions { .. } => {}
    }
    let only_informs = matches!(dialog, Dialog::Help | Dialog::Problem { .. });
    let text = tr!(widgets, if only_informs { "command-close" } else { "command-cancel" });
    widgets.trigger(ui, AppCommand::Cancel, Button::new(text));
}

fn path_field(widgets: &mut Widgets, ui: &mut Ui, purpose: &Purpose, suggestion: &Path) {
    widgets.note(ui, &msg!("dialog-type-path"));
    let typed = ui.data(|data| data.get_temp::<String>(path_id()));
    if ui.memory(|memory| memory.focused().is_none()) || typed.is_none() {
        ui.memory_mut(|memory| memory.request_focus(path_id()));
    }
    if typed.is_none() {
        super::number_field::select_all(ui, path_id());
    }
    let mut text = typed.unwrap_or_else(|| suggestion.display().to_string());
    let response =
        ui.add(TextEdit::singleline(&mut text).id(path_id()).desired_width(f32::INFINITY).margin(vec2(6.0, 5.0)));
    ui.data_mut(|data| data.insert_temp(path_id(), text));
    if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        submit_path(widgets, ui, purpose);
    }
}

fn submit_path(widgets: &mut Widgets, ui: &Ui, purpose: &Purpose) {
    let text = ui.data(|data| data.get_temp::<String>(path_id())).unwrap_or_default();
    if !text.trim().is_empty() {
        let path = PathBuf::from(text.trim());
        widgets.reply = Some(Reply::Path { purpose: purpose.clone(), path, overwrite: Overwrite::Nothing });
    }
}

fn are_upright(previews: &[(Convention, Result<Content, ReadError>)]) -> bool {
    previews.iter().all(|(convention, _)| convention.is_upright())
}

/// The conventions that agree with a row's are buttons in it, since their names and their y differ.
fn agreeing_buttons(widgets: &mut Widgets, ui: &mut Ui, first: Convention, place: Rect) {
    let mut ui = row_in(ui, place);
    for other in first.agreeing().skip(1) {
        let has_same_y = other.y_axis() == first.y_axis();
        let name = if has_same_y { other.name().to_owned() } else { widgets.say(&other.name_and_y_axis()) };
        let button = Button::new(RichText::new(name).size(SMALL)).small();
        widgets.trigger(&mut ui, FileCommand::ChooseConvention(other), button);
    }
}

fn convention_row(widgets: &mut Widgets, ui: &mut Ui, convention: Convention, preview: &Result<Content, ReadError>) {
    let (rect, palette) = (strip(ui, 66.0), widgets.palette);
    let is_remembered = convention.agreeing().any(|it| widgets.editor.settings.convention == Some(it));
    widgets.row(ui, rect, convention.name(), FileCommand::ChooseConvention(convention), is_remembered);
    // A narrow screen has no room for the picture beside the words.
    let indent = if is_narrow(ui) { 4.0 } else { 122.0 };
    let name_width = Weight::Bold.width(convention.name()) * BODY;
    let beside_name =
        Rect::from_min_max(rect.min + vec2(indent + 12.0 + name_width, 3.0), rect.right_top() + vec2(0.0, 25.0));
    agreeing_buttons(widgets, ui, convention, beside_name);
    let line = |nth: f32, text: String, lettering: Lettering| {
        lettering.write(ui, rect.left_top() + vec2(indent, 14.0 + 19.0 * nth), Align2::LEFT_CENTER, text);
    };
    line(0.0, convention.name().to_owned(), Lettering::body(palette.text).bold());
    line(1.0, widgets.say(&convention.summary()), Lettering::small(palette.muted));
    let scene = match preview {
        Ok(Content::Pairs(document)) => document.pairs[0].clone(),
        Ok(Content::Shape { shape, y_axis }) => with_pasted_shape(widgets.editor.workspace(), shape.clone(), *y_axis),
        Ok(Content::Objects(file)) => match file.first_pair() {
            Some(pair) => pair,
            None => with_pasted_shape(widgets.editor.workspace(), file.objects[0].body.clone(), file.y_axis),
        },
        Ok(Content::Images(_)) => return,
        Err(error) => return line(2.0, widgets.say(&error.message()), Lettering::small(palette.hit)),
    };
    let analysis = Analysis::of(&scene);
    let outcome =
        msg!("dialog-convention-outcome", relation = relation_word(analysis.relation), iou = iou(analysis.overlap.iou));
    line(2.0, widgets.say(&outcome), Lettering::body(palette.of_relation(analysis.relation)).bold());
    if is_narrow(ui) {
        return;
    }
    let place = Rect::from_min_size(rect.min + vec2(4.0, 3.0), vec2(106.0, 60.0));
    ui.painter().rect_filled(place, 4.0, palette.canvas);
    let size = glam::dvec2(place.width().into(), place.height().into());
    let viewport = Viewport { camera: Camera::fitting(&scene, &[], size * 1.55), size, y_axis: scene.y_axis };
    let diagram = Diagram { scene: &scene, analysis: &analysis, viewport, ..widgets.diagram.clone() };
    paint::display_list(&ui.painter_at(place), place.min, &diagram.thumbnail());
}
