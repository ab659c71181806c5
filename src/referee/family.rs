//! Kinds of pair, for saying where a program fails when no known mistake says why.

use super::question::Figure;
use super::trial::Trial;
use super::truth::bodies;
use crate::wording::{Message, msg};
use crate::{Body, Owner};

type IsMember = fn(&Trial) -> bool;

/// Decided from the pair itself and not from how it was made, so that a log's pairs have families too.
const FAMILIES: &[(&str, IsMember)] = &[
    ("referee-family-gap-ax", |trial| gaps(trial) == [(Owner::A, 0)] && trial.question.b.angle().is_some()),
    ("referee-family-gap-ay", |trial| gaps(trial) == [(Owner::A, 1)] && trial.question.b.angle().is_some()),
    ("referee-family-gap-bx", |trial| gaps(trial) == [(Owner::B, 0)] && trial.question.b.angle().is_some()),
    ("referee-family-gap-by", |trial| gaps(trial) == [(Owner::B, 1)] && trial.question.b.angle().is_some()),
    ("referee-family-zero-size", |trial| trial.question.has_zero_size()),
    ("referee-family-near-miss", |trial| (0.0..0.02).contains(&(trial.truth.separation / trial.question.extent()))),
    ("referee-family-shallow", |trial| (0.0..0.02).contains(&(-trial.truth.separation / trial.question.extent()))),
    ("referee-family-contained", Trial::is_containment),
    ("referee-family-centre-inside", |trial| is_true_of(trial, |a, b| b.radius() > 0.0 && a.holds_corner_of(b))),
    ("referee-family-cross", |trial| {
        trial.truth.separation < 0.0 && is_true_of(trial, |a, b| !a.holds_corner_of(b) && !b.holds_corner_of(a))
    }),
    ("referee-family-same-centre", |trial| trial.question.a.center() == trial.question.b.center()),
    ("referee-family-quarter-turns", |trial| {
        angles(trial).next().is_some() && angles(trial).all(|angle| angle % 90.0 == 0.0)
    }),
    ("referee-family-turned", |trial| angles(trial).any(|angle| angle % 90.0 != 0.0)),
    ("referee-family-negative-angle", |trial| angles(trial).any(|angle| angle < 0.0)),
    ("referee-family-thin", |trial| trial.question.figures().into_iter().any(is_thin)),
    ("referee-family-negative", |trial| trial.question.bounds().min.min_element() < 0.0),
    ("referee-family-far", |trial| trial.question.largest_coordinate() > 10.0 * trial.question.extent()),
];

/// The few families that hold clearly more than their share of the failures, the most significant first.
pub fn where_it_fails(trials: &[Trial]) -> Vec<Message> {
    let all_wrong = trials.iter().filter(|trial| trial.grade.is_wrong()).count();
    let mut ranked = Vec::new();
    for &(name, holds) in FAMILIES {
        let members: Vec<_> = trials.iter().filter(|trial| holds(trial)).collect();
        let (count, wrong) = (members.len(), members.iter().filter(|trial| trial.grade.is_wrong()).count());
        let (others, others_wrong) = (trials.len() - count, all_wrong - wrong);
        // It fails more than twice as often in the family as outside it.
        if wrong >= 3 && wrong * others > 2 * others_wrong * count {
            // Its share of the wrong answers, less its share of the right ones.
            let all_right = (trials.len() - all_wrong).max(1);
            let score = wrong as f64 / all_wrong as f64 - (count - wrong) as f64 / all_right as f64;
            ranked.push((score, msg!("referee-family", family = msg!(name), wrong = wrong, count = count)));
        }
    }
    ranked.sort_by(|p, q| q.0.total_cmp(&p.0));
    let best = ranked.first().map_or(0.0, |first| first.0);
    ranked.into_iter().take(3).filter(|(score, _)| *score > 0.7 * best).map(|(_, line)| line).collect()
}

/// Each axis that shows a gap, as its owner and its index among that owner's axes.
pub fn gaps(trial: &Trial) -> Vec<(Owner, usize)> {
    let axes = bodies(&trial.question).map(|(a, b)| a.axes(&b)).unwrap_or_default();
    let of = |owner| {
        let own = axes.iter().filter(move |axis| axis.owner == owner).enumerate();
        own.filter(|(_, axis)| axis.separation > 0.0).map(move |(place, _)| (owner, place))
    };
    Owner::BOTH.into_iter().flat_map(of).collect()
}

fn angles(trial: &Trial) -> impl Iterator<Item = f64> {
    trial.question.figures().into_iter().filter_map(Figure::angle)
}

fn is_true_of(trial: &Trial, test: fn(&Body, &Body) -> bool) -> bool {
    bodies(&trial.question).is_some_and(|(a, b)| test(&a, &b))
}

fn is_thin(figure: &Figure) -> bool {
    match figure {
        Figure::Rectangle { size, .. } => size.max_element() > 10.0 * size.min_element(),
        Figure::Polygon(_) | Figure::Circle { .. } => false,
    }
}
