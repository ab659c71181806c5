//! The command line.

mod check;
mod render;
mod window;

use crate::wording::{Language, Message};
use clap::{Parser, Subcommand};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

/// Exit statuses.
const MISMATCH: u8 = 1;
const BAD_INPUT: u8 = 2;

/// See whether two rotated rectangles or convex polygons collide, exactly, and why.
///
/// With no command, it opens the window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A scene, a log, a table or two shapes as text, to open in the window
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Say whether two shapes collide, and which methods get it wrong
    Check(check::Arguments),
    /// Draw a scene's diagram as SVG or PNG, with no display
    Render(render::Arguments),
}

pub fn run() -> ExitCode {
    let Arguments { file, command } = Arguments::parse();
    let outcome = match command {
        Some(Command::Check(arguments)) => return check::run(&arguments),
        Some(Command::Render(arguments)) => render::run(&arguments),
        None => window::run(file).map(|()| ExitCode::SUCCESS),
    };
    outcome.unwrap_or_else(|problem| {
        complain(&problem);
        ExitCode::from(BAD_INPUT)
    })
}

fn complain(message: &Message) {
    // With standard error closed there is no one left to tell.
    drop(writeln!(std::io::stderr(), "satscope: {}", Language::En.say(message)));
}
