//! A document on a canvas: its history, its analysis and its view, which change together. The user has one,
//! Learn has another, and a presented deck gets a copy.

use super::feedback::Feedback;
use super::history::{History, Record};
use super::pages::LogView;
use super::view::{Framing, ViewState};
use super::{Deck, Document, FileLink, Log, LogPairs, Origin, Work};
use crate::analysis::{Analysis, NoPush};
use crate::collision::PushSearch;
use crate::diagram::{Diagram, Focus, Overlay, Overlays, Viewport};
use crate::formats::Bitmap;
use crate::geometry::Aabb;
use crate::lessons::Constraint;
use crate::scene::{DEFAULT_TOLERANCE, Presentation, Scene, TraceCheck, View};
use crate::wording::Message;
use crate::{Owner, Push};
use egui::Modifiers;
use glam::DVec2;
use std::sync::Arc;

/// A frame's share of the search for a concave push, in obstacles tried. It takes about 5 ms.
const PUSH_BUDGET: usize = 160_000;

pub struct Workspace {
    history: History,
    analysis: Analysis,
    /// Present while the analysis waits for its push.
    push_search: Option<PushSearch>,
    /// That of a program that is being asked. It is shown in place of the scene's own.
    live_trace: Option<TraceCheck>,
    /// The pieces of A and of B that the user has put in focus.
    picked_pieces: [Option<usize>; 2],
    pub view: ViewState,
    /// That of the slide, lesson or quiz question, with the user's changes. With none, the settings' overlays apply.
    presentation: Option<Presentation>,
    /// While a slide is being edited: how it was shown when that was last saved into it.
    slide_view: Option<(Presentation, Option<View>)>,
    /// The documents that were replaced since autosave last looked.
    replaced: Vec<Work>,
    /// A lesson's limit on every edit.
    pub(super) constraint: Option<Constraint>,
}

/// What a command may change, and what it may need to know of the rest of the editor.
pub(super) struct CommandContext<'a> {
    /// The one on the canvas.
    pub workspace: &'a mut Workspace,
    /// The overlays to change instead of the workspace's: Compare's, or those in the settings.
    pub overlays: Option<&'a mut Overlays>,
    pub feedback: &'a mut Feedback,
    pub focus: Option<Focus>,
    pub is_close_up: bool,
    pub pointer: Option<DVec2>,
    pub modifiers: Modifiers,
}

impl CommandContext<'_> {
    pub fn edit(&mut self, scene: Scene) {
        // What the notice said of the old scene may no longer be true.
        self.feedback.notice = None;
        self.workspace.preview(scene);
    }

    pub fn set_overlay(&mut self, overlay: Overlay, is_on: impl FnOnce(bool) -> bool) {
        let own = self.workspace.presentation.as_mut().map(|presentation| &mut presentation.overlays);
        if let Some(overlays) = self.overlays.as_deref_mut().or(own) {
            overlays.set(overlay, is_on(overlays.has(overlay)));
        }
    }
}

/// Reading.
impl Workspace {
    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn document(&self) -> &Document {
        self.history.document()
    }

