//! What a path stands for.

use crate::editor::Stamp;
use std::fs::Metadata;
use std::path::{Path, PathBuf};

/// With `~/` expanded, and meaning the same file in any later run.
pub fn absolute(path: &Path) -> PathBuf {
    let at_home = path.strip_prefix("~").ok().zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
    let path = at_home.or_else(|| std::path::absolute(path).ok()).unwrap_or_else(|| path.to_owned());
    // `/dev/stdin` and its like name another file in each process.
    let is_alias = (path.starts_with("/dev") || path.starts_with("/proc")) && path.is_file();
    if is_alias { path.canonicalize().unwrap_or(path) } else { path }
}

/// Whether it is a pipe, a terminal or another device: reading it may wait for ever, and works only once.
pub fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// `None` unless a regular file is there.
pub fn stamp(path: &Path) -> Option<Stamp> {
    stamp_of(&path.metadata().ok()?)
}

pub fn stamp_of(metadata: &Metadata) -> Option<Stamp> {
    Some(Stamp { length: metadata.len(), modified: metadata.modified().ok()? }).filter(|_| metadata.is_file())
}
