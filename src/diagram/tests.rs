//! Properties of the whole picture.

use super::clip::distance_between;
use super::{Camera, Diagram, DisplayList, Mark, Overlay, Overlays, Theme, Viewport};
use crate::analysis::Analysis;
use crate::lessons::CASES;
use crate::scene::Scene;
use crate::wording::Language;
use crate::{Owner, Shape};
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
fn a_bare_picture_leaves_a_narrow_gap_open() {
    let square = |x| Shape::rectangle(dvec2(x, 0.0), dvec2(200.0, 200.0), 0.0).unwrap();
    let (scene, overlays) = (Scene::new(square(0.0), square(202.5)), Overlays::from_iter([Overlay::Axes]));
    let analysis = Analysis::of(&scene);
    for size in [dvec2(900.0, 728.0), dvec2(490.0, 492.0)] {
        let viewport = Viewport { camera: Camera::of(&scene, size), size, y_axis: scene.y_axis };
        let figure = Diagram::new(&scene, &analysis, viewport, &overlays, Theme::Dark.palette(), Language::En);
        let mut diagram = Diagram { selected: Some(Owner::B), is_bare: true, ..figure };
        diagram.viewport.camera = diagram.fitted_camera(&[]);
        let [top, bottom] = [100.0, -100.0].map(|y| diagram.viewport.to_screen(dvec2(101.25, y)));
        for mark in diagram.draw().marks {
            let room = match mark {
                Mark::Line { from, to, pen, .. } if pen.color != diagram.palette.grid => {
                    distance_between([top, bottom], [from.as_dvec2(), to.as_dvec2()]) - f64::from(pen.width) / 2.0
                }
                Mark::RoundedBox { center, size, .. } => {
                    distance_between([top, bottom], [center.as_dvec2(); 2]) - f64::from(size.x) / 2.0
                }
                _ => continue,
            };
            assert!(room > 0.3, "{mark:?} leaves {room} pixels");
        }
    }
}
