//! The cost of one frame of a drag: the moved shape, the analysis, the layout and display list, with every overlay on.

use satscope::analysis::Analysis;
use satscope::diagram::{Camera, Diagram, Focus, LayoutState, Overlay, Overlays, Theme, Viewport};
use satscope::glam::{DVec2, dvec2};
use satscope::scene::{Object, Scene};
use satscope::wording::Language;
use satscope::{Body, Owner, Shape, methods};
use std::hint::black_box;
use std::time::{Duration, Instant};

const OVERLAYS: [Overlay; 9] = [
    Overlay::Axes,
    Overlay::Intervals,
    Overlay::VertexHits,
    Overlay::Overlap,
    Overlay::Push,
    Overlay::VertexProjection,
    Overlay::Minkowski,
    Overlay::FreeAxis,
    Overlay::Motion,
];
const FRAME_MICROSECONDS: f64 = 1e6 / 60.0;

/// B on its way round and through A, as in a drag, at every so many of 360 poses.
fn scenes<A: Into<Body>, B: Into<Body>>(
    a: impl Fn(DVec2, DVec2, f64) -> A,
    b: impl Fn(DVec2, DVec2, f64) -> B,
    stride: usize,
) -> Vec<Scene> {
    let scene = |step: i32| {
        let center = DVec2::from_angle(f64::from(step) * 0.1) * f64::from(step);
        let (a, b) = (a(DVec2::ZERO, dvec2(280.0, 150.0), 10.0), b(center, dvec2(200.0, 95.0), f64::from(step)));
        Scene { motion: Some(dvec2(-300.0, 40.0)), ..Scene::new(a, b) }
    };
    (0..360).step_by(stride).map(scene).collect()
}

fn polygon(corners: usize) -> impl Fn(DVec2, DVec2, f64) -> Shape {
    move |center, size, angle| {
        let corner =
            |nth| center + DVec2::from_angle(angle + nth as f64 * std::f64::consts::TAU / corners as f64) * size / 2.0;
        Shape::hull_of(&(0..corners).map(corner).collect::<Vec<_>>()).unwrap()
    }
}

/// Every second corner is a dent.
fn star(corners: usize) -> impl Fn(DVec2, DVec2, f64) -> Body {
    move |center, size, angle| {
        let turn = |nth| DVec2::from_angle(angle + nth as f64 * std::f64::consts::TAU / corners as f64);
        let corner = |nth: usize| center + turn(nth) * size * [0.5, 0.3][nth % 2];
        Body::polygon(&(0..corners).map(corner).collect::<Vec<_>>()).unwrap()
    }
}

/// Like a traced outline: bays, and a pixel or so of noise. Nearly every second corner is a dent.
fn coast(corners: usize) -> impl Fn(DVec2, DVec2, f64) -> Body {
    move |center, size, angle| {
        let mut random = fastrand::Rng::with_seed(1);
        let corner = |nth| {
            let turn = nth as f64 * std::f64::consts::TAU / corners as f64;
            let reach = 0.42 + 0.06 * (5.0 * turn).sin() + 0.02 * (37.0 * turn).sin() + 0.002 * random.f64();
            center + DVec2::from_angle(angle + turn) * size * reach
        };
        Body::polygon(&(0..corners).map(corner).collect::<Vec<_>>()).unwrap()
    }
}

fn rectangle(center: DVec2, size: DVec2, angle: f64) -> Shape {
    Shape::rectangle(center, size, angle).unwrap()
}

fn rounded_box(center: DVec2, size: DVec2, angle: f64) -> Body {
    Body::from(Shape::rectangle(center, size * 0.7, angle).unwrap()).with_radius(size.y * 0.3).unwrap()
}

