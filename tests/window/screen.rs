//! A private Xvfb whose pixels can be read, and programs on it that xdotool drives.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// A little larger than the window, so that the pointer can leave it.
const WIDTH: u64 = 1400;
const HEIGHT: u64 = 900;

/// Killed when dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended by itself.
        drop(self.0.kill());
        drop(self.0.wait());
    }
}

pub struct Screen {
    _server: Running,
    display: String,
    frame_buffer: File,
    /// Stands in for the user's home.
    pub home: tempfile::TempDir,
}

impl Screen {
    pub fn start() -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{WIDTH}x{HEIGHT}x24"), "-fbdir"])
            .arg(home.path());
        let mut server = Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let frame_buffer = File::open(home.path().join("Xvfb_screen0")).unwrap();
        Self { _server: server, display: format!(":{number}"), frame_buffer, home }
    }

    /// A command that sees this display and this home, and no desktop of the user's.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        command.env("DISPLAY", &self.display).env("HOME", self.home.path()).current_dir(self.home.path());
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command
    }

    /// Returns once the program has drawn its first frame.
    pub fn launch(&self, program: impl AsRef<Path>, arguments: &[&str]) -> Running {
        let is_blank = || self.row(400).chunks(4).all(|pixel| pixel[..3] == [0; 3]);
        wait_until("the last window has gone", is_blank);
        let running = Running(self.command(program).args(arguments).spawn().unwrap());
        wait_until("the window is drawn", || !is_blank());
        running
    }

    pub fn xdotool(&self, script: &str) {
        let status = self.command("xdotool").args(script.split_whitespace()).status().expect("xdotool is installed");
        assert!(status.success(), "xdotool {script}");
    }

    /// The pixels are the last thing in Xvfb's file, at four bytes each.
    pub fn row(&self, y: u64) -> Vec<u8> {
        let mut row = vec![0; 4 * WIDTH as usize];
        let start = self.frame_buffer.metadata().unwrap().len() - 4 * WIDTH * (HEIGHT - y);
        self.frame_buffer.read_exact_at(&mut row, start).unwrap();
        row
    }
}

/// The limit only ends a test that would otherwise hang.
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(1));
    }
}