    pub fn scene(&self) -> &Scene {
        self.document().scene()
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn record(&self) -> &Record {
        self.history.record()
    }

    pub fn file(&self) -> Option<&FileLink> {
        self.record().ties.file.as_ref()
    }

    pub fn log(&self) -> Option<(&Log, &LogView)> {
        Some((self.document().as_log()?, &self.record().log_view))
    }

    /// The image under the shapes, unless it is switched off.
    pub fn shown_image(&self) -> Option<&Bitmap> {
        let Record { image, image_page, is_image_hidden, .. } = self.record();
        image.as_deref().filter(|_| !is_image_hidden && image_page.is_none_or(|page| page == self.document().index()))
    }

    pub fn work(&self) -> Work {
        let (document, ties) = (self.document().clone(), self.record().ties.clone());
        Work { id: self.history.id(), document, view: self.view_to_save(), ties }
    }

    pub fn viewport(&self) -> Viewport {
        self.view.viewport(self.scene())
    }

    pub fn view_to_save(&self) -> Option<View> {
        self.view.to_save(self.scene())
    }

    pub fn presentation(&self) -> Option<&Presentation> {
        self.presentation.as_ref()
    }

    /// How the scene is shown right now, given the overlays that are on.
    pub(super) fn presentation_with(&self, overlays: &Overlays) -> Presentation {
        Presentation {
            overlays: overlays.clone(),
            axis: if let Some(Focus::Axis(index)) = self.view.pinned { Some(index) } else { None },
            free_axis: Some(self.view.free_axis).filter(|angle| overlays.has(Overlay::FreeAxis) && angle.is_finite()),
            ..self.presentation.clone().unwrap_or_default()
        }
    }

    /// The scene as a slide with the present view.
    pub(super) fn as_slide(&self, presentation: Presentation) -> Scene {
        let mut scene = Scene { view: self.view_to_save(), ..self.scene().clone() };
        scene.slide_mut().canvas = scene.view.map(|_| self.viewport().size);
        scene.slide_mut().presentation = presentation;
        scene
    }

    pub fn picked_piece(&self, owner: Owner) -> Option<usize> {
        owner.pick(self.picked_pieces[0], self.picked_pieces[1])
    }

    /// The corner that a focus is on, if it is a polygon's and so can be edited.
    pub fn polygon_corner(&self, focus: Option<Focus>) -> Option<(Owner, usize)> {
        let Focus::Corner { owner, index, .. } = focus? else { return None };
        let shape = self.scene().shape(owner);
        (shape.kind().has_free_corners() && index < shape.corners().len()).then_some((owner, index))
    }

    fn is_in_sight(&self) -> bool {
        self.view.shows(self.scene())
    }
}

/// The view.
impl Workspace {
    pub(super) fn resize(&mut self, canvas: DVec2) {
        self.view.resize(self.history.document().scene(), canvas);
        if let Some(view) = self.scene().view_on(canvas) {
            self.view.look_at(view);
        }
        let view = self.view_to_save();
        self.slide_view.iter_mut().for_each(|(_, saved)| *saved = view);
    }

    pub(super) fn fit(&mut self) {
        self.view.fit(self.history.document().scene());
    }

    /// Brings all the shapes and the image into sight.
    pub(super) fn show_all(&mut self) {
        let image = self.shown_image().map(|image| Aabb { min: DVec2::ZERO, max: image.size().map(f64::from).into() });
        self.view.frame(self.scene().bounds().union(image.unwrap_or(Aabb::EMPTY)));
    }

    /// Returns the sentences that describe the contact.
    pub(super) fn zoom_to_contact(&mut self) -> Vec<Message> {
        self.view.zoom_to_contact(self.history.document().scene(), &self.analysis)
    }

    pub(super) fn animate(&mut self, overlays: &Overlays, now: f64, is_in_gesture: bool) {
        self.view.animate(self.history.document().scene(), &self.analysis, overlays, now, is_in_gesture);
    }

    /// Puts a piece of a concave body in focus. With none, the closest is.
    pub(super) fn pick_piece(&mut self, owner: Owner, index: Option<usize>) {
        self.picked_pieces[owner.pick(0, 1)] = index;
        self.analyse();
    }

    pub(super) fn present(&mut self, presentation: Presentation) {
        self.view.pinned = presentation.axis.map(Focus::Axis);
        self.view.free_axis = presentation.free_axis.unwrap_or(Diagram::FIRST_FREE_AXIS);
        self.view.stepper.take_if(|_| presentation.hides_answer);
        self.presentation = Some(presentation);
    }

    /// Shows a slide as it says, or as a question. Any other document gets the user's own overlays back.
    pub(super) fn show_slide(&mut self, as_question: bool) {
        (self.presentation, self.slide_view) = (None, None);
        if self.document().as_deck().is_some() {
            let whole = Presentation { hides_answer: false, ..self.scene().presentation() };
            self.present(if as_question { whole.as_question(self.scene()) } else { whole });
        }
    }

