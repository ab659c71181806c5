//! The layout's promises, measured on the display list.

use super::LayoutState;
use crate::analysis::Analysis;
use crate::diagram::clip::distance_between;
use crate::diagram::tests::{CANVASES, diagram, seen_by};
use crate::diagram::{
    AxisStage, Camera, Diagram, DisplayList, Focus, Mark, Overlay, Overlays, Step, Target, Theme, f64_step,
    spanning_points,
};
use crate::geometry::Aabb;
use crate::geometry::edge::edges;
use crate::lessons::{CASES, lessons};
use crate::scene::{Label, Object, Scene, YAxis};
use crate::wording::Language;
use crate::{Body, Location, Owner, Shape};
use fastrand::Rng;
use glam::{DVec2, dvec2};

const FRAME: f64 = 1.0 / 60.0;

type Segment = [DVec2; 2];

#[derive(Debug, PartialEq)]
struct DrawnAxis {
    line: Segment,
    bars: Vec<Segment>,
}

/// An axis is a thin arrow, and its bars are the thick lines that follow it.
fn drawn_axes(list: &DisplayList) -> Vec<DrawnAxis> {
    let shape_colors = Owner::BOTH.map(|owner| Theme::Dark.palette().of(owner).faded(0.0));
    let mut axes = Vec::new();
    for marks in list.marks.windows(2) {
        match marks {
            [Mark::Line { from, pen, .. }, Mark::Marker { points, .. }] if pen.width == 1.0 && points.len() == 3 => {
                axes.push(DrawnAxis { line: [from.as_dvec2(), points[0].as_dvec2()], bars: Vec::new() });
            }
            [_, Mark::Line { from, to, pen, .. }]
                if pen.width == 5.0 && shape_colors.contains(&pen.color.faded(0.0)) =>
            {
                axes.last_mut().unwrap().bars.push([from.as_dvec2(), to.as_dvec2()]);
            }
            _ => {}
        }
    }
    axes
}

fn labels(list: &DisplayList) -> Vec<(&str, Aabb)> {
    let mut labels = Vec::new();
    for mark in &list.marks {
        if let Mark::Text { center, text, size, weight, .. } = mark {
            let size = dvec2(weight.width(text).into(), 1.0) * f64::from(*size);
            let padding = if is_measurement(text) { dvec2(16.0, 9.0) } else { DVec2::ZERO };
            labels.push((text.as_str(), Aabb::around(center.as_dvec2(), size + padding)));
        }
    }
    labels
}

fn is_measurement(text: &str) -> bool {
    let english = ["one piece’s push ", "gap ", "overlap ", "push ", "ends meet", "pieces’ gap "];
    let chinese = ["单块的推移 ", "两块的间隙 ", "间隙 ", "重叠 ", "推离 "];
    english.iter().chain(&chinese).any(|start| text.starts_with(start))
}

fn is_on_canvas(diagram: &Diagram) -> bool {
    let mut points = spanning(diagram.scene).into_iter();
    points.all(|point| diagram.viewport.bounds().contains(diagram.viewport.to_screen(point)))
}

fn spanning(scene: &Scene) -> Vec<DVec2> {
    [&scene.a, &scene.b].map(|body| spanning_points(body.corners(), body.radius())).concat()
}

/// What is wrong with the axes' lines and bars, if anything.
fn fault_in_lines(diagram: &Diagram, list: &DisplayList) -> Option<String> {
    let (viewport, axes) = (diagram.viewport, drawn_axes(list));
    let strokes = |axis: &DrawnAxis| [&[axis.line], &axis.bars[..]].concat();
    for (nth, axis) in axes.iter().enumerate() {
        for stroke in strokes(axis) {
            for shape in [&diagram.scene.a, &diagram.scene.b] {
                let mut sides = edges(shape.corners()).map(|edge| viewport.segment(edge));
                if sides.any(|side| distance_between(stroke, side) < 6.0 + shape.radius() * viewport.camera.scale)
                    || shape.locate(viewport.to_scene(stroke[0])) != Location::Outside
                {
                    return Some(format!("axis {nth} lies on a shape"));
                }
            }
            let grips = (0..4).map(|edge| Target::EdgeHandle(Owner::B, edge));
            let handles = grips.chain([Target::Rotate(Owner::B), Target::Radius(Owner::B)]);
            if handles.filter_map(|handle| list.place_of(handle)).any(|at| distance_between(stroke, [at; 2]) < 10.0) {
                return Some(format!("axis {nth} lies on a handle"));
            }
            if axes[..nth].iter().flat_map(strokes).any(|other| distance_between(stroke, other) < 5.0) {
                return Some(format!("axis {nth} meets another"));
            }
        }
    }
    None
}

