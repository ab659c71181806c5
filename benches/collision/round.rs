//! Circles and capsules, against parry's own routine for each kind of shape.

use crate::agreement::{in_the_world, same_push};
use crate::table::Section;
use crate::timing::race;
use crate::workload::{Placed, RawPose, Workload};
use parry2d_f64::query::{ClosestPoints, Contact, ContactManifold, details};
use parry2d_f64::shape::{Ball, Capsule, Cuboid};
use satscope::{Body, Push};

fn meets([a, b]: &[&Body; 2]) -> bool {
    a.relation(b).meets()
}

#[inline(always)]
fn push([a, b]: &[&Body; 2]) -> Option<Push> {
    a.push(b).unwrap()
}

pub fn circle_and_box(workload: &Workload) {
    let (boxes, circles) = (workload.build(|pose| Body::from(pose.rectangle())), workload.build(RawPose::circle));
    let (cuboids, balls) = (workload.build(RawPose::cuboid), workload.build(RawPose::ball));
    let ours: &Vec<_> = &workload.mixed_pairs(&boxes, &circles).map(<[_; 2]>::from).collect();
    let theirs: &Vec<_> = &workload.mixed_pairs(&cuboids, &balls).collect();
    let section = Section::new("circle and box", ours, meets);
    let meet = |(a, b): &(&Placed<Cuboid>, &Placed<Ball>)| {
        details::intersection_test_point_query_ball(&a.0.inv_mul(&b.0), &a.1, &b.1).intersecting
    };
    let agrees = |index| meets(&ours[index]) == meet(&theirs[index]);
    section.row("verdict", agrees, || race((ours, |[a, b]| a.relation(b)), (theirs, meet)));

    let contact = |(a, b): &(&Placed<Cuboid>, &Placed<Ball>)| {
        details::contact_convex_polyhedron_ball(&a.0.inv_mul(&b.0), &a.1, &b.1, 0.0)
    };
    let agrees =
        |index: usize| same_push(push(&ours[index]), in_the_world(&theirs[index].0.0, contact(&theirs[index])));
    section.row("push", agrees, || race((ours, push), (theirs, contact)));
}

pub fn capsules(workload: &Workload) {
    let (bodies, capsules) = (workload.build(RawPose::capsule), workload.build(RawPose::parry_capsule));
    let (ours, theirs) = (&workload.pairs(&bodies), &workload.pairs(&capsules));
    let section = Section::new("capsules", ours, meets);
    // Several times as fast as parry's own test for capsules, which is GJK.
    let meet = |[a, b]: &[&Placed<Capsule>; 2]| {
        let (pose, reach) = (a.0.inv_mul(&b.0), a.1.radius + b.1.radius);
        let nearest = details::closest_points_segment_segment(&pose, &a.1.segment, &b.1.segment, reach);
        !matches!(nearest, ClosestPoints::Disjoint)
    };
    let agrees = |index| meets(&ours[index]) == meet(&theirs[index]);
    section.row("verdict", agrees, || race((ours, |[a, b]| a.relation(b)), (theirs, meet)));

    let agrees = |index: usize| {
        let contact = capsule_contact(&theirs[index], &mut ContactManifold::new());
        same_push(push(&ours[index]), in_the_world(&theirs[index][0].0, contact))
    };
    let manifold = &mut ContactManifold::new();
    let contact = |pair: &[&Placed<Capsule>; 2]| capsule_contact(pair, manifold);
    section.counting_differences().row("push", agrees, || race((ours, push), (theirs, contact)));
}

/// Its depth is wrong where the two segments cross.
#[inline(always)]
fn capsule_contact([a, b]: &[&Placed<Capsule>; 2], manifold: &mut ContactManifold<(), ()>) -> Option<Contact> {
    manifold.clear();
    details::contact_manifold_capsule_capsule(&a.0.inv_mul(&b.0), &a.1, &b.1, 0.0, manifold);
    let point = manifold.points.first()?;
    Some(Contact::new(point.local_p1, point.local_p2, manifold.local_n1, manifold.local_n2, point.dist))
}
