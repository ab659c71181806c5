//! Judges a user's collision code: asks it hard pairs, names its mistake and shrinks its failure.
//!
//! Nothing here starts a process or reads a clock. [`judge`] gets its answers through the [`Program`]
//! trait, and [`judge_answers`] takes answers that are already given.

mod breakdown;
mod catalogue;
mod diagnosis;
mod family;
mod hard_pairs;
mod hypothesis;
mod judgement;
mod log;
mod plain_test;
mod program;
mod protocol;
mod question;
mod report;
mod response;
mod shrink;
mod trial;
mod truth;

#[cfg(test)]
mod tests;

pub use breakdown::Incident;
pub use hard_pairs::hard_pairs;
pub use judgement::{Judgement, Rules, judge, judge_answers};
pub use log::diagnose_log;
pub use program::{Batch, Breakdown, Program, Transcript};
pub use protocol::{Protocol, ShapeSet};
pub use question::{Figure, Question};
pub use report::{Paragraph, report};
pub use response::{Measure, Response};
pub use trial::{Excuse, Grade, Trial};
#[cfg_attr(not(test), expect(unused_imports, reason = "the window does not offer the catalogue yet"))]
pub use {
    catalogue::MISTAKES,
    hypothesis::{Suspect, mistaken_response},
};
