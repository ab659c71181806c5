//! One pair on the canvas: its draft, its view, its instruments and its history.

use super::Draft;
use super::stepper::Stepper;
use crate::Owner;
use crate::analysis::Analysis;
use crate::diagram::{Camera, Diagram, Focus, Viewport};
use crate::formats::Document;
use crate::scene::{Scene, View};
use glam::DVec2;
use std::collections::VecDeque;

const LONGEST_HISTORY: usize = 1000;
/// Undo keeps earlier documents of this many pairs in all, and the last one whatever its size.
const MOST_PAIRS_IN_HISTORY: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Framing {
    pub camera: Camera,
    /// A fitted view follows the canvas's size, and is not saved with the scene.
    pub is_fitted: bool,
}

/// What a fitted view leaves room for, besides the scene.
pub(super) struct Room {
    pub places: Vec<DVec2>,
    pub for_axes: bool,
}

#[derive(Clone, Debug)]
struct Snapshot {
    draft: Draft,
    framing: Framing,
}

pub struct Workspace {
    draft: Draft,
    analysis: Analysis,
    pub(super) framing: Framing,
    canvas: DVec2,
    room: Room,
    pub selected: Owner,
    pub pinned: Option<Focus>,
    pub stepper: Option<Stepper>,
    pub free_axis: f64,
    pub scrub: f64,
    /// The state before the change that is under way.
    before: Option<Snapshot>,
    undo: VecDeque<Snapshot>,
    redo: Vec<Snapshot>,
}

impl Default for Room {
    fn default() -> Self {
        Self { places: Vec::new(), for_axes: true }
    }
}

impl Framing {
    fn of(scene: &Scene, canvas: DVec2) -> Self {
        Self { camera: Camera::of(scene, canvas), is_fitted: scene.view.is_none() }
    }
}

impl Workspace {
    pub(super) fn new(scene: Scene, room: Room, canvas: DVec2) -> Self {
        let mut workspace = Self {
            analysis: Analysis::of(&scene),
            framing: Framing::of(&scene, canvas),
            draft: Draft::new(Document::single(scene)),
            canvas,
            room,
            selected: Owner::B,
            pinned: None,
            stepper: None,
            free_axis: Diagram::FIRST_FREE_AXIS,
            scrub: Diagram::FIRST_SCRUB,
            before: None,
            undo: VecDeque::new(),
            redo: Vec::new(),
        };
        workspace.resize(canvas);
        workspace
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn scene(&self) -> &Scene {
        self.draft.scene()
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn viewport(&self) -> Viewport {
        Viewport { camera: self.framing.camera, size: self.canvas, y_axis: self.scene().y_axis }
    }

    /// The view to save. The scene's own is kept to the bit until the camera moves.
    pub fn view(&self) -> Option<View> {
        let own = self.scene().view.filter(|view| Camera::new(view.center, view.scale) == self.framing.camera);
        (!self.framing.is_fitted).then(|| own.unwrap_or(self.framing.camera.view()))
    }

    pub(super) fn resize(&mut self, canvas: DVec2) {
        self.canvas = canvas;
        if self.framing.is_fitted {
            self.fit();
        }
    }

    pub(super) fn fit(&mut self) {
        let canvas = self.canvas * if self.room.for_axes { 1.0 } else { Camera::WITHOUT_AXES };
        self.framing = Framing { camera: Camera::fitting(self.scene(), &self.room.places, canvas), is_fitted: true };
    }

    pub(super) fn camera_mut(&mut self) -> &mut Camera {
        self.framing.is_fitted = false;
        &mut self.framing.camera
    }

    /// Changes the scene as part of a change that [`Self::commit`] or [`Self::cancel`] ends.
    pub(super) fn preview(&mut self, scene: Scene) {
        if scene != *self.scene() {
            self.before = self.before.take().or_else(|| Some(self.snapshot()));
            self.draft.set_scene(scene);
            self.analyse();
        }
    }

    pub(super) fn commit(&mut self) {
        if let Some(before) = self.before.take().filter(|before| before.draft != self.draft) {
            if self.undo.len() == LONGEST_HISTORY {
                self.undo.pop_front();
            }
            self.undo.push_back(before);
            self.redo.clear();
        }
    }

    pub(super) fn cancel(&mut self) {
        if let Some(before) = self.before.take() {
            self.draft = before.draft;
            self.analyse();
        }
    }

    /// Shows another document, as one step that can be undone.
    pub(super) fn open(&mut self, draft: Draft) {
        self.before = Some(self.snapshot());
        self.draft = draft;
        self.commit();
        self.forget_old_logs();
        self.arrive();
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

    pub(super) fn go_to(&mut self, index: usize) {
        self.draft.go_to(index);
        self.arrive();
    }

    pub(super) fn forget_history(&mut self) {
        self.undo.clear();
    }

    fn arrive(&mut self) {
        self.framing = Framing::of(self.scene(), self.canvas);
        self.pinned = None;
        self.analyse();
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop_back() {
            let left = self.exchange(earlier);
            self.redo.push(left);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            let left = self.exchange(later);
            self.undo.push_back(left);
        }
    }

    /// The view comes back too, unless the restored pair can be seen in the present one.
    fn exchange(&mut self, snapshot: Snapshot) -> Snapshot {
        let left = self.snapshot();
        let is_same_pair = snapshot.draft.is_same_document(&left.draft) && snapshot.draft.index() == left.draft.index();
        self.draft = snapshot.draft;
        if !is_same_pair || !self.is_in_sight() {
            self.framing = snapshot.framing;
            self.resize(self.canvas);
        }
        self.analyse();
        left
    }

    /// Whether the canvas has a corner of each shape, or in a view that the user chose, of either.
    pub(super) fn is_in_sight(&self) -> bool {
        let viewport = self.viewport();
        let is_shown =
            |point: &DVec2| viewport.to_screen(*point).clamp(DVec2::ZERO, viewport.size) == viewport.to_screen(*point);
        let is_close_up = !self.framing.is_fitted;
        let shown = Owner::BOTH.map(|owner| self.scene().shape(owner).corners().iter().any(is_shown));
        if is_close_up { shown.contains(&true) } else { !shown.contains(&false) }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { draft: self.draft.clone(), framing: self.framing }
    }

    fn analyse(&mut self) {
        self.analysis = Analysis::of(self.draft.scene());
        if let Some(stepper) = &mut self.stepper {
            stepper.follow(&self.analysis);
        }
    }
}
