//! The whole test: ask, grade, diagnose and shrink.

use super::breakdown::Incident;
use super::contract::{Contract, passing_rules};
use super::diagnosis::{Diagnosis, FollowUp, diagnose};
use super::example::{example, wrong_step};
use super::program::{Batch, Breakdown, Program, Transcript};
use super::protocol::{Protocol, ShapeSet};
use super::question::Question;
use super::symptoms::{Symptom, symptoms};
use super::trial::{Leeway, Trial};
use crate::scene::{Claims, TraceStep, last_decimal};

/// Small enough that a program that reads all its input before it answers does not time out.
const LARGEST_BATCH: usize = 5000;

#[derive(Clone, Copy, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Rules {
    pub protocol: Protocol,
    pub contract: Contract,
    /// Seeds the questions.
    pub seed: u64,
    /// The exact verdict is demanded even of shapes that touch, or nearly do.
    pub strict: bool,
    /// How far pushes and measures may be off beyond `f32` rounding. By default, by the last decimal printed.
    pub tolerance: Option<f64>,
}

impl Rules {
    pub(super) fn leeway_for(self, responses: &[Claims]) -> Leeway {
        let print_error = self.tolerance.unwrap_or_else(|| last_decimal(responses.iter().flat_map(Claims::numbers)));
        Leeway { print_error, contract: self.contract }
    }
}

pub struct Judgement {
    pub rules: Rules,
    /// How many pairs there were to answer.
    pub pairs: usize,
    /// Those that were answered. Further questions are not among them.
    pub trials: Vec<Trial>,
    /// The first that its traces show to be wrong.
    pub step: Option<TraceStep>,
    pub symptoms: Vec<Symptom>,
    pub diagnosis: Diagnosis,
    /// Rules with another contract or winding, under which a program that failed would pass.
    pub passes_under: Option<Rules>,
    /// The simplest failure that was found.
    pub example: Option<Trial>,
    pub incident: Option<Incident>,
    /// How many lines were not answers, and the first of them.
    pub ignored_lines: Option<(usize, String)>,
}

/// Tests a program on these questions, and asks it more to confirm its mistake and shrink its failure.
pub fn judge(program: &mut dyn Program, questions: &[Question], rules: Rules) -> Judgement {
    let (mut responses, mut ignored_lines, mut incident) = (Vec::new(), None, None);
    // It is asked nothing more once it has broken down.
    let mut ask = |questions: &[Question], batch| {
        if incident.is_some() || questions.is_empty() {
            return None;
        }
        let transcript = rules.protocol.ask(program, questions, batch);
        incident = Incident::of(&transcript, questions.len());
        incident.iter_mut().for_each(|incident| incident.isolate(program, questions, rules.protocol));
        Some(transcript)
    };
    for batch in questions.chunks(LARGEST_BATCH) {
        let Some(transcript) = ask(batch, Batch::Test) else { break };
        responses.extend_from_slice(transcript.aligned());
        if let Some(first) = transcript.first_ignored {
            ignored_lines.get_or_insert((0, first)).0 += transcript.ignored_lines;
        }
    }
    let judgement = conclude(questions, &responses, rules, &mut ask);
    let mut judgement = Judgement { incident, ignored_lines, ..judgement };
    let is_worth_a_run = |it: &Incident| !matches!(it.breakdown, Breakdown::NotStarted(_) | Breakdown::Stalled { .. });
    if !judgement.passed() && judgement.passes_under.is_none() && judgement.incident.as_ref().is_none_or(is_worth_a_run)
    {
        judgement.passes_under = with_other_winding(program, questions, rules);
    }
    judgement
}

