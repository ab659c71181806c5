//! Questions and answers as files, for code that cannot be run as a command.

use super::{TestPlan, Transcript};

/// Of a file that some program has written.
pub fn text_of(bytes: &[u8]) -> String {
    match bytes.strip_prefix(b"\xff\xfe") {
        // Windows PowerShell's `>` writes UTF-16.
        Some(rest) => {
            String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect::<Vec<_>>())
        }
        None => String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').to_owned(),
    }
}

impl TestPlan {
    pub fn question_lines(&self) -> String {
        self.questions().iter().map(|question| self.rules.protocol.line(question) + "\n").collect()
    }
}

impl Transcript {
    pub fn of_file(bytes: &[u8]) -> Self {
        let mut transcript = Self::default();
        for line in text_of(bytes).lines() {
            transcript.hear(line);
        }
        transcript
    }
}
