//! The facts in words, for the panel and for `check` alike.

use super::{Analysis, NoPush};
use crate::scene::{Kind, Scene};
use crate::wording::number::{fraction, iou, pair, short, significant, two, two_points};
use crate::wording::{Message, msg};
use crate::{Location, Owner, Relation, TooManyPieces};
use glam::DVec2;

const POINT_DIGITS: usize = 4;

pub fn letter(owner: Owner) -> &'static str {
    owner.pick("A", "B")
}

pub fn corner_name(owner: Owner, index: usize) -> String {
    format!("{}{index}", owner.pick('a', 'b'))
}

/// The name of a corner of a body or of its core, given as a point. A circle has only its centre.
pub fn point_name(scene: &Scene, owner: Owner, point: DVec2) -> String {
    let body = scene.shape(owner);
    match body.corners().iter().position(|&corner| corner == point) {
        Some(index) if body.kind() != Kind::Circle => corner_name(owner, index),
        _ => letter(owner).to_owned(),
    }
}

pub fn relation_word(relation: Relation) -> Message {
    match relation {
        Relation::Apart => msg!("relation-apart"),
        Relation::Touching => msg!("relation-touching"),
        Relation::Overlapping => msg!("relation-overlapping"),
    }
}

pub fn location_word(location: Location) -> Message {
    match location {
        Location::Inside => msg!("location-inside"),
        Location::Boundary => msg!("location-boundary"),
        Location::Outside => msg!("location-outside"),
    }
}

fn point(point: DVec2) -> String {
    pair(point, POINT_DIGITS)
}

impl Analysis {
    /// Why the verdict is what it is, in a sentence.
    pub fn reason(&self) -> Message {
        self.reason_naming(self.deciding_axis)
    }

    /// The same, with another axis in place of the deciding one if that proves the verdict too.
    pub fn reason_naming(&self, preferred: usize) -> Message {
        let separation = self.axes[preferred].separation;
        let proves_it = if self.relation == Relation::Apart { separation > 0.0 } else { separation == 0.0 };
        let axis = self.axis_name(if proves_it { preferred } else { self.deciding_axis });
        match self.relation {
            Relation::Apart if self.pieces.is_some() => msg!("reason-pieces-apart"),
            Relation::Touching if self.pieces.is_some() => msg!("reason-pieces-touching"),
            Relation::Overlapping if self.pieces.is_some() => msg!("reason-pieces-overlapping"),
            Relation::Apart => msg!("reason-apart", axis = axis),
            Relation::Touching => msg!("reason-touching", axis = axis),
            Relation::Overlapping => msg!("reason-overlapping"),
        }
    }

    /// The headline measurements.
    pub fn measures(&self) -> Message {
        let (area, iou) = (significant(self.overlap.area, 4), iou(self.overlap.iou));
        match (self.relation, &self.overlap.points[..]) {
            (Relation::Apart, _) => msg!("measures-apart", distance = short(self.distance())),
            (Relation::Touching, [from, to]) => {
                let [from, to] = two_points(*from, *to, POINT_DIGITS);
                msg!("measures-contact-segment", from = from, to = to)
            }
            (Relation::Touching, [at]) => msg!("measures-contact-point", at = point(*at)),
            (Relation::Touching, _) => msg!("measures-contact-places"),
            _ if self.no_push.is_some() => msg!("measures-no-depth", area = area, iou = iou),
            _ if self.overlap.area == 0.0 => msg!("measures-no-area", depth = short(self.depth())),
            _ => msg!("measures-overlapping", depth = short(self.depth()), area = area, iou = iou),
        }
    }

    /// Present where rounding alone could have made the verdict another.
    pub fn rounding_note(&self) -> Option<Message> {
        match self.relation {
            Relation::Touching => None,
            _ if self.within_rounding => Some(msg!("within-rounding")),
            _ => self.within_f32_rounding.then(|| msg!("within-f32-rounding")),
        }
    }

    pub fn containment_note(&self) -> Option<Message> {
        match (self.a_contains_b, self.b_contains_a) {
            (true, true) => Some(msg!("contains-both")),
            (true, false) => Some(msg!("contains-one", outer = "A", inner = "B")),
            (false, true) => Some(msg!("contains-one", outer = "B", inner = "A")),
            (false, false) => None,
        }
    }

    /// The shortest push, or else the closest points.
    pub fn resolution_notes(&self) -> Vec<Message> {
        let axis = &self.axes[self.deciding_axis];
        let mut notes = Vec::new();
        if let Some(cause) = self.no_push {
            notes.push(match cause {
                NoPush::TooManyCorners => msg!("push-too-many-pieces", limit = TooManyPieces::LIMIT),
                NoPush::StillSearching => msg!("push-still-searching"),
            });
        } else if let Some(push) = self.push.filter(|_| self.pieces.is_some()) {
            notes.push(msg!("push-clears-pieces", by = point(push.vector())));
        } else if let Some(push) = self.push {
            notes.push(msg!("push-moves-b", by = point(push.vector()), way = self.way_of_push()));
            let tied = self.tied_axes();
            if tied.len() > 1 {
                let mut names: Vec<_> = tied.iter().take(6).map(|&index| self.axis_name(index)).collect();
                names.extend((tied.len() > names.len()).then(|| "…".to_owned()));
                notes.push(msg!("push-axes-tie", axes = names.join(", ")));
            }
            if ((axis.b.min - axis.a.max) - (axis.a.min - axis.b.max)).abs() <= self.rounding {
                notes.push(msg!("push-directions-tie"));
            }
        }
        if let Some(gap) = self.gap {
            let [a, b] = two_points(gap.on_a, gap.on_b, POINT_DIGITS);
            notes.push(if a == b {
                msg!("closest-points-coincide", at = a)
            } else {
                msg!("closest-points", a = a, b = b)
            });
            if self.pieces.is_none() && gap.distance > axis.separation + self.rounding {
                let [distance, widest] = two(gap.distance, axis.separation, 3);
                notes.push(msg!("distance-exceeds-gaps", distance = distance, gap = widest));
            }
        }
        notes
    }

    /// What happens along the scene's motion, if it has one.
    pub fn motion_note(&self) -> Option<Message> {
        let sweep = self.sweep?;
        let Some(contact) = sweep.first_contact else { return Some(msg!("motion-clear")) };
        let Some(normal) = contact.normal else { return Some(msg!("motion-meets-at-start")) };
        let id = if sweep.tunnels { "motion-tunnels" } else { "motion-contact" };
        Some(msg!(id, time = fraction(contact.time), normal = pair(normal, 3)))
    }
}
