//! `satscope check`: the answer for every pair of a file, with no window.

pub(super) mod console;
mod conventions;
pub(super) mod json;
pub(super) mod report;
mod summary;

use super::reading::{ReadArguments, is_standard_input, with_advice};
use super::{BAD_INPUT, MISMATCH, number_in};
use crate::files::{open_to_stream, read_sibling};
use crate::formats::{self, Content, Description, Opened, ReadError, Reader, Reading, Record, Remedy, TextStream};
use crate::referee::diagnose_log;
use crate::scene::{DEFAULT_TOLERANCE, Grade, Scene};
use crate::wording::Message;
use console::Console;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use summary::Tally;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Exit status: 0; 1 where an `expect` is not met; 2 for bad input or usage, or an answer that could not be checked."
)]
pub struct CheckArguments {
    /// Scene JSON, a table, or two shapes as text; standard input if it is absent or -
    file: Option<PathBuf>,
    /// Print one line of JSON for each pair
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadArguments,
    /// How far a push or a measure in an `expect` may be off: an IoU by this much, and a length or an
    /// area by this share of the smaller shape's
    #[arg(long, value_name = "X", default_value_t = DEFAULT_TOLERANCE, value_parser = number_in(0.0..=1.0, "check-bad-tolerance"), allow_negative_numbers = true)]
    tolerance: f64,
}

impl CheckArguments {
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| !is_standard_input(path))
    }
}

pub fn run(arguments: &CheckArguments) -> ExitCode {
    let console = &Console::new(arguments.path());
    let mut checker = Checker { arguments, console, tally: Tally::new(arguments.tolerance) };
    let is_written = console.close(checker.check());
    if !is_written || checker.tally.unreadable > 0 {
        BAD_INPUT.into()
    } else if checker.tally.mismatches > 0 {
        MISMATCH.into()
    } else if checker.tally.unchecked > 0 {
        BAD_INPUT.into()
    } else {
        ExitCode::SUCCESS
    }
}

/// Its methods fail only where the output cannot be written. Bad input is reported and counted.
struct Checker<'a> {
    arguments: &'a CheckArguments,
    console: &'a Console,
    tally: Tally,
}

