//! A run that broke down, in words.

use super::pair::shapes;
use super::{Paragraph, grouped};
use crate::referee::{Breakdown, Incident, Protocol};
use crate::wording::number::significant;
use crate::wording::{Message, msg};

impl Incident {
    /// What happened, with the last line of its error output.
    pub fn in_brief(&self) -> Message {
        let what = match &self.breakdown {
            Breakdown::NotStarted(why) => why.clone(),
            Breakdown::Crashed(how) => msg!("referee-brief-crashed", how = how.clone()),
            Breakdown::Threw(error) => return error.located(),
            Breakdown::Stalled { seconds } => msg!("referee-brief-stalled", seconds = significant(*seconds, 3)),
            Breakdown::Flooded { mebibytes } => msg!("referee-flooded", size = *mebibytes),
            Breakdown::TooFewAnswers => msg!("referee-brief-too-few"),
            Breakdown::TooManyAnswers => msg!("referee-brief-too-many"),
        };
        match self.errors.last() {
            Some(line) => what.then(line.trim()),
            None => what,
        }
    }
}

pub fn breakdown(incident: &Incident, protocol: Protocol) -> Vec<Paragraph> {
    let (asked, answered) = (grouped(incident.asked), grouped(incident.answered));
    let (heading, advice) = match &incident.breakdown {
        Breakdown::NotStarted(why) => (why.clone(), None),
        Breakdown::Crashed(how) => {
            (msg!("referee-crashed", how = how.clone(), answered = answered, asked = asked), None)
        }
        Breakdown::Threw(error) => (error.located(), None),
        Breakdown::Stalled { seconds } => (
            msg!("referee-stalled", seconds = significant(*seconds, 3), answered = answered, asked = asked),
            Some(msg!("referee-stalled-advice")),
        ),
        Breakdown::Flooded { mebibytes } => {
            (msg!("referee-flooded", size = *mebibytes), Some(msg!("referee-flooded-advice")))
        }
        Breakdown::TooFewAnswers => {
            (msg!("referee-too-few", answered = answered, asked = asked), Some(msg!("referee-too-few-advice")))
        }
        Breakdown::TooManyAnswers => (msg!("referee-too-many", asked = asked), Some(msg!("referee-too-many-advice"))),
    };
    let mut paragraphs = vec![Paragraph { heading, details: advice.into_iter().collect() }];
    if let Some(culprit) = &incident.culprit {
        paragraphs.push(Paragraph { heading: msg!("referee-culprit"), details: shapes(culprit, protocol) });
    }
    let mut quote = |heading, lines: &[String]| {
        let details: Vec<_> = lines.iter().map(|line| msg!("referee-quoted", text = line.as_str())).collect();
        paragraphs.extend((!details.is_empty()).then_some(Paragraph { heading, details }));
    };
    if matches!(incident.breakdown, Breakdown::TooFewAnswers | Breakdown::TooManyAnswers) {
        let heading =
            if incident.is_of_one_pair { msg!("referee-prints-for-one") } else { msg!("referee-prints-first") };
        quote(heading, &incident.first_lines);
    }
    quote(msg!("referee-errors"), &incident.errors);
    paragraphs
}
