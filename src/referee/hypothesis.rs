//! A model of a program: the textbook test with some mistakes, and whether its answers fit.

use super::catalogue::Mistake;
use super::protocol::Protocol;
use super::question::{Figure, Question};
use super::simulation::{AxisStyle, AxisView, Prediction, Simulation};
use super::trial::{Leeway, Trial};
use super::truth::bodies;
use crate::scene::{Claims, Outline, Quantity, Trace, TracedAxis};
use crate::wording::Message;
use std::sync::Arc;

const TRACES_COMPARED: usize = 21;

/// A mistake, in one of the ways in which it is made.
#[derive(Clone, Copy)]
pub struct Suspect {
    pub mistake: &'static Mistake,
    /// How the id of its cause ends.
    ending: &'static str,
    change: fn(&mut Simulation),
}

impl Suspect {
    /// The usual way comes first.
    pub fn all_of(mistake: &'static Mistake) -> impl Iterator<Item = Self> {
        mistake.variants.iter().map(move |&(ending, change)| Self { mistake, ending, change })
    }

    pub fn cause(self) -> Message {
        self.mistake.words(self.ending)
    }
}

/// Suspects are equal if they have the same description.
impl PartialEq for Suspect {
    fn eq(&self, other: &Self) -> bool {
        (self.mistake.key, self.ending) == (other.mistake.key, other.ending)
    }
}

#[derive(Clone)]
pub struct Hypothesis {
    pub suspects: Vec<Suspect>,
    test: Simulation,
    protocol: Protocol,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    No,
    /// Rounding could decide, so the answer is evidence neither way.
    Unsure,
    Yes,
    /// The push fits, but so would its opposite.
    EitherWay,
}

impl Hypothesis {
    pub fn new(suspects: &[Suspect], style: AxisStyle, protocol: Protocol) -> Self {
        let mut test = Simulation { style, ..Simulation::RIGHT };
        for suspect in suspects {
            (suspect.change)(&mut test);
        }
        Self { suspects: suspects.to_vec(), test, protocol }
    }

    /// For each of its mistakes, the same program with that one fixed.
    pub fn with_one_fixed(&self) -> impl Iterator<Item = Self> {
        (0..self.suspects.len()).map(|fixed| {
            let mut rest = self.suspects.clone();
            rest.remove(fixed);
            Self::new(&rest, self.test.style, self.protocol)
        })
    }

    pub fn predict(&self, question: &Question) -> Prediction {
        self.test.run(question, self.protocol.notation)
    }

    /// What such a program would answer, with the fields that `template` has. `None` if rounding could decide.
    pub fn certain_response(&self, question: &Question, template: &Claims) -> Option<Claims> {
        let prediction = self.predict(question);
        prediction.is_certain().then(|| respond(&prediction, template))
    }

    pub fn fit(&self, question: &Question, response: &Claims, leeway: Leeway) -> Fit {
        let prediction = self.predict(question);
        if !prediction.is_certain() {
            return Fit::Unsure;
        }
        let expected = respond(&prediction, response);
        let measure_fits = |(quantity, given): (Quantity, f64)| {
            expected.meant(quantity).is_none_or(|expected| {
                let rounding = if quantity == Quantity::Depth { prediction.push_rounding } else { prediction.rounding };
                let tolerance = leeway.tolerance(&prediction.seen, rounding);
                (given - expected).abs() <= tolerance.allowed(quantity, expected)
            })
        };
        if response.meets() != expected.meets() || !response.meant_quantities().all(measure_fits) {
            return Fit::No;
        }
        let Some(push) = response.meant_push() else { return Fit::Yes };
        let allowed = prediction.push_rounding + leeway.around(push.length());
        let pushes = if prediction.separation < 0.0 { prediction.pushes } else { vec![glam::DVec2::ZERO] };
        let is_predicted = |push| pushes.iter().any(|predicted| predicted.distance(push) <= allowed);
        match (is_predicted(push), is_predicted(-push) && push.length() > allowed) {
            (false, _) => Fit::No,
            (true, false) => Fit::Yes,
            (true, true) => Fit::EitherWay,
        }
    }

