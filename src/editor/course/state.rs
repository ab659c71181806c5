//! The state of the Learn tab.

use super::CourseCommand;
use super::demonstration::Demonstration;
use super::playback::Playback;
use super::quiz::{Quiz, Score};
use crate::diagram::{Layer, spanning_points};
use crate::editor::feedback::Feedback;
use crate::editor::settings::LearnPage;
use crate::editor::view::Stepper;
use crate::editor::workspace::Workspace;
use crate::editor::{Effect, PageCommand, Settings, Work};
use crate::lessons::{Attempt, Bounce, Exercise, Experiment, Lesson, Rocking, Topic, lessons};
use crate::scene::Presentation;
use crate::wording::Message;
use glam::DVec2;

pub struct CourseState {
    activity: Activity,
    /// The lesson that is open, or that the quiz goes back to.
    lesson_index: usize,
    demonstration: Option<Demonstration>,
    /// Whether "Show me" has been used since the lesson was started.
    was_shown: bool,
    /// While the lesson's exercise is open: how many of its hints have been asked for.
    exercise_hints: Option<usize>,
    pub shows_code: bool,
    playback: Option<Playback>,
    quiz: Option<Quiz>,
    /// The open lesson's, as the learner has set it.
    experiment: Option<Experiment>,
    pub(in crate::editor) workspace: Workspace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Lesson {
        shows_hint: bool,
    },
    /// The quiz waits for a guess.
    Question,
    /// The guess was this choice, or "none".
    Guessed(Option<usize>),
}

impl CourseState {
    pub(in crate::editor) fn on_lesson(index: usize, canvas: DVec2) -> Self {
        let lesson = &lessons()[index];
        let solved = lesson.solved_scene();
        let travel = solved.motion.unwrap_or_default();
        let places = spanning_points(solved.b.corners(), solved.b.radius());
        let places = places.into_iter().flat_map(|place| [place, place + travel]);
        let (scene, experiment) = (lesson.scene(), lesson.experiment.as_ref());
        let places = places.chain(experiment.into_iter().flat_map(|it| it.places(&scene))).collect();
        let mut workspace = Workspace::new(Work::saved(scene), places, canvas);
        workspace.constraint = experiment.and_then(Experiment::constraint);
        workspace.present(lesson.presentation());
        let steps = lesson.steps.and_then(|method| method.walkthrough).or_else(|| experiment?.walkthrough());
        workspace.view.stepper = steps.map(|steps| Stepper::through(steps, workspace.analysis()));
        let activity = Activity::Lesson { shows_hint: false };
        Self {
            activity,
            lesson_index: index,
            demonstration: None,
            was_shown: false,
            exercise_hints: None,
            shows_code: false,
            playback: None,
            quiz: None,
            experiment: experiment.cloned(),
            workspace,
        }
    }

    /// Goes back to where an earlier run was, and says whether this version has such a page.
    pub(in crate::editor) fn resume(&mut self, page: &LearnPage, score: Score) -> bool {
        let canvas = self.workspace.viewport().size;
        match page {
            LearnPage::Quiz => self.ask(Quiz::deal(None, score, score.answered() as u64), canvas),
            LearnPage::Lesson(key) | LearnPage::Exercise(key) => {
                let Some(index) = lessons().iter().position(|lesson| lesson.key == key) else { return false };
                *self = Self::on_lesson(index, canvas);
                if matches!(page, LearnPage::Exercise(_)) {
                    self.open_exercise(canvas);
                }
            }
        }
        true
    }

    fn open_exercise(&mut self, canvas: DVec2) {
        let Some(exercise) = &lessons()[self.lesson_index].exercise else { return };
        let mut workspace = Workspace::new(Work::saved(exercise.scene()), Vec::new(), canvas);
        workspace.present(Presentation { overlays: exercise.overlays.clone(), ..Presentation::default() });
        *self = Self { exercise_hints: Some(0), workspace, ..Self::on_lesson(self.lesson_index, canvas) };
    }

