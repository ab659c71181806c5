use super::*;
use crate::Owner::B;
use crate::diagram::{AxisStage, Step};
use crate::editor::course::Score;
use crate::lessons::{Attempt, Glossary, Passage, Rocking, Starter, Term, lessons};

fn open(user: &mut User, key: &str) {
    user.run(CourseCommand::OpenLesson(lessons().iter().position(|lesson| lesson.key == key).unwrap()));
    user.wait(0.1);
}

#[test]
fn every_task_starts_unsolved_and_show_me_solves_it_without_a_tick() {
    let mut user = User::new();
    for lesson in lessons().iter().filter(|lesson| lesson.has_task()) {
        open(&mut user, lesson.key);
        assert!(user.editor.tabs.course.solved_lesson().is_none(), "{} starts solved", lesson.key);
        user.run(CourseCommand::ShowMe);
        user.wait(1.2);
        assert!(user.editor.tabs.course.solved_lesson().is_some(), "{} is not solved", lesson.key);
    }
    assert!(user.editor.settings.solved_lessons.is_empty());
}

#[test]
fn after_show_me_the_tick_is_earned_by_starting_again() {
    let mut user = User::new();
    open(&mut user, "projection");
    user.run(CourseCommand::ShowMe);
    user.wait(1.2);
    open(&mut user, "projection");
    user.run(ViewCommand::TurnFreeAxis(-65.0));
    user.wait(0.1);
    assert_eq!(Vec::from_iter(&user.editor.settings.solved_lessons), ["projection"]);
}

#[test]
fn progress_saved_by_version_1_keeps_its_ticks() {
    let released = "corners projection one-gap which-axes whole-test shortcut cross-product corner-inside plus-sign \
                    push touching beyond";
    let settings = serde_json::json!({"version": 1, "solved_lessons": Vec::from_iter(released.split_whitespace())});
    let home = super::restarts::home_with(&[("config/settings.json", &settings.to_string())]);
    let solved = User::at_home(home.path(), None).editor.settings.solved_lessons;
    assert_eq!(lessons().iter().filter(|lesson| solved.contains(lesson.key)).count(), 12);
    assert!(solved.contains("first-contact"));
}

#[test]
fn copy_gives_the_starter_in_the_chosen_language() {
    let mut user = User::new();
    open(&mut user, "whole-test");
    user.run(CourseCommand::ChooseStarter(Starter::Rust));
    user.editor.run(CourseCommand::CopyStarter { is_solved: true });
    let effects = user.editor.feedback.take_effects();
    assert!(matches!(&effects[..], [.., crate::editor::Effect::Copy(text)] if text.contains("    Some(push)\n")));
    user.run(CompareCommand::SetInput(crate::referee::ShapeSet::Polygons, None));
    user.run(AppCommand::Show(Tab::Learn));
    user.editor.run(CourseCommand::CopyStarter { is_solved: false });
    let effects = user.editor.feedback.take_effects();
    assert!(matches!(&effects[..], [.., crate::editor::Effect::Copy(text)] if text.contains("--shapes polygons")));
}

#[test]
fn learn_loses_nothing_of_the_users_own_scene() {
    let mut user = User::with(UPRIGHT);
    user.drag(Target::Body(B), dvec2(7.0, 0.0));
    let (before, display_list) = (user.editor.tabs.own().work(), user.editor.diagram().draw());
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
    assert_eq!((user.editor.tabs.own().work(), user.editor.diagram().draw()), (before, display_list));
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
    assert!(!user.editor.tabs.is_concealing() && user.editor.settings.quiz_score.right == 1);
}

#[test]
fn the_quiz_scores_one_guess_a_question_on_the_pair_that_was_dealt() {
    let mut user = User::new();
    for is_right in [true, false, true, true, true, false] {
        user.run(CourseCommand::Predict);
        user.wait(0.1);
        user.drag(Target::Body(B), dvec2(40.0, 0.0));
        user.tap(Key::E);
        let question = &user.editor.tabs.course.quiz().unwrap().question;
        assert_eq!(*user.scene(), question.scene);
        let guess = question.choices().find(|&choice| question.is_right(choice) == is_right).unwrap();
        user.run(CourseCommand::Guess(guess));
        user.run(CourseCommand::Guess(guess));
    }
    assert_eq!(user.editor.settings.quiz_score, Score { right: 4, wrong: 2 });
}