    /// Resets the view, the focus and the presentation for the current scene.
    fn enter_scene(&mut self) {
        self.view.arrive(self.history.document().scene());
        self.picked_pieces = [None; 2];
        self.analyse();
        self.show_slide(false);
        self.resize(self.viewport().size);
        self.slide_view = self.shown_now();
    }

    fn shown_now(&self) -> Option<(Presentation, Option<View>)> {
        Some((self.presentation_with(&self.presentation.as_ref()?.overlays), self.view_to_save()))
    }

    /// Saves the current view and overlays into the slide, if the user has changed them.
    fn save_view_into_slide(&mut self) {
        let Some(now) = self.shown_now().filter(|now| self.slide_view.as_ref().is_some_and(|it| it != now)) else {
            return;
        };
        let slide = self.as_slide(Presentation { hides_answer: self.scene().hides_answer(), ..now.0.clone() });
        self.history.change(self.view.framing()).set_scene(slide);
        self.slide_view = Some(now);
    }
}

/// The document.
impl Workspace {
    pub(super) fn new(work: Work, room: Vec<DVec2>, canvas: DVec2) -> Self {
        let scene = work.document.scene();
        let mut workspace = Self {
            analysis: Analysis::of(scene),
            push_search: None,
            live_trace: None,
            view: ViewState::new(scene, room, canvas),
            history: History::new(work),
            picked_pieces: [None; 2],
            presentation: None,
            slide_view: None,
            replaced: Vec::new(),
            constraint: None,
        };
        workspace.resize(canvas);
        workspace
    }

    /// For presenting the current slide. Nothing that is done to the copy reaches the deck.
    pub(super) fn copy_to_present(&self) -> Self {
        let mut copy = Self::new(Work::saved(self.document().clone()), Vec::new(), self.viewport().size);
        let Record { image, is_image_hidden, .. } = self.record();
        (copy.record_mut().image, copy.record_mut().is_image_hidden) = (image.clone(), *is_image_hidden);
        copy.show_slide(self.scene().hides_answer());
        copy
    }

    pub(super) fn history_mut(&mut self) -> &mut History {
        &mut self.history
    }

    pub(super) fn record_mut(&mut self) -> &mut Record {
        self.history.record_mut()
    }

    pub(super) fn log_mut(&mut self) -> Option<(&Log, &mut LogView)> {
        let (document, record) = self.history.document_and_record();
        Some((document.as_log()?, &mut record.log_view))
    }

    pub(super) fn take_replaced(&mut self) -> Vec<Work> {
        std::mem::take(&mut self.replaced)
    }

    fn analyse(&mut self) {
        self.push_search = None;
        let found = self.search_for_push();
        self.analyse_with(found);
    }

    pub(super) fn continue_analysis(&mut self) {
        if self.push_search.is_some()
            && let Ok(push) = self.search_for_push()
        {
            self.analyse_with(Ok(push));
        }
    }

    fn search_for_push(&mut self) -> Result<Option<Push>, NoPush> {
        let Scene { a, b, .. } = self.history.document().scene();
        let push = a.push_in_parts(b, &mut self.push_search, PUSH_BUDGET).map_err(|_| NoPush::TooManyCorners)?;
        if self.push_search.is_some() { Err(NoPush::StillSearching) } else { Ok(push) }
    }

    fn analyse_with(&mut self, found: Result<Option<Push>, NoPush>) {
        self.analysis = Analysis::with_push(self.scene(), self.picked_pieces, found);
        self.analysis.trace = self.live_trace.clone().or(self.analysis.trace.take());
        self.view.follow(&self.analysis);
    }

    pub(super) fn show_trace(&mut self, trace: Option<TraceCheck>) {
        if trace != self.live_trace {
            self.live_trace = trace;
            self.analysis.trace = self.live_trace.clone().or_else(|| self.scene().check_trace(DEFAULT_TOLERANCE));
            self.view.follow(&self.analysis);
        }
    }

