//! The user's program and the known mistakes in Compare. The programs here run in this process.

use super::*;
use crate::Owner;
use crate::diagram::{Mark, Overlay, Step, TraceStage};
use crate::formats::CopyFormat;
use crate::methods::{Answer, Defect, Failure, GradedAnswer};
use crate::referee::{Batch, Breakdown, MISTAKES, Overview, Paragraph, Program, ShapeSet, TestPlan, Transcript, judge};
use crate::scene::{Expect, TraceStep};
use crate::wording::msg;

/// Answers for the two rectangles of a line, and crashes where it gives `None`.
#[derive(Clone, Copy)]
struct Code(fn(Rectangle, Rectangle) -> Option<String>);

impl Program for Code {
    fn ask(&mut self, lines: &[String], _: Batch) -> Transcript {
        let mut transcript = Transcript::default();
        for line in lines {
            let n: Vec<f64> = line.split(' ').map(|word| word.parse().unwrap()).collect();
            let pose = |n: &[f64]| Rectangle { center: dvec2(n[0], n[1]), size: dvec2(n[2], n[3]), angle: n[4] };
            match self.0(pose(&n), pose(&n[5..])) {
                Some(answer) => answer.lines().for_each(|line| transcript.hear(line)),
                None => return Transcript { breakdown: Some(Breakdown::Crashed(msg!("referee-run"))), ..transcript },
            }
        }
        transcript
    }
}

fn answer(poses: [Rectangle; 2], size_factor: f64, push_factor: f64) -> Option<String> {
    let [a, b] = poses.map(|pose| Shape::rectangle(pose.center, pose.size * size_factor, pose.angle).unwrap());
    let push = crate::push(&a, &b).map_or(DVec2::ZERO, |push| push.vector() * push_factor);
    Some(format!("{} {} {}", crate::relation(&a, &b).meets(), push.x, push.y))
}

const RIGHT: Code = Code(|a, b| answer([a, b], 1.0, 1.0));
const TWICE_THE_SIZE: Code = Code(|a, b| answer([a, b], 2.0, 1.0));
const PUSH_REVERSED: Code = Code(|a, b| answer([a, b], 1.0, -1.0));
const TRACED_TWICE_THE_SIZE: Code = Code(|a, b| {
    let corners =
        |pose: Rectangle| Shape::rectangle(pose.center, pose.size * 2.0, pose.angle).unwrap().corners().to_vec();
    Some(format!("corners a {:?}\ncorners b {:?}\naxis 1 1\n{}", corners(a), corners(b), TWICE_THE_SIZE.0(a, b)?))
});
const CRASHING: Code = Code(|_, _| None);

const FALSE_ALARM: GradedAnswer =
    GradedAnswer { answer: Answer::Meet, defect: Some(Defect::Verdict(Failure::FalseAlarm)) };

fn in_words(paragraphs: &[Paragraph]) -> String {
    let messages = paragraphs.iter().flat_map(|paragraph| paragraph.details.iter().chain([&paragraph.heading]));
    messages.map(|message| Language::En.say(message)).collect()
}

impl User {
    /// With the map switched off, which is slow in a debug build.
    fn typing(command: &str) -> Self {
        let mut user = Self::with(UPRIGHT);
        user.run(AppCommand::Show(Tab::Compare));
        user.run(ViewCommand::Toggle(Overlay::DisagreementMap));
        user.editor.tabs.compare.program.method.plan.pairs = 200;
        user.editor.receive(Reply::TypedCommand(command.to_owned()));
        user.frame();
        user
    }

    fn frame(&mut self) {
        self.wait(1.0 / 60.0);
    }

    /// The replies to the runs that have been asked for, which the editor has yet to hear.
    fn replies_of(&mut self, mut code: Code) -> Vec<Reply> {
        let reply = |effect| {
            let Effect::RunProgram { job, plan, task } = effect else { return None };
            Some(Reply::Program { job, outcome: task.perform(&mut code, &plan) })
        };
        std::mem::take(&mut self.requests).into_iter().filter_map(reply).collect()
    }

    fn hear(&mut self, replies: Vec<Reply>) {
        for reply in replies {
            self.editor.receive(reply);
        }
        self.frame();
    }

    /// Until the editor has nothing more to ask.
    fn serve(&mut self, code: Code) {
        self.frame();
        while !self.requests.is_empty() {
            let replies = self.replies_of(code);
            self.hear(replies);
        }
    }