#[test]
fn the_quizs_gaps_can_be_seen_in_the_smallest_window() {
    let mut user = User::new();
    user.editor.handle(crate::editor::Input::Resize(dvec2(435.0, 519.0)));
    for _ in 0..30 {
        open(&mut user, "goal");
        user.run(CourseCommand::Predict);
        user.wait(0.05);
        let workspace = user.editor.workspace();
        let pixels = |axis: &crate::Axis| axis.separation.abs() * workspace.viewport().camera.scale;
        assert!(workspace.analysis().axes.iter().all(|axis| pixels(axis) >= 8.0));
    }
}

#[test]
fn the_steps_end_with_the_push_and_say_which_way_it_runs() {
    for (center, way) in [("[60, 0]", "along Ax"), ("[-260, 0]", "against Ax")] {
        let mut user = User::with(&UPRIGHT.replace("[150, 0]", center));
        user.run(ViewCommand::Step(StepControl::Start(&crate::methods::SAT)));
        user.tap(Key::P);
        user.wait(50.0);
        let (workspace, language) = (user.editor.workspace(), user.editor.language());
        let stepper = workspace.view.stepper.as_ref().unwrap();
        let text = stepper.walkthrough.describe(stepper.step(), workspace.scene(), workspace.analysis()).unwrap();
        for sentence in [text.calculation.last().unwrap(), &workspace.analysis().resolution_notes()[0]] {
            assert!(language.say(sentence).contains(way), "{}", language.say(sentence));
        }
    }
}

#[test]
fn playing_the_steps_exits_at_the_first_gap() {
    let mut user = User::with(&UPRIGHT.replace("[150, 0]", "[-100, 200]"));
    user.run(ViewCommand::Step(StepControl::Start(&crate::methods::SAT)));
    user.tap(Key::P);
    user.wait(20.0);
    assert_eq!(user.editor.diagram().step, Some(Step::Axis { axis: 1, stage: AxisStage::Exit }));
    assert!(!user.editor.is_animating());
    user.tap(Key::Comma);
    assert_eq!(user.editor.diagram().step, Some(Step::Axis { axis: 1, stage: AxisStage::Compare }));
}

#[test]
fn flipping_y_solves_no_task() {
    let mut user = User::new();
    for lesson in lessons() {
        open(&mut user, lesson.key);
        user.run(CourseCommand::GoToStep(
            user.editor.workspace().view.stepper.as_ref().map_or(0, |it| it.progress().1 - 1),
        ));
        for _ in 0..2 {
            user.run(EditCommand::FlipY);
            user.wait(0.05);
        }
    }
    assert_eq!(Vec::from_iter(&user.editor.settings.solved_lessons), [""; 0]);
    // The lesson that is about y can be solved either way up.
    open(&mut user, "cross-product");
    user.run(EditCommand::FlipY);
    user.drag(Target::Body(B), dvec2(-300.0, 0.0));
    assert!(user.editor.tabs.course.solved_lesson().is_some());
}

/// A selector depends on how the diagram draws its thing, so this fails when a colour or a form changes.
#[test]
fn every_term_is_said_in_both_languages_and_has_marks_to_light() {
    let mut user = User::new();
    for lesson in lessons() {
        open(&mut user, lesson.key);
        let unlit = |user: &User, name: &&String| {
            Term::Marks(lesson.terms[*name]).glow(&user.editor.diagram()).marks.is_empty()
        };
        let mut missing = Vec::from_iter(lesson.terms.keys().filter(|name| unlit(&user, name)));
        let mut said = vec![lesson.words(Passage::Text), lesson.live_text(&user.editor.tabs.course.attempt())];
        let workspace = user.editor.workspace();
        let step = workspace
            .view
            .stepper
            .as_ref()
            .and_then(|it| it.walkthrough.describe(it.step(), workspace.scene(), workspace.analysis()));
        said.extend(step.into_iter().flat_map(|text| text.calculation));
        for seconds in [0.0, 4.0, 7.0].into_iter().filter(|_| lesson.rocks()) {
            user.run(CourseCommand::SeekRocking(seconds));
            said.extend(user.editor.tabs.course.caption());
        }
        if lesson.has_task() {
            user.run(CourseCommand::ShowMe);
            user.wait(1.2);
            said.extend([Passage::Task, Passage::Hint].map(|passage| lesson.words(passage)));
            said.push(lesson.moral(&user.editor.tabs.course.attempt()));
        }
        missing.retain(|name| unlit(&user, name));
        assert_eq!(missing, [""; 0], "{} draws nothing for these", lesson.key);
        for language in [Language::En, Language::Zh] {
            let text = said.iter().map(|message| language.say(message) + "\n").collect::<String>();
            let spans = Glossary::new(Some(lesson), user.editor.workspace().analysis(), language).spans(&text);
            for (name, &selector) in &lesson.terms {
                let is_said = spans.iter().any(|span| span.term == Some(Term::Marks(selector)));
                assert!(is_said, "{} does not say {name} in {language:?}", lesson.key);
            }
        }
    }
}

