//! The view making room for the axes, driven as a user would.

use super::ViewCommand;
use super::close_up::close_up;
use crate::analysis::Analysis;
use crate::diagram::{Diagram, Overlays, Target, Theme, Viewport};
use crate::editor::Input;
use crate::editor::tests::User;
use crate::scene::Scene;
use crate::wording::Language;
use crate::{Body, Owner, Shape};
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
fn zoom_to_contact_shows_both_sides_of_the_narrowest_gap_at_a_curve() {
    let (corner, canvas) = (dvec2(0.3, 0.4), dvec2(900.0, 728.0));
    let block = Shape::hull_of(&[corner, dvec2(-50.0, 0.0), dvec2(0.0, -50.0)]).unwrap();
    let center = dvec2(600.3, 800.4);
    for radius in [1000.0 - 1e-6, 1000.0 - 1e-12, 1000.0 + 1e-12] {
        for other in [Body::from(block.clone()), Body::circle(-center, 1001.0).unwrap()] {
            let scene = Scene::new(other, Body::circle(center, radius).unwrap());
            let (analysis, overlays) = (Analysis::of(&scene), Overlays::from_iter([]));
            let viewport =
                Viewport { camera: close_up(&scene, &analysis, canvas).0, size: canvas, y_axis: scene.y_axis };
            let list = Diagram::new(&scene, &analysis, viewport, &overlays, Theme::Dark.palette(), Language::En).draw();
            let at = |pixels: f64| list.target_at(viewport.middle() + dvec2(0.6, -0.8) * pixels);
            assert_eq!([at(-200.0), at(200.0)], Owner::BOTH.map(|owner| Some(Target::Body(owner))), "{scene:?}");
            let is_open = (-10..=10).any(|step| at(f64::from(step) * 10.0).is_none());
            assert_eq!(is_open, !analysis.relation.meets(), "{scene:?}");
        }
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
