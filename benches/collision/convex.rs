//! Rectangles and polygons, against parry's own routine for each kind of shape.

use crate::agreement::{in_the_world, same_overlap, same_push};
use crate::table::Section;
use crate::timing::race;
use crate::workload::{Placed, RawPose, Workload, outline};
use parry2d_f64::math::Vector;
use parry2d_f64::query::{self, Contact, details};
use parry2d_f64::shape::{ConvexPolygon, Cuboid};
use parry2d_f64::transformation::convex_polygons_intersection_points;
use satscope::{Shape, overlap, push, relation};
use std::hint::black_box;

#[inline(always)]
fn cuboids_meet([a, b]: &[&Placed<Cuboid>; 2]) -> bool {
    details::intersection_test_cuboid_cuboid(&a.0.inv_mul(&b.0), &a.1, &b.1)
}

#[inline(always)]
fn cuboid_contact([a, b]: &[&Placed<Cuboid>; 2]) -> Option<Contact> {
    details::contact_cuboid_cuboid(&a.0.inv_mul(&b.0), &a.1, &b.1, 0.0)
}

fn meets([a, b]: &[&Shape; 2]) -> bool {
    relation(a, b).meets()
}

/// For flush pairs only an exact answer is right.
pub fn rectangles(name: &str, workload: &Workload, are_flush: bool) {
    let (shapes, cuboids) = (workload.build(RawPose::rectangle), workload.build(RawPose::cuboid));
    let (ours, theirs) = (&workload.pairs(&shapes), &workload.pairs(&cuboids));
    let section = Section::new(name, ours, meets);
    let section = if are_flush { section.counting_differences() } else { section };
    let agrees = |index| meets(&ours[index]) == cuboids_meet(&theirs[index]);
    section.row("verdict", agrees, || race((ours, |[a, b]| relation(a, b)), (theirs, cuboids_meet)));

    let our_push = |[a, b]: &[&Shape; 2]| push(a, b);
    let agrees = |index: usize| {
        same_push(our_push(&ours[index]), in_the_world(&theirs[index][0].0, cuboid_contact(&theirs[index])))
    };
    section.counting_differences().row("push", agrees, || race((ours, our_push), (theirs, cuboid_contact)));
    let contact = |[a, b]: &[&Placed<Cuboid>; 2]| query::contact(&a.0, &a.1, &b.0, &b.1, 0.0).unwrap();
    let agrees = |index| same_push(our_push(&ours[index]), contact(&theirs[index]));
    section.row("push, against `query::contact`", agrees, || race((ours, our_push), (theirs, contact)));
    overlap_row(&section, workload, &shapes);
}

pub fn from_poses(workload: &Workload) {
    let poses = &workload.pairs(&workload.poses);
    let our_verdict = |[a, b]: &[&RawPose; 2]| relation(&a.rectangle(), &b.rectangle());
    let section = Section::new("rectangles, from poses", poses, |pair| our_verdict(pair).meets());
    let meet = |[a, b]: &[&RawPose; 2]| cuboids_meet(&[&a.cuboid(), &b.cuboid()]);
    let agrees = |index| our_verdict(&poses[index]).meets() == meet(&poses[index]);
    section.row("verdict", agrees, || race((poses, our_verdict), (poses, meet)));

    let our_push = |[a, b]: &[&RawPose; 2]| push(&a.rectangle(), &b.rectangle());
    let contact = |[a, b]: &[&RawPose; 2]| cuboid_contact(&[&a.cuboid(), &b.cuboid()]);
    let agrees = |index: usize| {
        same_push(our_push(&poses[index]), in_the_world(&poses[index][0].cuboid().0, contact(&poses[index])))
    };
    section.counting_differences().row("push", agrees, || race((poses, our_push), (poses, contact)));
}

pub fn polygons(vertices: usize, workload: &Workload) {
    let shapes = workload.build(|pose| pose.polygon(vertices));
    let convex = workload.build(|pose| pose.convex_polygon(vertices));
    let (ours, theirs) = (&workload.pairs(&shapes), &workload.pairs(&convex));
    let name = format!("{vertices}-gons");
    let section = Section::new(&name, ours, meets);
    let meet = |[a, b]: &[&Placed<ConvexPolygon>; 2]| {
        details::intersection_test_support_map_support_map(&a.0.inv_mul(&b.0), &a.1, &b.1)
    };
    let agrees = |index| meets(&ours[index]) == meet(&theirs[index]);
    section.row("verdict", agrees, || race((ours, |[a, b]| relation(a, b)), (theirs, meet)));

    let our_push = |[a, b]: &[&Shape; 2]| push(a, b);
    let contact = |[a, b]: &[&Placed<ConvexPolygon>; 2]| {
        details::contact_support_map_support_map(&a.0.inv_mul(&b.0), &a.1, &b.1, 0.0)
    };
    let agrees =
        |index: usize| same_push(our_push(&ours[index]), in_the_world(&theirs[index][0].0, contact(&theirs[index])));
    section.row("push", agrees, || race((ours, our_push), (theirs, contact)));
    overlap_row(&section, workload, &shapes);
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
    section.row("overlap", agrees, || race((ours, |[a, b]| overlap(a, b)), (theirs, intersect)));
}