/// The pair of rectangles among others of about a size, which are strewn over a square of a side.
fn crowded(count: usize, size: f64, side: f64) -> Vec<Scene> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut other = || {
        let center = (dvec2(random.f64(), random.f64()) - 0.5) * side;
        Object::from(Body::from(Shape::rectangle(center, dvec2(size, size / 2.0), random.f64() * 180.0).unwrap()))
    };
    let crowd = Scene::among((0..count).map(|_| other()).collect(), [0, 1], None).unwrap();
    scenes(rectangle, rectangle, 6).into_iter().map(|pair| Scene { others: crowd.others.clone(), ..pair }).collect()
}

fn report(name: &str, scenes: &[Scene]) {
    let (overlays, size) = (Overlays::from_iter(OVERLAYS), dvec2(900.0, 728.0));
    let viewport = Viewport { camera: Camera::new(DVec2::ZERO, 0.8), size, y_axis: scenes[0].y_axis };
    let (mut layout, mut now) = (LayoutState::default(), 0.0);
    let mut frame = |scene: &Scene| {
        // A drag makes the shape anew in every frame.
        black_box(scene.b.translated(DVec2::X).unwrap());
        let analysis = Analysis::of(scene);
        let diagram = Diagram {
            layers: methods::layers(&overlays),
            ..Diagram::new(scene, &analysis, viewport, &overlays, Theme::Dark.palette(), Language::En)
        };
        now += FRAME_MICROSECONDS / 1e6;
        layout.advance(&diagram, now);
        let (selected, focus) = (Some(Owner::B), Some(Focus::Axis(0)));
        black_box(Diagram { selected, focus, layout: Some(&layout), ..diagram }.draw());
    };
    // Each scene's time is the median of several passes. Slow scenes get fewer.
    let (began, mut times) = (Instant::now(), vec![Vec::new(); scenes.len()]);
    while times[0].len() < 3 || (times[0].len() < 21 && began.elapsed().as_secs() < 5) {
        for (scene, times) in scenes.iter().zip(&mut times) {
            let began = Instant::now();
            frame(scene);
            times.push(began.elapsed());
        }
    }
    let median = |mut times: Vec<Duration>| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1e6
    };
    let medians: Vec<f64> = times.into_iter().map(median).collect();
    let (mean, worst) =
        (medians.iter().sum::<f64>() / medians.len() as f64, medians.iter().copied().fold(0.0, f64::max));
    let share = 100.0 * mean / FRAME_MICROSECONDS;
    println!("{name:24} {mean:8.1} µs a frame, {share:.2}% of one at 60 Hz; {worst:.0} µs in the slowest pose");
}

fn main() {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let most = Shape::MAX_POINTS;
    let rows: [(&str, &dyn Fn() -> Vec<Scene>); _] = [
        ("rectangles", &|| scenes(rectangle, rectangle, 1)),
        ("among 10,000", &|| crowded(10_000, 100.0, 20_000.0)),
        ("10,000 in sight", &|| crowded(10_000, 6.0, 900.0)),
        ("100,000 in sight", &|| crowded(100_000, 2.0, 900.0)),
        ("12-gons", &|| scenes(polygon(12), polygon(12), 1)),
        ("256-gons", &|| scenes(polygon(256), polygon(256), 1)),
        ("rounded boxes", &|| scenes(rounded_box, rounded_box, 1)),
        ("32-corner stars", &|| scenes(star(32), star(32), 1)),
        ("256-corner stars", &|| scenes(star(256), star(256), 6)),
        ("4,096-gons", &|| scenes(polygon(most), polygon(most), 24)),
        ("4,096-corner coasts", &|| scenes(coast(most), coast(most), 24)),
        ("4,096-gon and coast", &|| scenes(polygon(most), coast(most), 24)),
        ("4,096: coast and box", &|| scenes(coast(most), rectangle, 24)),
        ("4,096-corner stars", &|| scenes(star(most), star(most), 72)),
    ];
    for (name, scenes) in rows.into_iter().filter(|(name, _)| name.contains(&wanted)) {
        report(name, &scenes());
    }
}
