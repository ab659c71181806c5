//! The shapes around the pair: which two are A and B, and the list of those that meet.

use super::image;
use crate::analysis::{letter, object_name, relation_word};
use crate::diagram::Focus;
use crate::editor::{FileCommand, MOST_MEETINGS, Measure, Meeting, OthersCommand, PairList, tidy};
use crate::panels::lettering::Lettering;
use crate::panels::narrow::has_no_keys;
use crate::panels::style::SMALL;
use crate::panels::widgets::{Extra, Widgets, row_in, rows, strip};
use crate::scene::{SceneObjects, Snag};
use crate::wording::number::{iou, short, significant};
use crate::wording::typeface::Weight;
use crate::wording::{msg, tr};
use crate::{Owner, Relation};
use egui::{Rect, Role, Ui, WidgetInfo};

const ROW: f32 = 21.0;
/// From a row's right end to those of its columns, which leaves room for a scroll bar.
const COLUMNS: [(Measure, f32); 2] = [(Measure::Depth, 64.0), (Measure::Iou, 14.0)];
/// The width of both columns.
const NUMBERS: f32 = 116.0;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let Some(others) = &widgets.scene.others else {
        image::size_field(widgets, ui);
        if widgets.editor.can(FileCommand::ToggleImage) || widgets.editor.can(FileCommand::ShowBadShapes) {
            ui.horizontal_wrapped(|ui| image::buttons(widgets, ui));
            ui.add_space(6.0);
        }
        return;
    };
    let count = match others.second_file() {
        Some(first) => msg!("others-count-of-two", first = first, second = others.count() - first),
        None => msg!("others-count", count = others.count()),
    };
    widgets.section(ui, msg!("others-section"), Extra::Note(count), |widgets, ui| {
        image::size_field(widgets, ui);
        names(widgets, ui, others);
        if others.count() > 2 {
            list(widgets, ui, others);
            if others.second_file().is_some() {
                widgets.note(ui, &msg!("others-hint-of-two"));
            }
            widgets.note(ui, &msg!(if has_no_keys(ui) { "others-hint-touch" } else { "others-hint" }));
        }
        ui.horizontal_wrapped(|ui| {
            widgets.button(ui, OthersCommand::ShowAll);
            image::buttons(widgets, ui);
        });
    });
}

fn names(widgets: &Widgets, ui: &mut Ui, others: &SceneObjects) {
    let line = strip(ui, ROW);
    for (owner, half) in Owner::BOTH.into_iter().zip(<[Rect; 2]>::from(line.split_left_right_at_fraction(0.5))) {
        Lettering::small(widgets.palette.of(owner)).bold().write_left(ui, half, letter(owner));
        let name = fitted_name(others, others.index(owner), half.width() - 22.0);
        Lettering::small(widgets.palette.text).write_left(ui, half.with_min_x(half.left() + 16.0), name);
    }
}

fn list(widgets: &mut Widgets, ui: &mut Ui, others: &SceneObjects) {
    let list = &widgets.editor.pair_list;
    if !list.is_about(widgets.scene) {
        return;
    }
    heads(widgets, ui, list);
    if list.total() == 0 {
        let none = match (list.is_searching(), list.is_of_snags()) {
            (true, _) => msg!("others-searching"),
            (false, true) => msg!("labels-snags-none", reach = short(Snag::USUAL_REACH)),
            (false, false) => msg!("others-none-meet"),
        };
        return widgets.note(ui, &none);
    }
    let (most, lit) = (((ui.ctx().content_rect().height() * 0.3) / ROW) as usize, list.row_of(widgets.scene));
    // The room does not shrink with the threshold, so the slider below stays under the pointer.
    ui.scope(|ui| {
        ui.set_min_height((list.total() as f32).min(most as f32) * ROW);
        let in_sight = lit.filter(|_| list.has_been_picked_from()).or(Some(0));
        rows(ui, list.count(), ROW, most, in_sight, |ui, rect, index| {
            let Some(meeting) = list.row(index) else { return };
            let name = format!("pair {}", index + 1);
            if widgets.row(ui, rect, &name, OthersCommand::ShowRow(index), lit == Some(index)).hovered() {
                widgets.hover = Some(Focus::Others(meeting.indices));
            }
            row(widgets, ui, rect, others, meeting);
        });
    });
    threshold(widgets, ui, list);
    if list.is_cut_short() {
        widgets.colored(ui, &msg!("others-cut-short", count = MOST_MEETINGS), widgets.palette.touch);
    }
}

