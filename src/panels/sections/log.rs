//! A document of many scenes: its list, and under that the controls for a log or a deck.

use super::{findings, page_list, slide_editor};
use crate::editor::{LogCommand, LogView, PageCommand};
use crate::panels::widgets::{Extra, Widgets};
use crate::wording::{msg, tr};
use egui::Ui;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let workspace = widgets.editor.workspace();
    let (number, count) = (workspace.document().index() + 1, workspace.document().count());
    if workspace.document().as_deck().is_some() {
        widgets.section(ui, msg!("slide-section", index = number, count = count), Extra::Nothing, |widgets, ui| {
            page_list::show(widgets, ui, 0.24);
            slide_editor::show(widgets, ui);
        });
    }
    if workspace.document().as_labels().is_some() && count > 1 {
        let title = msg!("image-section", index = number, count = count);
        widgets.section(ui, title, Extra::Nothing, |widgets, ui| page_list::show(widgets, ui, 0.2));
    }
    let Some((log, view)) = workspace.log() else { return };
    let (diagnosis, bad_lines) = (view.diagnoser.latest.as_ref(), log.pairs.problem_count);
    let has_answers = view.list.mismatch_count() > 0 || diagnosis.is_some_and(|diagnosis| diagnosis.has_answers);
    let extra = match (view.list.is_grading(log), has_answers) {
        (true, _) => Extra::Note(view.grading_note(log)),
        (false, true) => Extra::Note(msg!("log-mismatches", count = view.list.mismatch_count())),
        (false, false) => Extra::Nothing,
    };
    widgets.section(ui, msg!("section-log", index = number, count = count), extra, |widgets, ui| {
        switches(widgets, ui, view, has_answers || !view.list.is_plain());
        page_list::show(widgets, ui, 0.32);
        transport(widgets, ui, view);
        if bad_lines > 0 {
            widgets.button_saying(ui, PageCommand::ShowProblems, tr!(widgets, "log-bad-lines", count = bad_lines));
        }
        match diagnosis {
            Some(diagnosis) if diagnosis.has_answers => {
                findings::show(widgets, ui, &diagnosis.paragraphs, widgets.palette.text)
            }
            Some(diagnosis) => diagnosis.paragraphs.iter().for_each(|paragraph| widgets.note(ui, &paragraph.heading)),
            None => {}
        }
    });
}

fn switches(widgets: &mut Widgets, ui: &mut Ui, view: &LogView, has_answers: bool) {
    let switches = [
        (LogCommand::OnlyMismatches, has_answers, view.list.has_only_mismatches, msg!("log-only-mismatches-meaning")),
        (LogCommand::SortByError, has_answers, view.list.is_by_error, msg!("log-sort-by-error-meaning")),
        (LogCommand::Follow, widgets.editor.can(LogCommand::Follow), view.is_following, msg!("log-follow-meaning")),
    ];
    if switches.iter().any(|(_, is_offered, ..)| *is_offered) {
        ui.horizontal_wrapped(|ui| {
            for (command, _, is_on, meaning) in switches.into_iter().filter(|(_, is_offered, ..)| *is_offered) {
                widgets.toggle(ui, command, is_on).on_hover_text(widgets.say(&meaning));
            }
        });
    }
}

fn transport(widgets: &mut Widgets, ui: &mut Ui, LogView { player, .. }: &LogView) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        let play = if player.is_playing() { msg!("log-pause") } else { msg!("log-play") };
        widgets.button_saying(ui, LogCommand::Play, widgets.say(&play));
        if player.is_playing() {
            widgets.button_saying(ui, LogCommand::NextSpeed, tr!(widgets, "log-speed", count = player.speed()));
        } else {
            for command in [PageCommand::Previous, PageCommand::Next, PageCommand::NextMismatch] {
                widgets.button(ui, command);
            }
        }
    });
}