/// What is wrong with the axes' names and the measurements, if anything.
fn fault_in_labels(diagram: &Diagram, list: &DisplayList) -> Option<String> {
    let (axes, labels) = (drawn_axes(list), labels(list));
    let free_axis = crate::geometry::direction(diagram.free_axis);
    let mut named = Vec::new();
    for &(text, place) in &labels {
        let mut bars = axes.iter().flat_map(|axis| &axis.bars);
        if is_measurement(text) && bars.any(|&bar| place.distance_to(bar) < 2.5) {
            return Some(format!("{text} covers a bar"));
        }
        let index =
            (0..diagram.analysis.axes.len()).find(|&index| text.starts_with(&diagram.analysis.axis_name(index)));
        let (target, direction) = match index {
            Some(index) => (Target::Axis(index), diagram.analysis.axes[index].direction),
            None if text.contains('°') => (Target::FreeAxis, free_axis),
            None => continue,
        };
        let distance = |nth: usize| place.distance_to(axes[nth].line);
        let nearest = (0..axes.len()).min_by(|&p, &q| distance(p).total_cmp(&distance(q))).unwrap();
        let [from, to] = axes[nearest].line;
        let is_own = (to - from).normalize().dot(diagram.viewport.flip(direction)) > 0.999
            && list.place_of(target).is_none_or(|middle| middle.distance(from.midpoint(to)) < 1.0);
        if !is_own || distance(nearest) > 16.0 {
            return Some(format!("{text} is not by its own axis"));
        }
        let touches = |mark: &Mark| match mark {
            Mark::Line { from, via, to, pen }
                if pen.color != diagram.palette.grid && pen.color != diagram.palette.border =>
            {
                let points: Vec<_> = [from].into_iter().chain(via).chain([to]).map(|point| point.as_dvec2()).collect();
                points.windows(2).any(|ends| place.distance_to([ends[0], ends[1]]) < f64::from(pen.width) / 2.0)
            }
            _ => false,
        };
        if list.marks.iter().any(touches) || labels.iter().filter(|other| other.1.overlaps(place)).count() > 1 {
            return Some(format!("{text} is not clear"));
        }
        named.push(nearest);
    }
    (0..axes.len()).find(|nth| !named.contains(nth)).map(|nth| format!("axis {nth} has no name"))
}

/// What is wrong with a diagram that should have room for `count` axes.
fn fault_in_whole(diagram: &Diagram, count: usize) -> Option<String> {
    let list = diagram.draw();
    let axes = drawn_axes(&list);
    let room = diagram.viewport.bounds().grown(-10.0);
    if axes.len() != count || !axes.iter().flat_map(|axis| axis.line).all(|end| room.contains(end)) {
        return Some(format!("{count} axes are not whole"));
    }
    fault_in_lines(diagram, &list).or_else(|| fault_in_labels(diagram, &list))
}

fn random_scene(random: &mut Rng) -> Scene {
    let has_polygons = random.u8(..4) == 0;
    let mut shape = |center: DVec2| {
        let (size, angle) = (dvec2(random.f64() * 260.0 + 40.0, random.f64() * 170.0 + 10.0), random.f64() * 360.0);
        let angle = if random.u8(..5) == 0 { (angle / 45.0).round() * 45.0 } else { angle };
        let rectangle = Shape::rectangle(center, size, angle).unwrap();
        let &[first, second, third, fourth] = rectangle.corners() else { unreachable!() };
        let triangle = Shape::hull_of(&[first, second, third.lerp(fourth, random.f64())]).unwrap();
        if has_polygons && random.u8(..4) > 0 { triangle } else { rectangle }
    };
    let (a, b) = (shape(DVec2::ZERO), shape(DVec2::ZERO));
    let b = b.translated(DVec2::from_angle(random.f64() * 6.3) * random.f64() * 380.0).unwrap();
    Scene { y_axis: if random.bool() { YAxis::Up } else { YAxis::Down }, ..Scene::new(a, b) }
}

