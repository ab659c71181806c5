//! The whole window with no display: clicked by label, and checked by state.

use super::{Panels, install_fonts};
use crate::diagram::{Focus, Overlay};
use crate::editor::tests::{UPRIGHT, User, first_seed};
use crate::editor::{
    AppCommand, Command, CompareCommand, CourseCommand, EditCommand, Effect, FileCommand, Form, PageCommand,
    StepControl, Tab, ViewCommand,
};
use crate::lessons::{CASES, Passage, lessons};
use crate::methods::METHODS;
use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use egui_kittest::{Harness, HarnessBuilder};

pub type Window = Harness<'static, User>;

pub fn window_from(builder: HarnessBuilder<User>, user: User) -> Window {
    let mut panels = Panels::default();
    builder.with_context_setup(install_fonts).build_ui_state(move |ui, user| panels.show(ui, &mut user.editor), user)
}

fn window(user: User, size: [f32; 2]) -> Window {
    window_from(Harness::builder().with_size(size), user)
}

fn click(window: &mut Window, label: &str) {
    window.get_by_label(label).click();
    window.run_steps(3);
}

pub fn press(window: &mut Window, modifiers: Modifiers, key: Key) {
    window.key_press_modifiers(modifiers, key);
    window.run_steps(3);
}

fn run(window: &mut Window, command: impl Into<Command>) {
    window.state_mut().run(command);
    window.step();
}

fn start_typing(window: &mut Window, label: &str, text: &str) {
    window.get_by_label(label).focus();
    window.run_steps(2);
    window.event(egui::Event::Text(text.to_owned()));
}

fn type_into(window: &mut Window, label: &str, text: &str, last_key: Key) {
    start_typing(window, label, text);
    press(window, Modifiers::NONE, last_key);
}

#[test]
fn a_field_takes_every_digit_and_merely_visiting_it_changes_nothing() {
    let mut window = window(User::with(&UPRIGHT.replace("[150, 0]", "[150.12345678901234, 0]")), [1280.0, 800.0]);
    type_into(&mut window, "B x", "", Key::Tab);
    type_into(&mut window, "B angle", "45", Key::Escape);
    assert!(!window.state().editor.can(EditCommand::Undo));
    type_into(&mut window, "B angle", "30.000000000000004", Key::Enter);
    let b = window.state().b();
    assert_eq!((b.angle, b.center.x), (30.000_000_000_000_004, 150.123_456_789_012_34));
    type_into(&mut window, "B width", "1,5", Key::Enter);
    assert!(window.state().notice().contains("is not a number") && window.state().b().size.x == 160.0);
}

#[test]
fn a_typed_number_goes_to_its_own_scene_whatever_ends_the_typing() {
    let mut window = window(User::with(UPRIGHT), [1280.0, 800.0]);

    start_typing(&mut window, "B angle", "7");
    press(&mut window, Modifiers::COMMAND, Key::S);
    assert_eq!(window.state().b().angle, 7.0);
    assert!(matches!(window.state_mut().editor.feedback.take_effects()[..], [.., Effect::AskPath { .. }]));

    start_typing(&mut window, "B angle", "8");
    click(&mut window, "Learn");
    assert!(!window.state().editor.can(EditCommand::Undo));
    click(&mut window, "Explore");
    assert_eq!(window.state().b().angle, 8.0);
}

#[test]
fn tab_gets_past_a_long_log() {
    let mut window = window(User::with(&[UPRIGHT; 500].join("\n")), [1280.0, 800.0]);
    window.get_by_label("1").focus();
    window.run_steps(2);
    press(&mut window, Modifiers::NONE, Key::Tab);
    assert!(window.get_by_label("Play").is_focused());
}

#[test]
fn a_typed_path_needs_no_click() {
    let (folder, mut user) = (tempfile::tempdir().unwrap(), User::new());
    user.run(FileCommand::TypePaths);
    let mut window = window(user, [1280.0, 800.0]);
    run(&mut window, FileCommand::Save);
    window.run_steps(3);
    window.event(egui::Event::Text(folder.path().join("typed.json").display().to_string()));
    press(&mut window, Modifiers::NONE, Key::Enter);
    window.state_mut().settle();
    assert!(folder.path().join("typed.json").is_file());
}

#[test]
fn the_wheel_over_the_panel_leaves_the_canvas_alone() {
    let mut window = window(User::with(UPRIGHT), [1280.0, 800.0]);
    let mut scale_after_wheel_at = |x| {
        window.event(egui::Event::PointerMoved(egui::pos2(x, 400.0)));
        let (unit, phase, source) =
            (egui::MouseWheelUnit::Line, egui::TouchPhase::Move, egui::MouseWheelSource::Unknown);
        window.event(egui::Event::MouseWheel { unit, delta: egui::Vec2::Y, phase, source, modifiers: Modifiers::NONE });
        window.run_steps(2);
        window.state().editor.workspace().viewport().camera.scale
    };
    assert_eq!([scale_after_wheel_at(1100.0), scale_after_wheel_at(400.0)], [1.0, 1.2]);
}

