//! A child process that is stopped, together with whatever it started, when this is dropped.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

pub struct ProcessTree(Child, system::Group);

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        system::spawn(command).map(|(child, group)| Self(child, group))
    }

    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        Some((self.0.stdin.take()?, self.0.stdout.take()?, self.0.stderr.take()?))
    }

    /// How the first process ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.1.stop();
        // These fail only if it has ended already.
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