/// B is round or concave, and A is of any kind.
fn random_bodies(random: &mut Rng) -> Scene {
    let mut body = |kinds: std::ops::Range<u8>| {
        let (size, turn) = (dvec2(random.f64() * 120.0 + 40.0, random.f64() * 60.0 + 30.0), random.f64() * 360.0);
        let place = |[x, y]: [f64; 2]| crate::geometry::direction(turn).rotate(dvec2(x, y) * size);
        let rectangle = Body::from(Shape::rectangle(DVec2::ZERO, size * 1.5, turn).unwrap());
        let letter_l = [[-1.0, -1.0], [1.0, -1.0], [1.0, -0.2], [-0.2, -0.2], [-0.2, 1.0], [-1.0, 1.0]];
        let body = match random.u8(kinds) {
            0 => Ok(rectangle),
            1 => Body::circle(DVec2::ZERO, size.y),
            2 => Body::capsule(place([-0.7, 0.0]), place([0.7, 0.0]), size.y / 2.0),
            3 => rectangle.with_radius(size.y / 3.0),
            4 => Body::polygon(&letter_l.map(place)),
            _ => Body::polygon(&[[-1.0, -1.0], [1.0, 0.0], [-1.0, 1.0], [-0.3, 0.1]].map(place)),
        };
        body.unwrap()
    };
    let (a, b) = (body(0..6), body(1..6));
    let b = b.translated(DVec2::from_angle(random.f64() * 6.3) * random.f64() * 320.0).unwrap();
    Scene { y_axis: if random.bool() { YAxis::Up } else { YAxis::Down }, ..Scene::new(a, b) }
}

/// A scene in one of the ways that show axes, and how many it shows.
fn random_show<'a>(random: &mut Rng, mut diagram: Diagram<'a>, with_free_axis: &'a Overlays) -> (Diagram<'a>, usize) {
    let count = diagram.analysis.axes.len();
    let axis = random.usize(..count);
    diagram.language = if random.u8(..4) == 0 { Language::Zh } else { Language::En };
    match random.u8(..8) {
        0 => (Diagram { overlays: with_free_axis, free_axis: random.f64() * 360.0, ..diagram }, count + 1),
        1 => (Diagram { step: Some(Step::Axis { axis, stage: AxisStage::Compare }), ..diagram }, axis + 1),
        2 | 3 => (Diagram { focus: Some(Focus::Axis(axis)), ..diagram }, count),
        _ => (diagram, count),
    }
}

