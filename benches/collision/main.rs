//! The collision core beside `parry2d-f64`. An argument keeps only the rows whose name contains it.

mod agreement;
mod bodies;
mod table;
mod timing;
mod workload;

use agreement::{same_overlap, same_push, same_verdict};
use fastrand::Rng;
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::{self, Contact, details};
use parry2d_f64::shape::{ConvexPolygon, Cuboid, Shape as ParryShape};
use parry2d_f64::transformation::convex_polygons_intersection_points;
use satscope::glam::dvec2;
use satscope::{Shape, overlap, push, relation};
use std::hint::black_box;
use table::{Section, is_wanted};
use timing::{alone, race};
use workload::{RawPose, Workload, outline};

const PAIRS: usize = 1 << 17;
const POOL: usize = 1024;

fn main() {
    // `cargo test --all-targets` runs this too, without the flag and without optimisation.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let rng = &mut Rng::with_seed(1);
    table::print_header();
    let pooled = Workload::pooled(rng, POOL, PAIRS);
    rectangles(Section::agreeing("rectangles"), &pooled);
    from_poses(Section::agreeing("rectangles, from poses"), &pooled);
    let separate = Workload::separate(rng, PAIRS, |_, rng| RawPose::random(rng));
    rectangles(Section::agreeing("rectangles, none reused"), &separate);
    let flush = Workload::separate(rng, PAIRS / 8, RawPose::flush_neighbour);
    rectangles(Section::within_rounding("flush rectangles"), &flush);
    for vertices in [8, 64, 256] {
        let workload = Workload::pooled(rng, POOL / 8, 2 * PAIRS / vertices);
        polygons(Section::agreeing(&format!("{vertices}-gons")), vertices, &workload);
    }
    println!("\n| Query | Two 256-gons, µs |\n|---|--:|");
    without_a_peer(&Workload::pooled(rng, POOL / 8, 64));
    bodies::print_table(rng);
}

#[inline(always)]
fn cuboids_meet([a, b]: &[&(Pose, Cuboid); 2]) -> bool {
    details::intersection_test_cuboid_cuboid(&a.0.inv_mul(&b.0), &a.1, &b.1)
}

#[inline(always)]
fn polygons_meet([a, b]: &[&(Pose, ConvexPolygon); 2]) -> bool {
    query::intersection_test(&a.0, &a.1, &b.0, &b.1).unwrap().intersecting
}

#[inline(always)]
fn contact([a, b]: &[&(Pose, impl ParryShape); 2]) -> Option<Contact> {
    query::contact(&a.0, &a.1, &b.0, &b.1, 0.0).unwrap()
}

fn rectangles(section: Section, workload: &Workload) {
    let (shapes, cuboids) = (workload.build(RawPose::rectangle), workload.build(RawPose::cuboid));
    let (ours, theirs) = (&workload.pairs(&shapes), &workload.pairs(&cuboids));
    let agrees = |index| same_verdict(ours[index], cuboids_meet(&theirs[index]));
    section.row("verdict", ours, agrees, || race((ours, |[a, b]| relation(a, b)), (theirs, cuboids_meet)));
    push_row(&section, ours, theirs);
    overlap_row(&section, workload, &shapes);
}

fn from_poses(section: Section, workload: &Workload) {
    let shapes = workload.build(RawPose::rectangle);
    let (pairs, poses) = (&workload.pairs(&shapes), &workload.pairs(&workload.poses));
    let meet = |[a, b]: &[&RawPose; 2]| cuboids_meet(&[&a.cuboid(), &b.cuboid()]);
    section.row(
        "verdict",
        pairs,
        |index| same_verdict(pairs[index], meet(&poses[index])),
        || race((poses, |[a, b]| relation(&a.rectangle(), &b.rectangle())), (poses, meet)),
    );
    let touch = |[a, b]: &[&RawPose; 2]| contact(&[&a.cuboid(), &b.cuboid()]);
    section.row(
        "push",
        pairs,
        |index| same_push(pairs[index], touch(&poses[index])),
        || race((poses, |[a, b]| push(&a.rectangle(), &b.rectangle())), (poses, touch)),
    );
}

fn polygons(section: Section, vertices: usize, workload: &Workload) {
    let shapes = workload.build(|pose| pose.polygon(vertices));
    let convex = workload.build(|pose| pose.convex_polygon(vertices));
    let (ours, theirs) = (&workload.pairs(&shapes), &workload.pairs(&convex));
    let agrees = |index| same_verdict(ours[index], polygons_meet(&theirs[index]));
    section.row("verdict", ours, agrees, || race((ours, |[a, b]| relation(a, b)), (theirs, polygons_meet)));
    push_row(&section, ours, theirs);
    overlap_row(&section, workload, &shapes);
}

fn push_row(section: &Section, ours: &[[&Shape; 2]], theirs: &[[&(Pose, impl ParryShape); 2]]) {
    let agrees = |index| same_push(ours[index], contact(&theirs[index]));
    section.row("push", ours, agrees, || race((ours, |[a, b]| push(a, b)), (theirs, contact)));
}

/// parry gets its corners ready-made and reuses one buffer. Ours allocates, and adds area and IoU.
fn overlap_row(section: &Section, workload: &Workload, shapes: &[Shape]) {
    let outlines: Vec<Vec<Vector>> = shapes.iter().map(outline).collect();
    let ours = &workload.pairs(shapes);
    let theirs: &Vec<_> = &workload.pairs(&outlines).into_iter().map(|pair| pair.map(Vec::as_slice)).collect();
    let agrees = |index: usize| {
        let mut points = Vec::new();
        convex_polygons_intersection_points(theirs[index][0], theirs[index][1], &mut points);
        same_overlap(ours[index], &points)
    };
    let mut points = Vec::new();
    let intersect = |[a, b]: &[&[Vector]; 2]| {
        points.clear();
        convex_polygons_intersection_points(a, b, &mut points);
        black_box(&points);
    };
    section.row("overlap", ours, agrees, || race((ours, |[a, b]| overlap(a, b)), (theirs, intersect)));
}

/// The other queries that the window runs on each frame.
fn without_a_peer(workload: &Workload) {
    let shapes = workload.build(|pose| pose.polygon(Shape::MAX_POINTS));
    let pairs = &workload.pairs(&shapes);
    fn single<R>(name: &str, pairs: &[[&Shape; 2]], query: impl Fn(&Shape, &Shape) -> R) {
        if is_wanted(name) {
            println!("| `{name}` | {:.1} |", alone(pairs, |[a, b]| query(a, b)) / 1e3);
        }
    }
    single("gap", pairs, satscope::gap);
    single("first_contact", pairs, |a, b| satscope::first_contact(a, b, dvec2(-300.0, 100.0)));
    single("crossings", pairs, satscope::crossings);
    single("axes", pairs, satscope::axes);
    single("vertex_hits", pairs, satscope::vertex_hits);
}