impl Checker<'_> {
    fn check(&mut self) -> io::Result<()> {
        let (console, options) = (self.console, self.arguments.reading.options());
        let source: Box<dyn Read> = match self.arguments.path().map(|path| open_to_stream(path, options)) {
            Some(Ok(file)) => Box::new(file),
            Some(Err(error)) => return self.refuse(&error),
            None => {
                console.prompt();
                Box::new(io::stdin().lock())
            }
        };
        let mut input = TextStream::new(console.flushing_before(source));
        match self.open(&mut input) {
            Ok(Opened::Whole(reading)) => self.answer_whole(*reading, &input),
            Ok(Opened::Log(log)) if self.arguments.json => self.answer_in_json(Reader { input, log }),
            Ok(Opened::Log(log)) => self.answer_in_words(Reader { input, log }),
            Err(error) => {
                self.refuse(&error)?;
                if error.remedy == Some(Remedy::Convention) {
                    console.warn(&conventions::compare(input.ahead(), options, &error));
                }
                Ok(())
            }
        }
    }

    fn open(&self, input: &mut TextStream) -> Result<Opened, ReadError> {
        let (path, flags) = (self.arguments.path(), &self.arguments.reading);
        let mut opened = formats::open(input, flags.options(), &|name| read_sibling(path?, name))?;
        match &mut opened {
            Opened::Whole(reading) if matches!(reading.content, Content::Objects(_) | Content::Images(_)) => {
                path.map_or(Ok(()), |path| reading.scale_to_image(path))?;
            }
            _ => flags.refuse_image()?,
        }
        Ok(opened)
    }

    /// Reports the first error of each cause at once, and counts the others.
    fn refuse(&mut self, error: &ReadError) -> io::Result<()> {
        self.tally.unreadable += 1;
        if self.tally.problems.add(error) { Ok(()) } else { self.console.refuse(error) }
    }

    fn report_repeats(&self) -> io::Result<()> {
        self.tally.problems.firsts.iter().filter_map(ReadError::repeats).try_for_each(|it| self.console.remark(&it))
    }

    /// A paste, a file of labels or a level has an answer only if it holds just two shapes.
    fn answer_whole(&mut self, reading: Reading, input: &TextStream) -> io::Result<()> {
        let (arguments, console, notes) = (self.arguments, self.console, with_advice(reading.notes));
        let is_one_shape = matches!(reading.content, Content::Shape { .. });
        let file = match arguments.reading.one_image(reading.content, arguments.path()) {
            Ok(file) => file,
            Err(error) => return self.refuse(&error),
        };
        self.tally.unreadable += file.problem_count;
        file.problems.iter().try_for_each(|problem| console.refuse(problem))?;
        match file.only_pair() {
            Ok(scene) if arguments.json => console.print(&json::answer(&scene, input.line(), false, None)?)?,
            Ok(scene) => self.report(&scene, reading.read_as, notes.clone())?,
            // The encoding, or a word that was ignored, may be why a paste has no second shape.
            Err(error) if is_one_shape => self.refuse(&error.with_encoding_note(input.has_invalid_bytes()))?,
            Err(error) => return self.refuse(&error),
        }
        notes.iter().filter(|_| arguments.json).try_for_each(|note| console.remark(note))
    }

    fn report(&self, scene: &Scene, read_as: Message, notes: Vec<Message>) -> io::Result<()> {
        self.console.print(&report::of_pair(scene, report::how_it_was_read(read_as, notes), self.tally.tolerance))
    }

    fn answer_in_json(&mut self, mut reader: Reader) -> io::Result<()> {
        let (console, mut was_caught_up, mut said) = (self.console, false, Vec::new());
        let mut say_new_notes = |reader: &Reader| {
            let new = Vec::from_iter(reader.describe().notes.into_iter().filter(|note| !said.contains(note)));
            said.extend_from_slice(&new);
            new.iter().try_for_each(|note| console.remark(note))
        };
        while let Some(Record { line, scene }) = reader.next() {
            // A program that writes one line at a time may be waiting for the error on each.
            let is_awaited = was_caught_up && reader.has_caught_up();
            was_caught_up = reader.has_caught_up();
            match scene {
                Ok(scene) => {
                    let grade = self.tally.count(&scene);
                    console.print(&json::answer(&scene, line, grade.is_some_and(Grade::is_wrong), None)?)?;
                    if self.tally.is_first_unchecked(grade) {
                        console.remark(&summary::problem(&scene, line, self.tally.tolerance))?;
                    }
                    console.progress(self.tally.pairs())?;
                }
                Err(error) if is_awaited => {
                    self.tally.unreadable += 1;
                    console.refuse(&error)?;
                }
                Err(error) => self.refuse(&error)?,
            }
            if was_caught_up {
                say_new_notes(&reader)?;
            }
        }
        self.report_repeats()?;
        say_new_notes(&reader)
    }

    /// One pair gets a report. More get a line for each mismatch, as it is found, a summary and a diagnosis.
    fn answer_in_words(&mut self, mut reader: Reader) -> io::Result<()> {
        let first_two = [reader.next(), reader.next()];
        let Description { read_as, notes, convention, .. } = reader.describe();
        if let [Some(Record { scene: Ok(scene), .. }), None] = &first_two {
            self.tally.count(scene);
            return self.report(scene, read_as, notes);
        }
        let (records, mut written) = (first_two.into_iter().flatten().chain(reader.by_ref()), Ok(()));
        let scenes = records.map_while(|record| self.list(record).map_err(|error| written = Err(error)).ok());
        let diagnosis = diagnose_log(scenes.flatten(), convention);
        written?;
        self.report_repeats()?;
        let how_it_was_read = report::how_it_was_read(read_as, reader.describe().notes);
        if self.tally.pairs() == 0 {
            Ok(())
        } else {
            self.console.print(&self.tally.summary(how_it_was_read, &diagnosis))
        }
    }

    /// Counts one line of a log, prints it if it has a problem, and returns its scene and grade.
    fn list(&mut self, Record { line, scene }: Record) -> io::Result<Option<(Scene, Option<Grade>)>> {
        let scene = match scene {
            Ok(scene) => scene,
            Err(error) => return self.refuse(&error).map(|()| None),
        };
        let grade = self.tally.count(&scene);
        if grade.is_some_and(Grade::is_wrong) || self.tally.is_first_unchecked(grade) {
            self.console.print(&console::say(&summary::problem(&scene, line, self.tally.tolerance)))?;
        }
        self.console.progress(self.tally.pairs()).map(|()| Some((scene, grade)))
    }
}
