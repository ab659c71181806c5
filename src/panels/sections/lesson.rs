//! A lesson: its idea, its task, and the parts of the panel that it needs.

use super::{calculation, checks, dent, instruments, plot, precision, projections, signs, steps, verdict};
use crate::diagram::Overlay;
use crate::editor::{
    Activity, AppCommand, CourseCommand, EditCommand, PageCommand, Precision, ViewCommand, shortcut_of,
};
use crate::lessons::{Aid, Lesson, Part, lessons};
use crate::methods::vertex_projection::ProjectedCorners;
use crate::panels::style::BODY;
use crate::panels::widgets::{Extra, Widgets};
use crate::wording::msg;
use egui::{Button, Frame, RichText, Stroke, Ui, vec2};

pub fn chooser(widgets: &mut Widgets, ui: &mut Ui) {
    ui.horizontal(|ui| {
        let width = ui.available_width() - 80.0;
        chooser_row(widgets, ui, width);
    });
}

pub fn chooser_row(widgets: &mut Widgets, ui: &mut Ui, menu_width: f32) {
    let title = |widgets: &Widgets, index: usize| {
        format!("{}. {}", index + 1, widgets.say(&lessons()[index].words(Part::Title)))
    };
    let open = match widgets.editor.tabs.course.open_lesson() {
        Some(_) => title(widgets, widgets.editor.tabs.course.lesson_index()),
        None => widgets.name_of(CourseCommand::Predict),
    };
    let arrow = |widgets: &mut Widgets, ui: &mut Ui, command, glyph| {
        let name = widgets.name_of(command);
        widgets.trigger(ui, command, Button::new(glyph)).accessible_name(name.clone()).on_hover_text(name);
    };
    arrow(widgets, ui, PageCommand::Previous, "←");
    let button = Button::new(open).right_text("…").truncate().min_size(vec2(menu_width, 0.0));
    ui.allocate_ui(vec2(menu_width, 24.0), |ui| {
        widgets.menu(ui, button, |widgets, ui| {
            for (index, lesson) in lessons().iter().enumerate() {
                let tick = widgets.editor.settings.solved_lessons.contains(&lesson.id).then(|| "✓".to_owned());
                widgets.menu_item(ui, CourseCommand::OpenLesson(index), title(widgets, index), tick);
            }
            ui.separator();
            widgets.menu_item(ui, CourseCommand::Predict, widgets.name_of(CourseCommand::Predict), None);
            widgets.menu_item(
                ui,
                AppCommand::Present,
                widgets.name_of(AppCommand::Present),
                shortcut_of(AppCommand::Present),
            );
        });
    });
    arrow(widgets, ui, PageCommand::Next, "→");
}

pub fn show(widgets: &mut Widgets, ui: &mut Ui, lesson: &Lesson) {
    let (course, palette) = (&widgets.editor.tabs.course, widgets.palette);
    ui.add_space(2.0);
    let size = if ui.available_width() > 300.0 { 14.0 } else { BODY };
    for paragraph in widgets.say(&lesson.words(Part::Text)).lines() {
        ui.label(RichText::new(paragraph).size(size));
        ui.add_space(size - 10.0);
    }
    widgets.steady(ui, 3.0, |ui| widgets.colored(ui, &lesson.live_text(&course.attempt()), palette.accent));
    ui.add_space(3.0);

    let is_solved = course.solved_lesson().is_some();
    let outline = Stroke::new(1.0, if is_solved { palette.gap } else { palette.border });
    Frame::new().fill(palette.canvas.into()).stroke(outline).corner_radius(8).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        widgets.steady(ui, 2.1, |ui| task_or_moral(widgets, ui, lesson));
        if course.activity() == (Activity::Lesson { shows_hint: true }) && !is_solved {
            widgets.note(ui, &lesson.words(Part::Hint));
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
            widgets.button_saying(
                ui,
                CourseCommand::OpenLesson(course.lesson_index()),
                widgets.say(&msg!("lesson-again")),
            );
        });
    });
    ui.add_space(6.0);
    steps::show(widgets, ui);
    lesson.aids.iter().for_each(|&which| aid(widgets, ui, which));
}

pub fn task_or_moral(widgets: &Widgets, ui: &mut Ui, lesson: &Lesson) {
    match widgets.editor.tabs.course.solved_lesson() {
        Some(_) => widgets.colored(ui, &msg!("lesson-solved", moral = lesson.words(Part::Moral)), widgets.palette.gap),
        None => widgets.heading(
            ui,
            widgets.say(&msg!("lesson-try", task = lesson.words(Part::Task))),
            13.0,
            widgets.palette.text,
        ),
    }
}

fn aid(widgets: &mut Widgets, ui: &mut Ui, aid: Aid) {
    match aid {
        Aid::Projections => projections::show(widgets, ui),
        Aid::Signs => signs::show(widgets, ui),
        Aid::Working => calculation::show(widgets, ui),
        Aid::Angle => widgets.section(ui, msg!("section-angle"), Extra::Nothing, plot::slider),
        Aid::Plot => widgets.section(ui, msg!("section-every-angle"), Extra::Nothing, |widgets, ui| {
            plot::show(widgets, ui);
            widgets.switch(ui, Overlay::FreeAxis);
        }),
        Aid::Routine => widgets.section(ui, msg!("method-vertex_projection"), Extra::Nothing, |widgets, ui| {
            checks::answer(widgets, ui, &ProjectedCorners);
            checks::table(widgets, ui, &ProjectedCorners);
            widgets.switch(ui, Overlay::ProjectionFix);
        }),
        Aid::FlipY => widgets.button(ui, EditCommand::FlipY),
        Aid::Minkowski => widgets.section(ui, msg!("section-another-view"), Extra::Nothing, |widgets, ui| {
            widgets.switch(ui, Overlay::Minkowski);
            if widgets.diagram.shows(Overlay::Minkowski) {
                widgets.note(ui, &msg!("minkowski-meaning"));
            }
        }),
        Aid::Dent => widgets.section(ui, msg!("section-dent"), Extra::Nothing, dent::show),
        Aid::Motion => widgets.section(ui, msg!("overlay-motion"), Extra::Nothing, instruments::motion),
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
