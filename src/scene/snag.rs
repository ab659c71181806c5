//! What makes a player catch on a level: two shapes that nearly fit together, and do not.

use super::Role;
use crate::wording::{Message, msg};
use crate::{Body, Relation};
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Snag {
    pub kind: SnagKind,
    /// The depth, the distance between the corners or the width. Past the limit on corners there is no depth.
    pub size: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SnagKind {
    Overlap,
    /// They meet, and a corner of one just misses a corner of the other.
    Step,
    Crack,
}

impl Snag {
    /// In a level's pixels.
    pub const USUAL_REACH: f64 = 2.0;

    /// A misfit larger than `reach` is taken to be meant, as a stair or a trigger is. No overlap of tiles is.
    pub fn between([a, b]: [&Body; 2], roles: [Role; 2], reach: f64) -> Option<Self> {
        let within_reach = |kind, size| (size <= reach).then_some(Self { kind, size: Some(size) });
        let step = || within_reach(SnagKind::Step, least_miss(a, b)?);
        match a.relation(b) {
            Relation::Apart => within_reach(SnagKind::Crack, a.gap(b)?.distance),
            Relation::Touching => step(),
            Relation::Overlapping => match a.push(b).ok().map(|push| push.map_or(0.0, |push| push.depth)) {
                size if roles.iter().all(|role| role.is_tile) => Some(Self { kind: SnagKind::Overlap, size }),
                // A point, such as where the player starts, stops nobody.
                _ if a.corners().len().min(b.corners().len()) == 1 && a.area().min(b.area()) == 0.0 => None,
                depth => depth.and_then(|depth| within_reach(SnagKind::Overlap, depth)).or_else(step),
            },
        }
    }
}

impl SnagKind {
    pub fn name(self) -> Message {
        match self {
            Self::Overlap => msg!("labels-snag-overlap"),
            Self::Step => msg!("labels-snag-step"),
            Self::Crack => msg!("labels-snag-crack"),
        }
    }
}

/// The least distance between a corner of each, of those that are not on a corner of the other.
fn least_miss(a: &Body, b: &Body) -> Option<f64> {
    if a.radius().max(b.radius()) > 0.0 {
        return None;
    }
    let unshared = |own: &Body, other: &Body| -> Vec<DVec2> {
        own.corners().iter().copied().filter(|corner| !other.corners().contains(corner)).collect()
    };
    let (of_a, of_b) = (unshared(a, b), unshared(b, a));
    of_a.iter().flat_map(|p| of_b.iter().map(|&q| p.distance(q))).min_by(f64::total_cmp)
}
