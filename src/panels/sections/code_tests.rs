//! The code editor in a whole window, with no display.

use super::learn_tests::{lesson, window_on};
use crate::editor::{AppCommand, CourseCommand};
use crate::lessons::{Exercise, lessons};
use crate::panels::tests::{Window, press};
use egui::{Event, Key, Modifiers, Shape, vec2};
use egui_kittest::kittest::Queryable;

fn click(window: &mut Window, label: &str) {
    window.get_by_label(label).click();
    // Long enough for the next to be no double click.
    window.run_steps(16);
}

fn code(window: &Window) -> String {
    window.state().editor.draft().unwrap().code.text
}

#[test]
fn typing_reaches_only_the_code_and_can_be_undone_as_can_start_again() {
    let mut window = window_on(lesson("corners"));
    click(&mut window, "Write it here");
    let (start, scene) = (code(&window), window.state().scene().clone());
    click(&mut window, "Code");
    window.key_press_modifiers(Modifiers::COMMAND, Key::A);
    window.event(Event::Paste("if (q) {".into()));
    window.key_press(Key::Enter);
    window.key_press(Key::Q);
    window.event(Event::Text("q".into()));
    window.run_steps(2);
    window.key_press(Key::Tab);
    window.run_steps(30);
    assert_eq!((code(&window).as_str(), window.state().scene()), ("if (q) {\n    q", &scene));
    press(&mut window, Modifiers::COMMAND, Key::Z);
    assert_eq!(code(&window), start);
    press(&mut window, Modifiers::COMMAND, Key::Y);

    // The field is no trap for the keyboard.
    for key in [Key::Escape, Key::Tab] {
        press(&mut window, Modifiers::NONE, key);
    }
    assert!(!window.get_by_label("Code").is_focused());
    click(&mut window, "Start again");
    assert_eq!(code(&window), start);
    click(&mut window, "Bring mine back");
    assert_eq!(code(&window), "if (q) {\n    q");
}

#[test]
fn the_cursor_stays_in_sight_when_a_phones_keyboard_opens() {
    for (height, line) in [(500.0, 41), (400.0, 41), (400.0, 20), (300.0, 41), (300.0, 20), (300.0, 1)] {
        let mut window = window_on(lesson("corners"));
        click(&mut window, "Write it here");
        window.set_size(vec2(390.0, 800.0));
        window.get_by_label("Code").focus();
        window.run_steps(4);
        press(&mut window, Modifiers::COMMAND, Key::A);
        window.event(Event::Paste("x;\n".repeat(40)));
        (line..41).for_each(|_| window.key_press(Key::ArrowUp));
        window.run_steps(20);
        window.set_size(vec2(390.0, height));
        window.run_steps(20);
        let cursor = window.output().platform_output.ime.as_ref().unwrap().cursor_rect;
        // The line's number is painted only while it is in sight, and is cut to the field and the panel.
        let is_number = |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text() == line.to_string());
        let number = window.output().shapes.iter().find(|it| is_number(&it.shape));
        assert!(number.is_some_and(|it| it.clip_rect.contains(cursor.center())), "line {line} at {height}: {cursor}");
    }
}

#[test]
fn the_solved_starter_is_not_shown_before_the_test_has_been_written() {
    let mut window = window_on(lesson("whole-test"));
    assert!(window.query_by_label("Copy").is_none());
    click(&mut window, "Show real code");
    window.get_by_label("Copy");
}

/// The harness panics on a missing glyph.
#[test]
fn every_exercise_and_hint_can_be_shown_in_both_languages() {
    let mut window = window_on(lesson("goal"));
    for solution in ["Show the solution", "显示答案"] {
        for with_exercise in lessons().iter().filter(|lesson| lesson.exercise.is_some()) {
            let hints = [CourseCommand::Hint; Exercise::HINTS];
            for command in [lesson(with_exercise.key), CourseCommand::OpenExercise].into_iter().chain(hints) {
                assert!(window.query_by_label(solution).is_none() || matches!(command, CourseCommand::OpenLesson(_)));
                window.state_mut().editor.run(command);
                window.step();
            }
            window.get_by_label(solution);
        }
        window.state_mut().editor.run(AppCommand::SwitchLanguage);
    }
}