    fn graded(&self) -> GradedAnswer {
        self.editor.tabs.compare.chosen().graded(&self.scene().a, &self.scene().b)
    }

    fn findings(&self) -> String {
        in_words(&self.editor.tabs.compare.program.overview.as_ref().unwrap().paragraphs)
    }

    fn wrong_step(&self) -> Option<TraceStep> {
        self.editor.diagram().trace()?.first_wrong().map(|(step, _)| step)
    }

    fn has_label(&mut self, label: &str) -> bool {
        self.editor.frame().marks.iter().any(|mark| matches!(mark, Mark::Text { text, .. } if text == label))
    }

    fn jobs(&self) -> (Vec<u64>, Vec<u64>) {
        let (mut started, mut stopped) = (Vec::new(), Vec::new());
        for effect in &self.requests {
            if let Effect::RunProgram { job, .. } = effect {
                started.push(*job);
            } else if let Effect::StopProgram { job } = effect {
                stopped.push(*job);
            }
        }
        (started, stopped)
    }
}

#[test]
fn a_typed_command_is_split_run_and_judged_and_runs_again_after_an_edit() {
    let mut user = User::typing("python3 'my code.py' $HOME");
    assert!(
        matches!(&user.requests[0], Effect::RunProgram { plan, .. } if plan.command() == ["python3", "my code.py", "$HOME"])
    );
    user.serve(TWICE_THE_SIZE);
    assert_eq!(user.graded(), FALSE_ALARM);
    assert!(user.findings().contains("Twice the size"));
    user.run(CompareCommand::ShowSimplestCase);
    user.serve(TWICE_THE_SIZE);
    assert!(user.graded() == FALSE_ALARM && user.b().size.max_element() < 10.0);

    user.hold(Modifiers::COMMAND, Key::R, 0.0);
    assert_eq!(user.graded().answer, Answer::Unknown);
    user.serve(RIGHT);
    assert_eq!(user.graded(), GradedAnswer { answer: Answer::Apart, defect: None });
    assert!(user.findings().contains("Passed") && !user.editor.can(CompareCommand::ShowSimplestCase));
}

#[test]
fn a_saved_program_is_judged_again_once_it_is_shown() {
    let mut user = User::typing("python3 collide.py");
    user.serve(TWICE_THE_SIZE);
    user.editor.receive(Reply::ProgramSaved);
    user.serve(RIGHT);
    assert!(user.findings().contains("Passed") && user.graded().defect.is_none());

    user.run(AppCommand::Show(Tab::Explore));
    user.editor.receive(Reply::ProgramSaved);
    user.frame();
    assert!(user.requests.is_empty() && user.editor.tabs.open == Tab::Explore);
    user.run(AppCommand::Show(Tab::Compare));
    user.serve(TWICE_THE_SIZE);
    assert!(user.findings().contains("Twice the size") && user.graded() == FALSE_ALARM);
}

#[test]
fn an_open_quote_runs_nothing() {
    let user = User::typing("python3 'collide.py");
    assert!(user.requests.is_empty() && user.notice().contains("quote"));
}

#[test]
fn a_late_answer_is_never_the_present_pairs_and_a_drag_starts_one_run_at_a_time() {
    let mut user = User::typing("code");
    let late = user.replies_of(TWICE_THE_SIZE);
    user.hold(Modifiers::NONE, Key::ArrowUp, 1.0);
    assert!(user.requests.is_empty());
    user.hear(late);
    assert_eq!((user.graded().answer, user.jobs().0.len()), (Answer::Unknown, 1));
    user.serve(RIGHT);
    assert_eq!(user.graded().answer, Answer::Apart);
}

#[test]
fn a_replaced_program_is_stopped_and_no_longer_heard() {
    let mut user = User::typing("old");
    let (started, late) = (user.jobs().0, user.replies_of(TWICE_THE_SIZE));
    user.editor.receive(Reply::TypedCommand("new".to_owned()));
    user.hear(late);
    assert_eq!((user.jobs().1, user.graded().answer), (started, Answer::Unknown));
    assert!(user.editor.tabs.compare.program.overview.is_none());
}