#[test]
fn keys_typed_in_a_field_do_not_reach_the_canvas() {
    let mut window = window(User::with(UPRIGHT), [1280.0, 800.0]);
    window.get_by_label("A x").focus();
    window.run_steps(2);
    for key in [Key::E, Key::ArrowLeft, Key::Minus] {
        window.key_press(key);
    }
    press(&mut window, Modifiers::COMMAND, Key::Z);
    assert_eq!(window.state().editor.tabs.own().work().view, User::with(UPRIGHT).editor.tabs.own().work().view);
    assert_eq!(window.state().scene(), User::with(UPRIGHT).scene());
}

#[test]
fn switches_menus_and_rows_do_what_they_say() {
    let mut window = window(User::new(), [1280.0, 800.0]);
    click(&mut window, "Intervals");
    assert!(!window.state().editor.overlays().has(Overlay::Intervals));
    click(&mut window, "By");
    assert_eq!(window.state().editor.workspace().view.pinned, Some(Focus::Axis(3)));
    click(&mut window, "Push out");
    assert!(window.state().editor.workspace().analysis().within_rounding);
    click(&mut window, "Cases");
    window.get_by_label_contains("Plus sign").click();
    window.run_steps(3);
    click(&mut window, "Compare");
    assert!(window.query_by_label_contains("No corner is in the other shape, but the edges cross 4 times").is_some());
    click(&mut window, "中文");
    assert!(window.query_by_label_contains("但边相交了 4 次").is_some());
}

#[test]
fn the_verdict_names_the_same_one_of_two_tied_axes_as_the_canvas() {
    let trace = "corners a -1 -1 1 -1 1 1 -1 1\ncorners b -1 2 1 2 1 4 -1 4\naxis 1 0 -1 1 -1 1\n1\n";
    let mut window = window(User::with(trace), [1280.0, 800.0]);
    let diagram = window.state().editor.diagram();
    let (drawn, analysis) = (diagram.axis_in_focus().unwrap(), diagram.analysis);
    assert_ne!(drawn, analysis.deciding_axis, "the trace must blame the other axis of the tie");
    let sentence = format!("Axis {} shows a gap. One gap is enough.", analysis.axis_name(drawn));
    window.get_by_label(&sentence);
    run(&mut window, AppCommand::Present);
    window.get_by_label(&sentence);
}

#[test]
fn a_click_on_its_title_folds_a_section_and_unfolds_it() {
    let mut window = window(User::new(), [1280.0, 800.0]);
    for is_shown in [false, true] {
        click(&mut window, "Projections");
        assert_eq!(window.query_by_label("By").is_some(), is_shown);
    }
}

#[test]
fn in_presentation_mode_the_canvas_ends_above_the_strip_and_escape_closes_a_list_first() {
    for (tab, list) in [(Tab::Explore, "More…"), (Tab::Learn, "1. "), (Tab::Compare, "Vertex projection …")] {
        let mut window = window(User::new(), [745.0, 559.0]);
        run(&mut window, AppCommand::Show(tab));
        run(&mut window, AppCommand::Present);
        window.run_steps(2);
        let canvas_height = window.state().editor.workspace().viewport().size.y;
        assert!(canvas_height < window.get_by_label("Leave").rect().top().into(), "{tab:?}");
        window.get_by_label_contains(list).click();
        window.run_steps(3);
        for is_presenting in [true, false] {
            press(&mut window, Modifiers::NONE, Key::Escape);
            assert_eq!(window.state().editor.is_presenting(), is_presenting, "{tab:?}");
        }
    }
}

#[test]
fn presentation_mode_keeps_every_lessons_words_and_task_in_sight() {
    let mut window = window(User::new(), [745.0, 559.0]);
    run(&mut window, AppCommand::Present);
    for (index, lesson) in lessons().iter().enumerate() {
        run(&mut window, CourseCommand::OpenLesson(index));
        window.run_steps(3);
        let text = window.state().editor.language().say(&lesson.words(Passage::Text));
        let paragraphs = text.lines().map(|paragraph| paragraph.trim_start_matches("| "));
        for label in paragraphs.chain(lesson.has_task().then_some("Start again")) {
            assert!(window.get_by_label(label).rect().bottom() < 559.0, "{}: {label}", lesson.key);
        }
    }
}

#[test]
fn a_polygons_buttons_need_no_scrolling() {
    let mut window = window(User::new(), [800.0, 600.0]);
    run(&mut window, EditCommand::Reshape(Form::Regular(12)));
    assert!(window.get_by_label("Add a corner").rect().bottom() < 600.0);
}