#[test]
fn the_ends_of_a_shadow_are_lit_where_they_project() {
    let mut user = User::new();
    open(&mut user, "one-gap");
    for degrees in [0.0, 55.0, 170.0, -100.0] {
        user.run(ViewCommand::TurnFreeAxis(degrees));
        user.wait(1.0);
        let (diagram, terms) = (user.editor.diagram(), &user.editor.tabs.course.open_lesson().unwrap().terms);
        let axis = crate::geometry::direction(degrees);
        let [a, b] = [&diagram.scene.a, &diagram.scene.b].map(|body| body.interval(axis));
        for (name, wanted) in [("A.min", a.min), ("A.max", a.max), ("B.min", b.min), ("B.max", b.max)] {
            let marks = Term::Marks(terms[name]).glow(&diagram).marks;
            let [crate::diagram::Mark::RoundedBox { center, .. }] = marks[..] else { panic!("{name}: {marks:?}") };
            let found = diagram.viewport.to_scene(center.as_dvec2()).dot(axis);
            assert!((found - wanted).abs() < 0.01, "{name} at {degrees}°: {found}, not {wanted}");
            let own = Vec::from_iter(terms.values().copied());
            assert_eq!(Term::at(center.as_dvec2(), None, &own, &diagram), Some(Term::Marks(terms[name])));
        }
    }
}

#[test]
fn the_band_rocks_to_a_normal_each_way_and_leaves_the_task_to_the_learner() {
    let mut user = User::new();
    open(&mut user, "enough");
    let caption = |user: &User| Language::En.say(&user.editor.tabs.course.caption().unwrap());
    // B is turned by −28° and A by 35°.
    for (seconds, degrees, axis) in [(7.0, -28.0, "Bx"), (13.0, 35.0, "Ax")] {
        user.run(CourseCommand::SeekRocking(seconds));
        user.wait(0.1);
        assert!((user.editor.workspace().view.free_axis - degrees).abs() < 0.01);
        assert!(caption(&user).contains(&format!("normal, {axis}, shows a gap")), "{}", caption(&user));
    }
    user.run(CourseCommand::PlayRocking);
    user.wait(1.0);
    assert!(user.editor.is_animating());
    user.wait(Rocking::SECONDS - 13.0);
    assert!(!user.editor.tabs.course.playback().unwrap().is_playing() && caption(&user).contains("180°"));
    assert!(user.editor.settings.solved_lessons.is_empty());

    user.run(CourseCommand::PlayRocking);
    user.wait(1.0);
    user.run(ViewCommand::TurnFreeAxis(35.0));
    user.wait(0.1);
    assert!(user.editor.tabs.course.playback().is_none() && user.editor.settings.solved_lessons.contains("enough"));
}

#[test]
fn for_any_pair_that_is_apart_the_band_lands_on_an_edge_with_a_gap() {
    let (mut random, mut tried) = (fastrand::Rng::with_seed(6), 0);
    for _ in 0..300 {
        let [a, b] = [0.0, 150.0].map(|x| any_shape(&mut random, dvec2(x, 0.0), 1.0));
        let scene = Scene::new(a, b);
        let Some(rocking) = Rocking::of(&crate::analysis::Analysis::of(&scene)) else { continue };
        let captions = [7.0, 13.0].map(|seconds| rocking.caption(seconds, &scene));
        assert!(captions.iter().any(|caption| caption.id() == "rocking-flat"), "{scene:?}");
        tried += 1;
    }
    assert!(tried > 50);
}

