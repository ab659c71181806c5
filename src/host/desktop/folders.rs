//! The folders that the settings and the work files are kept in.

use super::{settings_file, work_file};
use crate::editor::{EarlierWork, Settings, Work};
use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

const WORK_FILES_KEPT: usize = 50;

#[derive(Clone)]
pub struct Folders {
    pub settings: PathBuf,
    pub work: PathBuf,
}

/// A name that no other window can have.
pub(super) fn new_work_name() -> String {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    format!("work-{:020}-{}.json", since_1970.as_nanos(), std::process::id())
}

impl Folders {
    /// `None` for a user with no home folder.
    pub fn usual() -> Option<Self> {
        let project = directories::ProjectDirs::from("", "", "satscope")?;
        let state = project.state_dir().unwrap_or(project.data_local_dir());
        Some(Self { settings: project.config_dir().to_owned(), work: state.to_owned() })
    }

    pub(super) fn settings_file(&self) -> PathBuf {
        self.settings.join("settings.json")
    }

    /// With the time at which each was written, the latest first.
    pub(super) fn work_files(&self) -> Vec<(SystemTime, PathBuf)> {
        let entries = std::fs::read_dir(&self.work).into_iter().flatten().flatten();
        let ours = entries.filter(|entry| {
            entry.file_name().to_str().is_some_and(|name| name.starts_with("work-") && name.ends_with(".json"))
        });
        let mut found: Vec<_> =
            ours.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))).collect();
        found.sort_by(|p, q| q.cmp(p));
        found
    }

    pub(super) fn earlier_work(&self) -> Vec<EarlierWork> {
        self.work_files().into_iter().filter_map(|(written, path)| work_file::describe(path, written)).collect()
    }

    pub(super) fn write_work(&self, name: &str, work: &Work) -> io::Result<()> {
        std::fs::create_dir_all(&self.work)?;
        work_file::write(&self.work.join(name), work)?;
        // Another window may have removed it first, and one too many does no harm.
        self.work_files().iter().skip(WORK_FILES_KEPT).for_each(|(_, old)| drop(std::fs::remove_file(old)));
        Ok(())
    }

    pub(super) fn write_settings(&self, settings: &Settings) -> io::Result<()> {
        std::fs::create_dir_all(&self.settings)?;
        settings_file::write(&self.settings_file(), settings)
    }
}
