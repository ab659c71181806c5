//! How a scene's `expect` stands to the exact answer, in words.

use super::relation_word;
use crate::Relation;
use crate::scene::{Difference, Expect, PushFault, Quantity, Scene};
use crate::wording::number::{exact, pair, significant};
use crate::wording::{Message, msg};

/// Enough for a number to differ from one that is a little more than the tolerance away.
const DIGITS: usize = 6;

/// `None` for a scene without an `expect`.
pub fn expectation_note(scene: &Scene, tolerance: f64) -> Option<Message> {
    let (expect, relation) = (scene.expect?, scene.a.relation(&scene.b));
    Some(note(expect, relation, &scene.differences(relation, tolerance)))
}

fn note(expect: Expect, relation: Relation, differences: &[Difference]) -> Message {
    let claims = expect.claims();
    let meet_word = |meet| if meet { msg!("answer-meet") } else { msg!("answer-apart") };
    // Of two fields that give a verdict, a wrong one is quoted.
    let wrong_meet = claims.meet.filter(|&meet| meet != relation.meets()).map(meet_word);
    let verdict = wrong_meet.or(claims.relation.map(relation_word)).or(claims.meet.map(meet_word));
    let sentences = differences.iter().filter_map(|&difference| sentence(difference));
    match (sentences.reduce(|first, second| msg!("expect-both", first = first, second = second)), verdict) {
        (Some(what), _) => msg!("expect-differs", what = what),
        (None, Some(verdict)) if !differences.is_empty() => msg!("expect-missed", expected = verdict),
        (None, Some(verdict)) if !claims.has_numbers() => msg!("expect-met", expected = verdict),
        (None, _) => msg!("expect-numbers-met"),
    }
}

/// `None` for the verdict, which has a sentence of its own.
fn sentence(difference: Difference) -> Option<Message> {
    let number = |value| significant(value, DIGITS);
    Some(match difference {
        Difference::Verdict => return None,
        Difference::Push { said, right, fault } => {
            let (longer_by, off_by) =
                (significant(said.length() - right.length(), 3), significant(said.distance(right), 3));
            let (said, right) = (pair(said, DIGITS), pair(right, DIGITS));
            match fault {
                PushFault::Needless => msg!("expect-push-needless", said = said),
                PushFault::Reversed => msg!("expect-push-reversed", said = said, right = right),
                PushFault::NotShortest => msg!("expect-push-long", said = said, right = right, by = longer_by),
                PushFault::LeavesOverlap => msg!("expect-push-short", said = said, right = right, by = off_by),
            }
        }
        Difference::Quantity { quantity, said, right } => {
            let by = significant((said - right).abs(), 3);
            msg!("expect-off", what = name(quantity), said = number(said), right = number(right), by = by)
        }
        Difference::IouThreshold { said, right, threshold } => {
            msg!("expect-iou-threshold", said = number(said), right = number(right), threshold = exact(threshold))
        }
    })
}

fn name(quantity: Quantity) -> Message {
    match quantity {
        Quantity::Depth => msg!("expect-depth"),
        Quantity::Distance => msg!("expect-distance"),
        Quantity::Area => msg!("expect-area"),
        Quantity::Iou => msg!("expect-iou"),
    }
}