#[test]
fn a_crashing_program_is_tried_only_on_another_pair_and_once_a_second() {
    let mut user = User::typing("code");
    user.run(ViewCommand::Toggle(Overlay::DisagreementMap));
    user.serve(CRASHING);
    user.wait(5.0);
    assert!(user.requests.is_empty() && user.findings().contains("crashed") && !user.editor.is_animating());
    let mut runs = 0;
    for _ in 0..150 {
        user.tap(Key::ArrowUp);
        let replies = user.replies_of(CRASHING);
        runs += replies.len();
        user.hear(replies);
    }
    assert_eq!(runs, 3);
}

#[test]
fn it_is_asked_only_about_shapes_that_its_lines_can_hold() {
    let mut user = User::typing("code");
    user.serve(RIGHT);
    user.run(ViewCommand::Toggle(Overlay::DisagreementMap));
    user.run(EditCommand::Reshape(Form::Circle));
    user.wait(1.0);
    assert!(user.requests.is_empty() && !user.editor.can(CompareCommand::FindFailure));
    assert_eq!(
        (user.editor.tabs.compare.chosen().name().id(), user.graded().answer),
        ("referee-your-program", Answer::NotApplicable)
    );
    user.run(CompareCommand::SetInput(ShapeSet::Circles, None));
    user.frame();
    assert_eq!(user.jobs().0.len(), 2);
}

#[test]
fn its_map_and_its_failing_case_come_from_its_own_answers() {
    let mut user = User::typing("code");
    user.editor.handle(Input::Resize(dvec2(120.0, 90.0)));
    user.run(ViewCommand::Fit);
    user.run(ViewCommand::Toggle(Overlay::DisagreementMap));
    user.serve(PUSH_REVERSED);
    let map = user.editor.tabs.compare.map().unwrap();
    assert!(map.is_finished() && map.defects().eq([Defect::Push]));

    // A search whose pair has changed meanwhile moves nothing.
    user.run(CompareCommand::FindFailure);
    let late = user.replies_of(PUSH_REVERSED);
    user.tap(Key::ArrowUp);
    let before = user.b();
    user.hear(late);
    assert_eq!(user.b(), before);
    user.run(CompareCommand::FindFailure);
    user.serve(PUSH_REVERSED);
    assert_eq!(user.graded().defect, Some(Defect::Push));
    user.run(EditCommand::Undo);
    assert_eq!(user.b(), before);
}

#[test]
fn what_was_judged_on_the_command_line_opens_on_its_simplest_failure_and_is_not_kept() {
    let plan = TestPlan {
        source: crate::referee::Source::Command(vec!["secret-command".into()]),
        pairs: 200,
        ..TestPlan::default()
    };
    for (mut code, has_failure) in [(TWICE_THE_SIZE, true), (RIGHT, false)] {
        let overview = Overview::of(&judge(&mut code, &plan.questions(), plan.rules));
        let mut user = User::with(UPRIGHT);
        user.run(EditCommand::Reshape(Form::Circle));
        user.editor.show_judged(plan.clone(), overview);
        user.frame();
        let replies = user.replies_of(code);
        assert_eq!(replies.len(), 1, "it is not judged a second time");
        user.hear(replies);
        assert!(user.graded().answer.says_meet().is_some() && user.graded().defect.is_some() == has_failure);
        assert!(!format!("{:?} {:?}", user.editor.tabs.own().work(), user.editor.settings).contains("secret"));
    }
}

#[test]
fn every_known_mistake_fails_on_its_simplest_case() {
    let mut user = User::typing("");
    for (index, mistake) in MISTAKES.iter().enumerate() {
        user.run(CompareCommand::ChooseMistake(index));
        user.run(CompareCommand::ShowSimplestCase);
        user.frame();
        let defect = user.graded().defect.unwrap_or_else(|| panic!("{} is right", mistake.key));
        assert_eq!(defect == Defect::Push, mistake.key.starts_with("push_"), "{}", mistake.key);
    }
    assert!(user.requests.is_empty());
}

