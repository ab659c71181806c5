//! The quiz: its score, a question, and after the guess the answer.

use super::{moves, projections, verdict};
use crate::editor::{Activity, CourseCommand};
use crate::lessons::{QuizQuestion, Topic};
use crate::panels::style::{BODY, SMALL};
use crate::panels::widgets::{Widgets, from_right};
use crate::wording::{msg, tr};
use egui::Ui;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let course = &widgets.editor.tabs.course;
    let Some(quiz) = course.quiz() else { return };
    let score = widgets.editor.settings.quiz_score;
    widgets.single_clicks(ui, |widgets, ui| {
        ui.horizontal(|ui| {
            let words = msg!("quiz-score", right = usize::from(score.right), asked = score.answered());
            widgets.heading(ui, widgets.say(&words), BODY, widgets.palette.accent);
            if score.answered() > 0 {
                let reset = widgets.quiet(widgets.name_of(CourseCommand::ResetScore), SMALL);
                from_right(ui, |ui| widgets.trigger(ui, CourseCommand::ResetScore, reset));
            }
        });
        widgets.sentence(ui, &quiz.question.text());
        ui.add_space(4.0);
        match course.activity() {
            Activity::Guessed(guess) => reveal(widgets, ui, &quiz.question, guess),
            Activity::Question | Activity::Lesson { .. } => choices(widgets, ui, &quiz.question),
        }
    });
}

fn name(widgets: &Widgets, question: &QuizQuestion, choice: Option<usize>) -> String {
    match (&question.topic, choice) {
        (_, None) => widgets.name_of(CourseCommand::Guess(None)),
        // After the guess the pair may be given other shapes, and so other axes.
        (Topic::Axis, Some(axis)) => ["Ax", "Ay", "Bx", "By"][axis].to_owned(),
        (Topic::Push(_), Some(index)) => tr!(widgets, "quiz-arrow", number = index + 1),
        (Topic::Mistake(mistakes), Some(index)) => widgets.say(&mistakes[index].name()),
    }
}

fn choices(widgets: &mut Widgets, ui: &mut Ui, question: &QuizQuestion) {
    for choice in question.choices() {
        let name = name(widgets, question, choice);
        let text = match question.topic {
            Topic::Push(_) => name,
            Topic::Axis | Topic::Mistake(_) => format!("{}. {name}", choice.map_or(0, |index| index + 1)),
        };
        widgets.button_saying(ui, CourseCommand::Guess(choice), text);
    }
}

fn reveal(widgets: &mut Widgets, ui: &mut Ui, question: &QuizQuestion, guess: Option<usize>) {
    let palette = widgets.palette;
    let (id, color) = if question.is_right(guess) { ("quiz-right", palette.gap) } else { ("quiz-wrong", palette.hit) };
    let [guess, answer] = [guess, question.answer()].map(|choice| name(widgets, question, choice));
    widgets.colored(ui, &msg!(id, guess = guess, answer = answer), color);
    widgets.button_saying(ui, CourseCommand::Predict, tr!(widgets, "quiz-another"));
    ui.add_space(8.0);
    match question.topic {
        Topic::Axis => {
            verdict::show(widgets, ui);
            ui.add_space(4.0);
            projections::show(widgets, ui);
        }
        Topic::Push(_) => {
            moves::show(widgets, ui);
            widgets.sentence(ui, &widgets.analysis.push_calculation().unwrap_or_else(|| widgets.analysis.reason()));
        }
        Topic::Mistake(_) => {
            if let Some(mistake) = question.mistake() {
                widgets.sentence(ui, &mistake.usual_cause());
                widgets.note(ui, &mistake.fix());
            }
        }
    }
}
