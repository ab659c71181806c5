//! Trace lines and answers as they stand in an engine's console, among any other lines. The corners are the shapes.

use super::answer_lines::{AnswerLines, Line, TraceLine, plain, trace_line};

use super::error::{Place, ReadError};
use super::limits::MAX_BYTES;
use super::log::{Description, LogReader, Record};
use super::stream::TextStream;
use crate::scene::{Claims, Expect, Outline, Scene};
use crate::wording::{Message, input_error, msg};
use crate::{Body, InputError, Owner, Shape};

#[derive(Default)]
struct Console {
    lines: AnswerLines,
    /// Where the trace that is being gathered began.
    start: Option<Place>,
}

pub fn open(input: &TextStream) -> Option<Box<dyn LogReader>> {
    let mut likely = input.ahead().lines().filter(|line| line.contains("orners"));
    let has_corners = likely.any(|line| matches!(trace_line(&plain(line)), Some((_, TraceLine::Corners(..)))));
    has_corners.then(|| Box::new(Console::default()) as _)
}

impl Console {
    /// Whether a line gives other corners for a shape whose pair is complete, so that the last had no answer.
    fn starts_a_pair(&self, line: &str) -> bool {
        let outlines = &self.lines.trace().outlines;
        let is_other = |owner: Owner, new| outlines[owner.pick(0, 1)].as_ref() != Some(&new);
        outlines.iter().all(Option::is_some)
            && matches!(trace_line(&plain(line)), Some((_, TraceLine::Corners(owner, new))) if is_other(owner, new.clone()))
    }

    fn unanswered(&mut self) -> Option<Record> {
        let trace = self.lines.take_trace();
        self.record(Claims { trace, ..Claims::default() })
    }

    /// `None` for an answer with no trace before it, which is some other print.
    fn record(&mut self, claims: Claims) -> Option<Record> {
        let place = self.start.take()?;
        Some(Record::new(place, scene(claims).map_err(|cause| ReadError::at(place, cause))))
    }
}

fn scene(claims: Claims) -> Result<Scene, Message> {
    let [a, b] = Owner::BOTH.map(|owner| {
        let outline = claims.trace.as_ref().and_then(|trace| trace.outlines[owner.pick(0, 1)].as_ref());
        body(outline.ok_or_else(|| msg!("trace-no-corners", name = owner.pick("a", "b")))?).map_err(input_error)
    });
    let storable = claims.storable();
    if storable.meant_push().is_none() && claims.meant_push().is_some() {
        return Err(msg!("trace-push-not-finite"));
    }
    Ok(Scene { expect: Some(Expect::Claims(storable)), ..Scene::new(a?, b?) })
}

/// Corners that are out of order make no polygon. That is the program's fault to be shown, not the text's.
fn body(Outline { corners, radius }: &Outline) -> Result<Body, InputError> {
    Body::polygon(corners).or_else(|_| Shape::hull_of(corners).map(Body::from))?.with_radius(*radius)
}

impl LogReader for Console {
    fn next(&mut self, input: &mut TextStream) -> Result<Option<Record>, ReadError> {
        while let Some(length) = input.line_length(MAX_BYTES)? {
            if self.starts_a_pair(&input.ahead()[..length]) {
                return Ok(self.unanswered());
            }
            let place = input.place();
            match self.lines.read(input.consume_line(length)) {
                Line::Answer(claims) if self.start.is_some() => return Ok(self.record(claims)),
                Line::Trace => _ = self.start.get_or_insert(place),
                Line::Answer(_) | Line::Blank | Line::Other => {}
            }
        }
        Ok(if input.may_grow() { None } else { self.unanswered() })
    }

    fn describe(&self) -> Description {
        let (read_as, notes) = (msg!("trace-read-as"), Vec::new());
        Description { read_as, notes, convention: None, can_overrule: false, can_grow: true, is_lossless: false }
    }
}
