//! The later lessons, as a learner handles them.

use super::*;
use crate::Owner::B;
use crate::lessons::lessons;

fn on_lesson(key: &str) -> User {
    let mut user = User::new();
    user.run(CourseCommand::OpenLesson(lessons().iter().position(|lesson| lesson.key == key).unwrap()));
    user.wait(0.1);
    user
}

fn live_text(user: &User) -> String {
    let course = &user.editor.tabs.course;
    Language::En.say(&course.open_lesson().unwrap().live_text(&course.attempt()))
}

#[test]
fn in_the_lesson_on_sliding_no_drag_or_key_takes_b_into_a() {
    let mut user = on_lesson("slide");
    let is_resting = |user: &User| user.editor.workspace().analysis().gap.is_some_and(|gap| gap.distance < 1e-6);
    let start = user.b().center;
    user.drag(Target::Body(B), dvec2(0.0, 120.0));
    assert!(is_resting(&user) && user.b().center.x < start.x - 20.0, "{:?}", user.b());
    for key in [Key::ArrowRight, Key::Q] {
        user.hold(Modifiers::NONE, key, 0.6);
        assert!(is_resting(&user), "{key:?}");
    }
    (0..3).for_each(|_| user.run(EditCommand::Undo));
    assert_eq!(user.b().center, start);
}

#[test]
fn show_me_gets_b_back_from_behind_a_solid_shape() {
    let mut user = on_lesson("slide");
    for by in [dvec2(-900.0, 0.0), dvec2(0.0, 600.0), dvec2(900.0, 0.0)] {
        let b = user.scene().b.translated(by * dvec2(1.0, -1.0)).unwrap();
        let scene = user.scene().with_shape(B, b);
        user.editor.tabs.course.workspace.preview(scene);
    }
    assert!(user.b().center.y < -400.0);
    user.run(CourseCommand::ShowMe);
    user.wait(1.2);
    assert!(user.editor.tabs.course.solved_lesson().is_some());
}

#[test]
fn letting_go_of_b_throws_it_once() {
    let mut user = on_lesson("bounce");
    let is_playing = |user: &User| user.editor.tabs.course.bounce().unwrap().is_playing();
    user.wait(4.5);
    assert!(!is_playing(&user));
    let tip = user.place_of(Target::MotionTip);
    user.grab(PointerButton::Primary, tip, dvec2(0.0, 20.0));
    user.wait(0.2);
    assert!(!is_playing(&user));
    user.editor.handle(Input::Release(PointerButton::Primary));
    user.wait(0.2);
    assert!(is_playing(&user) && user.editor.is_animating());
    user.wait(4.0);
    assert!(!is_playing(&user));
}

#[test]
fn the_impulse_follows_the_restitution() {
    let mut user = on_lesson("bounce");
    // v · n is −90, r × n is 14.97 and I is 1816.7.
    for (restitution, impulse) in [(0.0, "j = 80.1"), (1.0, "j = 160.2")] {
        user.run(CourseCommand::SetRestitution(restitution));
        assert!(live_text(&user).contains(impulse), "{}", live_text(&user));
    }
}

#[test]
fn every_experiment_can_be_drawn_and_told_for_any_kinds_of_shape() {
    for lesson in lessons().iter().filter(|lesson| lesson.experiment.is_some()) {
        let mut user = on_lesson(lesson.key);
        for case in crate::lessons::CASES {
            let Scene { a, b, .. } = case.scene();
            let scene = Scene { a, b, ..user.scene().clone() };
            user.editor.tabs.course.workspace.preview(scene);
            user.run(ViewCommand::Step(StepControl::Forward));
            user.wait(0.02);
            assert!(!user.editor.frame().marks.is_empty());
            assert!(!live_text(&user).contains("NaN"), "{}: {}", lesson.key, live_text(&user));
        }
    }
}
