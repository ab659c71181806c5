//! The view making room for the axes, driven as a user would.

use super::ViewCommand;
use crate::Owner;
use crate::diagram::Target;
use crate::editor::Input;
use crate::editor::tests::User;
use egui::PointerButton;
use glam::dvec2;

fn scale(user: &User) -> f64 {
    user.editor.workspace().viewport().camera.scale
}

/// Holds B near the top right corner for a while, and gives the scale just before it is let go.
fn drag_b_to_the_corner(user: &mut User) -> f64 {
    let from = user.place_of(Target::Body(Owner::B));
    user.grab(PointerButton::Primary, from, dvec2(780.0, 110.0) - from);
    user.wait(1.0);
    let held = scale(user);
    user.editor.handle(Input::Release(PointerButton::Primary));
    held
}

#[test]
fn the_view_eases_out_once_a_drag_has_ended() {
    let mut user = User::new();
    user.wait(0.1);
    let before = scale(&user);
    assert_eq!(drag_b_to_the_corner(&mut user), before);
    user.wait(0.2);
    let midway = scale(&user);
    assert!(user.editor.is_animating());
    user.wait(1.5);
    assert!(!user.editor.is_animating());
    assert!(scale(&user) < midway && midway < before, "{before}, {midway}, {}", scale(&user));
    for index in 0..4 {
        user.place_of(Target::Axis(index));
    }
}

#[test]
fn a_view_that_the_user_has_set_stays() {
    let mut user = User::new();
    user.wait(0.1);
    user.run(ViewCommand::Zoom(0.1));
    let before = user.editor.workspace().viewport();
    drag_b_to_the_corner(&mut user);
    user.wait(2.0);
    assert_eq!(user.editor.workspace().viewport(), before);
    assert!(!user.editor.is_animating());
}
