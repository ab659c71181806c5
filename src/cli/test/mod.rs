//! `satscope test`: judges a user's collision program.

mod files;
mod json;
mod words;

use super::{BAD_INPUT, MISMATCH, about, number_in, print};
use crate::files::is_same_file;
use crate::formats::Convention;
use crate::host::desktop::{ChildProgram, StopSwitch};
use crate::referee::{self, Batch, Breakdown, Contract, Judgement, Overview, Protocol, Rules, ShapeSet, TestPlan};

use crate::wording::{Language, Message, msg};
use indicatif::{ProgressBar, ProgressStyle};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

const MOST_PAIRS: u32 = 200_000;
/// A run that is over sooner shows no progress.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

#[derive(Debug, clap::Args)]
#[command(
    override_usage = "satscope test [OPTIONS] -- COMMAND...\n       \
                      satscope test [OPTIONS] --questions FILE\n       \
                      satscope test [OPTIONS] --answers FILE",
    after_help = "The program reads a pair a line from standard input, and prints an answer a line: 1 or 0 for \
                  whether the shapes meet, perhaps followed by B's push as dx dy. `satscope starter` prints one \
                  to fill in.\n\n\
                  Exit status: 0 if it passes; 1 if it answers wrongly, crashes or stalls; 2 if it cannot be \
                  started, or for bad usage."
)]
pub struct TestArguments {
    /// The program to test, with its arguments. No shell is involved
    #[arg(last = true, required_unless_present_any = ["questions", "answers"], conflicts_with_all = ["questions", "answers"])]
    command: Vec<OsString>,
    /// What a line holds
    #[arg(long, default_value = "rectangles")]
    shapes: ShapeSet,
    /// What a rectangle's numbers mean [default: centre, full size, degrees]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    convention: Option<Convention>,
    /// Give polygons clockwise
    #[arg(long)]
    clockwise: bool,
    /// The shape that the program's push moves
    #[arg(long, value_name = "SHAPE", default_value = "b", value_parser = ["a", "b"], ignore_case = true)]
    push: String,
    /// Either verdict is right within X of touching, and a push may be off by X
    #[arg(long, value_name = "X", default_value = "0", value_parser = not_negative())]
    margin: f64,
    /// A push that parts the shapes may be longer than the shortest by this share
    #[arg(long, value_name = "X", default_value = "0", value_parser = not_negative())]
    push_slack: f64,
    /// How many pairs to ask
    #[arg(long, value_name = "N", default_value_t = TestPlan::default().pairs as u32, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_PAIRS)))]
    pairs: u32,
    /// Chooses the pairs
    #[arg(long, value_name = "S", default_value_t = TestPlan::default().rules.seed)]
    seed: u64,
    /// Demand the exact verdict even for shapes that touch, or are within f32 rounding of it, and add shapes of zero size
    #[arg(long)]
    strict: bool,
    /// How far a push or a measure may be off, beyond f32 rounding [default: the last decimal printed]
    #[arg(long, value_name = "X", value_parser = not_negative())]
    tolerance: Option<f64>,
    /// Stop the program after so many seconds without an answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = number_in(0.001..=86_400.0, "referee-bad-timeout"))]
    timeout: f64,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
    /// Write the wrong pairs as scenes, the simplest first
    #[arg(short, long, value_name = "FAILURES.jsonl")]
    output: Option<PathBuf>,
    /// Open the window with the program as a method, on the simplest wrong pair
    #[arg(long)]
    open: bool,
    /// Write the pairs, for code that runs inside an engine. With --answers, read them
    #[arg(long, value_name = "FILE")]
    questions: Option<PathBuf>,
    /// Grade a file of answers to the pairs
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// The language of the report
    #[arg(long, default_value = "en")]
    lang: Language,
}

fn not_negative() -> impl Fn(&str) -> Result<f64, String> + Clone {
    number_in(0.0..=f64::MAX, "referee-bad-tolerance")
}

pub fn run(arguments: &TestArguments) -> Result<ExitCode, Message> {
    let TestArguments { seed, strict, tolerance, margin, push_slack, .. } = *arguments;
    if arguments.clockwise && arguments.shapes != ShapeSet::Polygons {
        return Err(msg!("referee-bad-clockwise"));
    }
    let mut protocol = Protocol::new(arguments.shapes, arguments.convention)?;
    (protocol.is_clockwise, protocol.has_zero_sizes) = (arguments.clockwise, strict);
    let contract = Contract { pushes_a: arguments.push.eq_ignore_ascii_case("a"), margin, push_slack };
    let rules = Rules { protocol, contract, seed, strict, tolerance };
    let plan = TestPlan {
        source: referee::Source::Command(arguments.command.clone()),
        rules,
        pairs: arguments.pairs as usize,
        timeout: Duration::from_secs_f64(arguments.timeout),
    };
    if let Some(output) = &arguments.output {
        let files = [&arguments.questions, &arguments.answers].into_iter().flatten().map(PathBuf::as_path);
        if files.chain(plan.command().iter().map(Path::new)).any(|input| is_same_file(input, output)) {
            return Err(about(output, msg!("render-over-input")));
        }
    }
    let judgement = match (&arguments.questions, &arguments.answers) {
        (None, None) => run_program(&plan, arguments.lang),
        (None, Some(answers)) => referee::judge_answers(&plan.questions(), files::read_answers(answers)?, rules),
        (Some(questions), Some(answers)) => {
            let questions = files::read_questions(questions, protocol, MOST_PAIRS as usize)?;
            referee::judge_answers(&questions, files::read_answers(answers)?, rules)
        }
        (Some(questions), None) => {
            files::write(questions, &plan.question_lines())?;
            return Ok(ExitCode::SUCCESS);
        }
    };
    if let Some(Breakdown::NotStarted(why)) = judgement.incident.as_ref().map(|incident| &incident.breakdown) {
        super::complain_in(arguments.lang, why);
        return Ok(BAD_INPUT.into());
    }

    let report =
        if arguments.json { json::summary(&judgement).to_string() } else { words::report(&judgement, arguments) };
    print(&(report + "\n"))?;
    if let Some(path) = &arguments.output {
        let lines = judgement.failing_scenes().map(|scene| format!("{}\n", json::scene(&scene)));
        files::write(path, &String::from_iter(lines))?;
    }
    if arguments.open {
        super::window::run(None, |editor| editor.show_judged(plan, Overview::of(&judgement)))?;
    }
    Ok(if judgement.passed() { ExitCode::SUCCESS } else { MISMATCH.into() })
}

fn run_program(plan: &TestPlan, language: Language) -> Judgement {
    // It draws only on a terminal.
    let bar = ProgressBar::new_spinner().with_style(ProgressStyle::default_spinner().tick_chars("-\\|/ "));
    let (started, answered) = (Instant::now(), std::cell::Cell::new(0));
    let progress = |batch, more: usize| {
        answered.set(answered.get() + more);
        if started.elapsed() > PROGRESS_DELAY && !bar.is_hidden() {
            bar.set_message(language.say(&match batch {
                Batch::Test => msg!("referee-progress-test", answered = answered.get(), count = plan.pairs),
                Batch::Confirm => msg!("referee-progress-confirm"),
                Batch::Shrink => msg!("referee-progress-shrink"),
                Batch::Isolate => msg!("referee-progress-isolate"),
            }));
            bar.tick();
        }
    };
    let judgement =
        referee::judge(&mut ChildProgram::new(plan, &StopSwitch::default(), &progress), &plan.questions(), plan.rules);
    bar.finish_and_clear();
    judgement
}
