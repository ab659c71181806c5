//! What a program's trace shows, in words.

use super::letter;
use crate::scene::{CheckedAxis, Distortion, Outline, Quantity, StepFault, StepResult, Trace, TraceCheck, TraceStep};
use crate::wording::number::{digits_to_differ, pair, significant, two, two_points};
use crate::wording::{Message, msg};
use crate::{Interval, Owner};
use glam::DVec2;

const DIGITS: usize = 4;
const MOST_LISTED: usize = 8;

pub fn step_name(step: TraceStep) -> Message {
    msg!("trace-step", step = step.key())
}

/// The steps that are right, and the first that is not. `None` if no step could be checked.
pub fn trace_summary(check: &TraceCheck) -> Option<Message> {
    let right = TraceStep::ALL[..3].iter().filter(|&&step| check.result(step) == StepResult::Right);
    let right = match Vec::from_iter(right.map(|&step| step_name(step))).as_slice() {
        [one] => Some(one.clone()),
        [one, two] => Some(msg!("join-and", first = one.clone(), second = two.clone())),
        [one, two, three] => {
            Some(msg!("trace-three", first = one.clone(), second = two.clone(), third = three.clone()))
        }
        _ => None,
    };
    let is_too_long = check.claims.trace.as_ref().is_some_and(|trace| trace.axes.len() > Trace::MAX_AXES);
    let wrong = match check.first_wrong() {
        Some((step, _)) => Some(msg!(if right.is_some() { "trace-not" } else { "trace-wrong" }, step = step.key())),
        None => is_too_long.then(|| msg!("trace-too-long", limit = Trace::MAX_AXES)),
    };
    let sentences = right.map(|steps| msg!("trace-right", steps = steps)).into_iter().chain(wrong);
    sentences.reduce(Message::then)
}

/// The program's value beside the right one.
pub fn fault_sentences(check: &TraceCheck, fault: StepFault) -> Vec<Message> {
    let direction = |axis: usize| vector(check.axes[axis].traced.direction);
    let not_a_normal = |axis| msg!("trace-stray", axis = direction(axis));
    match fault {
        StepFault::Corners { owner, how } => corners(check, owner, how),
        StepFault::NoDirection { axis } => vec![msg!("trace-no-direction", nth = axis + 1)],
        StepFault::StrayAxis { stray } => vec![not_a_normal(stray)],
        StepFault::WrongNormal { owner, edge, stray, .. } => {
            let (name, normal) = (letter(owner), vector(-edge.vector().perp()));
            let edge = vector(edge.vector());
            vec![msg!("trace-wrong-normal", name = name, edge = edge, said = direction(stray), normal = normal)]
        }
        StepFault::MissingAxis { owner, edge, direction: needed, shows_gap, stray, .. } => {
            let what = edge.map_or(msg!("trace-to-centre"), |edge| {
                msg!("trace-normal-of", name = letter(owner), start = vector(edge.start), end = vector(edge.end))
            });
            let why = if shows_gap { "gap" } else { "push" };
            let tried = msg!("trace-tried", axes = list((0..check.axes.len()).map(direction)));
            let missing = msg!("trace-missing", axis = vector(needed), what = what, why = why);
            vec![missing, stray.map_or(tried, not_a_normal)]
        }
        StepFault::Interval { axis, owner, left_out } => {
            let (checked, nth) = (&check.axes[axis], owner.pick(0, 1));
            let said = checked.traced.intervals.unwrap_or(checked.right)[nth];
            let Interval { min, max } = checked.right[nth];
            let right = Interval { min: min * checked.scale, max: max * checked.scale };
            let error = |(p, q): &(f64, f64)| (p - q).abs();
            let ends = [(said.min, right.min), (said.max, right.max)];
            let (p, q) = ends.into_iter().max_by(|p, q| error(p).total_cmp(&error(q))).unwrap_or_default();
            let [said, right] = [said, right].map(|it| interval(it, digits_to_differ(p, q, DIGITS)));
            let both = msg!("trace-interval", axis = direction(axis), name = letter(owner), said = said, right = right);
            [both].into_iter().chain(left_out.map(|corner| msg!("trace-left-out", corner = vector(corner)))).collect()
        }
        StepFault::GapIgnored { axis } => vec![axis_sentence(&check.axes[axis]), msg!("trace-gap-ignored")],
        StepFault::NoGap { axis } => vec![axis_sentence(&check.axes[axis]), msg!("trace-no-gap")],
        StepFault::Push { axis } => push(check, &check.axes[axis]),
    }
}

