//! The settings and the work in the browser's storage, as the same JSON that the desktop keeps in files.

use super::page::{Call, page_seconds};
use crate::editor::{Autosave, FileOutcome, Kept, Settings, Startup};
use crate::host::stored_settings::{self, Fields};
use crate::host::stored_work::{self, StoredWork};
use crate::wording::{Language, msg};
use std::io;
use std::path::{Path, PathBuf};

const SETTINGS: &str = "satscope/settings";
/// The value is the time of writing in milliseconds since 1970, a space, and the JSON.
const WORK: &str = "satscope/work/";
/// Browsers give a site about 5 million characters, which the site's other pages may need too.
const BYTES_FOR_ALL_WORK: usize = 2_000_000;
const BYTES_FOR_ONE_WORK: usize = 500_000;
/// More shapes hardly ever fit, and would be written out again at every try.
const MOST_SHAPES: usize = 10_000;

pub struct Storage {
    /// The start of this run's keys, which no other tab can have.
    run: String,
    /// When the program started, in milliseconds since 1970.
    started: f64,
    language: Language,
}

struct Entry {
    key: PathBuf,
    written: f64,
    json: String,
}

/// An error is the browser's own words.
fn stored(prefix: &str) -> Result<Vec<(String, String)>, String> {
    Call::Stored { prefix }.ask()
}

fn store(key: &str, value: Option<&str>) -> Result<(), String> {
    Call::Store { key, value }.ask()
}

fn value_of(key: &str) -> Result<Option<String>, String> {
    Ok(stored(key)?.into_iter().find(|(found, _)| found == key).map(|(_, value)| value))
}

fn settings_fields() -> io::Result<Option<Fields>> {
    value_of(SETTINGS).map_err(io::Error::other)?.as_deref().map(stored_settings::parse).transpose()
}

/// The latest first.
fn work_entries() -> Result<Vec<Entry>, String> {
    let entry = |(key, value): (String, String)| {
        let (written, json) = value.split_once(' ')?;
        Some(Entry { key: key.into(), written: written.parse().ok()?, json: json.to_owned() })
    };
    let mut entries: Vec<_> = stored(WORK)?.into_iter().filter_map(entry).collect();
    entries.sort_by(|p, q| q.written.total_cmp(&p.written));
    Ok(entries)
}

impl Entry {
    fn parsed(&self) -> Option<StoredWork> {
        StoredWork::parse(self.json.as_bytes())
    }

    /// No work here is tied to a file or a picture, since a page cannot open one again by itself.
    fn restored(&self) -> Option<Autosave> {
        Some(Autosave { picture: None, ..self.parsed()?.restore(|_, _| None)? })
    }
}

impl Storage {
    pub fn new(tab: u32, language: Language) -> Self {
        let started = Call::Now.ask::<f64>() - page_seconds() * 1000.0;
        Self { run: format!("{WORK}{started:.0}-{tab}"), started, language }
    }

    /// It takes up the work under the key `resume`, or else the latest.
    pub fn start_up(&self, resume: Option<&Path>) -> Startup {
        let startup = Startup { system_language: self.language, ..Startup::default() };
        let Ok(entries) = work_entries() else {
            return Startup { warning: Some(msg!("browser-no-storage")), ..startup };
        };
        let (settings, warning) = stored_settings::or_defaults(settings_fields(), SETTINGS.to_owned());
        let listed = |entry: &Entry| {
            entry.parsed()?.summary().listed(entry.key.clone(), (entry.written - self.started) / 1000.0)
        };
        let this_tabs = entries.iter().filter(|entry| Some(&*entry.key) == resume);
        let work = this_tabs.chain(&entries).find_map(Entry::restored);
        let opened = work.map(|work| FileOutcome::Restored(Box::new(work)));
        Startup { settings, warning, opened, earlier_work: entries.iter().filter_map(listed).collect(), ..startup }
    }

    pub fn restore(key: &Path) -> FileOutcome {
        let entry = work_entries().unwrap_or_default().into_iter().find(|entry| entry.key == key);
        stored_work::restored(entry.and_then(|entry| entry.restored()), key)
    }

    pub fn keep_work(&self, work: &Autosave) -> Result<Kept, String> {
        let shapes = 2 * work.draft.pair_count() + work.draft.scene().object_count();
        let json = (shapes <= MOST_SHAPES).then(|| serde_json::to_string(&StoredWork::of(work)));
        let json = json.and_then(Result::ok).filter(|json| json.len() <= BYTES_FOR_ONE_WORK);
        let json = json.ok_or_else(|| self.language.say(&msg!("browser-work-too-large")))?;
        let key = format!("{}-{}", self.run, work.draft.id());
        // Not by `page_seconds`, which may stand still while the computer sleeps.
        let now: f64 = Call::Now.ask();
        let is_new = value_of(&key)?.is_none();
        store(&key, Some(&format!("{now} {json}")))?;
        Call::ResumeFrom { key: &key }.tell();
        let removed = if is_new { make_room()? } else { Vec::new() };
        Ok(Kept { written: stored_work::entry(work, key.into(), page_seconds()), removed })
    }

    /// Settings that cannot be understood are first set aside under another key.
    pub fn keep_settings(&self, before: &Settings, after: &Settings) -> Result<(), String> {
        let found = settings_fields().or_else(|_| {
            let aside = format!("{SETTINGS}-unreadable-{:.0}", self.started);
            store(&aside, value_of(SETTINGS)?.as_deref()).map(|()| None)
        })?;
        store(SETTINGS, Some(&stored_settings::updated(found, before, after).map_err(|error| error.to_string())?))
    }
}

/// Work that cannot be read may be a later version's, and stays.
fn make_room() -> Result<Vec<PathBuf>, String> {
    let entries = work_entries()?;
    let (readable, summaries): (Vec<_>, Vec<_>) =
        entries.iter().filter_map(|entry| Some((entry, (entry.key.clone(), entry.parsed()?.summary())))).unzip();
    let (mut removed, mut bytes) = (stored_work::surplus(summaries.into_iter()), 0);
    for entry in readable {
        if !removed.contains(&entry.key) {
            bytes += entry.json.len();
            removed.extend((bytes > BYTES_FOR_ALL_WORK).then(|| entry.key.clone()));
        }
    }
    removed.iter().try_for_each(|key| store(&key.to_string_lossy(), None))?;
    Ok(removed)
}
