use super::*;
use crate::Owner::B;
use crate::diagram::{AxisStage, Step};
use crate::lessons::lessons;

#[test]
fn every_task_starts_unsolved_and_its_solution_solves_it() {
    let mut user = User::new();
    user.run(AppCommand::Show(Tab::Learn));
    for (index, lesson) in lessons().iter().enumerate() {
        user.run(PageCommand::GoTo(index));
        user.wait(0.1);
        assert!(!user.editor.settings.solved_lessons.contains(&lesson.id), "{} starts solved", lesson.id);
        user.run(CourseCommand::ShowMe);
        user.wait(1.2);
        assert!(user.editor.tabs.course.solved_lesson().is_some(), "{} is not solved", lesson.id);
    }
    assert_eq!(user.editor.settings.solved_lessons.len(), 12);
}

#[test]
fn learn_loses_nothing_of_the_users_own_scene() {
    let mut user = User::with(UPRIGHT);
    user.drag(Target::Body(B), dvec2(7.0, 0.0));
    let (before, display_list) = (user.editor.autosave(), user.editor.diagram().draw());
    user.run(AppCommand::Show(Tab::Learn));
    user.drag(Target::Body(B), dvec2(50.0, 50.0));
    for command in [
        Command::from(PageCommand::Next),
        CourseCommand::ShowMe.into(),
        ViewCommand::Zoom(3.0).into(),
        CourseCommand::Predict.into(),
        EditCommand::Undo.into(),
        AppCommand::Show(Tab::Explore).into(),
    ] {
        user.run(command);
    }
    assert_eq!((user.editor.autosave(), user.editor.diagram().draw()), (before, display_list));
    user.run(EditCommand::Undo);
    assert_eq!(user.b().center.x, 150.0);
}

#[test]
fn the_quiz_hides_the_answer_until_a_guess() {
    let mut user = User::new();
    user.run(CourseCommand::Predict);
    user.run(ViewCommand::Toggle(crate::diagram::Overlay::Intervals));
    assert!(user.editor.tabs.is_concealing() && !user.editor.overlays().has(crate::diagram::Overlay::Intervals));
    let analysis = user.editor.workspace().analysis();
    let answer = (!analysis.relation.meets()).then_some(analysis.deciding_axis);
    user.run(CourseCommand::Guess(answer));
    assert!(!user.editor.tabs.is_concealing() && user.editor.tabs.course.is_right(answer));
}

#[test]
fn playing_the_steps_exits_at_the_first_gap() {
    let mut user = User::with(&UPRIGHT.replace("[150, 0]", "[-100, 200]"));
    user.run(ViewCommand::Step(StepControl::Start(&crate::methods::sat::Sat)));
    user.tap(Key::P);
    user.wait(20.0);
    assert_eq!(user.editor.diagram().step, Some(Step::Axis { axis: 1, stage: AxisStage::Exit }));
    assert!(!user.editor.is_animating());
    user.tap(Key::Comma);
    assert_eq!(user.editor.diagram().step, Some(Step::Axis { axis: 1, stage: AxisStage::Compare }));
}
