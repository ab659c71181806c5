//! The command line.

mod check;

use clap::Parser;
use std::process::ExitCode;

#[derive(Parser)]
#[command(version, about)]
enum Command {
    /// Say whether two shapes collide, and which methods get it wrong
    Check(check::Arguments),
}

pub fn run() -> ExitCode {
    match Command::parse() {
        Command::Check(arguments) => check::run(&arguments),
    }
}
