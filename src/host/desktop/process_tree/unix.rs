//! On Unix a program and all that it starts are a process group.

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

pub struct Group(Pid);

pub fn spawn(command: &mut Command) -> std::io::Result<(Child, Group)> {
    static HANDLERS: Once = Once::new();
    HANDLERS.call_once(pass_on_interruptions);
    let mut child = command.process_group(0).spawn()?;
    let group = Group(Pid::from_child(&child));
    if !replace_running(0, group.0.as_raw_pid()) {
        group.stop();
        child.wait()?;
        return Err(std::io::ErrorKind::QuotaExceeded.into());
    }
    Ok((child, group))
}

/// Whether `old` was there to replace.
fn replace_running(old: i32, new: i32) -> bool {
    RUNNING.iter().any(|place| place.compare_exchange(old, new, Ordering::SeqCst, Ordering::SeqCst).is_ok())
}

impl Group {
    pub fn stop(&self) {
        // This fails only if none of them is left.
        kill_process_group(self.0, Signal::KILL).ok();
        replace_running(self.0.as_raw_pid(), 0);
    }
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
