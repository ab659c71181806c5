//! Keeps the settings and the working document in the platform's folders, within seconds of a change.
//!
//! Each window writes work files of its own, so two windows never write over each other's scenes.

use super::{settings_file, work_file};
use crate::editor::{EarlierWork, Editor, Reply, Settings, Work};
use crate::wording::{Language, msg};
use std::io;
use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::SystemTime;

const SECONDS_BETWEEN_WRITES: f64 = 1.0;
const WORK_FILES_KEPT: usize = 12;

#[derive(Clone)]
pub struct Folders {
    pub settings: PathBuf,
    pub work: PathBuf,
}

pub struct Autosave {
    folders: Folders,
    work_file: PathBuf,
    /// What is on disk, or on its way there.
    settings: Option<Settings>,
    work: Work,
    is_work_stale: bool,
    last_write: f64,
    writing: Option<JoinHandle<io::Result<()>>>,
    has_warned: bool,
}

impl Folders {
    fn settings_file(&self) -> PathBuf {
        self.settings.join("settings.json")
    }

    /// The names sort by the time at which they were first written.
    fn new_work_file(&self) -> PathBuf {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        self.work.join(format!("work-{:020}-{}.json", since_1970.as_nanos(), std::process::id()))
    }

    /// The latest first.
    fn earlier_work(&self) -> Vec<EarlierWork> {
        let entries = std::fs::read_dir(&self.work).into_iter().flatten().flatten();
        let ours = entries.filter(|entry| {
            entry.file_name().to_str().is_some_and(|name| name.starts_with("work-") && name.ends_with(".json"))
        });
        let mut found: Vec<_> =
            ours.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))).collect();
        found.sort();
        found
            .into_iter()
            .rev()
            .map(|(modified, path)| EarlierWork { path, age: modified.elapsed().unwrap_or_default() })
            .collect()
    }

    fn write_work(&self, path: &std::path::Path, work: &Work) -> io::Result<()> {
        std::fs::create_dir_all(&self.work)?;
        work_file::write(path, work)?;
        // Another window may have removed it first, and one too many does no harm.
        self.earlier_work().iter().skip(WORK_FILES_KEPT).for_each(|old| drop(std::fs::remove_file(&old.path)));
        Ok(())
    }

    fn write_settings(&self, settings: &Settings) -> io::Result<()> {
        std::fs::create_dir_all(&self.settings)?;
        settings_file::write(&self.settings_file(), settings)
    }
}

impl Autosave {
    /// `None` for a user with no home folder.
    pub fn usual_folders() -> Option<Folders> {
        let project = directories::ProjectDirs::from("", "", "satscope")?;
        let state = project.state_dir().unwrap_or(project.data_local_dir());
        Some(Folders { settings: project.config_dir().to_owned(), work: state.to_owned() })
    }

    /// The editor as it was left, or on what `open` gives for the remembered settings.
    pub fn start(
        folders: Folders,
        language: Language,
        open: impl FnOnce(&Settings) -> Option<Reply>,
    ) -> (Self, Editor) {
        let found = settings_file::read(&folders.settings_file());
        let settings = found.as_ref().ok().cloned().flatten().unwrap_or_default();
        let mut editor = Editor::new(settings.clone(), language);
        editor.earlier_work = folders.earlier_work();
        let resumed = || {
            editor
                .earlier_work
                .iter()
                .find_map(|earlier| work_file::read(&earlier.path))
                .map(|work| Reply::Restored(Box::new(work)))
        };
        let opened = open(&settings);
        let is_work_stale = matches!(opened, Some(Reply::Loaded(_)));
        if let Some(reply) = opened.or_else(resumed) {
            editor.start_from(reply);
        }
        if let Err(error) = found {
            let path = folders.settings_file().display().to_string();
            editor.warn(msg!("notice-settings-unreadable", path = path, cause = error.to_string()));
        }
        let (work_file, work, settings) = (folders.new_work_file(), editor.work(), Some(editor.settings.clone()));
        (
            Self {
                folders,
                work_file,
                settings,
                work,
                is_work_stale,
                last_write: 0.0,
                writing: None,
                has_warned: false,
            },
            editor,
        )
    }

    /// Called in every frame. Writes on another thread, and warns once if that fails.
    pub fn tick(&mut self, editor: &mut Editor, now: f64) {
        if let Some(Err(error)) = self.writing.take_if(|job| job.is_finished()).and_then(|job| job.join().ok()) {
            // Both are tried again, in case room or permission comes back.
            (self.settings, self.is_work_stale) = (None, true);
            if !std::mem::replace(&mut self.has_warned, true) {
                editor.warn(msg!("notice-autosave-failed", cause = error.to_string()));
            }
        }
        // Work that another document has just replaced is written at once, or its last second is lost.
        let work = editor.work();
        if !work.draft.is_same_document(&self.work.draft) && self.work.draft.is_edited() {
            self.wait();
            self.write(&editor.settings);
            self.work_file = self.folders.new_work_file();
        }
        self.note(work);
        if self.writing.is_none() && now - self.last_write >= SECONDS_BETWEEN_WRITES && self.write(&editor.settings) {
            self.last_write = now;
        }
    }

    /// Writes what is left, and waits for it.
    pub fn finish(&mut self, editor: &Editor) {
        self.wait();
        self.note(editor.work());
        self.write(&editor.settings);
        self.wait();
    }

    fn note(&mut self, work: Work) {
        self.is_work_stale |= work != self.work;
        self.work = work;
    }

    fn wait(&mut self) {
        if self.writing.take().is_some_and(|job| !matches!(job.join(), Ok(Ok(())))) {
            (self.settings, self.is_work_stale) = (None, true);
        }
    }

    /// False if nothing has changed.
    fn write(&mut self, settings: &Settings) -> bool {
        let changed_settings = (self.settings.as_ref() != Some(settings)).then(|| settings.clone());
        let changed_work = std::mem::take(&mut self.is_work_stale).then(|| self.work.clone());
        if changed_settings.is_none() && changed_work.is_none() {
            return false;
        }
        self.settings = Some(settings.clone());
        let (folders, path) = (self.folders.clone(), self.work_file.clone());
        self.writing = Some(std::thread::spawn(move || {
            let work = changed_work.map_or(Ok(()), |work| folders.write_work(&path, &work));
            changed_settings.map_or(Ok(()), |settings| folders.write_settings(&settings)).and(work)
        }));
        true
    }
}
