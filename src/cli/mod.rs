//! The command line.

mod check;
mod pairs;
mod reading;
mod render;
mod starter;
mod test;
mod values;
mod window;

use crate::referee::Paragraph;
use crate::wording::{Language, Message, msg, whole_path};
use clap::{Parser, Subcommand};
use std::io::{ErrorKind, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Exit statuses.
const MISMATCH: u8 = 1;
const BAD_INPUT: u8 = 2;

/// See whether two rotated rectangles, or other shapes, collide, exactly, and why.
///
/// With no command, it opens the window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct CommandLine {
    /// A scene, a log, a table, labels, a level or shapes as text, to open in the window.
    /// A second file of shapes and an image may follow
    #[arg(value_name = "FILE", num_args = 0..=3)]
    files: Vec<PathBuf>,
    #[command(subcommand)]
    command: Option<Tool>,
}

#[derive(Subcommand)]
enum Tool {
    /// Say whether two shapes collide, and which methods get it wrong
    Check(check::CheckArguments),
    /// List the pairs that meet in a file of labels or a level, or between two files
    Pairs(pairs::PairsArguments),
    /// Draw a scene's diagram as SVG or PNG, with no display
    Render(render::RenderArguments),
    /// Test your own collision code: find its simplest failure, and name the mistake
    Test(test::TestArguments),
    /// Print a program for `test` with one function to fill in
    Starter(starter::StarterArguments),
}

pub fn run() -> ExitCode {
    let CommandLine { files, command } = CommandLine::parse();
    let outcome = match command {
        Some(Tool::Check(arguments)) => return check::run(&arguments),
        Some(Tool::Pairs(arguments)) => return pairs::run(&arguments),
        Some(Tool::Render(arguments)) => render::run(&arguments),
        Some(Tool::Test(arguments)) => test::run(&arguments),
        Some(Tool::Starter(arguments)) => starter::run(&arguments),
        None => window::open_files(files).map(|()| ExitCode::SUCCESS).inspect_err(crate::window::show_problem),
    };
    outcome.unwrap_or_else(|problem| {
        complain(&problem);
        ExitCode::from(BAD_INPUT)
    })
}

/// The parser of a flag whose value is a number in a range. `refusal` is a message's id.
fn number_in(range: RangeInclusive<f64>, refusal: &'static str) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| Language::En.say(&msg!(refusal)))
    }
}

fn about(path: &Path, cause: Message) -> Message {
    msg!("start-problem", title = whole_path(path), cause = cause)
}

/// The heading, and each detail on an indented line.
fn paragraph(language: Language, Paragraph { heading, details }: &Paragraph) -> String {
    details.iter().fold(language.say(heading), |text, detail| text + "\n  " + &language.say(detail))
}

fn complain(message: &Message) {
    complain_in(Language::En, message);
}

fn complain_in(language: Language, message: &Message) {
    // If standard error is closed, the message cannot be reported.
    writeln!(std::io::stderr(), "satscope: {}", language.say(message)).ok();
}

/// Writes to standard output. A closed pipe, as with `head`, is no error.
fn print(text: &str) -> Result<(), Message> {
    let mut output = std::io::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(msg!("referee-cannot-write", reason = error.to_string()))
        }
        _ => Ok(()),
    }
}
