//! Going from one lesson to another: two arrows, and between them the whole course, a part a column.

use super::exercise::is_solved;
use crate::editor::{AppCommand, CourseCommand, PageCommand};
use crate::lessons::{Part, Passage, lessons};
use crate::panels::lettering::Lettering;
use crate::panels::narrow::is_narrow;
use crate::panels::style::BODY;
use crate::panels::widgets::Widgets;
use egui::{Button, TextWrapMode, Ui, vec2};

const COLUMN: f32 = 228.0;
/// The room before a lesson's number, which its tick takes.
const TICK: f32 = 16.0;

pub fn chooser(widgets: &mut Widgets, ui: &mut Ui) {
    let course = &widgets.editor.tabs.course;
    let open = match course.open_lesson() {
        Some(_) => title(widgets, course.lesson_index()),
        None => widgets.name_of(CourseCommand::Predict),
    };
    ui.horizontal(|ui| {
        let width = ui.available_width() - 80.0;
        arrow(widgets, ui, PageCommand::Previous, "←");
        let button = Button::new(open).right_text("…").truncate().min_size(vec2(width, 0.0));
        ui.allocate_ui(vec2(width, 24.0), |ui| widgets.menu(ui, button, list));
        arrow(widgets, ui, PageCommand::Next, "→");
    });
}

fn arrow(widgets: &mut Widgets, ui: &mut Ui, command: PageCommand, glyph: &str) {
    let name = widgets.name_of(command);
    widgets.trigger(ui, command, Button::new(glyph)).accessible_name(name.clone()).on_hover_text(name);
}

fn title(widgets: &Widgets, index: usize) -> String {
    format!("{}. {}", index + 1, widgets.say(&lessons()[index].words(Passage::Title)))
}

fn list(widgets: &mut Widgets, ui: &mut Ui) {
    let count = if is_narrow(ui) { 1 } else { Part::ALL.len() };
    ui.set_width((COLUMN * count as f32 + TICK).min(ui.ctx().content_rect().width() - 30.0));
    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    ui.columns(count, |columns| {
        for (nth, part) in Part::ALL.into_iter().enumerate() {
            let ui = &mut columns[nth % count];
            ui.horizontal(|ui| {
                ui.add_space(8.0);
                widgets.heading(ui, widgets.say(&part.title()), BODY, widgets.palette.accent);
            });
            (0..lessons().len()).filter(|&index| lessons()[index].part == part).for_each(|it| item(widgets, ui, it));
        }
    });
    ui.separator();
    ui.columns(count, |columns| {
        widgets.menu_item(&mut columns[0], CourseCommand::Predict, widgets.name_of(CourseCommand::Predict), None);
        widgets.menu_item(&mut columns[1 % count], AppCommand::Present, widgets.name_of(AppCommand::Present), None);
    });
}

fn item(widgets: &mut Widgets, ui: &mut Ui, index: usize) {
    let row = ui.scope(|ui| {
        ui.spacing_mut().button_padding.x += TICK;
        widgets.trigger(ui, CourseCommand::OpenLesson(index), Button::new(title(widgets, index)))
    });
    let (marks, palette) = (row.inner.rect.shrink2(vec2(8.0, 0.0)), widgets.palette);
    if widgets.editor.settings.solved_lessons.contains(lessons()[index].key) {
        Lettering::body(palette.gap).write_left(ui, marks, "✓");
    }
    if let Some(exercise) = &lessons()[index].exercise {
        let (mark, color) = if is_solved(widgets, exercise) { ("{✓}", palette.gap) } else { ("{ }", palette.muted) };
        Lettering::body(color).write_right(ui, marks, mark);
    }
    if row.inner.clicked() {
        ui.close();
    }
}