    /// Changes the scene as part of a change that [`Self::commit`] or [`Self::cancel`] ends.
    pub(super) fn preview(&mut self, mut scene: Scene) {
        if let Some(allowed) = self.constraint {
            scene = allowed(self.scene(), scene);
        }
        let before = self.history.before_change().scene();
        if scene.expect == before.expect && (scene.a != before.a || scene.b != before.b) {
            scene.drop_trace();
        }
        if scene != *self.scene() {
            self.history.change(self.view.framing()).set_scene(scene);
            self.analyse();
        }
    }

    pub(super) fn commit(&mut self) {
        let is_only_a_view = !self.history.is_changing();
        self.save_view_into_slide();
        self.history.commit(is_only_a_view);
    }

    pub(super) fn cancel(&mut self) {
        self.history.cancel();
        self.analyse();
    }

    /// Changes a deck as part of a change that [`Self::commit`] ends. Any other document is left alone.
    pub(super) fn change_deck(&mut self, change: impl FnOnce(&mut Deck)) {
        let before = self.scene().clone();
        if let Document::Deck(deck) = self.history.change(self.view.framing()) {
            change(deck);
            self.analyse();
            self.show_if_changed(&before);
        }
    }

    /// Applies a slide's view and overlays again, if they are not those of the scene that it replaces.
    fn show_if_changed(&mut self, before: &Scene) {
        let look = |scene: &Scene| (scene.view, Presentation { hides_answer: false, ..scene.presentation() });
        if self.slide_view.is_some() && look(before) != look(self.scene()) {
            self.enter_scene();
        }
    }

    /// Back to the scene as it was opened, or to the slide's baseline.
    pub(super) fn reset(&mut self) {
        let original = match self.document() {
            Document::Deck(deck) => deck.baseline(),
            Document::Log(log) => log.pairs.get(log.index()),
            Document::Scene(_) | Document::Labels(_) => self.record().opened.get(self.document().index()),
        };
        self.preview(original.clone());
        match (self.document(), &self.presentation) {
            (Document::Deck(_), Some(shown)) if self.slide_view.is_none() => {
                let as_question = shown.hides_answer;
                self.enter_scene();
                self.show_slide(as_question);
            }
            (Document::Deck(_), _) => self.enter_scene(),
            _ => self.fit(),
        }
    }

    /// Shows another document, as one step that can be undone.
    pub(super) fn open(&mut self, work: Work, origin: Option<Origin>) {
        self.commit();
        self.replaced.push(self.work());
        let view = work.view;
        self.history.open(work, self.view.framing());
        self.history.set_origin(origin);
        self.enter_scene();
        match view {
            _ if self.document().as_deck().is_some() => {}
            Some(view) => self.view.look_at(view),
            None => self.fit(),
        }
    }

    pub(super) fn go_to(&mut self, index: usize) {
        self.commit();
        self.history.go_to(index);
        self.enter_scene();
    }

    /// To another pair of a log, with the view and the axes left where they are.
    pub(super) fn step_to(&mut self, index: usize) {
        self.commit();
        self.history.go_to(index);
        self.picked_pieces = [None; 2];
        self.analyse();
    }

    pub(super) fn set_log_pairs(&mut self, pairs: &Arc<LogPairs>) {
        self.history.set_log_pairs(pairs);
        self.analyse();
    }

    /// Undoes or redoes. The view comes back too, unless the restored pair can be seen in the present one.
    pub(super) fn undo_or_redo(&mut self, step: fn(&mut History, Framing) -> Option<Framing>) {
        let left = self.work();
        let Some(framing) = step(&mut self.history, self.view.framing()) else { return };
        let is_same_document = left.id == self.history.id();
        let has_moved = !is_same_document || left.document.index() != self.document().index();
        if has_moved && (left.document.as_deck().is_some() || self.document().as_deck().is_some()) {
            self.enter_scene();
        }
        self.picked_pieces = [None; 2];
        self.analyse();
        self.show_if_changed(left.document.scene());
        if self.slide_view.is_none() && (has_moved || !self.is_in_sight()) {
            self.view.set_framing(framing);
            self.resize(self.viewport().size);
        }
        self.replaced.extend((!is_same_document).then_some(left));
    }
}