/// The rules under which it passes with each polygon's corners in the opposite order.
fn with_other_winding(program: &mut dyn Program, questions: &[Question], rules: Rules) -> Option<Rules> {
    let protocol = Protocol { is_clockwise: !rules.protocol.is_clockwise, ..rules.protocol };
    let mut responses = Vec::new();
    // A few pairs are enough to rule it out for most programs.
    let (few, rest) = questions.split_at(questions.len().min(100));
    let mut passing = None;
    for batch in [few].into_iter().chain(rest.chunks(LARGEST_BATCH)).filter(|_| protocol.shapes == ShapeSet::Polygons) {
        let transcript = protocol.ask(program, batch, Batch::Confirm);
        responses.extend(transcript.breakdown.is_none().then_some(transcript.responses)?);
        passing = Some(passing_rules(questions, &responses, Rules { protocol, ..rules })?);
    }
    passing
}

/// Grades answers that are already given, from a file or a log. No further question can be asked.
pub fn judge_answers(questions: &[Question], transcript: Transcript, rules: Rules) -> Judgement {
    let transcript = transcript.with_count_checked(questions.len());
    Judgement {
        incident: Incident::of(&transcript, questions.len()),
        ignored_lines: transcript.first_ignored.clone().map(|first| (transcript.ignored_lines, first)),
        ..conclude(questions, transcript.aligned(), rules, &mut |_, _| None)
    }
}

/// Runs a program once, and returns each graded answer at the index of its question.
pub fn ask_once(
    program: &mut dyn Program,
    questions: Vec<Option<Question>>,
    rules: Rules,
) -> Result<Vec<Option<Trial>>, Box<Incident>> {
    let asked = questions.iter().flatten();
    let transcript = rules.protocol.ask(program, asked.clone(), Batch::Test);
    if let Some(incident) = Incident::of(&transcript, asked.count()) {
        return Err(Box::new(incident));
    }
    let leeway = rules.leeway_for(&transcript.responses);
    let mut responses = transcript.responses.into_iter();
    Ok(questions.into_iter().map(|question| Trial::new(question?, responses.next()?, leeway)).collect())
}

fn conclude(
    questions: &[Question],
    responses: &[Claims],
    rules: Rules,
    ask: &mut dyn FnMut(&[Question], Batch) -> Option<Transcript>,
) -> Judgement {
    let Rules { protocol, seed, .. } = rules;
    let leeway = rules.leeway_for(responses);
    let trials = Trial::all(questions, responses, leeway);
    let mut follow_up = |questions: &[Question], batch| {
        let transcript = ask(questions, batch).filter(|transcript| transcript.breakdown.is_none())?;
        Some(Trial::all(questions, &transcript.responses, leeway))
    };
    let confirm: FollowUp = &mut |questions| follow_up(questions, Batch::Confirm);
    let mut symptoms = symptoms(&trials, protocol, leeway, confirm);
    let (step, diagnosis) = (wrong_step(&trials), diagnose(&trials, protocol, leeway, seed, confirm));
    let example = example(&trials, &diagnosis, step, rules, &mut |questions| follow_up(questions, Batch::Shrink));

    let has_failure = trials.iter().any(|trial| trial.grade.is_failure(rules.strict));
    if has_failure && example.is_none() {
        symptoms = vec![Symptom::DependsOnEarlierPairs];
    }
    let is_complete = responses.len() == questions.len();
    let passes_under = (has_failure && is_complete).then(|| passing_rules(questions, responses, rules)).flatten();
    let (pairs, incident, ignored_lines) = (questions.len(), None, None);
    Judgement { rules, pairs, trials, step, symptoms, diagnosis, passes_under, example, incident, ignored_lines }
}

impl Judgement {
    pub fn failures(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.grade.is_failure(self.rules.strict))
    }

    pub fn passed(&self) -> bool {
        self.incident.is_none() && self.failures().next().is_none()
    }

    /// The keys of the mistakes that were named, and then of each set that would give the same answers.
    pub fn mistake_keys(&self) -> Vec<Vec<&'static str>> {
        let Diagnosis::Named(finding) = &self.diagnosis else { return Vec::new() };
        let explanations = [&finding.hypothesis.suspects].into_iter().chain(&finding.lookalikes);
        explanations.map(|explanation| explanation.iter().map(|suspect| suspect.mistake.key).collect()).collect()
    }
}
