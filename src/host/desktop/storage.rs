//! The folders in which the settings and the work files are kept between runs.

use super::atomic_write::write_atomically;
use super::{settings_file, work_file};
use crate::editor::{Autosave, EarlierWork, Kept, Settings};
use crate::host::stored_work::{self, StoredWork};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Instant, SystemTime};

const SETTINGS: &str = "settings.json";

#[derive(Clone)]
pub struct Storage {
    /// A user with no home folder has neither.
    settings_folder: Option<PathBuf>,
    work_folder: Option<PathBuf>,
    /// The start of this run's work files' names, which no other window can have.
    run: String,
    started: Instant,
}

impl Storage {
    pub fn usual() -> Self {
        let project = directories::ProjectDirs::from("", "", "satscope");
        let work = project.as_ref().map(|project| project.state_dir().unwrap_or(project.data_local_dir()).to_owned());
        Self::in_folders(project.map(|project| project.config_dir().to_owned()), work)
    }

    pub fn in_folders(settings_folder: Option<PathBuf>, work_folder: Option<PathBuf>) -> Self {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let run = format!("work-{:020}-{}", since_1970.as_nanos(), std::process::id());
        Self { settings_folder, work_folder, run, started: Instant::now() }
    }

    pub(super) fn seconds(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    pub(super) fn settings_file(&self) -> Option<PathBuf> {
        self.settings_folder.as_ref().map(|folder| folder.join(SETTINGS))
    }

    /// With the time at which each was written, the latest first.
    pub(super) fn work_files(&self) -> Vec<(SystemTime, PathBuf)> {
        let entries = self.work_folder.iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
        let ours = entries.filter(|entry| {
            entry.file_name().to_str().is_some_and(|name| name.starts_with("work-") && name.ends_with(".json"))
        });
        let mut found: Vec<_> =
            ours.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))).collect();
        found.sort_by(|p, q| q.cmp(p));
        found
    }

    /// Leaves out the built-in cases.
    pub(super) fn earlier_work(&self) -> Vec<EarlierWork> {
        let describe = |(written, path): (SystemTime, PathBuf)| {
            let written = self.seconds() - written.elapsed().unwrap_or_default().as_secs_f64();
            work_file::summary(&path)?.listed(path, written)
        };
        self.work_files().into_iter().filter_map(describe).collect()
    }

    /// Each document of each window has a file of its own, so none is written over another.
    pub fn keep_work(&self, work: &Autosave) -> io::Result<Kept> {
        let folder = ensure_folder(self.work_folder.as_deref())?;
        let path = folder.join(format!("{}-{:06}.json", self.run, work.draft.id()));
        let is_new = !path.exists();
        write_atomically(&path, &serde_json::to_vec(&StoredWork::of(work))?)?;
        let removed = if is_new { self.make_room() } else { Vec::new() };
        Ok(Kept { written: stored_work::entry(work, path, self.seconds()), removed })
    }

    pub fn keep_settings(&self, before: &Settings, after: &Settings) -> io::Result<()> {
        settings_file::update(&ensure_folder(self.settings_folder.as_deref())?.join(SETTINGS), before, after)
    }

    /// A work file that cannot be read may be a later version's, and stays.
    fn make_room(&self) -> Vec<PathBuf> {
        let readable =
            self.work_files().into_iter().filter_map(|(_, path)| work_file::summary(&path).map(|it| (path, it)));
        let removed = stored_work::surplus(readable);
        for path in &removed {
            // Another window may have removed it first, and one too many does no harm.
            std::fs::remove_file(path).ok();
        }
        removed
    }
}

fn ensure_folder(folder: Option<&Path>) -> io::Result<&Path> {
    let folder = folder.ok_or(io::ErrorKind::NotFound)?;
    std::fs::create_dir_all(folder)?;
    Ok(folder)
}
