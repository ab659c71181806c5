//! The Compare tab: the chosen method, its overlays and its map.

use super::workspace::{CommandContext, Workspace};
use crate::Owner;
use crate::diagram::{Layer, Overlay, Overlays};
use crate::methods::vertex_projection::ProjectedCorners;
use crate::methods::{self, FailureMap, Method, find_failure, methods_for};
use crate::wording::{Message, msg};

pub struct CompareState {
    method: &'static dyn Method,
    pub(super) overlays: Overlays,
    map: FailureMap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CompareCommand {
    Choose(&'static dyn Method),
    FindFailure,
}

impl CompareCommand {
    pub fn label(self) -> Option<Message> {
        Some(match self {
            Self::Choose(method) => method.name(),
            Self::FindFailure => msg!("command-find-failure"),
        })
    }
}

impl CompareState {
    pub(super) fn new() -> Self {
        let overlays = Overlays::from_iter([Overlay::DisagreementMap]);
        let mut state = Self { method: &ProjectedCorners, overlays, map: FailureMap::default() };
        state.choose(state.method);
        state
    }

    pub fn method(&self) -> &'static dyn Method {
        self.method
    }

    /// While it is switched on.
    pub fn map(&self) -> Option<&FailureMap> {
        self.overlays.has(Overlay::DisagreementMap).then_some(&self.map)
    }

    pub(super) fn layers(&self) -> Vec<&dyn Layer> {
        let mut layers = methods::layers(&self.overlays, Some(self.method));
        layers.extend(self.map().map(|map| map as &dyn Layer));
        layers
    }

    pub(super) fn can(&self, command: CompareCommand, workspace: &Workspace) -> bool {
        let scene = workspace.scene();
        match command {
            CompareCommand::Choose(_) => true,
            CompareCommand::FindFailure => self.method.applies_to(&scene.a, &scene.b),
        }
    }

    pub(super) fn choose(&mut self, method: &'static dyn Method) {
        let map = self.map().map(|_| Overlay::DisagreementMap);
        self.overlays = method.overlays().iter().copied().chain(method.switch()).chain(map).collect();
        self.method = method;
    }

    /// Keeps to a method that is for the scene's kinds of shape, and works on its map.
    pub(super) fn follow(&mut self, workspace: &Workspace) {
        let scene = workspace.scene();
        // The first is the exact test, which has nothing to show here.
        if !self.method.applies_to(&scene.a, &scene.b)
            && let Some(method) = methods_for(scene).nth(1)
        {
            self.choose(method);
        }
        if self.map().is_some() {
            self.map.advance(self.method, &workspace.scene().a, &workspace.scene().b, workspace.viewport());
        }
    }
}

pub(super) fn move_to_failure(method: &'static dyn Method, context: &mut CommandContext) {
    let scene = context.workspace.scene();
    match find_failure(method, &scene.a, &scene.b) {
        Some(b) => context.edit_in_sight(scene.with_shape(Owner::B, b)),
        None => context.feedback.tell(vec![msg!("notice-no-failure", method = method.name())]),
    }
}
