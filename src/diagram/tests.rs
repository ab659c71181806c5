//! Properties of the whole diagram.

use super::clip::distance_between;
use super::{AxisStage, Camera, Diagram, DisplayList, Mark, Overlay, Overlays, Step, Target, Theme, Viewport};
use crate::analysis::Analysis;
use crate::lessons::CASES;
use crate::scene::{Label, Object, Scene};
use crate::wording::Language;
use crate::{Body, Owner, Shape};
use glam::{DVec2, Vec2, dvec2, vec2};

/// The canvases of a 1280x800 window and of an 800x600 one.
pub const CANVASES: [DVec2; 2] = [dvec2(900.0, 728.0), dvec2(490.0, 492.0)];

/// A scene as the window shows it, in a fitted view.
pub fn diagram<'a>(scene: &'a Scene, analysis: &'a Analysis, overlays: &'a Overlays, size: DVec2) -> Diagram<'a> {
    let viewport = Viewport { camera: Camera::fitting(scene, &[], size), size, y_axis: scene.y_axis };
    let figure = Diagram::new(scene, analysis, viewport, overlays, Theme::Dark.palette(), Language::En);
    Diagram { selected: Some(Owner::B), ..figure }
}

pub fn seen_by<'a>(camera: Camera, diagram: &Diagram<'a>) -> Diagram<'a> {
    Diagram { viewport: Viewport { camera, ..diagram.viewport }, ..diagram.clone() }
}

