//! The three tabs, and which workspace and overlays each of them puts on the canvas.

use super::Tab;
use super::compare::CompareState;
use super::course::CourseState;
use super::slides::SlideOnShow;
use super::view::Room;
use super::workspace::Workspace;
use crate::diagram::{Layer, Overlays};
use crate::lessons::CASES;
use crate::methods;
use glam::DVec2;

pub struct Tabs {
    pub open: Tab,
    /// The user's own scene, which Explore and Compare share and Learn leaves alone.
    pub(super) own: Workspace,
    /// While that is a deck.
    pub(super) slide: Option<SlideOnShow>,
    pub course: CourseState,
    pub compare: CompareState,
}

impl Tabs {
    pub(super) fn new(first_lesson: usize, canvas: DVec2) -> Self {
        Self {
            open: Tab::Explore,
            own: Workspace::new(CASES[0].scene(), Room::default(), canvas),
            slide: None,
            course: CourseState::on_lesson(first_lesson, canvas),
            compare: CompareState::new(),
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

    /// Whether the quiz or a slide is waiting for a guess, so that nothing may give the answer away.
    pub fn is_concealing(&self) -> bool {
        self.learning().is_some_and(|course| course.is_asking())
            || (self.open == Tab::Explore && self.slide.as_ref().is_some_and(|slide| slide.is_hidden))
    }

    pub fn workspace(&self) -> &Workspace {
        self.learning().map_or(&self.own, |course| &course.workspace)
    }

    pub(super) fn workspace_mut(&mut self) -> &mut Workspace {
        match self.open {
            Tab::Explore | Tab::Compare => &mut self.own,
            Tab::Learn => &mut self.course.workspace,
        }
    }

    /// Explore's overlays are among the settings, so they are passed in.
    pub(super) fn overlays<'a>(&'a self, of_explore: &'a Overlays) -> &'a Overlays {
        match self.open {
            Tab::Explore => self.slide.as_ref().map_or(of_explore, |slide| &slide.overlays),
            Tab::Learn => &self.course.overlays,
            Tab::Compare => &self.compare.overlays,
        }
    }

    pub(super) fn on_canvas<'a>(&'a mut self, of_explore: &'a mut Overlays) -> (&'a mut Workspace, &'a mut Overlays) {
        match self.open {
            Tab::Explore => (&mut self.own, self.slide.as_mut().map_or(of_explore, |slide| &mut slide.overlays)),
            Tab::Learn => (&mut self.course.workspace, &mut self.course.overlays),
            Tab::Compare => (&mut self.own, &mut self.compare.overlays),
        }
    }

    pub(super) fn layers(&self, of_explore: &Overlays) -> Vec<&dyn Layer> {
        match self.open {
            Tab::Explore => methods::layers(self.overlays(of_explore), None),
            Tab::Learn => self.course.layers(),
            Tab::Compare => self.compare.layers(),
        }
    }

    /// Leaves Learn, if that is open.
    pub(super) fn show_own(&mut self) {
        if self.learning().is_some() {
            self.open = Tab::Explore;
        }
    }

    pub(super) fn resize(&mut self, canvas: DVec2) {
        if canvas != self.own.viewport().size {
            self.own.resize(canvas);
            self.course.workspace.resize(canvas);
        }
    }
}