    pub fn exercise(&self) -> Option<&'static Exercise> {
        self.exercise_hints.and(self.open_lesson()?.exercise.as_ref())
    }

    /// The open exercise's latest, from 0.
    pub fn exercise_hint(&self) -> Option<usize> {
        self.exercise().and(self.exercise_hints?.checked_sub(1))
    }

    pub fn has_had_every_hint(&self) -> bool {
        self.exercise_hint() == Some(Exercise::HINTS - 1)
    }

    pub(in crate::editor) fn page(&self) -> LearnPage {
        let page = if self.exercise().is_some() { LearnPage::Exercise } else { LearnPage::Lesson };
        self.open_lesson().map_or(LearnPage::Quiz, |lesson| page(lesson.key.to_owned()))
    }

    pub fn activity(&self) -> Activity {
        self.activity
    }

    pub fn lesson_index(&self) -> usize {
        self.lesson_index
    }

    pub fn open_lesson(&self) -> Option<&'static Lesson> {
        matches!(self.activity, Activity::Lesson { .. }).then(|| &lessons()[self.lesson_index])
    }

    /// The open lesson, if the picture solves its task right now. An animation solves nothing.
    pub fn solved_lesson(&self) -> Option<&'static Lesson> {
        self.open_lesson().filter(|lesson| {
            self.playback.is_none() && self.exercise().is_none() && lesson.is_solved_by(&self.attempt())
        })
    }

    /// The open lesson, if the learner has solved it without being shown.
    pub fn earned_lesson(&self) -> Option<&'static Lesson> {
        self.solved_lesson().filter(|_| !self.was_shown)
    }

    /// Whether the quiz is waiting for a guess.
    pub(in crate::editor) fn is_asking(&self) -> bool {
        self.activity == Activity::Question
    }

    pub(in crate::editor) fn layers(&self) -> Vec<&dyn Layer> {
        let question = self.quiz().map(|quiz| &quiz.question as &dyn Layer);
        self.experiment.as_ref().and_then(Experiment::layer).into_iter().chain(question).collect()
    }

    pub fn attempt(&self) -> Attempt<'_> {
        let workspace = &self.workspace;
        Attempt {
            scene: workspace.scene(),
            analysis: workspace.analysis(),
            free_axis: workspace.view.free_axis,
            axis: workspace.analysis().deciding_axis,
            is_at_last_step: workspace.view.stepper.as_ref().is_some_and(Stepper::is_at_end),
            experiment: self.experiment.as_ref(),
        }
    }

    pub fn bounce(&self) -> Option<&Bounce> {
        if let Some(Experiment::Bounce(bounce)) = &self.experiment { Some(bounce) } else { None }
    }

    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    /// What the animation shows at this moment.
    pub fn caption(&self) -> Option<Message> {
        Some(self.playback.as_ref()?.caption(&self.workspace))
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    /// In this tab the page keys turn lessons.
    pub(in crate::editor) fn turn(&self, page: PageCommand) -> Option<CourseCommand> {
        let is_quiz = self.open_lesson().is_none();
        Some(match page {
            PageCommand::GoTo(index) => CourseCommand::OpenLesson(index),
            PageCommand::Previous if is_quiz || self.exercise().is_some() => {
                CourseCommand::OpenLesson(self.lesson_index)
            }
            PageCommand::Previous => CourseCommand::OpenLesson(self.lesson_index.checked_sub(1)?),
            PageCommand::Next if is_quiz => CourseCommand::Predict,
            PageCommand::Next => CourseCommand::OpenLesson(self.lesson_index + 1),
            PageCommand::NextMismatch | PageCommand::ShowProblems => return None,
        })
    }

    pub(in crate::editor) fn can(&self, command: CourseCommand, is_tab_open: bool) -> bool {
        match command {
            CourseCommand::OpenLesson(index) => index < lessons().len(),
            CourseCommand::Predict => true,
            CourseCommand::OpenExercise => is_tab_open && self.open_lesson().is_some_and(|it| it.exercise.is_some()),
            CourseCommand::ShowCode => is_tab_open,
            CourseCommand::Hint | CourseCommand::ShowMe if self.exercise().is_some() => {
                is_tab_open && command == CourseCommand::Hint && !self.has_had_every_hint()
            }
            CourseCommand::Hint | CourseCommand::ShowMe => {
                is_tab_open && self.open_lesson().is_some_and(Lesson::has_task)
            }
            CourseCommand::ChooseStarter(_) | CourseCommand::CopyStarter { .. } | CourseCommand::ResetScore => {
                is_tab_open
            }
            CourseCommand::PlayRocking | CourseCommand::SeekRocking(_) => {
                is_tab_open
                    && self.open_lesson().is_some_and(Lesson::rocks)
                    && Rocking::of(self.workspace.analysis()).is_some()
            }
            CourseCommand::GoToStep(index) => {
                let progress = self.workspace.view.stepper.as_ref().map(Stepper::progress);
                is_tab_open && progress.is_some_and(|(step, count)| index < count && index + 1 != step)
            }
            CourseCommand::Throw | CourseCommand::SetRestitution(_) => is_tab_open && self.bounce().is_some(),
            CourseCommand::Guess(guess) => {
                let is_choice = self.quiz().is_some_and(|quiz| quiz.question.choices().any(|choice| choice == guess));
                is_tab_open && self.is_asking() && is_choice
            }
        }
    }

    pub(in crate::editor) fn run(&mut self, command: CourseCommand, settings: &mut Settings, feedback: &mut Feedback) {
        let (canvas, now) = (self.workspace.viewport().size, feedback.now());
        match command {
            CourseCommand::OpenLesson(index) => *self = Self::on_lesson(index, canvas),
            CourseCommand::OpenExercise => self.open_exercise(canvas),
            CourseCommand::ShowCode => self.shows_code = true,
            CourseCommand::Hint if let Some(hints) = &mut self.exercise_hints => *hints += 1,
            CourseCommand::Hint => self.activity = Activity::Lesson { shows_hint: true },
            CourseCommand::ShowMe => {
                self.demonstration = self.open_lesson().map(|lesson| Demonstration::new(lesson, &self.workspace, now));
                (self.was_shown, self.playback) = (true, None);
            }
            CourseCommand::ChooseStarter(starter) => settings.starter = starter,
            CourseCommand::CopyStarter { is_solved } => {
                feedback.request(Effect::Copy(settings.starter.text(settings.starter_protocol(is_solved), is_solved)));
            }
            CourseCommand::Throw | CourseCommand::SetRestitution(_) => {
                let Some(Experiment::Bounce(bounce)) = &mut self.experiment else { return };
                if let CourseCommand::SetRestitution(value) = command {
                    bounce.restitution = value.clamp(0.0, 1.0);
                }
                bounce.throw(now);
            }
            CourseCommand::PlayRocking | CourseCommand::SeekRocking(_) => {
                self.playback = self.playback.take().or_else(|| Playback::new(&self.workspace));
                match (&mut self.playback, command) {
                    (Some(playback), CourseCommand::SeekRocking(seconds)) => {
                        playback.seek(&mut self.workspace, seconds)
                    }
                    (Some(playback), _) => playback.play_or_pause(&mut self.workspace, now),
                    (None, _) => {}
                }
            }
            CourseCommand::GoToStep(index) => self.workspace.view.stepper.iter_mut().for_each(|it| it.go_to(index)),
            CourseCommand::ResetScore => settings.quiz_score = Score::default(),
            CourseCommand::Predict => self.ask(Quiz::deal(self.quiz(), settings.quiz_score, now.to_bits()), canvas),
            CourseCommand::Guess(guess) => self.reveal(guess, &mut settings.quiz_score),
        }
    }

    fn ask(&mut self, quiz: Quiz, canvas: DVec2) {
        let question = &quiz.question;
        let room = question.mistaken_outlines(&question.scene).concat();
        self.workspace = Workspace::new(Work::saved(question.scene.clone()), room, canvas);
        self.workspace.present(question.presentation(false));
        (self.activity, self.quiz, self.experiment, self.playback) = (Activity::Question, Some(quiz), None, None);
    }

    fn reveal(&mut self, guess: Option<usize>, score: &mut Score) {
        let Some(Quiz { question, .. }) = &self.quiz else { return };
        score.count(question.is_right(guess));
        self.activity = Activity::Guessed(guess);
        let is_right_axis = matches!(question.topic, Topic::Axis) && question.is_right(guess);
        self.workspace.present(Presentation { axis: guess.filter(|_| is_right_axis), ..question.presentation(true) });
    }

    pub(in crate::editor) fn is_demonstrating(&self) -> bool {
        self.demonstration.is_some()
    }

    /// Moves "Show me" on to this time.
    pub(in crate::editor) fn demonstrate(&mut self, now: f64) {
        // The way to the solution may lead through a solid shape.
        let constraint = self.workspace.constraint.take();
        self.demonstration.take_if(|demonstration| demonstration.advance(&mut self.workspace, now));
        self.workspace.constraint = constraint;
    }

    /// Moves on all that changes with time.
    pub(in crate::editor) fn tick(&mut self, now: f64, is_in_gesture: bool) {
        self.demonstrate(now);
        self.playback.take_if(|playback| !playback.advance(&mut self.workspace, now));
        if let Some(Experiment::Bounce(bounce)) = &mut self.experiment {
            bounce.tick(self.workspace.scene(), now, is_in_gesture || self.demonstration.is_some());
        }
    }

    pub(in crate::editor) fn is_animating(&self) -> bool {
        self.is_demonstrating()
            || self.bounce().is_some_and(Bounce::is_playing)
            || self.playback().is_some_and(Playback::is_playing)
    }

    pub(in crate::editor) fn finish_demonstration(&mut self) {
        self.demonstrate(f64::INFINITY);
    }
}