    /// Whether such a program's traces would go wrong at the same step as these, on most of the first failures.
    pub fn fits_traces(&self, trials: &[Trial], leeway: Leeway) -> bool {
        let agrees = |trial: &Trial| {
            let (printed, prediction) = (trial.response.trace.as_ref()?, self.predict(&trial.question));
            let mut trace = trace_of(&prediction);
            for (own, printed) in trace.outlines.iter_mut().zip(&printed.outlines) {
                own.take_if(|_| printed.is_none());
            }
            trace.axes.retain(|_| !printed.axes.is_empty());
            if printed.axes.iter().any(|axis| axis.intervals.is_none()) {
                trace.axes.iter_mut().for_each(|axis| axis.intervals = None);
            }
            let response = Claims { trace: Some(Arc::new(trace)), ..respond(&prediction, &trial.response) };
            let own = Trial::new(trial.question.clone(), response, Leeway { contract: Default::default(), ..leeway })?;
            Some(own.wrong_step() == trial.wrong_step())
        };
        let failures = trials.iter().filter(|trial| trial.grade.is_wrong());
        let votes: Vec<_> = failures.filter_map(agrees).take(TRACES_COMPARED).collect();
        2 * votes.iter().filter(|&&agrees| agrees).count() >= votes.len()
    }

    /// Whether no answer contradicts it. One that does is moved to the front, since it is likely to
    /// rule out the next hypothesis too.
    pub fn fits_all(&self, trials: &mut [Trial], leeway: Leeway) -> bool {
        let (mut pushes, mut either_way, mut backwards) = (0, 0, 0);
        for index in 0..trials.len() {
            let Trial { question, response, .. } = &trials[index];
            let push = response.meant_push();
            pushes += usize::from(push.is_some());
            match self.fit(question, response, leeway) {
                Fit::No => {
                    trials[..=index].rotate_right(1);
                    return false;
                }
                Fit::Unsure | Fit::Yes => {}
                Fit::EitherWay => {
                    either_way += 1;
                    let a_to_b = question.b.center() - question.a.center();
                    backwards += usize::from(push.is_some_and(|push| push.dot(a_to_b) < 0.0));
                }
            }
        }
        // If it leaves the direction of most pushes to chance, then about half must point each way.
        2 * either_way <= pushes || (either_way..=3 * either_way).contains(&(4 * backwards))
    }
}

fn respond(prediction: &Prediction, template: &Claims) -> Claims {
    let meet = prediction.separation <= 0.0;
    let push = prediction.pushes.first().copied().filter(|_| meet).unwrap_or_default();
    let overlap = || bodies(&prediction.seen).map(|(a, b)| a.overlap(&b));
    Claims {
        meet: template.meets().map(|_| meet),
        relation: None,
        trace: None,
        push: template.push.map(|_| push),
        quantities: Quantity::ALL.map(|quantity| {
            template.quantities[quantity as usize].and_then(|_| match quantity {
                Quantity::Depth => Some(push.length()),
                Quantity::Distance if meet => Some(0.0),
                Quantity::Distance => bodies(&prediction.seen).map(|(a, b)| a.gap(&b).map_or(0.0, |gap| gap.distance)),
                Quantity::Area | Quantity::Iou if !meet => Some(0.0),
                Quantity::Area => Some(overlap()?.area),
                Quantity::Iou => Some(overlap()?.iou),
            })
        }),
    }
}

pub fn trace_of(prediction: &Prediction) -> Trace {
    let outline = |figure: &Figure| Some(Outline { corners: figure.corners(), radius: figure.radius() });
    let axis = |on: &AxisView| TracedAxis { direction: on.direction, intervals: Some([on.a, on.b]) };
    Trace { outlines: prediction.seen.figures().map(outline), axes: prediction.axes.iter().map(axis).collect() }
}

/// For a program that makes these mistakes in the usual way, and is otherwise right.
pub fn usual_prediction(mistakes: &[&Mistake], question: &Question) -> Prediction {
    let mut simulation = Simulation::RIGHT;
    for mistake in mistakes {
        let (_, change) = mistake.variants[0];
        change(&mut simulation);
    }
    simulation.run(question, Protocol::default().notation)
}

/// The verdict and the push of a program that makes these mistakes in the usual way.
pub fn mistaken_response(mistakes: &[&Mistake], question: &Question) -> Claims {
    let template = Claims { meet: Some(true), push: Some(glam::DVec2::ZERO), ..Claims::default() };
    respond(&usual_prediction(mistakes, question), &template)
}
