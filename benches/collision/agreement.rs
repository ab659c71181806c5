//! Whether both libraries give the same answer on a pair.

use super::workload::vector;
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::Contact;
use satscope::{Push, Shape, overlap};

/// parry iterates to a tolerance. Shapes here are about 100 across.
const TOLERANCE: f64 = 1e-4;

/// Both vectors are in the same frame.
pub fn same_push(push: Option<Push>, contact: Option<Contact>) -> bool {
    let ours = push.map_or(Vector::ZERO, |push| vector(push.vector()));
    let theirs = contact.map_or(Vector::ZERO, |contact| contact.normal1 * -contact.dist);
    ours.distance(theirs) < TOLERANCE
}

/// parry's special routines answer in the first shape's own frame.
pub fn in_the_world(first: &Pose, contact: Option<Contact>) -> Option<Contact> {
    contact.map(|contact| Contact { normal1: first.rotation * contact.normal1, ..contact })
}

pub fn same_overlap([a, b]: [&Shape; 2], points: &[Vector]) -> bool {
    let fan = points.windows(2).map(|pair| (pair[0] - points[0]).perp_dot(pair[1] - points[0]));
    (overlap(a, b).area - fan.sum::<f64>().abs() / 2.0).abs() < TOLERANCE
}
