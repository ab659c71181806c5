//! `satscope starter`: a program for `satscope test`, with the input and output done.

use crate::lessons::Starter;
use crate::wording::Message;
use std::process::ExitCode;

#[derive(Debug, clap::Args)]
pub struct StarterArguments {
    #[arg(ignore_case = true)]
    language: Starter,
    /// Print it with the function filled in
    #[arg(long)]
    solved: bool,
}

pub fn run(arguments: &StarterArguments) -> Result<ExitCode, Message> {
    super::print(&arguments.language.text(arguments.solved))?;
    Ok(ExitCode::SUCCESS)
}
