//! The grading of a scene's `expect`, in words.

use super::relation_word;
use crate::scene::{Claims, Difference, Expect, Flaw, Grade, Quantity, Scene, Unchecked, Values};
use crate::wording::number::{digits_to_differ, exact, significant, two, two_points};
use crate::wording::{Message, msg, printable};
use crate::{Relation, TooManyPieces};
use glam::DVec2;

const DIGITS: usize = 6;

/// `None` for a scene that holds no answer.
pub fn expectation_note(scene: &Scene, tolerance: f64) -> Option<Message> {
    let (grading, claims) = (scene.grading(tolerance)?, scene.expect.as_ref().map(Expect::claims).unwrap_or_default());
    let verdict = || verdict_word(&claims, scene.a.relation(&scene.b));
    let sentences = grading.differences.iter().filter_map(|&difference| sentence(difference));
    Some(match (grading.grade(), grading.unchecked.first()) {
        (Grade::Wrong(_), _) => match sentences.reduce(|p, q| msg!("expect-both", first = p, second = q)) {
            Some(what) => msg!("expect-differs", what = what),
            None => msg!("expect-missed", expected = verdict()?),
        },
        (_, Some(Unchecked::TooManyPieces(_))) => msg!("expect-unchecked-push", limit = TooManyPieces::LIMIT),
        (_, Some(Unchecked::Misspelt(name))) => msg!("expect-unchecked-field", name = printable(name, 40)),
        _ if claims.has_numbers() => msg!("expect-numbers-met", what = checked_parts(&claims)?),
        _ => msg!("expect-met", expected = verdict()?),
    })
}

/// Of two fields that give a verdict, a wrong one is quoted.
fn verdict_word(claims: &Claims, truth: Relation) -> Option<Message> {
    let meet_word = |meet| if meet { msg!("answer-meet") } else { msg!("answer-apart") };
    let wrong_meet = claims.meet.filter(|&meet| meet != truth.meets()).map(meet_word);
    wrong_meet.or(claims.relation.map(relation_word)).or(claims.meet.map(meet_word))
}

fn checked_parts(claims: &Claims) -> Option<Message> {
    let (verdict, push) =
        (claims.meets().map(|_| msg!("expect-verdict")), claims.meant_push().map(|_| msg!("expect-push")));
    let quantities = claims.meant_quantities().map(|(quantity, _)| quantity_name(quantity));
    verdict.into_iter().chain(push).chain(quantities).reduce(|p, q| msg!("join-list", first = p, second = q))
}

/// `None` for the verdict, which has a sentence of its own.
fn sentence(Difference { flaw, values }: Difference) -> Option<Message> {
    let by = significant(values.error(), 3);
    Some(match values {
        Values::Verdict => return None,
        Values::Push { said, right, .. } => {
            let is_needless = right == DVec2::ZERO;
            let [said, right] = two_points(said, right, DIGITS);
            match flaw {
                _ if is_needless => msg!("expect-push-needless", said = said),
                Flaw::PushReversed => msg!("expect-push-reversed", said = said, right = right),
                Flaw::PushTooLong => msg!("expect-push-long", said = said, right = right, by = by),
                _ => msg!("expect-push-short", said = said, right = right, by = by),
            }
        }
        Values::Measure { said, right, threshold: Some(threshold), .. } => {
            let [said, right] = [said, right].map(|iou| significant(iou, digits_to_differ(iou, threshold, DIGITS)));
            msg!("expect-iou-threshold", said = said, right = right, threshold = exact(threshold))
        }
        Values::Measure { quantity, said, right, threshold: None } => {
            let [said, right] = two(said, right, DIGITS);
            msg!("expect-off", what = quantity_name(quantity), said = said, right = right, by = by)
        }
    })
}

pub fn quantity_name(quantity: Quantity) -> Message {
    match quantity {
        Quantity::Depth => msg!("expect-depth"),
        Quantity::Distance => msg!("expect-distance"),
        Quantity::Area => msg!("expect-area"),
        Quantity::Iou => msg!("expect-iou"),
    }
}
