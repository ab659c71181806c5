//! Whether both libraries give the same answer on a pair.

use super::workload::vector;
use parry2d_f64::math::Vector;
use parry2d_f64::query::Contact;
use satscope::{Shape, overlap, push, relation};

/// parry iterates to a tolerance. Shapes here are about 100 across.
const TOLERANCE: f64 = 1e-4;

pub fn same_verdict([a, b]: [&Shape; 2], meets: bool) -> bool {
    relation(a, b).meets() == meets
}

pub fn same_push([a, b]: [&Shape; 2], contact: Option<Contact>) -> bool {
    let ours = push(a, b).map_or(Vector::ZERO, |push| vector(push.vector()));
    let theirs = contact.map_or(Vector::ZERO, |contact| contact.normal1 * -contact.dist);
    ours.distance(theirs) < TOLERANCE
}

pub fn same_overlap([a, b]: [&Shape; 2], points: &[Vector]) -> bool {
    let fan = points.windows(2).map(|pair| (pair[0] - points[0]).perp_dot(pair[1] - points[0]));
    (overlap(a, b).area - fan.sum::<f64>().abs() / 2.0).abs() < TOLERANCE
}