/// A scene as it is exported.
fn draw(scene: &Scene, camera: Camera, size: DVec2, overlays: &Overlays, language: Language) -> DisplayList {
    let analysis = Analysis::of(scene);
    Diagram { selected: None, language, ..seen_by(camera, &diagram(scene, &analysis, overlays, size)) }.draw()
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
fn at_a_seam_each_corners_name_stands_on_its_own_shapes_side() {
    let tile = |x| Shape::rectangle(dvec2(x, 0.0), dvec2(160.0, 60.0), 0.0).unwrap();
    let (camera, overlays) = (Camera::new(DVec2::ZERO, 1.0), Overlays::from_iter([Overlay::Axes, Overlay::Intervals]));
    for gap in [0.0, 0.25, 12.0] {
        let scene = Scene::new(tile(-80.0 - gap / 2.0), tile(80.0 + gap / 2.0));
        let drawn = draw(&scene, camera, dvec2(800.0, 600.0), &overlays, Language::En);
        let is_left = |name| labels(&drawn).iter().find(|label| label.0 == name).unwrap().1.x < 400.0;
        assert_eq!(["a1", "a2", "b0", "b3"].map(is_left), [true, true, false, false], "{gap}");
    }
}

#[test]
fn small_shapes_of_one_size_are_all_outlines_or_all_specks() {
    let specks_among = |count: u32| {
        let object = |nth: u32| {
            let center = 7.0 * dvec2(f64::from(nth % 60), f64::from(nth / 60));
            let body = Shape::rectangle(center, dvec2(6.0, 3.0), f64::from(nth)).unwrap().into();
            Object { body, label: Label::default() }
        };
        let scene = Scene::among((0..count + 2).map(object).collect(), [0, 1], None).unwrap();
        let camera = Camera::new(DVec2::splat(200.0), 1.0);
        let drawn = draw(&scene, camera, dvec2(800.0, 600.0), &Overlays::default(), Language::En);
        drawn.marks.iter().map(|mark| if let Mark::Tiles { tiles, .. } = mark { tiles.len() } else { 0 }).sum::<usize>()
    };
    assert_eq!([1500, 1501, 3000].map(specks_among), [0, 1501, 3000]);
}

#[test]
fn labels_stay_on_the_canvas_and_off_each_other() {
    let everything: Overlays = Overlay::PUBLIC.iter().copied().collect();
    for scene in CASES.iter().map(|case| case.scene()) {
        for (size, language) in CANVASES.into_iter().zip([Language::En, Language::Zh]) {
            let display_list = draw(&scene, Camera::of(&scene, size), size, &everything, language);
            let labels = labels(&display_list);
            for (nth, &(text, center, half)) in labels.iter().enumerate() {
                let is_on_canvas =
                    (center - half).cmpge(Vec2::ZERO).all() && (center + half).cmple(size.as_vec2()).all();
                assert!(is_on_canvas, "{text}");
                let covered = labels[..nth].iter().find(|other| (other.1 - center).abs().cmplt(other.2 + half).all());
                assert_eq!(covered, None, "{text}");
            }
        }
    }
}

#[test]
fn the_separating_line_and_axis_are_both_named() {
    let case = CASES.iter().find(|case| case.title().id() == "case-apart-on-one-axis").unwrap();
    let (scene, size) = (case.scene(), CANVASES[0]);
    let display_list = draw(&scene, Camera::of(&scene, size), size, &Overlays::default(), Language::En);
    let texts: Vec<_> = labels(&display_list).into_iter().map(|label| label.0).collect();
    for wanted in ["separating line", "Ax: separating axis", "gap 45.9", "Ay", "Bx", "By"] {
        assert!(texts.contains(&wanted), "{wanted} is not among {texts:?}");
    }
}

fn letter_l() -> Body {
    let outline = [(0, 0), (300, 0), (300, 80), (80, 80), (80, 280), (0, 280)];
    Body::polygon(&outline.map(|(x, y)| dvec2(x.into(), y.into()))).unwrap()
}

#[test]
fn a_gap_between_two_pieces_is_not_shown_as_a_proof_for_bodies_that_meet() {
    let scene = Scene::new(letter_l(), Body::circle(dvec2(220.0, 100.0), 40.0).unwrap());
    let (overlays, palette) = (Overlays::default(), Theme::Dark.palette());
    let analysis = Analysis::with_push(&scene, [Some(1), None], Ok(scene.a.push(&scene.b).unwrap()));
    assert!(analysis.relation.meets() && analysis.axes[analysis.deciding_axis].separation > 0.0);
    let list = Diagram { selected: None, ..diagram(&scene, &analysis, &overlays, CANVASES[0]) }.draw();
    let texts: Vec<_> = labels(&list).into_iter().map(|label| label.0).collect();
    assert!(texts.contains(&"between the pieces"), "{texts:?}");
    assert!(!texts.iter().any(|text| text.contains("separating")), "{texts:?}");
    assert!(!list.marks.iter().any(|mark| matches!(mark, Mark::Line { pen, .. } if pen.color == palette.gap)));
}

#[test]
fn the_pointer_follows_the_true_outlines() {
    let scene = Scene::new(letter_l(), Body::circle(dvec2(230.0, 210.0), 80.0).unwrap());
    let (analysis, overlays) = (Analysis::of(&scene), Overlays::from_iter([]));
    let shown = seen_by(Camera::new(DVec2::ZERO, 1.0), &diagram(&scene, &analysis, &overlays, CANVASES[0]));
    let (list, viewport) = (shown.draw(), shown.viewport);
    let at = |x, y| list.target_at(viewport.to_screen(dvec2(x, y)));
    assert_eq!([at(40.0, 200.0), at(200.0, 40.0)], [Some(Target::Body(Owner::A)); 2]);
    assert_eq!([at(230.0, 210.0), at(155.0, 210.0)], [Some(Target::Body(Owner::B)); 2]);
    // The second is in the L's hull, and in the square around the circle.
    assert_eq!([at(110.0, 110.0), at(158.0, 138.0)], [None; 2]);
    assert_eq!(at(310.0, 210.0), Some(Target::Radius(Owner::B)));
    assert_eq!(list.place_of(Target::Rotate(Owner::B)), None);
}

#[test]
fn odd_bodies_are_drawn_at_any_zoom_with_every_overlay() {
    let flat = |width| Body::from(Shape::rectangle(dvec2(80.0, 80.0), dvec2(width, 0.0), 30.0).unwrap());
    let bodies = [
        letter_l(),
        flat(0.0),
        flat(300.0),
        flat(0.0).with_radius(20.0).unwrap(),
        flat(300.0).with_radius(1e-90).unwrap(),
        Body::circle(dvec2(120.0, 120.0), 40.0).unwrap(),
        Body::circle(dvec2(-1e29, 0.0), 1e29).unwrap(),
        Body::capsule(dvec2(-1e20, -5.0), dvec2(1e20, -5.0), 5.0).unwrap(),
    ];
    let everything: Overlays = Overlay::PUBLIC.iter().copied().collect();
    let mut random = fastrand::Rng::with_seed(4);
    for (a, b) in bodies.iter().flat_map(|a| bodies.iter().map(move |b| (a, b))) {
        let scene = Scene { motion: Some(dvec2(-200.0, 0.0)), ..Scene::new(a.clone(), b.clone()) };
        let analysis = Analysis::of(&scene);
        for scale in [1e-28, 1e-3, 1.0, 300.0, 1e7, 1e16, 1e110] {
            let center = random.choice([DVec2::ZERO, dvec2(80.0, 80.0), dvec2(80.0, 120.0)]).unwrap();
            let camera = Camera::new(center, Camera::deepest_scale(center).min(scale));
            let stages = [AxisStage::Normal, AxisStage::Project(1), AxisStage::Compare];
            let step = random.choice(stages).map(|stage| Step::Axis { axis: analysis.deciding_axis, stage });
            let list =
                Diagram { step, ..seen_by(camera, &diagram(&scene, &analysis, &everything, CANVASES[1])) }.draw();
            let points = list.marks.iter().flat_map(|mark| match mark {
                Mark::Line { from, via, to, .. } => [&[*from, *to], &via[..]].concat(),
                Mark::Area { points, .. } | Mark::Marker { points, .. } => points.clone(),
                Mark::Bitmap { corners, .. } => corners.to_vec(),
                Mark::Tiles { tiles, .. } => tiles.concat(),
                Mark::RoundedBox { center, .. } | Mark::Text { center, .. } => vec![*center],
            });
            let points: Vec<_> = points.collect();
            assert!(points.len() < 10_000, "{} points for {scene:?} at {scale}", points.len());
            assert!(points.iter().all(|point| point.abs().cmplt(Vec2::splat(600.0)).all()), "{scene:?} at {scale}");
        }
    }
}

#[test]
fn a_bare_diagram_leaves_a_narrow_gap_open() {
    let square = |x| Shape::rectangle(dvec2(x, 0.0), dvec2(200.0, 200.0), 0.0).unwrap();
    let (scene, overlays) = (Scene::new(square(0.0), square(202.5)), Overlays::from_iter([Overlay::Axes]));
    let analysis = Analysis::of(&scene);
    for size in CANVASES {
        let mut diagram = Diagram { is_bare: true, ..diagram(&scene, &analysis, &overlays, size) };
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
