//! What the editor asks of the user's program, and what comes back. The host runs it off the window's thread.

use crate::Body;
use crate::referee::{Overview, Program, TestPlan, Trial, ask_once, judge};
use crate::wording::Message;

#[derive(Clone, Debug)]
pub enum ProgramTask {
    /// As `satscope test` does.
    Judge,
    /// One run, with B at each of the places.
    Ask { a: Box<Body>, places: Vec<Body> },
}

#[derive(Clone, Debug)]
pub enum ProgramOutcome {
    Judged(Box<Overview>),
    /// One for each place. A pair that its input cannot hold was not asked.
    Answered(Vec<Option<Trial>>),
    BrokeDown(Message),
}

impl ProgramTask {
    pub fn perform(self, program: &mut dyn Program, plan: &TestPlan) -> ProgramOutcome {
        match self {
            Self::Judge => {
                ProgramOutcome::Judged(Box::new(Overview::of(&judge(program, &plan.questions(), plan.rules))))
            }
            Self::Ask { a, places } => {
                let questions = places.iter().map(|b| plan.rules.protocol.express(&a, b)).collect();
                match ask_once(program, questions, plan.rules) {
                    Ok(trials) => ProgramOutcome::Answered(trials),
                    Err(incident) => ProgramOutcome::BrokeDown(incident.in_brief()),
                }
            }
        }
    }
}