fn heads(widgets: &mut Widgets, ui: &mut Ui, list: &PairList) {
    let (line, palette) = (strip(ui, ROW), widgets.palette);
    let switch = snag_switch(widgets, ui, list, line);
    if list.total() == 0 {
        return;
    }
    let count = match (list.count() == list.total(), list.is_of_snags()) {
        (true, true) => msg!("labels-snags-count", count = list.total()),
        (true, false) => msg!("others-meet", count = list.total()),
        (false, _) => msg!("others-meet-some", count = list.count(), total = list.total()),
    };
    let (room, muted) = (line.with_min_x(switch.right() + 6.0), Lettering::small(palette.muted));
    let fits = |text: &String| muted.width(text) <= room.width() - NUMBERS;
    let count = Some(widgets.say(&count)).filter(fits).unwrap_or_else(|| list.count().to_string());
    muted.write_left(ui, room, count);
    // A snag's kind stands in the place of the IoU.
    for (measure, from_right) in COLUMNS.into_iter().take(if list.is_of_snags() { 1 } else { 2 }) {
        let (command, right) = (OthersCommand::SortBy(measure), line.right() - from_right);
        let name = measure_name(widgets, list, measure);
        widgets.row(ui, line.with_min_x(right - 42.0).with_max_x(right + 8.0), &name, command, false);
        let (text, lettering) = match (measure == list.measure(), list.is_rising()) {
            (false, _) => (name, muted),
            (true, false) => (format!("↓{name}"), Lettering::small(palette.text).bold()),
            (true, true) => (format!("↑{name}"), Lettering::small(palette.text).bold()),
        };
        lettering.write_right(ui, line.with_max_x(right), text);
    }
}

/// At the head of the list, where it holds still as the list changes.
fn snag_switch(widgets: &mut Widgets, ui: &mut Ui, list: &PairList, line: Rect) -> Rect {
    let (name, is_on) = (widgets.name_of(OthersCommand::ToggleSnags), list.is_of_snags());
    let pill = widgets.pill(name.clone(), is_on).small();
    let response = widgets.trigger(&mut row_in(ui, line), OthersCommand::ToggleSnags, pill);
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_on, &name));
    response.on_hover_text(tr!(widgets, "labels-snags-hint", reach = short(Snag::USUAL_REACH))).rect
}

fn measure_name(widgets: &Widgets, list: &PairList, measure: Measure) -> String {
    if list.is_of_snags() { tr!(widgets, "labels-snags-size") } else { widgets.name_of(OthersCommand::SortBy(measure)) }
}

fn row(widgets: &Widgets, ui: &Ui, rect: Rect, others: &SceneObjects, meeting: &Meeting) {
    let room = (rect.width() - NUMBERS) / 2.0;
    for (nth, index) in meeting.indices.into_iter().enumerate() {
        let cell = rect.with_min_x(rect.left() + 6.0 + room * nth as f32);
        Lettering::small(widgets.palette.text).write_left(ui, cell, fitted_name(others, index, room - 6.0));
    }
    let depth = meeting.depth.map_or("?".to_owned(), short);
    let cells = match meeting.snag {
        Some(snag) => [depth, widgets.say(&snag.name())],
        None if meeting.relation == Relation::Touching => {
            [String::new(), widgets.say(&relation_word(meeting.relation))]
        }
        // The verdict above has every digit of the current pair.
        None => [depth, Some(iou(meeting.iou)).filter(|text| text.len() <= 6).unwrap_or_else(|| brief(meeting.iou))],
    };
    for (text, (_, from_right)) in cells.into_iter().zip(COLUMNS) {
        Lettering::small(widgets.palette.muted).write_right(ui, rect.with_max_x(rect.right() - from_right), text);
    }
}

/// An IoU whose faithful digits do not fit its column.
fn brief(iou: f64) -> String {
    match iou {
        ..0.001 => format!("{iou:.0e}").replace('-', "−"),
        ..0.01 => format!("{iou:.3}"),
        _ => format!("≈{}", significant(iou, 2)),
    }
}

fn threshold(widgets: &mut Widgets, ui: &mut Ui, list: &PairList) {
    let (most, name) = (list.most(), measure_name(widgets, list, list.measure()));
    if most == 0.0 {
        return;
    }
    ui.horizontal(|ui| {
        let label = msg!("others-threshold", measure = name, value = significant(list.threshold(), 3));
        ui.spacing_mut().slider_width = ui.available_width() - NUMBERS;
        if let Some(value) = widgets.slider(ui, list.threshold(), most, most / 100.0, &msg!("others-threshold-name")) {
            widgets.ask(OthersCommand::SetThreshold(tidy(value, most / 99.0).min(most)));
        }
        widgets.note(ui, &label);
    });
}

/// Where room is short the name is cut, and the number and the score are kept.
fn fitted_name(others: &SceneObjects, index: usize, width: f32) -> String {
    let mut names = (2..=24).rev().map(|longest| object_name(others, index, longest));
    names.find(|text| Weight::Regular.width(text) * SMALL <= width).unwrap_or_else(|| object_name(others, index, 0))
}
