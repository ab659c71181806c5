//! Properties of the whole picture.

use super::{Camera, Diagram, DisplayList, Mark, Overlay, Overlays, Target, Theme, Viewport};
use crate::Shape;
use crate::analysis::Analysis;
use crate::lessons::CASES;
use crate::scene::Scene;
use crate::wording::Language;
use clap::ValueEnum;
use glam::{DVec2, Vec2, dvec2, vec2};

fn draw(scene: &Scene, camera: Camera, size: DVec2, overlays: &Overlays, language: Language) -> DisplayList {
    let viewport = Viewport { camera, size, y_axis: scene.y_axis };
    Diagram::new(scene, &Analysis::of(scene), viewport, overlays, Theme::Dark.palette(), language).draw()
}

fn labels(display_list: &DisplayList) -> Vec<(&str, Vec2, Vec2)> {
    let label = |mark| match mark {
        &Mark::Text { center, ref text, size, weight, .. } => {
            Some((text.as_str(), center, vec2(weight.width(text), 1.0) * size / 2.0))
        }
        _ => None,
    };
    display_list.marks.iter().filter_map(label).collect()
}

#[test]
fn labels_stay_on_the_canvas_and_off_each_other() {
    let everything: Overlays = Overlay::value_variants().iter().copied().collect();
    for scene in CASES.iter().map(|case| case.scene()) {
        for (size, language) in [(dvec2(900.0, 728.0), Language::En), (dvec2(490.0, 492.0), Language::Zh)] {
            let display_list = draw(&scene, Camera::of(&scene, size), size, &everything, language);
            let labels = labels(&display_list);
            for (nth, &(text, center, half)) in labels.iter().enumerate() {
                assert!(
                    (center - half).cmpge(Vec2::ZERO).all() && (center + half).cmple(display_list.size).all(),
                    "{text}"
                );
                let covered = labels[..nth].iter().find(|other| (other.1 - center).abs().cmplt(other.2 + half).all());
                assert_eq!(covered, None, "{text}");
            }
        }
    }
}

#[test]
fn the_separating_line_and_axis_are_both_named() {
    let (scene, size) = (CASES[1].scene(), dvec2(900.0, 728.0));
    let display_list = draw(&scene, Camera::of(&scene, size), size, &Overlays::default(), Language::En);
    let texts: Vec<_> = labels(&display_list).into_iter().map(|label| label.0).collect();
    for wanted in ["separating line", "Ax: separating axis", "gap 45.9", "Ay", "Bx", "By"] {
        assert!(texts.contains(&wanted), "{wanted} is not among {texts:?}");
    }
}

#[test]
fn the_axes_stay_in_sight_at_any_zoom_and_glide_as_a_shape_turns() {
    let (mut scene, size) = (CASES[0].scene(), dvec2(900.0, 728.0));
    let axes = |scene: &Scene, camera| {
        let display_list = draw(scene, camera, size, &Overlays::default(), Language::En);
        [0, 1, 2, 3].map(|index| {
            display_list.place_of(Target::Axis(index)).filter(|at| at.clamp(DVec2::ZERO, size) == *at).unwrap()
        })
    };
    for power in -20..17 {
        axes(&scene, Camera::new(scene.a.corners()[2], 10.0_f64.powi(power)));
    }
    let (camera, pose) = (Camera::of(&scene, size), scene.b.as_rectangle().unwrap());
    let mut before = axes(&scene, camera);
    for step in 1..=720 {
        scene.b = Shape::rectangle(pose.center, pose.size, pose.angle + f64::from(step) / 2.0).unwrap();
        let now = axes(&scene, camera);
        assert!(before.iter().zip(now).all(|(before, now)| before.distance(now) < 12.0), "step {step}");
        before = now;
    }
}

#[test]
fn parallel_axes_are_not_stacked() {
    let mut scene = CASES[2].scene();
    let (a, b) = (scene.a.as_rectangle().unwrap(), scene.b.as_rectangle().unwrap());
    for (quarter, size) in
        (0..4).flat_map(|quarter| [dvec2(900.0, 728.0), dvec2(490.0, 492.0)].map(|size| (quarter, size)))
    {
        scene.b = Shape::rectangle(b.center, b.size, a.angle + 90.0 * f64::from(quarter)).unwrap();
        let display_list = draw(&scene, Camera::of(&scene, size), size, &Overlays::default(), Language::En);
        let places = [0, 1, 2, 3].map(|index| display_list.place_of(Target::Axis(index)).unwrap());
        assert!(
            places[..2].iter().all(|own| places[2..].iter().all(|other| own.distance(*other) > 40.0)),
            "{places:?}"
        );
    }
}
