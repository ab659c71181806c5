//! A lesson's exercise: its offer in the lesson, and the page on which it is written.

use super::{code_editor, findings, lesson, methods, own_code, prose};
use crate::analysis::fault_sentences;
use crate::diagram::Overlay;
use crate::editor::{Author, CodeCommand, CourseCommand, Draft, PageCommand, Place};
use crate::lessons::{Exercise, Lesson};
use crate::panels::lettering::Lettering;
use crate::panels::widgets::{Extra, Widgets};
use crate::wording::{msg, tr};
use egui::{Id, Ui};

pub fn is_solved(widgets: &Widgets, exercise: &Exercise) -> bool {
    widgets.editor.settings.solved_exercises.contains(&exercise.function)
}

pub fn offer(widgets: &mut Widgets, ui: &mut Ui, exercise: &Exercise) {
    let name = exercise.function.as_str();
    let (words, color) = match is_solved(widgets, exercise) {
        true => (msg!("code-offer-done", name = name), widgets.palette.gap),
        false if exercise.is_whole_test() => (msg!("code-offer-whole"), widgets.palette.text),
        false => (msg!("code-offer", name = name), widgets.palette.muted),
    };
    ui.horizontal(|ui| {
        widgets.button(ui, CourseCommand::OpenExercise);
        beside_button(ui, |ui| widgets.colored(ui, &words, color));
    });
    ui.add_space(6.0);
}

pub fn show(widgets: &mut Widgets, ui: &mut Ui, of_lesson: &Lesson, exercise: &'static Exercise, draft: &Draft) {
    let (tabs, palette) = (&widgets.editor.tabs, widgets.palette);
    let (program, place) = (&tabs.practice.program, Place::Exercise(exercise));
    widgets.sentence(ui, &exercise.task());
    ui.add_space(2.0);
    code_editor::field(widgets, ui, place, draft, program);
    let passes = tabs.practice.passes(draft);
    let is_earned = passes && draft.author == Author::User;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        widgets.single_clicks(ui, |widgets, ui| {
            if is_earned && !widgets.editor.settings.solved_lessons.contains(of_lesson.key) {
                widgets.button_saying(ui, PageCommand::Previous, tr!(widgets, "code-back-to-lesson"));
            } else if is_earned {
                widgets.button_saying(ui, PageCommand::Next, tr!(widgets, "lesson-next"));
            } else if tabs.course.has_had_every_hint() {
                widgets.button(ui, CodeCommand::ShowSolution);
            } else {
                widgets.button(ui, CourseCommand::Hint);
            }
            code_editor::buttons(widgets, ui, place, draft);
        });
    });
    if let Some(nth) = tabs.course.exercise_hint().filter(|_| !passes) {
        let hint = msg!("code-hint", number = nth + 1, count = Exercise::HINTS, hint = exercise.hint(nth));
        widgets.colored(ui, &hint, palette.accent);
    }
    // The results come and go with each key. Their room never shrinks, so that the lesson below holds still.
    let id = Id::unique(("results", of_lesson.key, ui.available_width().to_bits()));
    let tallest: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let shown = ui.scope(|ui| {
        ui.set_min_height(tallest);
        results(widgets, ui, exercise, draft);
    });
    ui.data_mut(|data| data.insert_temp(id, shown.response.rect.height()));
    ui.add_space(6.0);
    widgets.section(ui, msg!("code-lesson"), Extra::Nothing, |widgets, ui| lesson::text(widgets, ui, of_lesson));
}

fn results(widgets: &mut Widgets, ui: &mut Ui, exercise: &Exercise, draft: &Draft) {
    let (practice, palette) = (&widgets.editor.tabs.practice, widgets.palette);
    let (program, passes) = (&practice.program, practice.passes(draft));
    code_editor::output(widgets, ui, program);
    if passes {
        let words = if draft.author == Author::User { msg!("code-passes") } else { msg!("lesson-shown") };
        prose::show(widgets, ui, &widgets.say(&words), Lettering::body(palette.gap).bold());
        if exercise.is_whole_test() {
            widgets.button(ui, CodeCommand::Download);
        }
    }
    let failed = program.overview.as_ref().filter(|overview| !overview.passed);
    // An error is its first paragraph, and has been told already.
    let paragraphs = failed.map_or(&[][..], |it| &it.paragraphs[usize::from(program.was_judged_with_error())..]);
    if !passes && (failed.is_some() || program.error().is_none()) {
        ui.horizontal(|ui| {
            widgets.button(ui, CodeCommand::ShowFailure);
            beside_button(ui, |ui| match paragraphs.first() {
                Some(first) => widgets.colored(ui, &first.heading, palette.hit),
                None if program.is_judging() => widgets.note(ui, &msg!("referee-testing")),
                None => {}
            });
        });
    }
    if exercise.is_whole_test() && program.error().is_none() {
        own_code::on_this_pair(widgets, ui, program);
        findings::show(widgets, ui, paragraphs.get(1..).unwrap_or_default(), palette.text);
    } else if let Some(check) = widgets.diagram.trace() {
        // The other steps are not the learner's, and may still be to come in the course.
        let sentences = check.first_wrong().map_or(Vec::new(), |(_, fault)| fault_sentences(check, fault));
        widgets.steady(ui, 3.2, |ui| widgets.sentences(ui, &sentences));
    }
    if exercise.overlays.has(Overlay::DisagreementMap) && !passes {
        widgets.switch(ui, Overlay::DisagreementMap);
        methods::map_key(widgets, ui);
    }
}

/// Words whose first line is level with the button's.
fn beside_button(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.add_space(3.0);
        add(ui);
    });
}
