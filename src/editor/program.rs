//! The user's program in Compare: when it is run, and what becomes of its answers.
//!
//! Its command comes only from the command line or from what the user types, and is stored nowhere.

use super::feedback::Feedback;
use super::{Effect, ProgramOutcome, ProgramResult, ProgramTask};
use crate::Body;
use crate::methods::{FailureMap, FailureSearch, GradedAnswer, LastAnswer, MapBatch, Subject, UserProgram, graded};
use crate::referee::{Overview, ScriptError, Source, TestPlan, Trial};
use crate::scene::Scene;
use crate::script::Console;
use crate::wording::{Message, msg};
use std::ffi::OsString;

/// After a breakdown it is asked only about another pair, and no sooner than this.
const SECONDS_AFTER_BREAKDOWN: f64 = 1.0;
/// A drag of A starts the map anew in every frame, and must not start the program as often.
const SECONDS_AFTER_MAP_RESTART: f64 = 0.25;
/// The corners of B in one batch for the map: 3,000 rectangles, or 250 on the page, which grades them in a frame.
const CORNERS_IN_A_BATCH: usize = if cfg!(target_family = "wasm") { 1000 } else { 12_000 };

#[derive(Default)]
pub struct ProgramState {
    pub method: UserProgram,
    /// Once it has been judged.
    pub overview: Option<Overview>,
    /// Why there is no map. It is tried again only when the program is run again.
    pub map_breakdown: Option<Message>,
    /// One of its files has been saved. It is run again as soon as it is shown.
    pub(super) is_outdated: bool,
    /// What a script logged on the present pair.
    pub console: Console,
    /// What stopped a script on the present pair, and on the hard pairs.
    errors: [Option<ScriptError>; 2],
    /// The runs under way: at most one of each kind.
    runs: Vec<(u64, Run)>,
    /// The last answer is from before the code was changed.
    is_rewritten: bool,
    /// The map is asked only of a program that has been seen to work.
    has_answered: bool,
    ask_from: f64,
    map_from: f64,
}

/// What a run is for.
enum Run {
    Judge,
    Pair { a: Body, b: Body },
    Map { tag: u64 },
    Search { a: Body, b: Body, search: FailureSearch },
}

/// The words of a typed command. Quotes group words as in a shell, and nothing is expanded.
pub(super) fn split_command(text: &str) -> Result<Vec<OsString>, Message> {
    split_words(text, cfg!(windows)).map_err(|_| msg!("referee-open-quote"))
}

/// On Windows a backslash parts the folders of a path and escapes nothing, so it is hidden from the splitter.
fn split_words(text: &str, keeps_backslashes: bool) -> Result<Vec<OsString>, shell_words::ParseError> {
    let stand_in = if keeps_backslashes { "\0" } else { "\\" };
    let words = shell_words::split(&text.replace('\\', stand_in))?;
    Ok(words.iter().map(|word| word.replace(stand_in, "\\").into()).collect())
}

impl ProgramState {
    pub fn has_program(&self) -> bool {
        self.method.plan.source != Source::Command(Vec::new())
    }

    /// The command, as it could be typed.
    pub fn command_text(&self) -> String {
        shell_words::join(self.method.plan.command().iter().map(|word| word.to_string_lossy()))
    }

    /// Whether there is a program, and it has not proved impossible to start.
    pub fn is_usable(&self) -> bool {
        self.has_program() && self.overview.as_ref().is_none_or(|overview| overview.could_start)
    }

    /// The simplest pair on which it fails. A program that can be asked needs no record of its answer.
    pub(super) fn example(&self) -> Option<Scene> {
        let scene = self.overview.as_ref()?.example.clone()?;
        Some(Scene { expect: scene.expect.filter(|_| !self.has_program()), ..scene })
    }

    pub(super) fn has_map(&self) -> bool {
        self.is_usable() && self.has_answered && self.map_breakdown.is_none()
    }

