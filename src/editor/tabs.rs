//! The three tabs and presentation mode, and which workspace and overlays each puts on the canvas.

use super::compare::CompareState;
use super::course::CourseState;
use super::feedback::Feedback;
use super::history::History;
use super::view::Framing;
use super::workspace::Workspace;
use super::{Place, ProgramInput, Tab, Work};
use crate::diagram::{Layer, Overlays};
use crate::lessons::{CASES, lesson_layers};
use crate::methods;
use crate::scene::Code;
use glam::DVec2;

pub struct Tabs {
    pub open: Tab,
    /// The user's own document, which Explore and Compare share and Learn leaves alone.
    own: Workspace,
    is_presenting: bool,
    /// While a deck is presented, the copy that stands in for it.
    presented: Option<Workspace>,
    pub course: CourseState,
    pub compare: CompareState,
    /// Tests the code of Learn's exercises, as Compare tests the user's program.
    pub practice: CompareState,
}

impl Tabs {
    pub(super) fn new(first_lesson: usize, compare: CompareState, canvas: DVec2) -> Self {
        Self {
            open: Tab::Explore,
            own: Workspace::new(Work::saved(CASES[0].scene()), Vec::new(), canvas),
            is_presenting: false,
            presented: None,
            course: CourseState::on_lesson(first_lesson, canvas),
            compare,
            practice: CompareState::new(ProgramInput::default(), true),
        }
    }

    /// While Learn is open.
    pub fn learning(&self) -> Option<&CourseState> {
        (self.open == Tab::Learn).then_some(&self.course)
    }

    /// While Compare is open.
    pub fn comparing(&self) -> Option<&CompareState> {
        (self.open == Tab::Compare).then_some(&self.compare)
    }

    /// Compare, or what stands for it in an exercise.
    pub fn testing(&self) -> Option<&CompareState> {
        self.comparing().or_else(|| self.learning()?.exercise().map(|_| &self.practice))
    }

    /// The same, with the workspace that it is about.
    pub(super) fn testing_mut(&mut self) -> Option<(&mut CompareState, &Workspace)> {
        self.testing()?;
        Some(match self.open {
            Tab::Learn => (&mut self.practice, &self.course.workspace),
            Tab::Explore | Tab::Compare => self.compare_and_workspace(),
        })
    }

    /// Where code is being written, if anywhere.
    pub fn code_place(&self) -> Option<Place> {
        match self.comparing() {
            Some(it) => (it.is_written() && it.shows_program()).then_some(Place::Compare),
            None => self.learning()?.exercise().map(Place::Exercise),
        }
    }

    pub fn slide_code(&self) -> Option<&Code> {
        self.workspace().scene().slide.as_ref()?.code.as_ref().filter(|_| self.open == Tab::Explore)
    }

    /// Opens Compare on its code.
    pub(super) fn show_code(&mut self, feedback: &mut Feedback) {
        self.compare.set_written(true, feedback);
        self.open = Tab::Compare;
    }

    pub fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    /// Whether the window is given over to a deck's slides or a log's pairs, one after another.
    pub fn is_presenting_slides(&self) -> bool {
        self.is_presenting && self.open == Tab::Explore && (self.presented.is_some() || self.own.document().count() > 1)
    }

    /// Whether the quiz or a slide is waiting for a guess, so that nothing may give the answer away.
    pub fn is_concealing(&self) -> bool {
        self.open != Tab::Compare && self.workspace().presentation().is_some_and(|shown| shown.hides_answer)
    }

    pub fn own(&self) -> &Workspace {
        &self.own
    }

    /// This does not refresh the presented copy. To change scenes, use [`Self::change_own`].
    pub(super) fn own_mut(&mut self) -> &mut Workspace {
        &mut self.own
    }

    /// Changes the user's own document, and presents the result if a presentation is on.
    pub(super) fn change_own(&mut self, change: impl FnOnce(&mut Workspace)) {
        change(&mut self.own);
        let is_deck = self.own.document().as_deck().is_some();
        self.presented = (self.is_presenting && is_deck).then(|| self.own.copy_to_present());
    }

    pub(super) fn set_presenting(&mut self, is_on: bool) {
        self.is_presenting = is_on;
        self.change_own(Workspace::update_slide);
    }

    /// The one on the canvas.
    pub fn workspace(&self) -> &Workspace {
        self.learning().map_or(self.presented.as_ref().unwrap_or(&self.own), |course| &course.workspace)
    }

    pub(super) fn workspace_mut(&mut self) -> &mut Workspace {
        self.on_canvas(None).0
    }

    /// The one that Save writes: never a presented copy.
    pub(super) fn saved_workspace(&mut self) -> &mut Workspace {
        if self.open == Tab::Learn { &mut self.course.workspace } else { &mut self.own }
    }

    /// Undoes or redoes on the canvas.
    pub(super) fn undo_or_redo(&mut self, step: fn(&mut History, Framing) -> Option<Framing>) {
        if self.open == Tab::Learn || self.presented.is_some() {
            self.workspace_mut().undo_or_redo(step);
        } else {
            self.change_own(|own| own.undo_or_redo(step));
        }
    }

    /// The user's own overlays are among the settings, so they are passed in.
    pub(super) fn overlays<'a>(&'a self, users_own: &'a Overlays) -> &'a Overlays {
        match (self.open, self.workspace().presentation()) {
            (Tab::Compare, _) => &self.compare.overlays,
            (_, Some(presentation)) => &presentation.overlays,
            (_, None) => users_own,
        }
    }

    /// The workspace on the canvas, and the overlays that apply if they are not its own.
    pub(super) fn on_canvas<'a>(
        &'a mut self,
        users_own: Option<&'a mut Overlays>,
    ) -> (&'a mut Workspace, Option<&'a mut Overlays>) {
        let workspace = self.presented.as_mut().unwrap_or(&mut self.own);
        match self.open {
            Tab::Learn => (&mut self.course.workspace, None),
            Tab::Compare => (workspace, Some(&mut self.compare.overlays)),
            Tab::Explore if workspace.presentation().is_some() => (workspace, None),
            Tab::Explore => (workspace, users_own),
        }
    }

    /// Compare, with the workspace that it is about.
    pub(super) fn compare_and_workspace(&mut self) -> (&mut CompareState, &Workspace) {
        (&mut self.compare, self.presented.as_ref().unwrap_or(&self.own))
    }

    pub(super) fn layers(&self, users_own: &Overlays) -> Vec<&dyn Layer> {
        let of_lesson = match self.open {
            Tab::Explore => self.workspace().presentation().map(lesson_layers).unwrap_or_default(),
            Tab::Learn if self.course.exercise().is_some() => return self.practice.layers(),
            Tab::Learn => self.course.layers(),
            Tab::Compare => return self.compare.layers(),
        };
        methods::layers(self.overlays(users_own)).into_iter().chain(of_lesson).collect()
    }

    /// Leaves Learn, if that is open.
    pub(super) fn show_own(&mut self) {
        if self.learning().is_some() {
            self.open = Tab::Explore;
        }
    }

    pub(super) fn resize(&mut self, canvas: DVec2) {
        if canvas != self.own.viewport().size {
            let all = [&mut self.own, &mut self.course.workspace].into_iter().chain(&mut self.presented);
            all.for_each(|workspace| workspace.resize(canvas));
        }
    }
}
