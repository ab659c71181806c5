//! A lesson: its idea, its task, and the parts of the panel that it needs.

use super::{calculation, checks, code, moves, plot, precision, projections, signs, steps, throw, verdict};
use crate::diagram::Overlay;
use crate::editor::{Activity, CourseCommand, EditCommand, PageCommand, Precision, ViewCommand};
use crate::lessons::{Aid, Lesson, Passage};
use crate::methods::vertex_projection::ProjectedCorners;
use crate::panels::style::BODY;
use crate::panels::widgets::{Extra, Widgets};
use crate::wording::msg;
use egui::{Frame, Id, Margin, Panel, RichText, ScrollArea, Stroke, Ui};

/// The share of the window's height that an aid under the canvas may take.
const MOST_UNDER_CANVAS: f32 = 0.42;

pub fn show(widgets: &mut Widgets, ui: &mut Ui, lesson: &Lesson) {
    let top = ui.cursor().top();
    ui.add_space(2.0);
    text(widgets, ui, lesson);
    let live = lesson.live_text(&widgets.editor.tabs.course.attempt());
    widgets.steady(ui, 3.0, |ui| widgets.colored(ui, &live, widgets.palette.accent));
    ui.add_space(3.0);
    if lesson.has_task() {
        task(widgets, ui, lesson);
        ui.add_space(6.0);
    }
    for &which in lesson.aids.iter().skip(usize::from(aid_under_canvas(widgets, ui, lesson).is_some())) {
        aid(widgets, ui, which);
    }
    let (id, pass) = (layout_id(widgets, ui, lesson).with("overflowed"), ui.ctx().cumulative_pass_nr());
    if ui.cursor().top() - top > ui.clip_rect().height() {
        ui.data_mut(|data| *data.get_temp_mut_or(id, pass));
    }
}

fn text(widgets: &Widgets, ui: &mut Ui, lesson: &Lesson) {
    let size = if ui.available_width() > 300.0 { 14.0 } else { BODY };
    for paragraph in widgets.say(&lesson.words(Passage::Text)).lines() {
        if let Some(formula) = paragraph.strip_prefix("| ") {
            Frame::new().inner_margin(Margin { left: 12, ..Margin::ZERO }).show(ui, |ui| {
                widgets.heading(ui, formula.to_owned(), size, widgets.palette.text);
            });
        } else {
            ui.label(RichText::new(paragraph).size(size));
        }
        ui.add_space(3.0 * (size - BODY));
    }
    ui.add_space(2.0);
}

fn task(widgets: &mut Widgets, ui: &mut Ui, lesson: &Lesson) {
    let (course, palette) = (&widgets.editor.tabs.course, widgets.palette);
    let (is_solved, is_earned) = (course.solved_lesson().is_some(), course.earned_lesson().is_some());
    let outline = Stroke::new(1.0, if is_earned { palette.gap } else { palette.border });
    Frame::new().fill(palette.canvas.into()).stroke(outline).corner_radius(8).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let moral = lesson.words(Passage::Moral);
        widgets.steady(ui, 2.1, |ui| match (is_solved, is_earned) {
            (_, true) => widgets.colored(ui, &msg!("lesson-solved", moral = moral), palette.gap),
            (true, false) => widgets.sentence(ui, &moral),
            (false, false) => {
                let task = widgets.say(&msg!("lesson-try", task = lesson.words(Passage::Task)));
                widgets.heading(ui, task, BODY, palette.text);
            }
        });
        if course.activity() == (Activity::Lesson { shows_hint: true }) && !is_solved {
            widgets.note(ui, &lesson.words(Passage::Hint));
        } else if is_solved && !is_earned {
            widgets.note(ui, &msg!("lesson-shown"));
        }
        ui.horizontal_wrapped(|ui| {
            if is_solved && widgets.editor.can(PageCommand::Next) {
                widgets.button_saying(ui, PageCommand::Next, widgets.say(&msg!("lesson-next")));
            } else if is_solved {
                widgets.button(ui, CourseCommand::Predict);
            } else {
                widgets.button(ui, CourseCommand::Hint);
                widgets.button(ui, CourseCommand::ShowMe);
            }
            let again = CourseCommand::OpenLesson(course.lesson_index());
            widgets.button_saying(ui, again, widgets.say(&msg!("lesson-again")));
        });
    });
}

/// What has been measured of a lesson is kept under this, and so starts afresh in another window or language.
fn layout_id(widgets: &Widgets, ui: &Ui, lesson: &Lesson) -> Id {
    let window = ui.ctx().content_rect().size();
    Id::unique((lesson.key, widgets.language as u8, widgets.editor.is_presenting(), window.x as u32, window.y as u32))
}

/// A lesson's first aid leaves the panel if it is code, which needs the width, or if the panel has overflowed
/// in front of a class, which cannot scroll.
fn aid_under_canvas(widgets: &Widgets, ui: &Ui, lesson: &Lesson) -> Option<Aid> {
    let id = layout_id(widgets, ui, lesson).with("overflowed");
    // In the pass that finds the overflow, the aid has been drawn in the panel already.
    let overflowed: Option<u64> = ui.data(|data| data.get_temp(id));
    let needs_room =
        widgets.editor.is_presenting() && overflowed.is_some_and(|pass| pass < ui.ctx().cumulative_pass_nr());
    lesson.aids.first().copied().filter(|aid| needs_room || matches!(aid, Aid::Code | Aid::Starter))
}

pub fn show_under_canvas(widgets: &mut Widgets, ui: &mut Ui) {
    let Some(lesson) = widgets.editor.tabs.learning().and_then(|course| course.open_lesson()) else { return };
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

fn aid(widgets: &mut Widgets, ui: &mut Ui, aid: Aid) {
    match aid {
        Aid::Steps => steps::show(widgets, ui),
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
            checks::answer(widgets, ui, &ProjectedCorners);
            checks::table(widgets, ui, &ProjectedCorners);
            widgets.switch(ui, Overlay::ProjectionFix);
        }),
        Aid::FlipY => widgets.button(ui, EditCommand::FlipY),
        Aid::Throw => throw::show(widgets, ui),
        Aid::Contact => widgets.section(ui, msg!("section-closely"), Extra::Nothing, |widgets, ui| {
            widgets.buttons(
                ui,
                &[EditCommand::SlideToContact.into(), ViewCommand::ZoomToContact.into(), ViewCommand::Fit.into()],
            );
            precision::nudges(widgets, ui, Precision::F64);
            verdict::show(widgets, ui);
        }),
    }
}