    pub fn is_searching(&self) -> bool {
        self.is_running(|run| matches!(run, Run::Search { .. }))
    }

    fn is_running(&self, is_it: impl Fn(&Run) -> bool) -> bool {
        self.runs.iter().any(|(_, run)| is_it(run))
    }

    /// Stops the runs under way and forgets every answer. A program with no `overview` yet is judged.
    pub(super) fn restart(&mut self, plan: TestPlan, overview: Option<Overview>, feedback: &mut Feedback) {
        self.stop(|_| true, feedback);
        // Scripts come and go while Compare's command is kept running.
        if !(self.method.plan.command().is_empty() && plan.command().is_empty()) {
            feedback.request(Effect::SetProgram(plan.command().to_vec()));
        }
        *self = Self { method: UserProgram { plan, last: None }, overview, ..Self::default() };
        if !self.method.plan.command().is_empty() {
            self.judge(feedback);
        }
    }

    /// Restarts for a change to a script. The last answer stays until the next comes, so that nothing flickers.
    pub(super) fn rewrite(&mut self, plan: TestPlan, feedback: &mut Feedback) {
        let (last, console) = (self.method.last.take(), std::mem::take(&mut self.console));
        let errors = [self.errors[0].take(), None];
        self.restart(plan, None, feedback);
        if self.has_program() {
            (self.method.last, self.console, self.errors, self.is_rewritten) = (last, console, errors, true);
        }
    }

    fn judge(&mut self, feedback: &mut Feedback) {
        if self.is_usable() && self.overview.is_none() && !self.is_judging() {
            self.start(Run::Judge, ProgramTask::Judge, feedback);
        }
    }

    pub fn is_judging(&self) -> bool {
        self.is_running(|run| matches!(run, Run::Judge))
    }

    pub fn error(&self) -> Option<&ScriptError> {
        self.errors.iter().flatten().next()
    }

    /// Whether the test on the hard pairs ended in one.
    pub fn was_judged_with_error(&self) -> bool {
        self.errors[1].is_some()
    }

    pub(super) fn awaits(&self, job: u64) -> bool {
        self.runs.iter().any(|(other, _)| *other == job)
    }

    fn start(&mut self, run: Run, task: ProgramTask, feedback: &mut Feedback) {
        let job = feedback.next_job();
        self.runs.push((job, run));
        feedback.request(Effect::RunProgram { job, plan: self.method.plan.clone(), task });
    }

    fn stop(&mut self, is_unwanted: impl Fn(&Run) -> bool, feedback: &mut Feedback) {
        for (job, _) in self.runs.extract_if(.., |(_, run)| is_unwanted(run)) {
            feedback.request(Effect::StopProgram { job });
        }
    }

    /// Runs the program on the current pair, unless it has answered that pair or is still running.
    pub(super) fn follow(&mut self, Scene { a, b, .. }: &Scene, feedback: &mut Feedback) {
        let is_answered = !self.is_rewritten && self.method.last.as_ref().is_some_and(|last| last.is_for(a, b));
        let is_free = feedback.now() >= self.ask_from && !self.is_running(|run| matches!(run, Run::Pair { .. }));
        if self.is_usable() && !is_answered && is_free && self.method.applies_to(a, b) {
            let task = ProgramTask::Ask { a: Box::new(a.clone()), places: vec![b.clone()] };
            self.start(Run::Pair { a: a.clone(), b: b.clone() }, task, feedback);
        }
        // A script's picture comes first, and one that cannot answer even this pair is not worth judging.
        if self.has_answered || !self.method.applies_to(a, b) {
            self.judge(feedback);
        }
    }

