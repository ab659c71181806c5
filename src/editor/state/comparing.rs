//! Compare's commands, which also reach the scene and the tabs.

use super::Editor;
use crate::editor::{CompareCommand, ProgramInput, Tab, Work};
use crate::methods::Subject;
use crate::referee::{MISTAKES, Overview, TestPlan, hard_pairs};
use crate::scene::Scene;
use crate::{Body, Owner};

impl Editor {
    pub(super) fn run_compare(&mut self, command: CompareCommand) {
        let (compare, feedback) = (&mut self.tabs.compare, &mut self.feedback);
        match command {
            CompareCommand::Choose(method) => compare.choose(Some(Subject::Method(method))),
            CompareCommand::ChooseMistake(index) => compare.choose(Some(Subject::Mistake(&MISTAKES[index]))),
            CompareCommand::ChooseProgram => compare.choose(None),
            CompareCommand::SetInput(shapes, convention) => {
                compare.set_input(shapes, convention, feedback);
                self.settings.program_input = ProgramInput { shapes, convention };
            }
            CompareCommand::RunAgain => {
                compare.run_program(compare.program.method.plan.clone(), None, feedback);
                self.tabs.open = Tab::Compare;
            }
            #[cfg(target_family = "wasm")]
            CompareCommand::Exchange(step) => {
                feedback.request(crate::editor::Effect::Exchange(step, compare.program.method.plan.clone()))
            }
            CompareCommand::FindFailure => {
                let scene = self.tabs.workspace().scene().clone();
                if let Some(b) = self.tabs.compare.find_failure(&scene, feedback) {
                    self.move_b(b);
                    if self.diagram().needs_fit() {
                        self.tabs.workspace_mut().fit();
                    }
                }
            }
            CompareCommand::ShowSimplestCase => {
                if let Some(scene) = compare.simplest_case() {
                    self.open_scene(scene);
                }
            }
        }
    }

    pub(super) fn move_b(&mut self, b: Body) {
        let scene = self.workspace().scene().with_shape(Owner::B, b);
        self.context().edit(scene);
    }

    fn open_scene(&mut self, scene: Scene) {
        self.files.abandon_read();
        self.documents().open(Work::unsaved(scene), None);
        self.tabs.compare.example = Some(self.tabs.own().history().id());
    }

    /// Opens Compare on what `satscope test` has judged, with its simplest failure or else a pair that it takes.
    pub fn show_judged(&mut self, plan: TestPlan, overview: Overview) {
        let protocol = plan.rules.protocol;
        self.tabs.compare.run_program(plan, Some(overview), &mut self.feedback);
        let own = self.tabs.own().scene();
        let any_pair = hard_pairs(protocol, 1).next().filter(|_| protocol.express(&own.a, &own.b).is_none());
        // The answer in the last run's example is no longer the program's.
        let is_outdated = self.tabs.compare.example == Some(self.tabs.own().history().id()) && own.expect.is_some();
        let without_answer = is_outdated.then(|| Scene { expect: None, ..own.clone() });
        let example = self.tabs.compare.program.example();
        if let Some(scene) = example.or_else(|| protocol.scene(&any_pair?)).or(without_answer) {
            self.open_scene(scene);
        }
        self.tabs.open = Tab::Compare;
    }
}
