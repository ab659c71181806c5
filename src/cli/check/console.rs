//! Standard output, standard error and the progress line, kept in order.

use crate::formats::{ReadError, Remedy};
use crate::wording::{Language, Message, msg, whole_path};
use std::cell::{Cell, RefCell};
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::path::Path;
use std::time::{Duration, Instant};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

/// Scripts read what `check` prints, so it does not follow the locale.
pub fn say(message: &Message) -> String {
    Language::En.say(message)
}

pub struct Console {
    /// The file that is being checked, if it is not standard input.
    file: Option<String>,
    output: RefCell<BufWriter<StdoutLock<'static>>>,
    /// When to show progress next, if standard error is a terminal.
    progress_due: Cell<Option<Instant>>,
    /// The width of the progress line that is on the screen.
    progress_width: Cell<usize>,
    output_is_terminal: bool,
}

impl Console {
    pub fn new(file: Option<&Path>) -> Self {
        Self {
            file: file.map(whole_path),
            output: RefCell::new(BufWriter::with_capacity(64 << 10, io::stdout().lock())),
            progress_due: Cell::new(io::stderr().is_terminal().then(|| Instant::now() + PROGRESS_INTERVAL)),
            progress_width: Cell::new(0),
            output_is_terminal: io::stdout().is_terminal(),
        }
    }

    pub fn print(&self, text: &str) -> io::Result<()> {
        if self.output_is_terminal {
            self.erase_progress();
        }
        writeln!(self.output.borrow_mut(), "{text}")
    }

    pub fn warn(&self, text: &str) {
        self.erase_progress();
        to_standard_error(&format!("{text}\n"));
    }

    /// A line on standard error, after all the output so far.
    pub fn remark(&self, message: &Message) -> io::Result<()> {
        let flushed = self.finish();
        let file = self.file.as_ref().map(|file| format!("{file}: ")).unwrap_or_default();
        self.warn(&format!("satscope: {file}{}", say(message)));
        flushed
    }

    pub fn refuse(&self, error: &ReadError) -> io::Result<()> {
        self.remark(&match error.remedy {
            Some(Remedy::Convention) => msg!("check-try-convention", error = error.message()),
            Some(Remedy::Hull) => msg!("check-try-hull", error = error.message()),
            None => error.message(),
        })
    }

    /// Flushes the output, reports a failure to write it, and returns whether there was none. A closed pipe is none.
    pub fn close(&self, written: io::Result<()>) -> bool {
        let Some(error) = written.and(self.finish()).err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe)
        else {
            return true;
        };
        self.warn(&format!("satscope: {}", say(&msg!("check-cannot-write", reason = error.to_string()))));
        false
    }

    /// Tells someone at a keyboard why nothing is happening.
    pub fn prompt(&self) {
        if io::stdin().is_terminal() {
            self.warn(&say(&msg!("check-prompt", key = if cfg!(windows) { "Ctrl+Z" } else { "Ctrl+D" })));
        }
    }

    pub fn progress(&self, pairs: usize) -> io::Result<()> {
        if self.progress_due.get().is_some_and(|due| Instant::now() >= due) {
            self.output.borrow_mut().flush()?;
            let line = say(&msg!("check-progress", count = pairs));
            to_standard_error(&format!("\r{line}"));
            self.progress_width.set(line.chars().count());
            self.progress_due.set(Some(Instant::now() + PROGRESS_INTERVAL));
        }
        Ok(())
    }

    fn erase_progress(&self) {
        let width = self.progress_width.take();
        if width > 0 {
            to_standard_error(&format!("\r{:width$}\r", ""));
        }
    }

    fn finish(&self) -> io::Result<()> {
        self.erase_progress();
        self.output.borrow_mut().flush()
    }

    /// A program that writes a pair and waits gets its answer, yet a file is answered in large blocks.
    pub fn flushing_before(&self, reader: impl Read) -> impl Read {
        FlushingReader { console: self, reader }
    }
}

/// There is nowhere to report that this failed.
fn to_standard_error(text: &str) {
    io::stderr().write_all(text.as_bytes()).ok();
}

struct FlushingReader<'a, R> {
    console: &'a Console,
    reader: R,
}

impl<R: Read> Read for FlushingReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // What could not be written stays in the buffer, so that a later write meets the error.
        self.console.output.borrow_mut().flush().ok();
        self.reader.read(buffer)
    }
}
