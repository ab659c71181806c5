//! What failures have in common, which tells where to look in code that prints no trace.
//!
//! Some come from asking a failing pair again with a change that cannot alter the truth.

use super::contract::widest_margin;
use super::diagnosis::FollowUp;
use super::protocol::{Protocol, ShapeSet};
use super::question::{Figure, Question};
use super::trial::{Leeway, Trial};
use super::truth::f32_rounding;
use crate::geometry::Aabb;
use crate::scene::{Flaw, Grade, Quantity, Values};
use glam::DVec2;

const MOST_ASKED_AGAIN: usize = 24;
/// A failure counts only if it is this many times what is allowed, so that no change can excuse it.
const CLEARLY: f64 = 32.0;
/// The shares of the failures that are "some" and "nearly all". Neither is ever fewer than `FEWEST`.
const SOME: f64 = 0.15;
const NEARLY_ALL: f64 = 0.8;
const FEWEST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Symptom {
    OppositeVerdict,
    DependsOnEarlierPairs,
    DependsOnOrder,
    DependsOnPosition,
    DependsOnDirection,
    DependsOnScale,
    DependsOnFirstCorner,
    MissesContainment,
    /// Every wrong verdict is this near to touching.
    Margin(f64),
    PushZero,
    PushAlongCentres,
    PushAxis,
    PushSign,
    PushDepth,
}

impl Symptom {
    /// Its name in JSON.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Whether it points at the corners, the axes or the intervals, which a trace can show to be right.
    pub fn is_of_early_steps(self) -> bool {
        matches!(self, Self::DependsOnPosition | Self::DependsOnDirection | Self::DependsOnFirstCorner)
    }
}

pub fn symptoms(trials: &[Trial], protocol: Protocol, leeway: Leeway, ask: FollowUp) -> Vec<Symptom> {
    let clear: Vec<_> = trials.iter().filter(|trial| is_clear_failure(trial, leeway)).collect();
    let verdicts: Vec<_> = clear.iter().copied().filter(|trial| trial.grade.is_wrong_verdict()).collect();
    let clear_verdicts =
        trials.iter().filter(|trial| trial.truth.separation.abs() > CLEARLY * f32_rounding(&trial.question));
    let is_always_wrong = |are_apart: bool| {
        let of_one_kind = clear_verdicts.clone().filter(|trial| (trial.truth.separation > 0.0) == are_apart);
        holds_for(NEARLY_ALL, of_one_kind.map(|trial| trial.grade.is_wrong_verdict()))
    };
    if is_always_wrong(true) && is_always_wrong(false) {
        return vec![Symptom::OppositeVerdict];
    }
    let sample = if verdicts.len() >= FEWEST { &verdicts } else { &clear };
    let mut found =
        dependences(&sample[..sample.len().min(MOST_ASKED_AGAIN)], protocol, leeway, ask).unwrap_or_default();

    let misses = verdicts.iter().filter(|trial| trial.grade == Grade::Wrong(Flaw::Miss));
    found.extend(
        holds_for(NEARLY_ALL, misses.map(|trial| trial.is_containment())).then_some(Symptom::MissesContainment),
    );
    found.extend(margin(trials).filter(|_| !verdicts.is_empty()).map(Symptom::Margin));

    let pushes: Vec<_> = clear.iter().filter_map(|trial| push_symptoms(trial, leeway)).collect();
    use Symptom::{PushAlongCentres, PushAxis, PushDepth, PushSign, PushZero};
    let shares =
        [(PushZero, NEARLY_ALL), (PushAlongCentres, NEARLY_ALL), (PushAxis, SOME), (PushSign, SOME), (PushDepth, SOME)];
    let is_seen =
        |&(symptom, share): &(Symptom, f64)| holds_for(share, pushes.iter().map(|seen| seen.contains(&symptom)));
    found.extend(shares.into_iter().filter(is_seen).map(|(symptom, _)| symptom));
    found
}

fn holds_for(share: f64, cases: impl Iterator<Item = bool>) -> bool {
    let (holding, all) = cases.fold((0, 0), |(holding, all), holds| (holding + usize::from(holds), all + 1));
    holding >= FEWEST && holding as f64 >= share * f64::from(all)
}

fn is_clear_failure(trial: &Trial, leeway: Leeway) -> bool {
    let rounding = f32_rounding(&trial.question);
    let tolerance = Leeway { contract: Default::default(), ..leeway }.tolerance(&trial.question, rounding);
    let (error, allowed) = match trial.values {
        Values::Verdict => (trial.truth.separation.abs(), rounding),
        Values::Push { right, by, .. } => (by, tolerance.allowed(Quantity::Depth, right.length())),
        Values::Measure { quantity, right, .. } => (trial.values.error(), tolerance.allowed(quantity, right)),
    };
    trial.grade.is_wrong() && (error.is_nan() || error > CLEARLY * allowed)
}