/// An axis with its intervals, as the program printed them.
pub fn axis_sentence(axis: &CheckedAxis) -> Message {
    let direction = vector(axis.traced.direction);
    match axis.traced.intervals.map(|both| both.map(|it| interval(it, DIGITS + 1))) {
        Some([a, b]) => msg!("trace-on-axis", axis = direction, a = a, b = b),
        None => msg!("trace-tries", axis = direction),
    }
}

fn corners(check: &TraceCheck, owner: Owner, how: Distortion) -> Vec<Message> {
    let (how, by) = match how {
        Distortion::NotANumber => ("nan", String::new()),
        Distortion::Count => ("count", String::new()),
        Distortion::OutOfOrder => ("order", String::new()),
        Distortion::Moved(by) => ("moved", vector(by)),
        Distortion::Rounded => ("rounded", String::new()),
        Distortion::OneCorner(corner) => ("one", vector(corner)),
        Distortion::Scaled(factor) => ("scaled", significant(factor, digits_to_differ(factor, 1.0, 3))),
        Distortion::Mirrored => ("mirrored", String::new()),
        Distortion::Turned(degrees) => ("turned", significant(degrees, 3)),
        Distortion::Sheared => ("sheared", String::new()),
        Distortion::Other => ("other", String::new()),
    };
    let described = |outline: &Outline| {
        let corners = list(outline.corners.iter().copied().map(vector));
        match outline.radius {
            0.0 => msg!("referee-quoted", text = corners),
            radius => msg!("trace-circle", center = corners, radius = significant(radius, DIGITS)),
        }
    };
    let said = check.outline(owner).map(|said| msg!("trace-it-has", corners = described(said)));
    let right = msg!("trace-should-be", corners = described(&check.right[owner.pick(0, 1)]));
    [msg!("trace-corners", name = letter(owner), how = how, by = by)].into_iter().chain(said).chain([right]).collect()
}

fn push(check: &TraceCheck, axis: &CheckedAxis) -> Vec<Message> {
    let right = axis.push();
    let (said, comparison) = match (check.claims.meant_push(), check.claims.meant(Quantity::Depth)) {
        (Some(said), _) => {
            let [said_text, right] = two_points(without_noise(said), without_noise(right), DIGITS);
            (said.length(), msg!("trace-push", said = said_text, right = right))
        }
        (None, depth) => {
            let [said, right] = two(depth.unwrap_or_default(), right.length(), DIGITS);
            (depth.unwrap_or_default(), msg!("trace-depth", said = said, right = right))
        }
    };
    let is_other = |p: f64, q: f64| significant(p, 3) != significant(q, 3);
    let length = (is_other(axis.scale, 1.0) && is_other(said, right.length()))
        .then(|| msg!("trace-axis-length", length = significant(axis.scale, DIGITS)));
    [axis_sentence(axis), comparison].into_iter().chain(length).collect()
}

fn interval(Interval { min, max }: Interval, digits: usize) -> String {
    let ends = without_noise(DVec2::new(min, max));
    format!("[{}, {}]", significant(ends.x, digits), significant(ends.y, digits))
}

fn vector(vector: DVec2) -> String {
    pair(without_noise(vector), DIGITS)
}

/// Drops a component that is only the rounding of a quarter turn, such as 1e-16 beside 2. A huge start value is no
/// measure of that.
pub fn without_noise(vector: DVec2) -> DVec2 {
    vector.map(|value| if value.abs() < 1e-6 * vector.length().min(1e3) { 0.0 } else { value })
}

fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = (items.len() > MOST_LISTED).then(|| "…".to_owned());
    Vec::from_iter(items.take(MOST_LISTED).chain(more)).join(" ")
}