fn check_random_poses(size: DVec2) {
    let overlays = Overlays::default();
    let mut with_free_axis = overlays.clone();
    with_free_axis.set(Overlay::FreeAxis, true);
    let mut faults = Vec::new();
    for seed in 0..1300 {
        let mut random = Rng::with_seed(seed);
        let scene = if seed < 1000 { random_scene(&mut random) } else { random_bodies(&mut random) };
        let analysis = Analysis::of(&scene);
        let (shown, count) = random_show(&mut random, diagram(&scene, &analysis, &overlays, size), &with_free_axis);
        let mut camera = shown.fitted_camera(&[]);
        faults.extend(fault_in_whole(&seen_by(camera, &shown), count).map(|fault| format!("{seed}, fitted: {fault}")));

        // The same pose in a view that the user has chosen, with less room.
        camera.zoom(1.0 + 0.6 * random.f64(), DVec2::ZERO);
        camera.shift((dvec2(random.f64(), random.f64()) - 0.5) * size * 0.4 / camera.scale);
        let cramped = seen_by(camera, &shown);
        if is_on_canvas(&cramped) {
            let list = cramped.draw();
            let fault = fault_in_lines(&cramped, &list).or_else(|| fault_in_labels(&cramped, &list));
            faults.extend(fault.map(|fault| format!("{seed}, cramped: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{} faults, by seed: {faults:#?}", faults.len());
}

#[test]
fn random_poses_are_laid_out_clearly_on_a_large_canvas() {
    check_random_poses(CANVASES[0]);
}

#[test]
fn random_poses_are_laid_out_clearly_on_a_small_canvas() {
    check_random_poses(CANVASES[1]);
}

#[test]
fn every_case_and_lesson_opens_with_room_for_its_axes() {
    let usual = Overlays::default();
    let mut scenes: Vec<_> = CASES.iter().map(|case| (case.scene(), &usual, None)).collect();
    for lesson in lessons() {
        scenes.extend([lesson.scene(), lesson.solved_scene()].map(|scene| (scene, &lesson.overlays, Some(lesson))));
    }
    for (nth, (scene, overlays, lesson)) in scenes.iter().enumerate() {
        let analysis = Analysis::of(scene);
        for size in CANVASES {
            let mut shown = diagram(scene, &analysis, overlays, size);
            shown.free_axis = lesson.and_then(|lesson| lesson.free_axis).unwrap_or(shown.free_axis);
            shown.step = lesson.and_then(|lesson| lesson.steps).map(|_| Step::NoGap);
            let count = if overlays.has(Overlay::OneAxis) || overlays.has(Overlay::FreeAxis) {
                1
            } else if shown.step.is_some() || (overlays.has(Overlay::Axes) && analysis.axes.len() <= 6) {
                analysis.axes.len()
            } else {
                continue;
            };
            let shown = seen_by(shown.fitted_camera(&[]), &shown);
            assert_eq!(fault_in_whole(&shown, count), None, "scene {nth} on {size}");
            let corners = spanning(scene);
            let width = corners.iter().flat_map(|p| corners.iter().map(|q| p.distance(*q))).fold(0.0, f64::max);
            assert!(width * shown.viewport.camera.scale > 0.36 * size.y, "scene {nth} is small on {size}");
        }
    }
}

#[test]
fn a_pair_that_is_fitted_among_others_keeps_its_axes() {
    let overlays = Overlays::default();
    for seed in 0..40 {
        let pair = random_scene(&mut Rng::with_seed(seed));
        let objects = [&pair.a, &pair.b, &pair.a].map(|body| Object { body: body.clone(), label: Label::default() });
        let scene = Scene::among(objects.into(), [0, 1], None).unwrap();
        let analysis = Analysis::of(&scene);
        let shown = diagram(&scene, &analysis, &overlays, dvec2(490.0, 300.0));
        assert!(!seen_by(shown.fitted_camera(&[]), &shown).is_overview(), "seed {seed}");
    }
}

#[test]
fn moving_the_focus_moves_no_axis() {
    let overlays = Overlays::default();
    for seed in 0..60 {
        let scene = random_scene(&mut Rng::with_seed(seed));
        let analysis = Analysis::of(&scene);
        let shown = diagram(&scene, &analysis, &overlays, CANVASES[seed as usize % 2]);
        let shown = seen_by(shown.fitted_camera(&[]), &shown);
        let places = |focus| {
            let list = Diagram { focus, ..shown.clone() }.draw();
            (0..analysis.axes.len()).map(|index| list.place_of(Target::Axis(index)).unwrap()).collect::<Vec<_>>()
        };
        for index in 0..analysis.axes.len() {
            assert_eq!(places(Some(Focus::Axis(index))), places(None), "seed {seed}");
        }
    }
}

#[test]
fn the_axis_in_focus_stays_in_sight_at_any_zoom() {
    let (scene, overlays, size) = (CASES[0].scene(), Overlays::default(), CANVASES[0]);
    let analysis = Analysis::of(&scene);
    let corner = scene.a.corners()[2];
    for scale in (-40..33).map(|power| 10.0_f64.powf(f64::from(power) / 2.0)).chain([256.0 / f64_step(corner)]) {
        for index in 0..4 {
            let shown = seen_by(Camera::new(corner, scale), &diagram(&scene, &analysis, &overlays, size));
            let list = Diagram { focus: Some(Focus::Axis(index)), ..shown }.draw();
            let middle = list.place_of(Target::Axis(index));
            assert!(middle.is_some_and(|at| shown.viewport.bounds().grown(-10.0).contains(at)), "{index} at {scale}");
        }
    }
}

/// How opaque an axis's name is, from 0 to 255.
fn opacity_of(list: &DisplayList, name: &str) -> u8 {
    let opacity = |mark: &Mark| match mark {
        Mark::Text { text, color, .. } if text.starts_with(name) => Some(color.0[3]),
        _ => None,
    };
    list.marks.iter().find_map(opacity).unwrap_or(0)
}

#[test]
fn a_drag_by_a_trembling_hand_never_flickers() {
    let overlays = Overlays::default();
    let mut changes = 0;
    for seed in 0..12 {
        let (mut random, size) = (Rng::with_seed(seed), CANVASES[seed as usize % 2]);
        let mut scene = CASES[seed as usize % 3].scene();
        let pose = scene.b.kind().pose().unwrap();
        let camera = diagram(&scene, &Analysis::of(&scene), &overlays, size).fitted_camera(&[]);
        let (goal, turn) = (DVec2::from_angle(seed as f64) * 260.0, random.f64() * 180.0);
        let (mut state, mut before) = (LayoutState::default(), [(None::<DVec2>, 0); 4]);
        let mut last_jump = [f64::NEG_INFINITY; 4];
        for frame in 0..420 {
            let (now, is_dragging) = (f64::from(frame) * FRAME, frame < 300);
            if is_dragging {
                let (share, tremble) = (f64::from(frame) / 300.0, dvec2(random.f64(), random.f64()) * 2.0);
                let center = pose.center.lerp(goal, share) + tremble / camera.scale;
                scene.b = Shape::rectangle(center, pose.size, pose.angle + turn * share).unwrap().into();
            }
            let analysis = Analysis::of(&scene);
            let shown = diagram(&scene, &analysis, &overlays, size);
            state.advance(&seen_by(camera, &shown), now);
            let shown = Diagram { layout: Some(&state), ..seen_by(camera, &shown) };
            let list = shown.draw();
            if is_on_canvas(&shown) {
                assert_eq!(fault_in_lines(&shown, &list), None, "seed {seed}, frame {frame}");
            }
            for index in 0..4 {
                let (place, opacity) =
                    (list.place_of(Target::Axis(index)), opacity_of(&list, &analysis.axis_name(index)));
                let along = shown.viewport.flip(analysis.axes[index].direction);
                let (earlier_place, earlier_opacity) = before[index];
                if let Some((from, to)) =
                    earlier_place.zip(place).filter(|&(from, to)| (to - from).perp_dot(along).abs() > 40.0)
                {
                    let case = format!("seed {seed}, frame {frame}: axis {index} jumps from {from} to {to}");
                    assert!(opacity.max(earlier_opacity) < 64, "{case} in plain sight");
                    assert!(now - last_jump[index] > 0.5, "{case} again");
                    last_jump[index] = now;
                    changes += 1;
                }
                before[index] = (place, opacity);
            }
            if frame == 419 {
                assert!(!state.is_animating(), "seed {seed}");
                assert_eq!(fault_in_labels(&shown, &list), None, "seed {seed}");
            }
        }
    }
    assert!((4..=60).contains(&changes), "{changes} changes of side");
}

/// Moves B along a path, a frame at a time, and gives each frame's analysis and display list.
fn dragged(scene: &Scene, path: impl Iterator<Item = DVec2>) -> Vec<(Analysis, DisplayList)> {
    let (overlays, mut state) = (Overlays::default(), LayoutState::default());
    let frame = |(frame, offset): (usize, DVec2)| {
        let scene = scene.with_shape(Owner::B, scene.b.translated(offset).unwrap());
        let analysis = Analysis::of(&scene);
        let shown = seen_by(Camera::new(DVec2::ZERO, 0.7), &diagram(&scene, &analysis, &overlays, CANVASES[0]));
        state.advance(&shown, frame as f64 * FRAME);
        let shown = Diagram { layout: Some(&state), ..shown };
        let list = shown.draw();
        assert_eq!(fault_in_lines(&shown, &list), None, "frame {frame}");
        (analysis, list)
    };
    path.enumerate().map(frame).collect()
}

/// Counts the frames in which the axes are other ones, and checks that those that remain keep their places.
fn changes_of_axes(frames: &[(Analysis, DisplayList)]) -> usize {
    let key = |analysis: &Analysis| (analysis.axes.len(), analysis.pieces.as_ref().map(|pair| pair.indices));
    let changes: Vec<_> = frames.windows(2).filter(|pair| key(&pair[0].0) != key(&pair[1].0)).collect();
    for pair in &changes {
        let [before, after] = [0, 1].map(|nth| drawn_axes(&pair[nth].1));
        for DrawnAxis { line: [from, to], .. } in &after {
            // An axis that is new is not yet drawn, so each that is drawn has been there before.
            let is_same = |old: &DrawnAxis| old.line[0].midpoint(old.line[1]).distance(from.midpoint(*to)) < 14.0;
            assert!(before.iter().any(is_same), "the axis from {from} to {to} has jumped");
        }
    }
    changes.len()
}

#[test]
fn a_balls_extra_axis_fades_in_and_moves_no_other() {
    let block = Shape::rectangle(DVec2::ZERO, dvec2(200.0, 120.0), 0.0).unwrap();
    let scene = Scene::new(block, Body::circle(DVec2::ZERO, 50.0).unwrap());
    let frames = dragged(&scene, (1..300).map(|frame| DVec2::from_angle(f64::from(frame) * 0.01) * 190.0));
    assert_eq!(changes_of_axes(&frames), 4);
    let first = frames.iter().position(|(analysis, _)| analysis.axes.len() == 3).unwrap();
    let opacities = [1, 8, 20].map(|later| opacity_of(&frames[first + later].1, "Bc"));
    assert!(opacities[0] < 20 && (60..200).contains(&opacities[1]) && opacities[2] == 255, "{opacities:?}");
}

#[test]
fn axes_keep_their_places_when_another_piece_comes_into_focus() {
    let outline = [(-150, -130), (170, -130), (170, -50), (-70, -50), (-70, 150), (-150, 150)];
    let letter_l = Body::polygon(&outline.map(|(x, y)| dvec2(x.into(), y.into()))).unwrap();
    let scene = Scene::new(letter_l, Shape::rectangle(DVec2::ZERO, dvec2(60.0, 50.0), 20.0).unwrap());
    let frames = dragged(&scene, (0..100).map(|frame| dvec2(-10.0, 100.0) + dvec2(1.0, -1.0) * f64::from(frame)));
    assert_eq!(changes_of_axes(&frames), 1);
}

#[test]
fn trembling_on_one_spot_changes_sides_at_most_once() {
    let overlays = Overlays::default();
    for seed in 0..100 {
        let (mut random, size) = (Rng::with_seed(seed), CANVASES[seed as usize % 2]);
        let mut scene = random_scene(&mut random);
        let mut camera = diagram(&scene, &Analysis::of(&scene), &overlays, size).fitted_camera(&[]);
        camera.zoom(1.0 + 0.3 * random.f64(), DVec2::ZERO);
        let (b, mut state, mut changes) = (scene.b.clone(), LayoutState::default(), 0);
        // Each frame comes long after the last, so that only the hysteresis can hold the axes.
        for frame in 0..12 {
            scene.b = b.translated(dvec2(random.f64(), random.f64()) * 2.0 / camera.scale).unwrap();
            let analysis = Analysis::of(&scene);
            state.advance(&seen_by(camera, &diagram(&scene, &analysis, &overlays, size)), frame.into());
            changes += usize::from(state.is_animating());
        }
        assert!(changes <= 1, "seed {seed}: {changes} changes");
    }
}
