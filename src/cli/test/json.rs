//! A judgement as JSON, and its pairs as scenes.

use crate::formats::relation_name;
use crate::geometry::without_negative_zero;
use crate::referee::{Breakdown, Excuse, Figure, Grade, Incident, Judgement, Measure, Question, Response, Trial};
use crate::scene::YAxis;
use serde_json::{Map, Value, json};

pub fn summary(judgement: &Judgement) -> Value {
    let y_axis = judgement.rules.protocol.y_axis;
    let keys = judgement.mistake_keys();
    let excused = |excuse| judgement.trials.iter().filter(|trial| trial.grade == Grade::Excused(excuse)).count();
    json!({
        "passed": judgement.passed(),
        "pairs": judgement.pairs,
        "answered": judgement.trials.len(),
        "wrong": judgement.failures().count(),
        "seed": judgement.rules.seed,
        "example": judgement.example.as_ref().map(|trial| failure(trial, y_axis)),
        "mistakes": keys.first().cloned().unwrap_or_default(),
        "lookalikes": keys.get(1..).unwrap_or_default(),
        "touching_differs": excused(Excuse::Touching),
        "rounding_differs": excused(Excuse::Rounding),
        "lines_passed_over": judgement.passed_over.as_ref().map_or(0, |(count, _)| *count),
        "breakdown": judgement.incident.as_ref().map(|incident| breakdown(incident, y_axis)),
    })
}

fn breakdown(incident: &Incident, y_axis: YAxis) -> Value {
    let kind = match incident.breakdown {
        Breakdown::NotStarted(_) => "not_started",
        Breakdown::Crashed(_) => "crashed",
        Breakdown::Stalled { .. } => "stalled",
        Breakdown::Flooded { .. } => "flooded",
        Breakdown::TooFewAnswers => "too_few_answers",
        Breakdown::TooManyAnswers => "too_many_answers",
    };
    let pair = incident.culprit.as_ref().map(|question| scene(question, None, y_axis));
    json!({ "kind": kind, "pair": pair, "errors": incident.errors })
}

/// The pair, with the program's answer as its `expect`. A wrong verdict stands there alone.
pub fn failure(trial: &Trial, y_axis: YAxis) -> Value {
    let response = if trial.grade.is_wrong_verdict() { trial.response.verdict_only() } else { trial.response };
    scene(&trial.question, expect(&response), y_axis)
}

pub fn scene(question: &Question, expect: Option<Value>, y_axis: YAxis) -> Value {
    let is_new = question.b.radius() > 0.0 || expect.as_ref().is_some_and(Value::is_object);
    let mut scene =
        json!({ "version": if is_new { 2 } else { 1 }, "a": figure(&question.a), "b": figure(&question.b) });
    if y_axis == YAxis::Down {
        scene["y_axis"] = json!("down");
    }
    if let Some(expect) = expect {
        scene["expect"] = expect;
    }
    scene
}

fn figure(figure: &Figure) -> Value {
    match figure {
        Figure::Rectangle { center, size, angle } => {
            json!({ "center": center.to_array(), "size": size.to_array(), "angle": angle })
        }
        Figure::Polygon(corners) => {
            json!({ "points": corners.iter().map(|corner| corner.to_array()).collect::<Vec<_>>() })
        }
        Figure::Circle { center, radius } => json!({ "center": center.to_array(), "radius": radius }),
    }
}

/// JSON has no NaN, so a number that is not finite is left out.
fn expect(response: &Response) -> Option<Value> {
    let mut fields = Map::new();
    fields.extend(response.meet.map(|meet| ("meet".to_owned(), json!(meet))));
    fields.extend(response.relation.map(|relation| ("relation".to_owned(), json!(relation_name(relation)))));
    let verdicts = fields.len();
    let push = response.meant_push().filter(|push| push.is_finite());
    fields.extend(push.map(|push| ("mtv".to_owned(), json!(without_negative_zero(push).to_array()))));
    for measure in Measure::ALL {
        let value = response.measure(measure).filter(|value| value.is_finite());
        fields.extend(value.map(|value| (measure.key().to_owned(), json!(value))));
    }
    if fields.len() == verdicts && verdicts <= 1 { fields.into_values().next() } else { Some(Value::Object(fields)) }
}
