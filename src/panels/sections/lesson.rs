//! A lesson: its idea, its task, and the parts of the panel that it needs.

use super::{
    calculation, checks, code, exercise, moves, player, plot, precision, projections, prose, signs, steps, throw,
    verdict,
};
use crate::diagram::Overlay;
use crate::editor::{Activity, CourseCommand, EditCommand, PageCommand, Precision, ViewCommand};
use crate::lessons::{Aid, Attempt, Lesson, Passage, lessons};
use crate::methods::VERTEX_PROJECTION;
use crate::panels::lettering::Lettering;
use crate::panels::narrow::is_narrow;
use crate::panels::style::BODY;
use crate::panels::widgets::{Extra, Widgets};
use crate::wording::{msg, tr};
use egui::{Frame, Id, Margin, Panel, ScrollArea, Stroke, Ui};

/// The share of the window's height that an aid under the canvas may take.
const MOST_UNDER_CANVAS: f32 = 0.42;

pub fn show(widgets: &mut Widgets, ui: &mut Ui, lesson: &Lesson) {
    if let Some((open, draft)) = widgets.editor.tabs.course.exercise().zip(widgets.editor.draft()) {
        return exercise::show(widgets, ui, lesson, open, &draft);
    }
    let top = ui.cursor().top();
    ui.add_space(2.0);
    let offer =
        |widgets: &mut Widgets, ui: &mut Ui| lesson.exercise.iter().for_each(|it| exercise::offer(widgets, ui, it));
    if lesson.is_about_code() {
        offer(widgets, ui);
    }
    text(widgets, ui, lesson);
    if lesson.rocks() {
        player::rocking(widgets, ui);
    }
    let course = &widgets.editor.tabs.course;
    let attempt = course.attempt();
    let attempt = Attempt { axis: widgets.diagram.axis_in_focus().unwrap_or(attempt.axis), ..attempt };
    // Steps need the room, and leave the live text little to say.
    let lines = if lesson.aids.contains(&Aid::Steps) { 2.0 } else { 3.0 };
    widgets.steady(ui, lines, |ui| match course.caption() {
        Some(caption) => widgets.sentence(ui, &caption),
        None => widgets.colored(ui, &lesson.live_text(&attempt), widgets.palette.muted),
    });
    ui.add_space(5.0);
    if lesson.has_task() {
        widgets.single_clicks(ui, |widgets, ui| task(widgets, ui, lesson));
        ui.add_space(6.0);
        if !widgets.editor.is_presenting() {
            offer(widgets, ui);
        }
    }
    let mut aids = lesson.aids[usize::from(aid_under_canvas(widgets, ui, lesson).is_some())..].to_vec();
    // Where the code stays in the panel, it would push the controls of the steps out of sight.
    aids.sort_by_key(|&aid| aid == Aid::Code);
    aids.into_iter().for_each(|which| aid(widgets, ui, which));
    let (id, pass) = (layout_id(widgets, ui, lesson).with("overflowed"), ui.ctx().cumulative_pass_nr());
    if ui.cursor().top() - top > ui.clip_rect().height() {
        ui.data_mut(|data| *data.get_temp_mut_or(id, pass));
    }
}

pub fn text(widgets: &Widgets, ui: &mut Ui, lesson: &Lesson) {
    let size = if ui.available_width() > 300.0 { 14.0 } else { BODY };
    let plain = Lettering::new(size, widgets.palette.text);
    for paragraph in widgets.say(&lesson.words(Passage::Text)).lines() {
        if let Some(line) = paragraph.strip_prefix("| ") {
            let is_formula = line.contains(['=', '<', '+', '×', '`']);
            let lettering = if is_formula { Lettering { size: size + 1.0, ..plain } } else { plain.bold() };
            let indented = Frame::new().inner_margin(Margin { left: 12, ..Margin::ZERO });
            indented.show(ui, |ui| prose::show(widgets, ui, line, lettering));
        } else {
            prose::show(widgets, ui, paragraph, plain);
        }
        ui.add_space(3.0 * (size - BODY));
    }
    ui.add_space(2.0);
}

fn task(widgets: &mut Widgets, ui: &mut Ui, lesson: &Lesson) {
    let (course, palette) = (&widgets.editor.tabs.course, widgets.palette);
    let is_solved = course.solved_lesson().is_some();
    let is_done = course.earned_lesson().is_some() || widgets.editor.settings.solved_lessons.contains(lesson.key);
    let outline = Stroke::new(1.0, if is_done { palette.gap } else { palette.border });
    Frame::new().fill(palette.canvas.into()).stroke(outline).corner_radius(8).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        // A moral speaks of the picture as it is, so it goes when that no longer solves the task.
        let plain = Lettering::body(palette.text);
        let (words, lettering) = match (is_solved, is_done) {
            (true, true) => (msg!("lesson-solved", moral = lesson.moral(&course.attempt())), plain),
            (true, false) => (lesson.moral(&course.attempt()), plain),
            (false, true) => (msg!("lesson-done", task = lesson.words(Passage::Task)), plain),
            (false, false) => (msg!("lesson-try", task = lesson.words(Passage::Task)), plain.bold()),
        };
        widgets.steady(ui, 2.1, |ui| prose::show(widgets, ui, &widgets.say(&words), lettering));
        let is_upside_down = lesson.is_upside_down(widgets.scene);
        let note = match course.activity() {
            _ if is_upside_down => Some(msg!("lesson-upside-down")),
            Activity::Lesson { shows_hint: true } if !is_solved => Some(lesson.words(Passage::Hint)),
            _ => (is_solved && !is_done).then(|| msg!("lesson-shown")),
        };
        if let Some(note) = note {
            widgets.note(ui, &note);
        }
        ui.horizontal_wrapped(|ui| {
            // So that three buttons fit in a row in the narrowest panel.
            ui.spacing_mut().button_padding.x = 7.0;
            if is_upside_down {
                widgets.button(ui, EditCommand::FlipY);
            } else if !is_solved && !is_done {
                widgets.button(ui, CourseCommand::Hint);
            } else if widgets.editor.can(PageCommand::Next) {
                widgets.button_saying(ui, PageCommand::Next, tr!(widgets, "lesson-next"));
            } else {
                widgets.button(ui, CourseCommand::Predict);
            }
            if !is_solved && !is_upside_down {
                widgets.button(ui, CourseCommand::ShowMe);
            }
            let again = CourseCommand::OpenLesson(course.lesson_index());
            widgets.button_saying(ui, again, tr!(widgets, "lesson-again"));
        });
    });
}

