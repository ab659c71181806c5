//! A child process that is stopped, together with whatever it started, when this is dropped.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

pub struct ProcessTree(Child);

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        system::spawn(command).map(Self)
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
        system::stop_descendants(&mut self.0);
        // These fail only if it has ended already.
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[cfg(unix)]
mod system {
    use rustix::process::{Pid, Signal, kill_process_group};
    use std::ffi::c_int;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::Once;
    use std::sync::atomic::{AtomicI32, Ordering};

    /// The process groups of the programs that are running, and 0 in the free places. A signal handler may
    /// take no lock, so this is no growing list.
    static RUNNING: [AtomicI32; 64] = [const { AtomicI32::new(0) }; 64];

    const DEFAULT_ACTION: usize = 0;
    const IGNORED: usize = 1;

    unsafe extern "C" {
        fn signal(number: c_int, handler: usize) -> usize;
        safe fn raise(number: c_int) -> c_int;
    }

    /// The program gets a process group of its own, so that one signal stops all of it.
    pub fn spawn(command: &mut Command) -> std::io::Result<Child> {
        static HANDLERS: Once = Once::new();
        HANDLERS.call_once(pass_on_interruptions);
        let mut child = command.process_group(0).spawn()?;
        if !replace_running(0, Pid::from_child(&child).as_raw_pid()) {
            stop_descendants(&mut child);
            child.wait()?;
            return Err(std::io::ErrorKind::QuotaExceeded.into());
        }
        Ok(child)
    }

    /// Whether `old` was there to replace.
    fn replace_running(old: i32, new: i32) -> bool {
        RUNNING.iter().any(|place| place.compare_exchange(old, new, Ordering::SeqCst, Ordering::SeqCst).is_ok())
    }

    pub fn stop_descendants(child: &mut Child) {
        let group = Pid::from_child(child);
        // This fails only if none of them is left.
        kill_process_group(group, Signal::KILL).ok();
        replace_running(group.as_raw_pid(), 0);
    }

    /// Ctrl+C reaches only our own group, and would leave a program in an endless loop running.
    fn pass_on_interruptions() {
        for number in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT].map(Signal::as_raw) {
            // SAFETY: the handler has the type that `signal` expects, and makes only calls that a handler may.
            unsafe {
                if signal(number, stop_and_end as extern "C" fn(c_int) as usize) == IGNORED {
                    signal(number, IGNORED);
                }
            }
        }
    }

    extern "C" fn stop_and_end(number: c_int) {
        for group in RUNNING.iter().filter_map(|place| Pid::from_raw(place.load(Ordering::SeqCst))) {
            kill_process_group(group, Signal::KILL).ok();
        }
        // SAFETY: this puts back the default action, which ends this process when the signal is raised again.
        unsafe { signal(number, DEFAULT_ACTION) };
        raise(number);
    }
}

#[cfg(not(unix))]
mod system {
    use std::process::{Child, Command, Stdio};

    pub fn spawn(command: &mut Command) -> std::io::Result<Child> {
        command.spawn()
    }

    /// Windows finds the descendants only while the first process lives.
    pub fn stop_descendants(child: &mut Child) {
        if matches!(child.try_wait(), Ok(None)) {
            let mut command = Command::new("taskkill");
            command.args(["/T", "/F", "/PID", &child.id().to_string()]).stdout(Stdio::null()).stderr(Stdio::null());
            command.status().ok();
        }
    }
}
