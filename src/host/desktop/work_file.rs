//! The working document between runs. Of a file, only its path and the unsaved pairs are kept.

use super::atomic_write::write_atomically;
use super::paths::{self, stamp};
use crate::editor::{Autosave, Dialog, Draft, FileLink, FileOutcome, Stamp};
use crate::formats::{Content, Convention, CopyFormat, Document, ReadOptions, read_file, read_text};
use crate::scene::{Scene, View};
use crate::wording::{msg, whole_path};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct StoredWork {
    version: u32,
    /// Scenes as JSON text, by their place in the document. The one on show is always there.
    pairs: BTreeMap<usize, String>,
    index: usize,
    /// Of the scene on show.
    #[serde(default)]
    name: Option<String>,
    /// The centre's x and y, and the scale.
    view: Option<[f64; 3]>,
    file: Option<StoredLink>,
    /// It is one of the built-in cases, unchanged.
    #[serde(default)]
    is_built_in: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredLink {
    path: PathBuf,
    convention: Option<Convention>,
    #[serde(default)]
    overrule: bool,
    hull: bool,
    stamp: Option<Stamp>,
    unsaved: Vec<usize>,
}

pub fn write(path: &Path, work: &Autosave) -> io::Result<()> {
    let Autosave { draft, file, view } = work;
    // JSON cannot hold a path that is not Unicode, so then the pairs themselves are kept.
    let file = file.as_ref().filter(|file| file.path.to_str().is_some()).map(|file| StoredLink {
        path: file.path.clone(),
        convention: file.options.convention,
        overrule: file.options.overrule,
        hull: file.options.hull,
        stamp: file.stamp,
        unsaved: draft.differences(&file.saved).collect(),
    });
    let kept = file
        .as_ref()
        .map_or_else(|| (0..draft.pair_count()).collect(), |file| [&file.unsaved[..], &[draft.index()]].concat());
    let stored = StoredWork {
        version: VERSION,
        pairs: kept
            .into_iter()
            .filter_map(|index| Some((index, CopyFormat::Scene.write(draft.pair(index))?)))
            .collect(),
        index: draft.index(),
        name: draft.scene().name.clone(),
        view: view.map(|view| [view.center.x, view.center.y, view.scale]),
        file,
        is_built_in: work.file.is_none() && !work.is_unsaved(),
    };
    write_atomically(path, &serde_json::to_vec(&stored)?)
}

fn stored(path: &Path) -> Option<StoredWork> {
    serde_json::from_slice(&std::fs::read(path).ok()?).ok().filter(|stored: &StoredWork| stored.version <= VERSION)
}

/// What can be told of a work file without opening the file that it is tied to.
pub struct Summary {
    pub name: Option<String>,
    pub file: Option<PathBuf>,
    pub is_unsaved: bool,
    /// All that it holds which is nowhere else.
    pub unsaved_pairs: BTreeMap<usize, String>,
}

pub fn summary(path: &Path) -> Option<Summary> {
    let StoredWork { name, file, mut pairs, is_built_in, .. } = stored(path)?;
    pairs.retain(|index, _| file.as_ref().map_or(!is_built_in, |link| link.unsaved.contains(index)));
    Some(Summary { name, file: file.map(|link| link.path), is_unsaved: !pairs.is_empty(), unsaved_pairs: pairs })
}

pub fn restore(path: &Path) -> FileOutcome {
    match read(path) {
        Some(work) => FileOutcome::Restored(Box::new(work)),
        None => FileOutcome::Stopped(Dialog::Problem {
            title: msg!("menu-earlier-work"),
            causes: vec![msg!("notice-cannot-restore", path = whole_path(path))],
        }),
    }
}

pub fn read(path: &Path) -> Option<Autosave> {
    let stored = stored(path)?;
    let scene = |json: &str| read_text(json, ReadOptions::default()).ok()?.content.into_first_pair();
    let pairs =
        stored.pairs.iter().map(|(&index, json)| Some((index, scene(json)?))).collect::<Option<BTreeMap<_, _>>>()?;
    let view = stored.view.map(|[x, y, scale]| View { center: glam::dvec2(x, y), scale });
    if let Some((mut draft, file)) = stored.file.and_then(|link| reopen(link, &pairs)) {
        draft.go_to(stored.index);
        return Some(Autosave { draft, file: Some(file), view });
    }
    let place = pairs.keys().position(|&index| index == stored.index)?;
    let mut draft = Draft::new(Document::of(pairs.into_values().collect())?);
    draft.go_to(place);
    Some(Autosave { draft, file: None, view })
}

/// The file as it is now with the unsaved pairs laid over it, if it still has a place for them.
fn reopen(link: StoredLink, pairs: &BTreeMap<usize, Scene>) -> Option<(Draft, FileLink)> {
    // Version 1 also tied work to pipes and to `/dev/stdin`, and reading one of those could wait for ever.
    if !link.path.is_file() || paths::absolute(&link.path) != link.path {
        return None;
    }
    let options = ReadOptions { convention: link.convention, hull: link.hull, overrule: link.overrule };
    // With edits pending, the old stamp makes Save ask before it replaces a file that has changed.
    let stamp = if link.unsaved.is_empty() { stamp(&link.path) } else { link.stamp };
    let Content::Pairs(document) = read_file(&link.path, options).ok()?.content else { return None };
    // In a log that has changed, the same places may hold other pairs.
    if document.pairs.len() > 1 && stamp != self::stamp(&link.path) {
        return None;
    }
    let saved = Draft::new(document);
    let mut draft = saved.clone();
    for index in link.unsaved {
        draft.go_to(index);
        draft.set_scene(pairs.get(&index).filter(|_| index < draft.pair_count())?.clone());
    }
    Some((draft, FileLink::new(link.path, options, stamp, saved)))
}