/// What has been measured of a lesson is kept under this, and so starts afresh in another window or language.
fn layout_id(widgets: &Widgets, ui: &Ui, lesson: &Lesson) -> Id {
    let window = ui.ctx().content_rect().size();
    Id::unique((lesson.key, widgets.language as u8, widgets.editor.is_presenting(), window.x as u32, window.y as u32))
}

/// A lesson's first aid leaves the panel if it is code, which needs the width, or if the panel has overflowed
/// in front of a class, which cannot scroll. A narrow screen's canvas has no height to spare.
fn aid_under_canvas(widgets: &Widgets, ui: &Ui, lesson: &Lesson) -> Option<Aid> {
    let id = layout_id(widgets, ui, lesson).with("overflowed");
    // In the pass that finds the overflow, the aid has been drawn in the panel already.
    let overflowed: Option<u64> = ui.data(|data| data.get_temp(id));
    let needs_room =
        widgets.editor.is_presenting() && overflowed.is_some_and(|pass| pass < ui.ctx().cumulative_pass_nr());
    let leaves = |aid: &Aid| needs_room || matches!(aid, Aid::Code | Aid::Starter);
    lesson.aids.first().copied().filter(|aid| leaves(aid) && !is_narrow(ui))
}

/// The strip under the canvas, for an aid that has left the panel.
pub fn show_under_canvas(widgets: &mut Widgets, ui: &mut Ui) {
    let course = widgets.editor.tabs.learning().filter(|course| course.exercise().is_none());
    let Some(lesson) = course.and_then(|course| course.open_lesson()) else { return };
    let Some(which) = aid_under_canvas(widgets, ui, lesson) else { return };
    // The strip grows to fit and never shrinks, so that changing numbers do not shake the picture.
    let window = ui.ctx().content_rect().size();
    let id = layout_id(widgets, ui, lesson).with("tallest");
    let tallest: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let height = tallest.min(MOST_UNDER_CANVAS * window.y).ceil() + 1.0;
    Panel::bottom("aid").exact_size(height).resizable(false).frame(widgets.bar_frame(0)).show(ui, |ui| {
        let area = ScrollArea::vertical().id_salt(lesson.key).min_scrolled_height(0.0).auto_shrink(false);
        let padded = Frame::new().inner_margin(Margin::symmetric(14, 0));
        let needed = area.show(ui, |ui| padded.show(ui, |ui| aid(widgets, ui, which))).content_size.y;
        ui.data_mut(|data| data.insert_temp(id, tallest.max(needed)));
    });
}

/// Whether the solved starter would give away an exercise that is still to do.
fn would_spoil(widgets: &Widgets) -> bool {
    let is_to_do =
        |lesson: &Lesson| lesson.is_about_code() && !widgets.editor.settings.solved_lessons.contains(lesson.key);
    !widgets.editor.tabs.course.shows_code && lessons().iter().any(is_to_do)
}

fn aid(widgets: &mut Widgets, ui: &mut Ui, aid: Aid) {
    match aid {
        Aid::Steps => {
            player::steps(widgets, ui);
            steps::show(widgets, ui);
        }
        Aid::Code if would_spoil(widgets) => {
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                widgets.button(ui, CourseCommand::ShowCode);
                widgets.note(ui, &msg!("code-would-spoil"));
            });
            ui.add_space(6.0);
        }
        Aid::Code => code::show(widgets, ui, true),
        Aid::Starter => code::show(widgets, ui, false),
        Aid::Moves => moves::show(widgets, ui),
        Aid::Projections => projections::show(widgets, ui),
        Aid::Signs => signs::show(widgets, ui),
        Aid::Working => calculation::show(widgets, ui),
        Aid::Angle => widgets.section(ui, msg!("section-angle"), Extra::Nothing, plot::slider),
        Aid::Plot => widgets.section(ui, msg!("section-every-angle"), Extra::Nothing, |widgets, ui| {
            plot::curve(widgets, ui, 100.0);
            plot::slider(widgets, ui);
        }),
        Aid::Routine => widgets.section(ui, msg!("method-vertex_projection"), Extra::Nothing, |widgets, ui| {
            checks::answer(widgets, ui, &VERTEX_PROJECTION);
            checks::table(widgets, ui, &VERTEX_PROJECTION);
            widgets.switch(ui, Overlay::ProjectionFix);
        }),
        Aid::FlipY => widgets.button(ui, EditCommand::FlipY),
        Aid::Throw => throw::show(widgets, ui),
        Aid::Contact => widgets.section(ui, msg!("section-closely"), Extra::Nothing, |widgets, ui| {
            let tools =
                [EditCommand::SlideToContact.into(), ViewCommand::ZoomToContact.into(), ViewCommand::Fit.into()];
            widgets.buttons(ui, &tools);
            precision::nudges(widgets, ui, Precision::F64);
            verdict::show(widgets, ui);
        }),
    }
}
