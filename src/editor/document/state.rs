//! The draft on the canvas, its analysis, and the states that undo and redo lead to.

use super::{Draft, Extension};
use crate::Owner;
use crate::analysis::Analysis;
use crate::editor::view::Framing;
use crate::scene::Scene;
use std::collections::VecDeque;

const LONGEST_HISTORY: usize = 1000;
/// Undo keeps earlier documents of this many pairs in all, and the last one whatever its size.
const MOST_PAIRS_IN_HISTORY: usize = 100_000;

pub struct DocumentState {
    draft: Draft,
    analysis: Analysis,
    /// The pieces of A and of B that the user has put in focus.
    picked_pieces: [Option<usize>; 2],
    /// The state before the change that is under way.
    before: Option<Snapshot>,
    undo: VecDeque<Snapshot>,
    redo: Vec<Snapshot>,
}

/// A state of the document, and how it was being looked at.
struct Snapshot {
    draft: Draft,
    framing: Framing,
}

impl DocumentState {
    pub fn new(draft: Draft) -> Self {
        Self {
            analysis: Analysis::of(draft.scene()),
            picked_pieces: [None; 2],
            draft,
            before: None,
            undo: VecDeque::new(),
            redo: Vec::new(),
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// Changes the scene as part of a change that [`Self::commit`] or [`Self::cancel`] ends.
    pub fn preview(&mut self, scene: Scene, framing: Framing) {
        self.before.get_or_insert_with(|| Snapshot { draft: self.draft.clone(), framing });
        self.draft.set_scene(scene);
        self.analyse();
    }

    pub fn is_changing(&self) -> bool {
        self.before.is_some()
    }

    pub fn commit(&mut self) {
        if let Some(before) = self.before.take().filter(|before| before.draft != self.draft) {
            if self.undo.len() == LONGEST_HISTORY {
                self.undo.pop_front();
            }
            self.undo.push_back(before);
            self.redo.clear();
        }
    }

    pub fn cancel(&mut self) {
        if let Some(before) = self.before.take() {
            self.replace(before.draft);
        }
    }

    /// Shows another document, as one step that can be undone.
    pub fn open(&mut self, draft: Draft, framing: Framing) {
        self.before = Some(Snapshot { draft: self.replace(draft), framing });
        self.commit();
        self.forget_old_logs();
    }

    /// Changes the draft as one step that can be undone.
    pub fn change(&mut self, framing: Framing, change: impl FnOnce(&mut Draft)) {
        self.before.get_or_insert_with(|| Snapshot { draft: self.draft.clone(), framing });
        change(&mut self.draft);
        self.go_to(self.draft.index());
        self.commit();
    }

    /// Every state of the document gains the pairs, so that undo takes none away.
    pub fn extend(&mut self, extension: &Extension) {
        let snapshots = self.undo.iter_mut().chain(&mut self.redo).chain(&mut self.before);
        for snapshot in snapshots.filter(|snapshot| snapshot.draft.is_same_document(&self.draft)) {
            snapshot.draft.extend(extension);
        }
        self.draft.extend(extension);
        self.analyse();
    }

    /// The deck on show, or else the last that another document has replaced.
    pub fn last_deck(&self) -> Option<&Draft> {
        let earlier = self.undo.iter().rev().map(|snapshot| &snapshot.draft);
        let replaced = earlier.filter(|draft| !draft.is_same_document(&self.draft));
        [&self.draft].into_iter().chain(replaced).find(|draft| draft.is_deck())
    }

    pub fn go_to(&mut self, index: usize) {
        self.draft.go_to(index);
        self.picked_pieces = [None; 2];
        self.analyse();
    }

    pub fn picked_piece(&self, owner: Owner) -> Option<usize> {
        owner.pick(self.picked_pieces[0], self.picked_pieces[1])
    }

    pub fn pick_piece(&mut self, owner: Owner, index: Option<usize>) {
        self.picked_pieces[owner.pick(0, 1)] = index;
        self.analyse();
    }

    fn analyse(&mut self) {
        self.analysis = Analysis::with_pieces(self.draft.scene(), self.picked_pieces);
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Takes the present framing, and gives back that of the restored state.
    pub fn undo(&mut self, framing: Framing) -> Option<Framing> {
        let earlier = self.undo.pop_back()?;
        let draft = self.replace(earlier.draft);
        self.redo.push(Snapshot { draft, framing });
        Some(earlier.framing)
    }

    /// As [`Self::undo`].
    pub fn redo(&mut self, framing: Framing) -> Option<Framing> {
        let later = self.redo.pop()?;
        let draft = self.replace(later.draft);
        self.undo.push_back(Snapshot { draft, framing });
        Some(later.framing)
    }

    pub fn forget_history(&mut self) {
        self.undo.clear();
    }

    fn replace(&mut self, draft: Draft) -> Draft {
        let replaced = std::mem::replace(&mut self.draft, draft);
        self.go_to(self.draft.index());
        replaced
    }

    fn forget_old_logs(&mut self) {
        let documents = self.undo.make_contiguous().chunk_by(|p, q| p.draft.is_same_document(&q.draft));
        let mut pairs = 0;
        let kept = documents.rev().enumerate().take_while(|(age, states)| {
            pairs += states[0].draft.pair_count();
            *age == 0 || pairs <= MOST_PAIRS_IN_HISTORY
        });
        let kept: usize = kept.map(|(_, states)| states.len()).sum();
        self.undo.drain(..self.undo.len() - kept);
    }
}
