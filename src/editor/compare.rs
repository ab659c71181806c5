//! The Compare tab: the chosen method, its overlays and its map.

use super::code::CodeRunner;
use super::feedback::Feedback;
use super::workspace::Workspace;
use super::{DocumentId, Draft, Place, ProgramInput, ProgramOutcome, ProgramState};
use crate::Body;
use crate::diagram::{Layer, Overlay, Overlays};
use crate::formats::Convention;
use crate::methods::{self, FailureMap, Method, Subject, VERTEX_PROJECTION, find_failure, methods_for};
use crate::referee::{MISTAKES, Overview, Protocol, Rules, ShapeSet, Source, TestPlan};
use crate::scene::Scene;
use crate::wording::{Language, Message, msg};

pub struct CompareState {
    /// With none, it is the program.
    chosen: Option<Subject<'static>>,
    pub program: ProgramState,
    pub runner: CodeRunner,
    /// While the program is written in the window: the one from outside, which waits.
    set_aside: Option<(TestPlan, Option<Overview>)>,
    pub(super) overlays: Overlays,
    map: FailureMap,
    /// The document that shows the program's last failure, with its answer then.
    pub(super) example: Option<DocumentId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CompareCommand {
    Choose(&'static Method),
    /// By its place in the catalogue.
    ChooseMistake(usize),
    ChooseProgram,
    /// What the program's input lines hold.
    SetInput(ShapeSet, Option<Convention>),
    RunAgain,
    #[cfg(target_family = "wasm")]
    Exchange(Exchange),
    FindFailure,
    /// Opens the simplest pair on which the program or the mistake goes wrong.
    ShowSimplestCase,
}

/// A browser runs no program. The user takes its questions away in one file, and brings back its answers in another.
#[cfg(target_family = "wasm")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exchange {
    Starter(crate::lessons::Starter),
    Questions,
    Answers,
}

impl CompareCommand {
    /// Goes back to the method with which Compare begins.
    pub const CHOOSE_FIRST: Self = Self::Choose(FIRST_METHOD);

    pub fn label(self) -> Option<Message> {
        Some(match self {
            Self::Choose(method) => method.name(),
            Self::ChooseMistake(index) => MISTAKES.get(index)?.name(),
            Self::ChooseProgram => msg!("referee-your-program"),
            Self::SetInput(..) => return None,
            Self::RunAgain => msg!("referee-run-again"),
            #[cfg(target_family = "wasm")]
            Self::Exchange(step) => match step {
                Exchange::Starter(_) => return None,
                Exchange::Questions => msg!("browser-questions"),
                Exchange::Answers => msg!("browser-answers"),
            },
            Self::FindFailure => msg!("command-find-failure"),
            Self::ShowSimplestCase => msg!("referee-simplest-case"),
        })
    }
}

const FIRST_METHOD: &Method = &VERTEX_PROJECTION;

impl CompareState {
    pub(super) fn new(input: ProgramInput, is_written: bool) -> Self {
        let (chosen, overlays) = (Some(Subject::Method(FIRST_METHOD)), Overlays::from_iter([Overlay::DisagreementMap]));
        let (program, runner, map) = Default::default();
        let mut state = Self { chosen, program, runner, set_aside: None, overlays, map, example: None };
        state.choose(chosen);
        state.program.method.plan.rules.protocol = input.protocol();
        state.set_aside = is_written.then(|| (state.program.method.plan.clone(), None));
        state
    }

    /// Whether the program is written in the window.
    pub fn is_written(&self) -> bool {
        self.set_aside.is_some()
    }

    pub(super) fn set_written(&mut self, is_written: bool, feedback: &mut Feedback) {
        if is_written && !self.is_written() {
            self.set_aside = Some((self.program.method.plan.clone(), self.program.overview.take()));
            self.runner = CodeRunner::default();
            self.program.restart(TestPlan::default(), None, feedback);
        } else if let Some((plan, overview)) = self.set_aside.take_if(|_| !is_written) {
            self.program.restart(plan, overview, feedback);
        }
        self.choose(None);
    }

    /// In each frame in which the code is on show.
    pub(super) fn follow_code(
        &mut self,
        code: (Place, Draft, Language),
        workspace: &Workspace,
        feedback: &mut Feedback,
    ) {
        let place = code.0;
        if self.runner.follow(code, &mut self.program, feedback) {
            self.map.forget();
        }
        if let (Place::Exercise(exercise), Some(presentation)) = (place, workspace.presentation()) {
            (self.chosen, self.overlays) = (None, presentation.overlays.clone());
            self.runner.sketch.follow(exercise, &self.program.method.plan, workspace, feedback);
        }
    }

    /// Whether this very code is right on all the hard pairs.
    pub fn passes(&self, draft: &Draft) -> bool {
        self.runner.is_running(draft) && self.program.overview.as_ref().is_some_and(|overview| overview.passed)
    }

    pub fn chosen(&self) -> Subject<'_> {
        self.chosen.unwrap_or(Subject::Program(&self.program.method))
    }

    pub fn shows_program(&self) -> bool {
        self.chosen.is_none()
    }

    /// While it is switched on, and the method can be asked.
    pub fn map(&self) -> Option<&FailureMap> {
        let can_be_asked = !self.shows_program() || self.program.has_map();
        (can_be_asked && self.overlays.has(Overlay::DisagreementMap)).then_some(&self.map)
    }

