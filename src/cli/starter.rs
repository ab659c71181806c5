//! `satscope starter`: a program for `satscope test`, with the input and output done.

use crate::wording::Message;
use std::process::ExitCode;

#[derive(Debug, clap::Args)]
pub struct StarterArguments {
    #[arg(ignore_case = true)]
    language: StarterLanguage,
    /// Print it with the function filled in
    #[arg(long)]
    solved: bool,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum StarterLanguage {
    #[value(alias = "py")]
    Python,
    #[value(aliases = ["js", "node"])]
    Javascript,
    #[value(alias = "c++")]
    Cpp,
    #[value(aliases = ["c#", "cs"])]
    Csharp,
    #[value(alias = "rs")]
    Rust,
}

impl StarterLanguage {
    fn source(self) -> &'static str {
        match self {
            Self::Python => include_str!("../../assets/starters/collide.py"),
            Self::Javascript => include_str!("../../assets/starters/collide.js"),
            Self::Cpp => include_str!("../../assets/starters/collide.cpp"),
            Self::Csharp => include_str!("../../assets/starters/Collide.cs"),
            Self::Rust => include_str!("../../assets/starters/collide.rs"),
        }
    }
}

pub fn run(arguments: &StarterArguments) -> Result<ExitCode, Message> {
    super::print(&form(arguments.language.source(), arguments.solved))?;
    Ok(ExitCode::SUCCESS)
}

/// One file holds both forms. The solution stands between comments that say `solution {` and
/// `} solution`, and a line that is only for the unsolved form is a comment that begins `unsolved:`.
fn form(source: &str, solved: bool) -> String {
    let mut text = String::new();
    let mut in_solution = false;
    for line in source.lines() {
        let code = line.trim_start();
        let comment = code.strip_prefix("// ").or(code.strip_prefix("# ")).unwrap_or_default();
        if comment == "solution {" || comment == "} solution" {
            in_solution = comment == "solution {";
        } else if let Some(unsolved) = comment.strip_prefix("unsolved: ") {
            if !solved {
                text.extend([&line[..line.len() - code.len()], unsolved, "\n"]);
            }
        } else if solved || !in_solution {
            text.extend([line, "\n"]);
        }
    }
    text
}
