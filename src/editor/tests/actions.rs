use super::*;
use crate::Owner::B;
use crate::Relation;
use crate::diagram::f64_step;
use crate::methods::{Answer, DEEPEST_PIECE, Defect, Failure, SAT_F32};
use crate::scene::Kind;

#[test]
fn push_out_and_slide_end_touching_or_within_rounding_and_never_overlapping() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut user = User::new();
    for round in 0..3000 {
        let size = 10.0_f64.powi(random.i32(-20..20));
        let around = DVec2::splat(size * [0.0, -100.0, 1e6][round % 3]);
        let mut scene = Scene::new(any_shape(&mut random, around, size), any_shape(&mut random, around, size));
        scene.motion = random.bool().then(|| dvec2(random.f64() - 0.5, random.f64() - 0.5) * 600.0 * size);
        user.editor.documents().open(Work::unsaved(scene.clone()), None);
        user.run(if user.editor.can(EditCommand::PushOut) {
            EditCommand::PushOut
        } else {
            EditCommand::SlideToContact
        });
        let analysis = user.editor.workspace().analysis();
        assert!(analysis.relation != Relation::Overlapping && analysis.within_rounding, "{scene:?}");
        assert_eq!(user.scene().a, scene.a);
    }
}

#[test]
fn swapping_twice_gives_the_scene_back() {
    let mut user = User::with(&UPRIGHT.replace(r#""view""#, r#""motion": [-300, 10], "view""#));
    let (before, contact) = (user.scene().clone(), |user: &User| {
        user.editor.workspace().analysis().sweep.unwrap().first_contact.unwrap().time
    });
    let time = contact(&user);
    user.run(EditCommand::Swap);
    assert_eq!((&user.scene().a, contact(&user)), (&before.b, time));
    user.run(EditCommand::Swap);
    assert_eq!(*user.scene(), before);
}

#[test]
fn a_nudge_is_one_representable_step_and_always_moves_a_corner() {
    let mut user = User::with(UPRIGHT);
    user.run(EditCommand::Nudge(Precision::F64, DVec2::X));
    assert_eq!(user.b().center.x, 150.0_f64.next_up());
    user.run(EditCommand::Nudge(Precision::F32, DVec2::X));
    assert_eq!(user.b().center.x, f64::from(150.0_f32.next_up()));
    user.run(EditCommand::Nudge(Precision::F64, DVec2::NEG_Y));
    assert_eq!(user.scene().b.corners()[2].y, 50.0_f64.next_up());
    user.run(EditCommand::Nudge(Precision::F64, DVec2::Y));
    user.run(EditCommand::Nudge(Precision::F32, DVec2::NEG_Y));
    assert_eq!(user.scene().b.corners()[2].y, f64::from(50.0_f32.next_up()));
}

#[test]
fn rounding_to_f32_and_moving_to_the_origin_show_what_precision_costs() {
    let far = r#"{"a": {"center": [4000000, 0], "size": [2, 2]}, "b": {"center": [4000002.1, 0], "size": [2, 2]}}"#;
    let mut user = User::with(far);
    user.run(EditCommand::RoundToF32);
    assert!(
        user.notice().starts_with("Before: Apart, distance 0.1, with 1 method wrong. After: Touching"),
        "{}",
        user.notice()
    );
    user.run(EditCommand::Undo);
    assert_eq!(SAT_F32.answer(&user.scene().a, &user.scene().b), Answer::Meet);
    user.run(EditCommand::MoveToOrigin);
    assert_eq!(SAT_F32.answer(&user.scene().a, &user.scene().b), Answer::Apart);
}

#[test]
fn zoom_to_contact_shows_the_gap_or_says_that_it_cannot() {
    let mut user = User::with(&UPRIGHT.replace("[150, 0]", "[80.00000000000001, 0]"));
    user.tap(Key::Z);
    let workspace = user.editor.workspace();
    assert_eq!((workspace.analysis().distance() * workspace.viewport().camera.scale).round(), 90.0);

    // The corner misses the long slanted edge by a millionth of a step.
    user.paste("POLYGON ((0 0, 1000001 1000000, 0 1000000, 0 0))\nPOLYGON ((1.000001 1, 5 0, 5 1, 1.000001 1))");
    user.run(EditCommand::Set(Field::Corner(B, 0, 0), 1.000_001_f64.next_up()));
    user.tap(Key::Z);
    assert!(user.notice().contains("step between f64 values"), "{}", user.notice());
    let height = 2.0_f64.powi(40);
    let edge = Shape::hull_of(&[DVec2::ZERO, dvec2(height, height - 1.0), dvec2(0.0, height)]).unwrap();
    let corner = Shape::hull_of(&[dvec2(height - 1.0, height - 2.0)]).unwrap();
    user.editor.documents().open(Work::unsaved(Scene::new(edge, corner)), None);
    user.tap(Key::Z);
    assert!(user.editor.workspace().analysis().distance() < 1e-6 * f64_step(DVec2::splat(height)));
    assert!(user.notice().contains("too fine to draw"), "{}", user.notice());
}

#[test]
fn a_typed_value_is_kept_to_the_bit_and_a_bad_one_changes_nothing() {
    let mut user = User::with(UPRIGHT);
    user.run(EditCommand::Set(Field::Angle(B), 30.000_000_000_000_004));
    let before = user.scene().clone();
    assert_eq!(user.b().angle, 30.000_000_000_000_004);
    for (field, value) in [
        (Field::Size(B, 0), -1.0),
        (Field::Center(B, 1), f64::NAN),
        (Field::Motion(0), 2e30),
        (Field::CornerCount(B), 4.5),
        (Field::CornerCount(B), 2.0),
    ] {
        user.run(EditCommand::Set(field, value));
        assert!(user.notice().starts_with("Nothing changed") && *user.scene() == before);
    }
}

#[test]
fn finding_a_failure_moves_b_to_one_or_says_that_there_is_none() {
    let mut user = User::new();
    user.run(AppCommand::Show(Tab::Compare));
    user.run(CompareCommand::FindFailure);
    assert_eq!(
        user.editor.tabs.compare.chosen().as_method().unwrap().failure(&user.scene().a, &user.scene().b),
        Some(Failure::Miss)
    );
    let before = user.scene().clone();
    user.run(CompareCommand::Choose(&crate::methods::VERTEX_AND_EDGE));
    user.run(CompareCommand::FindFailure);
    assert!(user.notice().starts_with("No failing case") && *user.scene() == before);
}

#[test]
fn no_key_is_bound_twice() {
    for (modifiers, key, command) in input::all_bindings() {
        assert_eq!(command_for(key, modifiers), Some(command));
    }
}

#[test]
fn negating_the_angles_shows_a_wrong_sign() {
    let mut user = User::with("((41, 27.5), (18, 6), -22)\n((52, 34), (9, 12.5), 65)");
    user.run(EditCommand::NegateAngles);
    assert_eq!(user.b().angle, -65.0);
    assert!(user.notice().starts_with("Before: Apart") && user.notice().contains("After: Overlapping"));
}

#[test]
fn every_form_turns_into_every_other_in_the_same_place_and_can_be_pushed_out() {
    let forms = [Form::Rectangle, Form::Regular(5), Form::Circle, Form::Capsule, Form::RoundedBox, Form::L, Form::Star];
    let is_of_form = |form, kind| match form {
        Form::Rectangle => matches!(kind, Kind::Rectangle(_)),
        Form::Polygon | Form::Regular(_) => kind == Kind::Polygon,
        Form::Circle => kind == Kind::Circle,
        Form::Capsule => kind == Kind::Capsule,
        Form::RoundedBox => matches!(kind, Kind::RoundedRectangle(_)),
        Form::L | Form::Star => kind == Kind::Concave,
    };
    for (first, second) in forms.into_iter().flat_map(|first| forms.map(|second| (first, second))) {
        let mut user = User::with(&UPRIGHT.replace("[150, 0]", "[10, 20]"));
        user.run(EditCommand::Reshape(first));
        user.run(EditCommand::Reshape(second));
        let b = user.scene().b.clone();
        assert!(is_of_form(second, b.kind()) && (4e3..4e4).contains(&b.area()), "{first:?} to {second:?}: {b:?}");
        user.run(EditCommand::PushOut);
        let analysis = user.editor.workspace().analysis();
        assert!(analysis.relation != Relation::Overlapping && analysis.within_rounding, "{first:?} to {second:?}");
        user.run(EditCommand::Undo);
        assert_eq!(user.scene().b, b);
    }
}

#[test]
fn compare_turns_to_a_method_for_the_shapes_and_finds_where_it_fails() {
    for (form, key) in [(Form::Circle, "no_corner_axis"), (Form::L, "as_if_convex")] {
        let mut user = User::with(UPRIGHT);
        user.run(EditCommand::Reshape(form));
        user.run(AppCommand::Show(Tab::Compare));
        user.wait(1.0 / 60.0);
        user.run(CompareCommand::FindFailure);
        let method = user.editor.tabs.compare.chosen().as_method().unwrap();
        assert_eq!((method.key, method.failure(&user.scene().a, &user.scene().b)), (key, Some(Failure::FalseAlarm)));
    }
}

const NOTCH: &str = r#"{"a": {"points": [[0, 0], [300, 0], [300, 50], [50, 50], [50, 300], [0, 300]]},
    "b": {"center": [88.4, 84.1], "size": [120, 100]}}"#;

#[test]
fn a_box_pushed_out_of_an_inner_corner_rests_on_both_walls() {
    let mut user = User::with(NOTCH);
    user.run(EditCommand::PushOut);
    assert_eq!(user.b().center, dvec2(110.0, 100.0));
}

#[test]
fn the_deepest_pieces_push_is_marked_wrong_where_it_snags_and_such_a_place_is_found() {
    let mut user = User::with(&NOTCH.replace("[88.4, 84.1]", "[200, 200]"));
    let defect = |user: &User| DEEPEST_PIECE.graded(&user.scene().a, &user.scene().b).defect;
    assert_eq!((defect(&user), defect(&User::with(NOTCH))), (None, Some(Defect::Push)));
    user.run(AppCommand::Show(Tab::Compare));
    user.run(CompareCommand::Choose(&DEEPEST_PIECE));
    user.run(CompareCommand::FindFailure);
    assert_eq!(defect(&user), Some(Defect::Push));
}
