//! A document as it is being edited.

use crate::formats::Document;
use crate::scene::{Scene, View};
use crate::wording::Message;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// Cheap to clone however long the log is, so that undo can keep whole snapshots.
#[derive(Clone, Debug)]
pub struct Draft {
    id: u64,
    document: Arc<Document>,
    edits: Arc<BTreeMap<usize, Scene>>,
    index: usize,
    /// Counted once and then kept up, since a log can be too long to count in every frame.
    mismatch_count: usize,
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.is_same_document(other) && self.index == other.index && self.edits == other.edits
    }
}

impl Draft {
    pub fn new(document: Document) -> Self {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        let mismatch_count = document.pairs.iter().filter(|scene| scene.is_mismatch()).count();
        Self {
            mismatch_count,
            id: OPENED.fetch_add(1, Ordering::Relaxed),
            document: Arc::new(document),
            edits: Arc::default(),
            index: 0,
        }
    }

    /// Shared by every state of one opened document.
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn is_same_document(&self, other: &Self) -> bool {
        self.id == other.id
    }

    /// Whether any other draft of this document is left.
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.document) > 1
    }

    /// As it was opened.
    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn pair_count(&self) -> usize {
        self.document.pairs.len()
    }

    pub fn mismatch_count(&self) -> usize {
        self.mismatch_count
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn go_to(&mut self, index: usize) {
        self.index = index.min(self.pair_count() - 1);
    }

    pub fn pair(&self, index: usize) -> &Scene {
        self.edits.get(&index).unwrap_or(&self.document.pairs[index])
    }

    pub fn scene(&self) -> &Scene {
        self.pair(self.index)
    }

    pub fn set_scene(&mut self, scene: Scene) {
        self.mismatch_count =
            self.mismatch_count + usize::from(scene.is_mismatch()) - usize::from(self.scene().is_mismatch());
        let edits = Arc::make_mut(&mut self.edits);
        if scene == self.document.pairs[self.index] {
            edits.remove(&self.index);
        } else {
            edits.insert(self.index, scene);
        }
    }

    /// The pairs that differ from another state of the same document.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = usize> + 'a {
        let reverted = other.edits.keys().filter(|index| !self.edits.contains_key(index));
        self.edits.keys().chain(reverted).copied().filter(|&index| self.pair(index) != other.pair(index))
    }

    /// The whole document with its edits, and the pair on show with this view.
    pub fn to_bytes(&self, view: Option<View>) -> Result<Vec<u8>, Message> {
        let mut document = Document::clone(&self.document);
        for (&index, scene) in self.edits.iter() {
            document.pairs[index] = scene.clone();
        }
        document.pairs[self.index].view = view;
        document.to_bytes()
    }
}
