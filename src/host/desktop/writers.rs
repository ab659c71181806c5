//! Whether another program holds a file open for writing. If the file were replaced, all that the
//! program wrote from then on would go to the old one, which no longer has a name.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux can tell"))]
pub enum Writers {
    None,
    Some,
    Unknown,
}

#[cfg(not(target_os = "linux"))]
pub fn writers_of(_path: &Path) -> Writers {
    Writers::Unknown
}

/// Looks through the open files of every process that this user may inspect.
#[cfg(target_os = "linux")]
pub fn writers_of(path: &Path) -> Writers {
    use std::fs::{self, DirEntry};
    use std::os::unix::fs::MetadataExt;

    let (Ok(path), Ok(file)) = (path.canonicalize(), path.metadata()) else { return Writers::None };
    let (Ok(processes), Ok(ours)) = (fs::read_dir("/proc"), fs::metadata("/proc/self")) else {
        return Writers::Unknown;
    };
    // Each descriptor is a link to its file, and has its owner's write bit if it was opened for writing.
    let writes_to_it = |descriptor: DirEntry| {
        fs::read_link(descriptor.path()).is_ok_and(|target| target == path)
            && descriptor.metadata().is_ok_and(|link| link.mode() & 0o200 != 0)
    };
    let descriptors = processes.flatten().filter_map(|process| fs::read_dir(process.path().join("fd")).ok());
    if descriptors.flatten().flatten().any(writes_to_it) {
        Writers::Some
    } else if file.uid() == ours.uid() {
        Writers::None
    } else {
        Writers::Unknown
    }
}