    /// Whether each frame has work to do on the map. The program's answers wake the window by themselves.
    pub(super) fn is_mapping(&self) -> bool {
        !self.shows_program() && self.map().is_some_and(|map| !map.is_finished())
    }

    pub(super) fn layers(&self) -> Vec<&dyn Layer> {
        let mut layers = methods::layers(&self.overlays);
        layers.extend(self.chosen().layer());
        layers.extend(self.map().map(|map| map as &dyn Layer));
        layers.extend((!self.runner.sketch.is_blank()).then_some(&self.runner.sketch as &dyn Layer));
        layers
    }

    pub(super) fn can(&self, command: CompareCommand, workspace: &Workspace) -> bool {
        let (scene, program) = (workspace.scene(), &self.program);
        match (command, self.chosen()) {
            (CompareCommand::Choose(_) | CompareCommand::ChooseProgram, _) => true,
            (CompareCommand::ChooseMistake(index), _) => index < MISTAKES.len(),
            (CompareCommand::SetInput(shapes, convention), _) => {
                !self.is_written() && Protocol::new(shapes, convention).is_ok()
            }
            #[cfg(target_family = "wasm")]
            (CompareCommand::Exchange(_), _) => true,
            (CompareCommand::RunAgain, _) => program.has_program(),
            (CompareCommand::FindFailure, Subject::Program(_)) if !program.is_usable() || program.is_searching() => {
                false
            }
            (CompareCommand::FindFailure, _) => self.chosen().applies_to(&scene.a, &scene.b),
            (CompareCommand::ShowSimplestCase, Subject::Method(method)) => method.mistake().is_some(),
            (CompareCommand::ShowSimplestCase, Subject::Mistake(_)) => true,
            (CompareCommand::ShowSimplestCase, Subject::Program(_)) => {
                program.overview.as_ref().is_some_and(|overview| overview.example.is_some())
            }
        }
    }

    pub(super) fn choose(&mut self, chosen: Option<Subject<'static>>) {
        let map = self.overlays.has(Overlay::DisagreementMap).then_some(Overlay::DisagreementMap);
        self.chosen = chosen;
        self.overlays = self.chosen().overlays().into_iter().chain(map).collect();
        self.map.forget();
    }

    /// Makes a program the chosen method, with nothing kept of what any program said before.
    pub(super) fn run_program(&mut self, plan: TestPlan, overview: Option<Overview>, feedback: &mut Feedback) {
        self.set_aside.take_if(|_| matches!(plan.source, Source::Command(_)));
        self.program.restart(plan, overview, feedback);
        self.choose(None);
    }

    pub(super) fn set_input(&mut self, shapes: ShapeSet, convention: Option<Convention>, feedback: &mut Feedback) {
        let (plan, Ok(mut protocol)) = (self.program.method.plan.clone(), Protocol::new(shapes, convention)) else {
            return;
        };
        protocol.has_zero_sizes = plan.rules.protocol.has_zero_sizes;
        protocol.is_clockwise = plan.rules.protocol.is_clockwise && shapes == ShapeSet::Polygons;
        self.run_program(TestPlan { rules: Rules { protocol, ..plan.rules }, ..plan }, None, feedback);
    }

    /// In each frame: switches method if it does not take these shapes, queries the program and extends the map.
    pub(super) fn follow(&mut self, workspace: &Workspace, feedback: &mut Feedback) {
        let (scene @ Scene { a, b, .. }, viewport) = (workspace.scene(), workspace.viewport());
        // The first is the exact test, which has nothing to show here.
        if matches!(self.chosen, Some(it @ Subject::Method(_)) if !it.applies_to(a, b))
            && let Some(method) = methods_for(scene).nth(1)
        {
            self.choose(Some(Subject::Method(method)));
        }
        if self.shows_program() {
            if self.program.is_outdated && self.program.has_program() {
                self.program.restart(self.program.method.plan.clone(), None, feedback);
                self.map.forget();
            }
            self.program.follow(scene, feedback);
        }
        if self.map().is_none() {
            return;
        }
        match self.chosen {
            Some(subject) => self.map.advance(subject, a, b, viewport),
            None => {
                self.map.follow(Subject::Program(&self.program.method), a, b, viewport);
                if self.program.method.applies_to(a, b) {
                    self.program.feed(&self.map, scene, feedback);
                }
            }
        }
    }

    /// B, moved to where the method fails. For the user's program that arrives later, through [`Self::take`].
    pub(super) fn find_failure(&mut self, scene: &Scene, feedback: &mut Feedback) -> Option<Body> {
        if self.shows_program() {
            self.program.search(scene, feedback);
            return None;
        }
        let found = find_failure(self.chosen(), &scene.a, &scene.b);
        if found.is_none() {
            feedback.tell(vec![msg!("notice-no-failure", method = self.chosen().name())]);
        }
        found
    }

    pub(super) fn take(
        &mut self,
        job: u64,
        outcome: ProgramOutcome,
        scene: &Scene,
        feedback: &mut Feedback,
    ) -> Option<Body> {
        let found = self.program.take(job, outcome, scene, &mut self.map, feedback);
        found.filter(|_| self.shows_program())
    }

    pub(super) fn simplest_case(&self) -> Option<Scene> {
        match self.chosen() {
            Subject::Method(method) => method.mistake()?.simplest_case(),
            Subject::Mistake(mistake) => mistake.simplest_case(),
            Subject::Program(_) => self.program.example(),
        }
    }
}
