//! The files of questions and of answers, for code that cannot be run as a command.

use crate::cli::about;
use crate::cli::reading::is_standard_input;
use crate::host::desktop::write_atomically;
use crate::referee::{Protocol, Question, Transcript, text_of};
use crate::wording::{Message, msg};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MOST_MEBIBYTES: usize = 64;

/// Writes to a file, or to standard output for `-`.
pub fn write(path: &Path, text: &str) -> Result<(), Message> {
    if is_standard_input(path) {
        return crate::cli::print(text);
    }
    write_atomically(path, text.as_bytes())
        .map_err(|error| about(path, msg!("referee-cannot-write", reason = error.to_string())))
}

fn read(path: &Path) -> Result<Vec<u8>, Message> {
    let cannot = |error: io::Error| about(path, msg!("referee-cannot-read", reason = error.to_string()));
    let source: Box<dyn Read> =
        if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(File::open(path).map_err(cannot)?) };
    let mut bytes = Vec::new();
    source.take((MOST_MEBIBYTES << 20) as u64 + 1).read_to_end(&mut bytes).map_err(cannot)?;
    if bytes.len() > MOST_MEBIBYTES << 20 {
        return Err(about(path, msg!("referee-file-too-large", size = MOST_MEBIBYTES)));
    }
    Ok(bytes)
}

pub fn read_answers(path: &Path) -> Result<Transcript, Message> {
    Ok(Transcript::of_file(&read(path)?))
}

pub fn read_questions(path: &Path, protocol: Protocol, most: usize) -> Result<Vec<Question>, Message> {
    let text = text_of(&read(path)?);
    let lines = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()).take(most + 1);
    let question = |(index, line): (usize, &str)| {
        protocol.question(line).ok_or_else(|| about(path, msg!("referee-bad-question", line = index + 1)))
    };
    let questions: Vec<_> = lines.map(question).collect::<Result<_, _>>()?;
    if (1..=most).contains(&questions.len()) {
        Ok(questions)
    } else {
        Err(about(path, msg!("referee-question-count", most = most)))
    }
}