/// The editor's random input does not pass through the widgets. In a debug build egui panics on a deadlock.
#[test]
fn random_clicks_and_keys_on_the_widgets_break_nothing() {
    let first = first_seed();
    let keys = [Key::Tab, Key::Tab, Key::Enter, Key::Escape, Key::ArrowRight, Key::ArrowDown, Key::PageDown, Key::N];
    for (seed, size) in (first..).zip([[1280.0, 800.0], [800.0, 600.0]]) {
        let (mut window, mut random) =
            (window(User::with(&[UPRIGHT; 30].join("\n")), size), fastrand::Rng::with_seed(seed));
        let mut has_edited = false;
        for _ in 0..600 {
            let roles = [Role::Button, Role::CheckBox, Role::TextInput, Role::Slider];
            let controls: Vec<_> = window.query_all_by(|node| roles.contains(&node.role())).collect();
            match random.u8(..10) {
                ..7 => controls[random.usize(..controls.len())].click(),
                7 => window.event(egui::Event::Text(["7", "1e30", "-0.5", "x"][random.usize(..4)].to_owned())),
                _ => window.key_press(keys[random.usize(..keys.len())]),
            }
            window.step();
            // The map has a test of its own, and would take all the time here.
            if window.state().editor.overlays().has(Overlay::DisagreementMap) {
                window.state_mut().editor.run(ViewCommand::Toggle(Overlay::DisagreementMap));
            }
            has_edited |= window.state().editor.can(EditCommand::Undo);
        }
        assert!(has_edited, "seed {seed}");
    }
}

/// The harness panics on a missing glyph, and the catalogue on a missing message or variable.
#[test]
fn every_case_method_and_lesson_can_be_shown_in_both_languages() {
    for (size, is_chinese) in [([1280.0, 800.0], false), ([800.0, 600.0], true)] {
        let mut window = window(User::new(), size);
        if is_chinese {
            run(&mut window, AppCommand::SwitchLanguage);
        }
        for overlay in
            [Overlay::Overlap, Overlay::Push, Overlay::VertexProjection, Overlay::FreeAxis, Overlay::Minkowski]
        {
            run(&mut window, ViewCommand::Toggle(overlay));
        }
        for (index, case) in CASES.iter().enumerate() {
            assert!(!window.state().editor.language().say(&case.title()).is_empty());
            let method = METHODS[index % METHODS.len()];
            run(&mut window, FileCommand::OpenCase(index));
            run(&mut window, ViewCommand::NextCorner);
            run(&mut window, CompareCommand::Choose(method));
            run(&mut window, AppCommand::Show(Tab::Compare));
            run(&mut window, AppCommand::Show(Tab::Explore));
        }
        for &method in METHODS {
            run(&mut window, ViewCommand::Step(StepControl::Start(method)));
            (0..50).for_each(|_| run(&mut window, ViewCommand::Step(StepControl::Forward)));
        }
        run(&mut window, EditCommand::Reshape(Form::Regular(256)));
        run(&mut window, AppCommand::Help);
        run(&mut window, AppCommand::Cancel);
        run(&mut window, AppCommand::Show(Tab::Learn));
        for index in 0..lessons().len() {
            run(&mut window, PageCommand::GoTo(index));
            run(&mut window, CourseCommand::Hint);
            run(&mut window, CourseCommand::ShowMe);
            run(&mut window, AppCommand::Present);
            run(&mut window, AppCommand::Present);
        }
        run(&mut window, CourseCommand::Predict);
        run(&mut window, CourseCommand::Guess(None));
        assert!(window.state().editor.settings.solved_lessons.is_empty(), "“Show me” earns no tick");
    }
}

#[test]
fn a_slide_is_captioned_in_one_step_and_presented_without_its_answer() {
    let mut window = window(User::with(UPRIGHT), [1280.0, 800.0]);
    press(&mut window, Modifiers::COMMAND, Key::M);
    click(&mut window, "Hide the answer");
    type_into(&mut window, "Title", "Guess", Key::Tab);
    type_into(&mut window, "Caption", "Do they meet?", Key::F5);
    window.get_by_label("Do they meet?");
    assert!(window.query_by_label("Guess").is_some() && window.query_by_label("Apart").is_none());
    click(&mut window, "Show the answer");
    window.get_by_label("Apart");
    click(&mut window, "Leave");
    run(&mut window, EditCommand::Undo);
    assert_eq!((window.state().scene().name.as_deref(), window.state().scene().caption()), (Some("Guess"), ""));
}

#[test]
fn undoing_a_longer_list_of_shapes_shows_none_of_its_rows() {
    let boxes = |count: usize| "0 0 9 0 9 9 0 9 ship 0\n".repeat(count);
    let mut user = User::with(&boxes(3));
    user.paste(&boxes(6));
    let mut window = window(user, [1280.0, 800.0]);
    window.run_steps(2);
    press(&mut window, Modifiers::COMMAND, Key::Z);
    assert_eq!((window.state().scene().object_count(), window.state().editor.pair_list.total()), (3, 3));
}