    /// Asks the map's next questions, unless some are on their way.
    pub(super) fn feed(&mut self, map: &FailureMap, scene: &Scene, feedback: &mut Feedback) {
        let is_outdated = |run: &Run| matches!(run, Run::Map { tag } if !map.awaits(*tag));
        if self.is_running(is_outdated) {
            self.stop(is_outdated, feedback);
            self.map_from = feedback.now() + SECONDS_AFTER_MAP_RESTART;
        }
        let is_free = feedback.now() >= self.map_from && !self.is_running(|run| matches!(run, Run::Map { .. }));
        if is_free && !map.is_finished() {
            let MapBatch { tag, places } = map.questions(CORNERS_IN_A_BATCH / scene.b.corners().len().max(4));
            self.start(Run::Map { tag }, ProgramTask::Ask { a: Box::new(scene.a.clone()), places }, feedback);
        }
    }

    pub(super) fn search(&mut self, Scene { a, b, .. }: &Scene, feedback: &mut Feedback) {
        let search = FailureSearch::new(Subject::Program(&self.method), a, b);
        let task = ProgramTask::Ask { a: Box::new(a.clone()), places: search.places.clone() };
        self.start(Run::Search { a: a.clone(), b: b.clone(), search }, task, feedback);
    }

    /// Handles a finished run. Returns where a search found that B fails, if the pair has not changed since.
    pub(super) fn take(
        &mut self,
        job: u64,
        outcome: ProgramOutcome,
        scene: &Scene,
        map: &mut FailureMap,
        feedback: &mut Feedback,
    ) -> Option<Body> {
        let (_, run) = self.runs.remove(self.runs.iter().position(|(other, _)| *other == job)?);
        match run {
            Run::Pair { .. } => {
                (self.console, self.errors[0], self.is_rewritten) = (outcome.console, outcome.error, false)
            }
            Run::Judge => self.errors[1] = outcome.error,
            Run::Map { .. } | Run::Search { .. } => {}
        }
        let result = match outcome.result {
            ProgramResult::Judged(overview) => {
                self.overview = Some(*overview);
                return None;
            }
            ProgramResult::Answered(trials) => Ok(trials),
            ProgramResult::Printed(_) => return None,
            ProgramResult::BrokeDown(why) => Err(why),
        };
        match (run, result) {
            (Run::Judge, result) => self.overview = result.err().map(Overview::not_started),
            (Run::Pair { a, b }, result) => {
                let result = result.and_then(|mut trials| trials.pop().flatten().ok_or(msg!("referee-too-large")));
                self.has_answered |= result.is_ok();
                self.ask_from = feedback.now() + if result.is_ok() { 0.0 } else { SECONDS_AFTER_BREAKDOWN };
                self.method.last = Some(LastAnswer { a, b, result });
            }
            (Run::Map { tag }, Ok(trials)) => map.record(tag, &self.graded(&trials)),
            (Run::Map { .. }, Err(why)) => self.map_breakdown = Some(why),
            (Run::Search { a, b, .. }, _) if a != scene.a || b != scene.b => {}
            (Run::Search { search, .. }, Ok(trials)) => {
                let found = search.plainest(&self.graded(&trials));
                if found.is_none() {
                    feedback.tell(vec![msg!("notice-no-failure", method = Subject::Program(&self.method).name())]);
                }
                return found;
            }
            (Run::Search { .. }, Err(why)) => feedback.warn(why),
        }
        None
    }

    fn graded(&self, trials: &[Option<Trial>]) -> Vec<GradedAnswer> {
        let strict = self.method.plan.rules.strict;
        trials
            .iter()
            .map(|it| it.as_ref().map_or(GradedAnswer::NOT_APPLICABLE, |trial| graded(trial, strict)))
            .collect()
    }
}

#[test]
fn a_windows_path_keeps_its_backslashes_however_it_is_quoted() {
    let words = split_words(r#"C:\a\py.exe '\\server\my code.py' "D:\b c\""#, true).unwrap();
    assert_eq!(words, [r"C:\a\py.exe", r"\\server\my code.py", r"D:\b c\"]);
    assert_eq!(split_words(r"my\ code.py", false).unwrap(), ["my code.py"]);
}