#[test]
fn a_logs_answers_are_diagnosed_and_a_late_diagnosis_is_not_the_next_logs() {
    let plan = TestPlan { pairs: 300, ..TestPlan::default() };
    let line = |question| {
        let scene = plan.rules.protocol.scene(&question).unwrap();
        let poses = [&scene.a, &scene.b].map(|body| body.kind().pose().unwrap());
        let meets = answer(poses, 2.0, 1.0).unwrap().starts_with("true");
        CopyFormat::Scene.write(&Scene { expect: Some(Expect::Meets(meets)), ..scene }).unwrap().replace('\n', "")
            + "\n"
    };
    let mut user = User::with(&plan.questions().into_iter().map(line).collect::<String>());
    assert!(user.log_view().diagnoser.latest.as_ref().is_none());
    user.frame();
    let diagnosis = user.log_view().diagnoser.latest.as_ref().unwrap().clone();
    assert!(diagnosis.has_answers && in_words(&diagnosis.paragraphs).contains("Twice the size"));

    let first = user.editor.workspace().history().id();
    user.paste(&[UPRIGHT; 2].join("\n"));
    assert!(user.log_view().diagnoser.latest.as_ref().is_none());
    user.frame();
    user.editor.receive(Reply::LogDiagnosed(first, diagnosis));
    let diagnosis = user.log_view().diagnoser.latest.as_ref().unwrap();
    assert!(!diagnosis.has_answers && in_words(&diagnosis.paragraphs).contains("no answers"));
}

#[test]
fn a_programs_trace_is_drawn_and_walked_through_a_drag() {
    let mut user = User::typing("code");
    user.serve(TRACED_TWICE_THE_SIZE);
    assert!(user.wrong_step() == Some(TraceStep::Corners) && user.has_label("its A"));
    user.run(ViewCommand::Step(StepControl::WalkTrace));
    (0..2).for_each(|_| user.run(ViewCommand::Step(StepControl::Forward)));
    user.drag(Target::Body(Owner::B), dvec2(20.0, 5.0));
    user.serve(TRACED_TWICE_THE_SIZE);
    assert_eq!(user.editor.diagram().step, Some(Step::Trace(TraceStage::Axis(0))));

    user.run(AppCommand::Show(Tab::Explore));
    user.frame();
    assert!(user.editor.diagram().trace().is_none() && user.editor.diagram().step.is_none());
}

#[test]
fn a_pasted_trace_is_shown_only_on_the_shapes_that_it_was_printed_for() {
    let mut user = User::new();
    user.paste(include_str!("../../../tests/fixtures/formats/trace.log").split_once("fps").unwrap().1);
    user.frame();
    assert!(user.wrong_step() == Some(TraceStep::Intervals) && user.has_label("its interval for B"));
    user.drag(Target::Body(Owner::B), dvec2(20.0, 5.0));
    assert!(user.editor.diagram().trace().is_none() && user.scene().expect.is_some());
    user.run(EditCommand::Undo);
    assert_eq!(user.wrong_step(), Some(TraceStep::Intervals));
}

#[test]
fn a_trace_of_any_numbers_is_drawn_at_every_step() {
    let mut random = fastrand::Rng::with_seed(first_seed());
    for _ in 0..40 {
        let words = ["0", "1", "-3", "2.5", "nan", "inf", "-inf", "1e308", "1e-320", "1e29"];
        let mut numbers = |count| Vec::from_iter((0..count).map(|_| words[random.usize(..words.len())])).join(" ");
        let text = format!("corners a {}\ncorners b {}\n", numbers(3), numbers(8));
        let text = if text.len() % 2 == 0 { text } else { String::new() };
        let text = format!("{text}axis {}\naxis 1 0 {}\n1 {}", numbers(6), numbers(4), numbers(2));
        let mut user = User::typing("code");
        let program = &mut user.editor.tabs.compare.program;
        let Scene { a, b, .. } = User::with(UPRIGHT).scene().clone();
        let questions = vec![program.method.plan.rules.protocol.express(&a, &b)];
        let trials = crate::referee::ask_once(&mut Printing(text), questions, program.method.plan.rules).unwrap();
        program.method.last = Some(crate::methods::LastAnswer { a, b, result: Ok(trials[0].clone().unwrap()) });
        for control in [StepControl::Stop, StepControl::WalkTrace].into_iter().chain([StepControl::Forward; 5]) {
            user.run(ViewCommand::Step(control));
            let marks = format!("{:?}", user.editor.frame().marks);
            assert!(
                user.editor.diagram().trace().is_some() && !marks.contains("NaN,") && !marks.contains("inf,"),
                "{marks}"
            );
        }
    }
}

struct Printing(String);

impl Program for Printing {
    fn ask(&mut self, _: &[String], _: Batch) -> Transcript {
        Transcript::of_file(self.0.as_bytes())
    }
}
