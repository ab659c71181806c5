//! On Windows a program and all that it starts are a job, which also ends when we do, however that is.

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{from_ref, null};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION as Limits, JobObjectExtendedLimitInformation, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

pub struct Group(OwnedHandle);

pub fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
    // SAFETY: the handle is new, or else null.
    let job = OwnedHandle::try_from(unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null())) });
    let job = job.map_err(|_| io::Error::last_os_error())?;
    let mut limits = Limits::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    // From the window, each run of a program would otherwise flash a console.
    let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
    // SAFETY: both handles are open, and the limits are of the size given. If these fail, as they do for
    // a program that has ended already, only the first process can be stopped.
    unsafe {
        let (kind, size) = (JobObjectExtendedLimitInformation, size_of::<Limits>() as u32);
        SetInformationJobObject(job.as_raw_handle(), kind, from_ref(&limits).cast(), size);
        AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle());
    }
    Ok((child, Group(job)))
}

impl Group {
    pub fn stop(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }
}
