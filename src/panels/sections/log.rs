//! The list of a file's pairs.

use super::findings;
use crate::analysis::relation_word;
use crate::editor::PageCommand;
use crate::panels::style::SMALL;
use crate::panels::widgets::{Extra, Widgets, rows, write};
use crate::wording::typeface::Weight;
use crate::wording::{msg, printable};
use egui::{Align2, Ui, vec2};

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let draft = widgets.editor.workspace().draft();
    let (count, bad_lines) = (draft.pair_count(), draft.document().problem_count());
    if count == 1 && bad_lines == 0 {
        return;
    }
    let title = msg!("section-log", index = draft.index() + 1, count = count);
    let diagnosis = widgets.editor.log_diagnosis();
    let extra = match diagnosis {
        Some(diagnosis) if !diagnosis.has_answers => Extra::Nothing,
        _ => Extra::Note(msg!("log-mismatches", count = draft.mismatch_count())),
    };
    widgets.section(ui, title, extra, |widgets, ui| {
        rows(ui, count, 21.0, 5, Some(draft.index()), |ui, rect, index| {
            let (scene, palette) = (draft.pair(index), widgets.palette);
            let number = (index + 1).to_string();
            widgets.row(ui, rect, &number, PageCommand::GoTo(index), index == draft.index());
            let relation = scene.a.relation(&scene.b);
            let word = widgets.say(&relation_word(relation));
            let (text, weight, color) = if scene.is_mismatch() {
                (format!("✗ {word}"), Weight::Bold, palette.hit)
            } else {
                (word, Weight::Regular, palette.muted)
            };
            let outcome =
                write(ui, rect.right_center() - vec2(14.0, 0.0), Align2::RIGHT_CENTER, text, (SMALL, weight), color);
            let name = format!("{number}   {}", printable(scene.name.as_deref().unwrap_or_default(), 60));
            let room = rect.with_min_x(rect.left() + 6.0).with_max_x(outcome.left() - 8.0);
            let mut line = ui.new_child(
                egui::UiBuilder::new().max_rect(room).layout(egui::Layout::left_to_right(egui::Align::Center)),
            );
            line.add(
                egui::Label::new(egui::RichText::new(name).size(SMALL)).truncate().show_tooltip_when_elided(false),
            );
        });
        widgets
            .buttons(ui, &[PageCommand::Previous.into(), PageCommand::Next.into(), PageCommand::NextMismatch.into()]);
        if bad_lines > 0 {
            widgets.button_saying(
                ui,
                PageCommand::ShowProblems,
                widgets.say(&msg!("log-bad-lines", count = bad_lines)),
            );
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
