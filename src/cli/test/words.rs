//! The report as text. The window shows the same report, so only what is added here names an option.

use super::TestArguments;
use crate::cli::paragraph;
use crate::referee::{self, Breakdown, Judgement, Paragraph, Rules, ShapeSet};
use crate::wording::number::exact;
use crate::wording::{Message, msg, printable};

/// Mistakes that may be deliberate, because the program uses another convention.
const MAY_BE_MEANT: [&str; 4] = ["degrees_as_radians", "angle_reversed", "size_doubled", "position_is_corner"];
const PYTHON: [&str; 2] = [
    r#"print("corners a", corners_a); print("corners b", corners_b)"#,
    r#"print("axis", x, y, min_a, max_a, min_b, max_b)"#,
];

pub fn report(judgement: &Judgement, arguments: &TestArguments) -> String {
    let (passed, mistakes) = (judgement.passed(), judgement.mistake_keys());
    let may_be_other_pairs = arguments.answers.is_some() && arguments.questions.is_none() && !passed;
    let has_stalled = judgement.incident.as_ref().is_some_and(|it| matches!(it.breakdown, Breakdown::Stalled { .. }));
    let options = judgement.passes_under.map(options);
    let advice = [
        (may_be_other_pairs && mistakes.is_empty() && options.is_none()).then(|| msg!("referee-same-options")),
        mistakes.iter().flatten().any(|key| MAY_BE_MEANT.contains(key)).then(|| msg!("referee-option-convention")),
        options.filter(|options| !options.is_empty()).map(|options| msg!("referee-option-contract", options = options)),
        has_stalled.then(|| msg!("referee-option-timeout")),
        (passed && arguments.shapes == ShapeSet::Rectangles).then(|| msg!("referee-option-polygons")),
        (!arguments.open && judgement.failing_scenes().next().is_some()).then(see_it),
    ];
    let mut paragraphs = referee::report(judgement);
    paragraphs.extend(advice.into_iter().flatten().map(|heading| Paragraph { heading, details: Vec::new() }));
    if let Some(request) = referee::trace_request(judgement) {
        let details = PYTHON.map(|line| msg!("referee-quoted", text = line)).into();
        paragraphs.extend([request, Paragraph { heading: msg!("referee-print-in-python"), details }]);
    }
    Vec::from_iter(paragraphs.iter().map(|it| paragraph(arguments.lang, it))).join("\n\n")
}

/// The options that give this contract and winding.
pub fn options(Rules { contract, protocol, .. }: Rules) -> String {
    let options = [
        contract.pushes_a.then(|| "--push a".to_owned()),
        protocol.is_clockwise.then(|| "--clockwise".to_owned()),
        (contract.margin > 0.0).then(|| format!("--margin {}", exact(contract.margin))),
        (contract.push_slack > 0.0).then(|| format!("--push-slack {}", exact(contract.push_slack))),
    ];
    Vec::from_iter(options.into_iter().flatten()).join(" ")
}

/// The same command with `--open`, if it can be written so that every shell reads it alike.
fn see_it() -> Message {
    let words: Vec<_> = std::env::args_os().skip(2).map(|word| printable(&word.to_string_lossy(), 200)).collect();
    let is_plain =
        |word: &String| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./=:+".contains(c));
    if words.iter().all(is_plain) {
        msg!("referee-see-it", arguments = words.join(" "))
    } else {
        msg!("referee-add-open")
    }
}
