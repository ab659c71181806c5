//! Fingers on the canvas.

use super::*;
use crate::Owner;

/// The first finger lands and slips a little, as they do, before the second lands.
fn two_fingers(user: &mut User, from: [DVec2; 2], to: [DVec2; 2]) {
    user.editor.handle(Input::Fingers(Fingers::One));
    user.grab(PointerButton::Primary, from[0], dvec2(4.0, 3.0));
    for share in [0.0, 0.25, 0.5, 1.0] {
        user.editor.handle(Input::Fingers(Fingers::Two([0, 1].map(|nth| from[nth].lerp(to[nth], share)))));
    }
    user.editor.handle(Input::Fingers(Fingers::One));
    user.editor.handle(Input::Release(PointerButton::Primary));
    user.editor.handle(Input::Fingers(Fingers::None));
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_moves_no_shape() {
    let mut user = User::with(UPRIGHT);
    let (middle, before) = (user.place_of(Target::Body(Owner::B)), user.b());
    let shift = dvec2(-16.0, 24.0);
    two_fingers(
        &mut user,
        [-30.0, 30.0].map(|x| middle + dvec2(x, 0.0)),
        [-90.0, 90.0].map(|x| middle + shift + dvec2(x, 0.0)),
    );
    let viewport = user.editor.workspace().viewport();
    assert!((viewport.camera.scale - 3.0).abs() < 1e-9);
    assert!(viewport.to_screen(before.center).abs_diff_eq(middle + shift, 1e-6));
    assert!(user.b() == before && !user.editor.can(EditCommand::Undo));
}

#[test]
fn a_twist_turns_the_shape_under_it_as_one_step_whichever_way_y_points() {
    for (is_flipped, angle) in [(false, 45.0), (true, -45.0)] {
        let mut user = User::with(UPRIGHT);
        if is_flipped {
            user.run(EditCommand::FlipY);
        }
        let (middle, before) = (user.place_of(Target::Body(Owner::B)), user.b());
        let around = |arm: DVec2| [middle - arm, middle + arm];
        two_fingers(&mut user, around(dvec2(42.0, 0.0)), around(dvec2(30.0, -30.0)));
        assert_eq!(user.b(), Rectangle { angle, ..before });
        assert_eq!(user.editor.workspace().viewport().camera.scale, 1.0);
        user.run(EditCommand::Undo);
        assert_eq!(user.b(), before);
    }
}

#[test]
fn a_finger_reaches_a_handle_that_the_mouse_would_miss() {
    for (fingers, is_turned) in [(Fingers::None, false), (Fingers::One, true)] {
        let mut user = User::with(UPRIGHT);
        let near = user.place_of(Target::Rotate(Owner::B)) - dvec2(0.0, 21.0);
        user.editor.handle(Input::Fingers(fingers));
        user.drag_from(near, dvec2(40.0, 0.0));
        assert_eq!(user.b().angle != 0.0, is_turned);
    }
}
