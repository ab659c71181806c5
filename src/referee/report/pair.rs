//! One pair and the answer to it, in words.

use super::Paragraph;
use crate::Relation;
use crate::analysis::{quantity_name, without_noise};
use crate::referee::family::gaps;
use crate::referee::question::Figure;
use crate::referee::{Protocol, Question, Rules, Trial};
use crate::scene::{Grade, Values};
use crate::wording::number::{pair, significant, two, two_points};
use crate::wording::{Message, msg};

const DIGITS: usize = 5;
/// A shape's own numbers are shown in full.
const ALL_DIGITS: usize = 17;

/// A comment on one answer, shown under its verdict.
pub fn comment_on(trial: &Trial, strict: bool) -> Option<Message> {
    match trial.grade {
        grade if grade.is_failure(strict) => said_and_right(trial, false).into_iter().reduce(Message::then),
        Grade::Excused(_) => Some(msg!("referee-excused")),
        _ => {
            let push = trial.response.meant_push();
            push.map(|push| msg!("referee-push-right", said = pair(without_noise(push), DIGITS)))
        }
    }
}

pub fn shapes(question: &Question, protocol: Protocol) -> Vec<Message> {
    let number = |value| significant(value, ALL_DIGITS);
    let describe = |name: &str, figure: &Figure| match figure {
        Figure::Rectangle { center, size, angle } => msg!(
            "referee-rectangle",
            name = name,
            center = pair(*center, ALL_DIGITS),
            width = number(size.x),
            height = number(size.y),
            angle = number(*angle),
        ),
        Figure::Polygon(corners) => {
            let corners: Vec<_> = protocol.wound(corners.clone()).into_iter().map(|it| pair(it, ALL_DIGITS)).collect();
            msg!("referee-polygon", name = name, corners = corners.join(" "))
        }
        Figure::Circle { center, radius } => {
            msg!("referee-circle", name = name, center = pair(*center, ALL_DIGITS), radius = number(*radius))
        }
    };
    vec![describe("A", &question.a), describe("B", &question.b), msg!("referee-line", line = protocol.line(question))]
}

pub fn example(trial: &Trial, rules: Rules) -> Paragraph {
    let mut details = shapes(&trial.question, rules.protocol);
    details.extend(said_and_right(trial, rules.contract.pushes_a));
    Paragraph { heading: msg!("referee-example"), details }
}

fn said_and_right(trial: &Trial, pushes_a: bool) -> Vec<Message> {
    let Trial { response, truth, .. } = trial;
    match trial.values {
        Values::Measure { quantity, said, right, .. } => {
            let [said, right] = two(said, right, DIGITS);
            vec![msg!("referee-said-measure", what = quantity_name(quantity), said = said, right = right)]
        }
        Values::Push { said, right, .. } => {
            let (sign, moved, other) = if pushes_a { (-1.0, "A", "B") } else { (1.0, "B", "A") };
            let [said, right] = two_points(without_noise(sign * said), without_noise(sign * right), DIGITS);
            vec![msg!("referee-said-push", moved = moved, other = other, said = said, right = right)]
        }
        Values::Verdict => {
            let length = significant(truth.separation.abs(), 3);
            let right = match truth.relation {
                Relation::Apart => msg!("referee-truly-apart", length = length),
                Relation::Touching => msg!("referee-truly-touching"),
                Relation::Overlapping => msg!("referee-truly-overlapping", length = length),
            };
            let said = match response.relation.filter(|&relation| relation != truth.relation) {
                Some(relation) => crate::formats::relation_name(relation),
                None if truth.relation.meets() => "apart",
                None => "meet",
            };
            [msg!("referee-said", said = said, right = right)].into_iter().chain(gap_axis(trial)).collect()
        }
    }
}

fn gap_axis(trial: &Trial) -> Option<Message> {
    let &(owner, place) = gaps(trial).first()?;
    let name = owner.pick("A", "B");
    let figure = owner.pick(&trial.question.a, &trial.question.b);
    Some(match figure.angle() {
        Some(_) => msg!("referee-gap-on-axis", name = name, axis = ["x", "y"][place]),
        None if figure.radius() > 0.0 => msg!("referee-gap-on-corner-axis"),
        None => msg!("referee-gap-on-normal", name = name),
    })
}
