//! `satscope check`: the answer for every pair of a file, with no window.

mod console;
mod conventions;
mod json;
mod report;
mod summary;

use super::{BAD_INPUT, MISMATCH};
use crate::formats::{Convention, ReadError, ReadOptions, Reader, Remedy, TextStream, open_to_stream};
use crate::referee::diagnose_log;
use crate::scene::{DEFAULT_TOLERANCE, Scene};
use crate::wording::{Message, msg, printable};
use console::Console;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use summary::Tally;

#[derive(Debug, clap::Args)]
#[command(after_help = "Exit status: 0; 1 where an `expect` is not met; 2 for bad input or usage.")]
pub struct CheckArguments {
    /// Scene JSON, a table, or two shapes as text; standard input if it is absent or -
    file: Option<PathBuf>,
    /// Print one line of JSON for each pair
    #[arg(long)]
    json: bool,
    /// What five bare numbers, or the columns of a table, mean
    #[arg(long, value_name = "NAME", ignore_case = true)]
    convention: Option<Convention>,
    /// Take the convex hull of an outline that is dented or crosses itself
    #[arg(long)]
    hull: bool,
    /// How far a push or a measure in an `expect` may be off: an IoU by this much, and a length or an
    /// area by this share of the smaller shape's
    #[arg(long, value_name = "X", default_value_t = DEFAULT_TOLERANCE, value_parser = tolerance, allow_negative_numbers = true)]
    tolerance: f64,
}

fn tolerance(text: &str) -> Result<f64, String> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or_else(|| console::say(&msg!("check-bad-tolerance")))
}

impl CheckArguments {
    fn options(&self) -> ReadOptions {
        ReadOptions { convention: self.convention, hull: self.hull, overrule: false }
    }
}

pub fn run(arguments: &CheckArguments) -> ExitCode {
    let path = arguments.file.as_deref().filter(|path| *path != Path::new("-"));
    let console = Console::new(path.map(|path| printable(&path.to_string_lossy(), usize::MAX)));
    let mut tally = Tally::new(arguments.tolerance);
    let written = match open(path, arguments.options(), &console) {
        Ok(reader) => check(reader, arguments, &console, &mut tally),
        Err(error) => refuse(&error, &console, &mut tally),
    };
    let failure = written.and(console.finish()).err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe);
    if let Some(error) = &failure {
        console.cannot_write(error);
    }
    if failure.is_some() || tally.unreadable > 0 {
        BAD_INPUT.into()
    } else if tally.mismatches > 0 {
        MISMATCH.into()
    } else {
        ExitCode::SUCCESS
    }
}

fn open(path: Option<&Path>, options: ReadOptions, console: &Console) -> Result<Box<dyn Read>, ReadError> {
    let Some(path) = path else {
        console.prompt();
        return Ok(Box::new(io::stdin().lock()));
    };
    Ok(Box::new(open_to_stream(path, options)?))
}

fn check(reader: impl Read, arguments: &CheckArguments, console: &Console, tally: &mut Tally) -> io::Result<()> {
    let options = arguments.options();
    let mut input = TextStream::new(console.flushing_before(reader));
    match Reader::open(&mut input, options) {
        Ok(reader) if arguments.json => answer_in_json(reader, console, tally),
        Ok(reader) => answer_in_words(reader, console, tally),
        Err(error) => {
            refuse(&error, console, tally)?;
            if error.remedy == Some(Remedy::Convention) {
                console.warn(&conventions::compare(input.ahead(), options));
            }
            Ok(())
        }
    }
}

/// Reports the first error of each cause at once, and counts the others.
fn refuse(error: &ReadError, console: &Console, tally: &mut Tally) -> io::Result<()> {
    tally.unreadable += 1;
    if tally.problems.add(error) { Ok(()) } else { console.refuse(error) }
}

fn report_repeats(console: &Console, tally: &Tally) -> io::Result<()> {
    tally.problems.firsts.iter().filter_map(ReadError::repeats).try_for_each(|repeats| console.remark(&repeats))
}

fn answer_in_json(mut reader: Reader, console: &Console, tally: &mut Tally) -> io::Result<()> {
    let (mut was_caught_up, mut said) = (false, Vec::new());
    while let Some(record) = reader.next() {
        // A program that writes one line at a time may be waiting to hear about each.
        let is_awaited = was_caught_up && reader.has_caught_up();
        was_caught_up = reader.has_caught_up();
        match record.scene {
            Ok(scene) => {
                let is_mismatch = tally.count(&scene);
                console.print(&json::answer(&scene, record.line, is_mismatch)?)?;
                console.progress(tally.pairs())?;
            }
            Err(error) if is_awaited => {
                tally.unreadable += 1;
                console.refuse(&error)?;
            }
            Err(error) => refuse(&error, console, tally)?,
        }
        if was_caught_up {
            say_new_notes(&reader, &mut said, console)?;
        }
    }
    report_repeats(console, tally)?;
    say_new_notes(&reader, &mut said, console)
}

fn say_new_notes(reader: &Reader, said: &mut Vec<Message>, console: &Console) -> io::Result<()> {
    for note in reader.notes() {
        if !said.contains(&note) {
            console.remark(&note)?;
            said.push(note);
        }
    }
    Ok(())
}

/// One pair gets a report. More get a line for each mismatch, as it is found, a summary and a diagnosis.
fn answer_in_words(mut reader: Reader, console: &Console, tally: &mut Tally) -> io::Result<()> {
    let first_two = [reader.next(), reader.next()];
    if let [Some(only), None] = &first_two
        && let Ok(scene) = &only.scene
    {
        tally.count(scene);
        return console.print(&report::of_pair(scene, &reader, tally.tolerance));
    }
    let (convention, tolerance, mut failure) = (reader.convention(), tally.tolerance, None);
    let records = first_two.into_iter().flatten().chain(reader.by_ref());
    let scenes = records.map_while(|record| {
        list(record.scene, record.line, console, tally).map_err(|error| failure = Some(error)).ok()
    });
    let diagnosis = diagnose_log(scenes.flatten(), convention, tolerance);
    if let Some(error) = failure {
        return Err(error);
    }
    report_repeats(console, tally)?;
    if tally.pairs() == 0 { Ok(()) } else { console.print(&tally.summary(&reader, &diagnosis)) }
}

/// Counts one line of a log, lists it if it is bad or a mismatch, and hands its scene on.
fn list(
    read: Result<Scene, ReadError>,
    line: usize,
    console: &Console,
    tally: &mut Tally,
) -> io::Result<Option<Scene>> {
    match &read {
        Ok(scene) => {
            if tally.count(scene) {
                console.print(&summary::mismatch(scene, line, tally.tolerance))?;
            }
            console.progress(tally.pairs())?;
        }
        Err(error) => refuse(error, console, tally)?,
    }
    Ok(read.ok())
}
