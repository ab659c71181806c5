//! Chooses the failure to show: the commonest kind, made simple, and one that fails when it is asked alone.

use super::diagnosis::{Diagnosis, FollowUp};
use super::judgement::Rules;
use super::shrink::{shrink, simplest};
use super::trial::Trial;
use crate::scene::TraceStep;
use std::collections::HashMap;
use std::hash::Hash;

/// The earliest step that is wrong on more than a stray few of the failures.
pub fn wrong_step(trials: &[Trial]) -> Option<TraceStep> {
    let steps: Vec<_> = trials.iter().filter(|trial| trial.grade.is_wrong()).filter_map(Trial::wrong_step).collect();
    let count = |step| steps.iter().filter(|&&other| other == step).count();
    let enough = TraceStep::ALL.map(count).into_iter().max()?.clamp(1, 3).max(steps.len() / 50);
    TraceStep::ALL.into_iter().find(|&step| count(step) >= enough)
}

/// `None` with no failure, or if each that is tried is answered rightly when it is asked alone.
pub fn example(
    trials: &[Trial],
    diagnosis: &Diagnosis,
    step: Option<TraceStep>,
    rules: Rules,
    ask: FollowUp,
) -> Option<Trial> {
    let finding = if let Diagnosis::Named(finding) = diagnosis { Some(finding) } else { None };
    let shows_the_mistake =
        |trial: &Trial| finding.is_none_or(|finding| finding.hypothesis.predict(&trial.question).is_certain());
    let fault = |trial: &Trial| trial.first_wrong().map(|(_, fault)| fault.kind());
    let kind = |trial: &Trial| (trial.grade, trial.is_containment(), trial.question.is_well_formed(), fault(trial));

    let mut failures: Vec<_> = trials.iter().filter(|trial| trial.grade.is_failure(rules.strict)).cloned().collect();
    prefer(&mut failures, |trial| trial.grade.is_wrong());
    if step.is_some() {
        failures.retain(|trial| trial.wrong_step() == step);
        keep_commonest(&mut failures, fault);
    }
    // Of failures with one cause, a wrong verdict is the plainest.
    if step.is_some() || finding.is_some() {
        prefer(&mut failures, |trial| trial.grade.is_wrong_verdict());
    }
    prefer(&mut failures, shows_the_mistake);
    keep_commonest(&mut failures, kind);

    let (wanted, unshrunk) = (kind(failures.first()?), simplest(failures.clone()));
    let shrunk = shrink(failures, rules.protocol, rules.seed, &mut |questions| {
        let is_like = |trial: &Trial| trial.grade == wanted.0 && kind(trial) == wanted && shows_the_mistake(trial);
        Some(ask(questions)?.into_iter().filter(is_like).collect())
    });
    shrunk.into_iter().chain(unshrunk).find_map(|trial| match ask(std::slice::from_ref(&trial.question)) {
        Some(alone) => alone.into_iter().find(|alone| alone.grade == trial.grade),
        None => Some(trial),
    })
}

/// Keeps those that are preferred, if there are any.
fn prefer(failures: &mut Vec<Trial>, is_preferred: impl Fn(&Trial) -> bool) {
    if failures.iter().any(&is_preferred) {
        failures.retain(is_preferred);
    }
}

fn keep_commonest<Kind: Eq + Hash>(failures: &mut Vec<Trial>, kind: impl Fn(&Trial) -> Kind) {
    let kinds: Vec<_> = failures.iter().map(&kind).collect();
    let mut counts = HashMap::new();
    for kind in &kinds {
        *counts.entry(kind).or_insert(0) += 1;
    }
    let commonest = kinds.iter().rev().max_by_key(|kind| counts[kind]);
    let mut each = kinds.iter();
    failures.retain(|_| each.next() == commonest);
}
