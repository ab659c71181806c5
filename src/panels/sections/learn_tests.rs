//! The Learn tab in a whole window, with no display.

use super::prose::lit;
use crate::Owner;
use crate::diagram::{Focus, Target};
use crate::editor::tests::User;
use crate::editor::{Activity, CourseCommand};
use crate::lessons::{Term, lessons};
use crate::panels::tests::{Window, window_from};
use egui::{Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use glam::dvec2;

pub(super) fn window_on(command: CourseCommand) -> Window {
    let mut window = window_from(Harness::builder().with_size([1280.0, 800.0]).with_step_dt(0.05), User::new());
    window.state_mut().run(command);
    window.run_steps(4);
    window
}

pub(super) fn lesson(key: &str) -> CourseCommand {
    CourseCommand::OpenLesson(lessons().iter().position(|lesson| lesson.key == key).unwrap())
}

fn click_at(window: &mut Window, pos: Pos2) {
    window.event(Event::PointerMoved(pos));
    for pressed in [true, false] {
        window.event(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE });
    }
    window.run_steps(1);
}

/// The terms that light up, in order, as the pointer runs along a label's first line.
fn terms_along(window: &mut Window, label: &str) -> Vec<Term> {
    let rect = window.get_by_label(label).rect();
    let at_step = |step| {
        window.event(Event::PointerMoved(rect.left_top() + vec2(step as f32 * 4.0, 9.0)));
        window.run_steps(1);
        lit(&window.ctx)
    };
    let mut terms = Vec::from_iter((0..rect.width() as usize / 4).filter_map(at_step));
    terms.dedup();
    terms
}

#[test]
fn pointing_at_a_word_lights_its_term() {
    let mut window = window_on(lesson("one-gap"));
    let terms = &window.state().editor.tabs.course.open_lesson().unwrap().terms;
    let wanted = ["A.max", "B.min", "B.max", "A.min"].map(|name| Term::Marks(terms[name]));
    assert_eq!(terms_along(&mut window, "A.max < B.min or B.max < A.min"), wanted);

    let mut window = window_on(lesson("write-it"));
    let label = "2. Both shadows on Ax, Ay, Bx and By";
    assert_eq!(terms_along(&mut window, label), [0, 1, 2, 3].map(Term::Axis));
    assert_eq!(window.state().editor.diagram().focus, Some(Focus::Axis(3)));
}

#[test]
fn a_tapped_word_stays_lit_until_the_next_touch() {
    let mut window = window_on(lesson("write-it"));
    let by = window.get_by_label("2. Both shadows on Ax, Ay, Bx and By").rect().right_center() - vec2(5.0, 0.0);
    for (pos, wanted) in [(by, Some(Term::Axis(3))), (pos2(1100.0, 750.0), None)] {
        let touch = |phase| Event::Touch { device_id: TouchDeviceId(0), id: TouchId(1), phase, pos, force: None };
        let events = [touch(TouchPhase::Start), Event::PointerMoved(pos), touch(TouchPhase::End), Event::PointerGone];
        window.input_mut().events.extend(events);
        window.run_steps(4);
        assert_eq!(lit(&window.ctx), wanted);
    }
}

#[test]
fn a_task_that_was_solved_in_passing_stays_done() {
    let mut window = window_on(lesson("goal"));
    window.get_by_label("Try it: drag B into A.");
    for by in [dvec2(-200.0, 100.0), dvec2(200.0, -100.0)] {
        window.state_mut().drag(Target::Body(Owner::B), by);
        window.run_steps(2);
    }
    assert!(window.state().editor.tabs.course.solved_lesson().is_none());
    window.get_by_label("✓ Done: drag B into A.");
    window.get_by_label("Next lesson");
}

#[test]
fn a_double_click_in_the_quiz_counts_once() {
    let mut window = window_on(CourseCommand::Predict);
    let activity = |window: &Window| window.state().editor.tabs.course.activity();
    // The second choice is where "Another question" comes, and the other way round.
    let place = window.get_by_label("2. Ay").rect().center();
    (0..2).for_each(|_| click_at(&mut window, place));
    assert_eq!(activity(&window), Activity::Guessed(Some(1)));
    assert!(window.get_by_label("Another question").rect().contains(place));
    window.run_steps(30);
    (0..2).for_each(|_| click_at(&mut window, place));
    assert_eq!((activity(&window), window.state().editor.settings.quiz_score.answered()), (Activity::Question, 1));
}