/// `None` if the program cannot be asked again.
fn dependences(failures: &[&Trial], protocol: Protocol, leeway: Leeway, ask: FollowUp) -> Option<Vec<Symptom>> {
    // First the failures as they are, but each after other pairs than before.
    let mut questions: Vec<_> = failures.iter().rev().map(|trial| trial.question.clone()).collect();
    let mut origins = Vec::new();
    for (nth, failure) in failures.iter().enumerate() {
        for (symptom, question) in changes(&failure.question, protocol.shapes).filter(|(_, it)| protocol.can_ask(it)) {
            origins.push((nth, symptom));
            questions.push(question);
        }
    }
    let answers = ask(&questions).filter(|answers| answers.len() == questions.len())?;
    let (again, changed) = answers.split_at(failures.len());
    if failures.iter().rev().zip(again).any(|(first, second)| !is_same_answer(first, second, leeway)) {
        // What else it seems to depend on is then chance.
        return Some(vec![Symptom::DependsOnEarlierPairs]);
    }
    let is_seen = |symptom| {
        let comes_right = |nth: usize| {
            let is_right = |trial: &Trial| match trial.grade {
                Grade::Wrong(_) => failures[nth].grade.is_wrong_verdict() && !trial.grade.is_wrong_verdict(),
                grade => grade == Grade::Right,
            };
            origins.iter().zip(changed).any(|(&origin, trial)| origin == (nth, symptom) && is_right(trial))
        };
        holds_for(SOME, (0..failures.len()).map(comes_right))
    };
    use Symptom::{DependsOnDirection, DependsOnFirstCorner, DependsOnOrder, DependsOnPosition, DependsOnScale};
    let mut found = vec![DependsOnOrder, DependsOnPosition, DependsOnFirstCorner];
    // Turning or scaling a pair moves its corners too.
    if !is_seen(DependsOnPosition) {
        found.extend([DependsOnDirection, DependsOnScale]);
    }
    found.retain(|&symptom| is_seen(symptom));
    Some(found)
}

pub fn is_same_answer(first: &Trial, second: &Trial, leeway: Leeway) -> bool {
    let differ = |(p, q): (f64, f64)| (p - q).abs() > leeway.on_length(&first.question, p.abs());
    first.response.meets() == second.response.meets()
        && !first.response.numbers().zip(second.response.numbers()).any(differ)
}

/// The pair changed in ways that cannot alter the truth, each with what it shows if the answer comes right.
fn changes(question: &Question, shapes: ShapeSet) -> impl Iterator<Item = (Symptom, Question)> {
    let (center, Aabb { min, max }) = (question.a.center(), question.bounds());
    let swapped = (shapes != ShapeSet::Circles).then(|| Question { a: question.b.clone(), b: question.a.clone() });
    let clear_of_zero = 0.7 * question.extent();
    let places = [-center, -question.b.center(), clear_of_zero - min, -clear_of_zero - max, DVec2::splat(0.4)];
    let moved = places.map(|by| question.map(|figure| figure.moved(by)));
    let turns = [90.0, 180.0, 37.0, -question.a.angle().unwrap_or(53.0)];
    let turned = turns.map(|degrees| question.map(|figure| figure.turned(center, degrees)));
    let scaled =
        [0.25, 64.0].map(|by| question.map(|it| it.map(|point| center + (point - center) * by, |size| size * by)));
    let restarted = [1, 2].map(|first| {
        question.map(|figure| match figure {
            Figure::Polygon(corners) => Figure::Polygon([&corners[first..], &corners[..first]].concat()),
            other => other.clone(),
        })
    });
    let all = [
        (Symptom::DependsOnOrder, Vec::from_iter(swapped)),
        (Symptom::DependsOnPosition, moved.into()),
        (Symptom::DependsOnDirection, turned.into()),
        (Symptom::DependsOnScale, scaled.into()),
        (Symptom::DependsOnFirstCorner, restarted.into_iter().filter(|_| shapes == ShapeSet::Polygons).collect()),
    ];
    all.into_iter().flat_map(|(symptom, pairs)| pairs.into_iter().map(move |it| (symptom, it.map(|it| it.rounded(10)))))
}

fn margin(trials: &[Trial]) -> Option<f64> {
    let distance = |trial: &Trial| trial.truth.separation.abs();
    let wrong: Vec<_> = trials.iter().filter(|trial| trial.grade.is_wrong_verdict()).map(distance).collect();
    let margin = wrong.iter().copied().reduce(f64::max).filter(|_| wrong.len() >= FEWEST)?;
    // In a game's log, every pair may be near to touching.
    let is_telling = holds_for(0.5, trials.iter().map(|trial| distance(trial) > margin));
    (is_telling && margin <= widest_margin(trials.iter().map(|trial| &trial.question))).then_some(margin)
}

/// What is wrong with one push. `None` for any other failure.
fn push_symptoms(trial: &Trial, leeway: Leeway) -> Option<Vec<Symptom>> {
    let Values::Push { said, right, .. } = trial.values else { return None };
    if !said.is_finite() || right == DVec2::ZERO {
        return None;
    }
    let allowed = leeway.on_length(&trial.question, said.length());
    if said.length() <= allowed {
        return Some(vec![Symptom::PushZero]);
    }
    let runs_along = |line: DVec2| line.normalize().perp_dot(said).abs() <= 2.0 * allowed;
    let (on_axis, is_reversed) = (runs_along(right), said.dot(right) < 0.0);
    // A push that leaves by the far side has the depth that goes with its sign.
    let has_its_depth = is_reversed && trial.grade != Grade::Wrong(Flaw::PushTooShort);
    let seen = [
        (Symptom::PushAlongCentres, runs_along(trial.question.b.center() - trial.question.a.center()) && !on_axis),
        (Symptom::PushAxis, !on_axis),
        (Symptom::PushSign, on_axis && is_reversed),
        (Symptom::PushDepth, on_axis && !has_its_depth),
    ];
    Some(seen.into_iter().filter(|&(_, is_seen)| is_seen).map(|(symptom, _)| symptom).collect())
}