#[test]
fn the_normal_that_is_worked_out_is_that_of_the_axis_in_focus() {
    let mut user = User::new();
    open(&mut user, "which-axes");
    let course = &user.editor.tabs.course;
    let text = |axis| Language::En.say(&course.open_lesson().unwrap().live_text(&Attempt { axis, ..course.attempt() }));
    // B is turned by 60°, and its edge that faces A has the normal −u.
    assert!(text(2).starts_with("e = b0 − b3") && text(2).ends_with("(−0.5, −0.87)\nThat is −Bx."), "{}", text(2));
    assert!(text(1).starts_with("e = a3 − a2") && text(1).ends_with("(−0.17, 0.98)\nThat is Ay."), "{}", text(1));
}

#[test]
fn the_whole_test_starts_with_its_axes_and_ends_in_one_move() {
    let mut user = User::new();
    open(&mut user, "whole-test");
    assert!(user.editor.frame().place_of(Target::Axis(3)).is_some());
    user.run(CourseCommand::GoToStep(52));
    assert_eq!(user.editor.diagram().step, Some(Step::NoGap));
}

#[test]
fn the_moral_on_corners_names_the_contact_points_of_the_picture() {
    let mut user = User::new();
    open(&mut user, "corner-inside");
    // Both have b0 and b3 inside. But the second is pushed out of A's top edge, and presses there at b0 and a2.
    for (center, size, degrees, wanted) in [
        (dvec2(65.0, 5.0), dvec2(150.0, 90.0), 0.0, "are b0 and b3."),
        (dvec2(26.0, 58.0), dvec2(200.0, 20.0), 11.0, "are b0 and a2."),
    ] {
        let b = Shape::rectangle(center, size, degrees).unwrap();
        let scene = user.scene().with_shape(B, b.into());
        user.editor.tabs.course.workspace.preview(scene);
        let course = &user.editor.tabs.course;
        let moral = Language::En.say(&course.solved_lesson().unwrap().moral(&course.attempt()));
        assert!(moral.contains(wanted), "{moral}");
    }
}

#[test]
fn a_restart_returns_to_learn_unless_a_file_is_named() {
    let start = |page: &str, file| {
        let settings = format!(r#"{{"version": 1, "learn_page": {page}}}"#);
        let home = super::restarts::home_with(&[("config/settings.json", &settings), ("pair.json", UPRIGHT)]);
        let user = User::at_home(home.path(), file);
        user.editor.tabs.learning().map(|course| course.open_lesson().map(|lesson| lesson.key))
    };
    assert_eq!(start(r#"{"lesson": "gjk"}"#, None), Some(Some("gjk")));
    assert_eq!(start(r#""quiz""#, None), Some(None));
    assert_eq!(start(r#"{"lesson": "of a later version"}"#, None), None);
    assert_eq!(start(r#"{"lesson": "gjk"}"#, Some("pair.json")), None);
    assert_eq!(start(r#""quiz""#, Some("missing.json")), None);
}

#[test]
fn the_score_outlasts_a_lesson_and_a_restart() {
    let home = super::restarts::home_with(&[]);
    for round in 1..=2 {
        let mut user = User::at_home(home.path(), None);
        user.run(CourseCommand::Predict);
        user.run(CourseCommand::Guess(user.editor.tabs.course.quiz().unwrap().question.answer()));
        open(&mut user, "goal");
        assert_eq!(user.editor.settings.quiz_score, Score { right: round, wrong: 0 });
        assert!(user.quit());
    }
}

#[test]
fn a_restart_opens_learn_only_if_it_was_open() {
    let home = super::restarts::home_with(&[]);
    let mut user = User::at_home(home.path(), None);
    open(&mut user, "bounce");
    assert!(user.quit());
    let mut user = User::at_home(home.path(), None);
    assert_eq!(user.editor.tabs.learning().and_then(|course| course.open_lesson()).unwrap().key, "bounce");
    user.run(AppCommand::Show(Tab::Explore));
    assert!(user.quit());
    assert_eq!(User::at_home(home.path(), None).editor.tabs.open, Tab::Explore);
}
