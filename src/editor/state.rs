//! The editor: it holds the parts, and passes each input, command and reply on to the one that it is for.

use super::feedback::Feedback;
use super::files::{Autosaver, DocumentLoader, FileState};
use super::input::{InputState, KeyPress};
use super::pages::Pages;
use super::program::split_command;
use super::tabs::Tabs;
use super::view::ViewState;
use super::workspace::{CommandContext, Workspace};
use super::{
    Action, AppCommand, Autosave, Chosen, Command, CompareCommand, Dialog, Draft, EditCommand, FileLink, FileOutcome,
    Input, OthersCommand, PairList, Payload, Reply, Settings, Sidecar, Source, Startup, Tab, ViewCommand,
};
use crate::diagram::{Diagram, DisplayList, Focus, Overlays, Palette, Target};
use crate::export::Image;
use crate::formats::{Document, Picture};
use crate::lessons::first_unsolved;
use crate::referee::{MISTAKES, Overview, TestPlan, hard_pairs};
use crate::scene::Scene;
use crate::wording::Language;
use crate::{Body, Owner};
use egui::PointerButton;
use glam::{DVec2, dvec2};

/// Until the window says otherwise.
const FIRST_CANVAS: DVec2 = dvec2(900.0, 728.0);

pub struct Editor {
    pub settings: Settings,
    pub tabs: Tabs,
    pub files: FileState,
    pub autosaver: Autosaver,
    pub feedback: Feedback,
    pub input: InputState,
    pub pages: Pages,
    pub pair_list: PairList,
    system_language: Language,
    is_presenting: bool,
    /// Outcomes that came during a gesture, and would have broken it off, or that wait for a dialog to close.
    postponed: Vec<FileOutcome>,
}

/// What can be read.
impl Editor {
    pub fn new(startup: Startup) -> Self {
        let Startup { mut settings, system_language, earlier_work, opened, to_open, warning } = startup;
        let mut tabs = Tabs::new(first_unsolved(&settings.solved_lessons), FIRST_CANVAS);
        let (mut files, mut feedback) = (FileState::default(), Feedback::default());
        let is_new_work = matches!(opened, Some(FileOutcome::Loaded(_)));
        if let Some(outcome) = opened {
            DocumentLoader { files: &mut files, tabs: &mut tabs, settings: &mut settings, feedback: &mut feedback }
                .take(outcome);
            tabs.own.forget_history();
        }
        if let Some(request) = to_open {
            files.jobs.start(request, &mut feedback);
        }
        if let Some(warning) = warning {
            feedback.warn(warning);
        }
        let autosaver = Autosaver::new(files.autosave_of(&tabs.own), is_new_work, settings.clone(), earlier_work);
        let (input, postponed) = (InputState::default(), Vec::new());
        let mut editor = Self {
            settings,
            tabs,
            files,
            autosaver,
            feedback,
            input,
            pair_list: PairList::default(),
            system_language,
            is_presenting: false,
            postponed,
            pages: Pages::default(),
        };
        editor.keep_up();
        editor
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    pub fn palette(&self) -> &'static Palette {
        self.settings.theme.palette()
    }

    pub fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    /// The one on the canvas.
    pub fn workspace(&self) -> &Workspace {
        self.tabs.workspace()
    }

    pub fn overlays(&self) -> &Overlays {
        self.tabs.overlays(&self.settings.overlays)
    }

    /// The file of the document on the canvas.
    pub fn file(&self) -> Option<&FileLink> {
        self.files.link(self.workspace().draft())
    }

    /// Of the document on the canvas.
    pub fn sidecar(&self) -> Option<&Sidecar> {
        self.files.sidecar(self.workspace().draft())
    }

    pub fn autosave(&self) -> Autosave {
        self.files.autosave_of(&self.tabs.own)
    }

    /// What the user or the lesson has pinned.
    fn pinned(&self) -> Option<Focus> {
        let by_lesson = self.tabs.learning().and_then(|course| course.open_lesson()?.pinned());
        self.workspace().view.pinned.or(by_lesson).filter(|_| !self.tabs.is_concealing())
    }

    /// What is lit: the thing under the pointer, or else what is pinned.
    fn focus(&self) -> Option<Focus> {
        self.input.hovered().filter(|_| !self.tabs.is_concealing()).or(self.pinned())
    }

    pub fn diagram(&self) -> Diagram<'_> {
        let workspace = self.workspace();
        let (scene, analysis, viewport) = (workspace.scene(), workspace.analysis(), workspace.viewport());
        workspace.view.apply_to(Diagram {
            focus: self.focus(),
            picture: self.sidecar().and_then(Sidecar::shown_picture),
            is_bare: self.tabs.is_concealing() && self.tabs.learning().is_some(),
            hides_answer: self.tabs.is_concealing(),
            layers: self.tabs.layers(&self.settings.overlays),
            ..Diagram::new(scene, analysis, viewport, self.overlays(), self.palette(), self.language())
        })
    }

    /// Whether the window changes with time alone.
    pub fn is_animating(&self) -> bool {
        self.tabs.comparing().is_some_and(|compare| compare.is_mapping())
            || self.workspace().view.is_animating()
            || self.pair_list.is_searching()
            || self.input.is_holding_keys()
            || self.pages.player.is_playing()
            || self.tabs.course.is_animating()
            || self.files.jobs.is_busy()
            || (self.files.has_queue() && self.feedback.dialog.is_none())
            || self.autosaver.is_quitting()
    }
}

/// Commands.
impl Editor {
    /// Whether a command would do anything now.
    pub fn can(&self, command: impl Into<Command>) -> bool {
        self.resolve(command.into()).is_some()
    }

    /// What a command means in the open tab, if it can be run.
    fn resolve(&self, command: Command) -> Option<Command> {
        let command = self.tabs.learning().map_or(Some(command), |course| course.interpret(command))?;
        let command = self.interpret_for_log(self.interpret_for_slide(command)?);
        let workspace = self.workspace();
        let command = OthersCommand::interpret(command, &self.pair_list, workspace);
        let can_run = match command {
            Command::App(_) | Command::View(_) => true,
            Command::File(command) => command.can_run(&self.files, workspace, self.autosaver.earlier_work().len()),
            // It would leave the picture behind.
            Command::Edit(EditCommand::MoveToOrigin)
                if self.sidecar().is_some_and(|sidecar| sidecar.picture.is_some()) =>
            {
                false
            }
            Command::Edit(command) => command.can_run(workspace, self.focus()),
            Command::Page(command) => self.can_turn(command),
            Command::Log(command) => self.can_run_on_log(command),
            Command::Slide(command) => self.can_run_on_slide(command),
            Command::Others(command) => command.can_run(&self.pair_list, workspace.scene()),
            Command::Course(command) => self.tabs.course.can(command, self.tabs.learning().is_some()),
            Command::Compare(command) => self.tabs.compare.can(command, workspace),
        };
        can_run.then_some(command)
    }

    /// Runs a command as one step of the history. A gesture that is under way ends first.
    pub fn run(&mut self, command: impl Into<Command>) {
        let command = command.into();
        if command == Command::App(AppCommand::Cancel) && self.input.is_in_gesture() {
            return self.input.cancel_gesture(self.tabs.workspace_mut());
        }
        if !matches!(command, Command::View(ViewCommand::Zoom(_) | ViewCommand::Pin(_) | ViewCommand::Unpin)) {
            self.end_gesture();
        }
        self.apply(command);
        if !self.input.is_in_gesture() && !self.tabs.course.is_demonstrating() {
            self.tabs.workspace_mut().commit();
        }
    }

    fn apply(&mut self, command: Command) {
        let Some(command) = self.resolve(command) else { return };
        self.prepare_slide_for(command);
        match command {
            Command::App(command) => self.run_app(command),
            Command::File(command) => {
                let Self { files, tabs, settings, feedback, autosaver, .. } = self;
                DocumentLoader { files, tabs, settings, feedback }.run(command, &autosaver.earlier_work());
            }
            Command::Edit(command) => command.run(&mut self.context()),
            Command::View(command) => command.run(&mut self.context()),
            Command::Page(command) => self.turn(command),
            Command::Log(command) => self.run_on_log(command),
            Command::Slide(command) => self.run_on_slide(command),
            Command::Others(command) => {
                self.feedback.notice = None;
                let picture = self.diagram().picture.map(Picture::size);
                command.run(&mut self.pair_list, picture, self.tabs.workspace_mut());
            }
            Command::Course(command) => {
                (self.tabs.open, self.feedback.notice) = (Tab::Learn, None);
                self.tabs.course.run(command, &mut self.settings, &mut self.feedback);
            }
            Command::Compare(command) => self.run_compare(command),
        }
        self.keep_up_after(command);
    }

    fn context(&mut self) -> CommandContext<'_> {
        let (focus, is_close_up) = (self.focus(), self.diagram().is_close_up());
        let (workspace, overlays) = self.tabs.on_canvas(&mut self.settings.overlays);
        let (pointer, modifiers) = (self.input.pointer(), self.input.modifiers);
        CommandContext { workspace, overlays, feedback: &mut self.feedback, focus, is_close_up, pointer, modifiers }
    }

    pub(super) fn loader(&mut self) -> DocumentLoader<'_> {
        let Self { files, tabs, settings, feedback, .. } = self;
        DocumentLoader { files, tabs, settings, feedback }
    }

    fn run_app(&mut self, command: AppCommand) {
        match command {
            AppCommand::Show(tab) => (self.tabs.open, self.feedback.notice) = (tab, None),
            AppCommand::Present => self.is_presenting = !self.is_presenting,
            AppCommand::Export(format) => {
                let image = Image::of(&ViewState::for_export(Diagram { focus: self.pinned(), ..self.diagram() }));
                self.files.export(
                    Payload::Image(image, format),
                    format,
                    self.tabs.workspace(),
                    &self.settings,
                    &mut self.feedback,
                );
            }
            AppCommand::CopyLink => self.loader().copy_link(),
            AppCommand::SwitchTheme => self.settings.theme = self.settings.theme.other(),
            AppCommand::SwitchLanguage => {
                let other = if self.language() == Language::En { Language::Zh } else { Language::En };
                self.settings.language = Some(other);
            }
            AppCommand::Help => match self.feedback.dialog {
                None => self.feedback.dialog = Some(Dialog::Help),
                Some(Dialog::Help) => self.feedback.dialog = None,
                Some(_) => {}
            },
            AppCommand::Choose(index) => {
                let Some(Dialog::Question { choices, .. }) = self.feedback.dialog.take() else { return };
                match choices.into_iter().nth(index).map(|choice| choice.action) {
                    Some(Action::File(request)) => self.files.jobs.start(request, &mut self.feedback),
                    Some(Action::Quit) => self.autosaver.quit_anyway(),
                    None => {}
                }
            }
            AppCommand::Cancel => self.cancel(),
            AppCommand::Quit => self.autosaver.quit(&mut self.feedback),
        }
    }

    /// Takes away the topmost thing that is in the way.
    fn cancel(&mut self) {
        let feedback = &mut self.feedback;
        if matches!(feedback.dialog, Some(Dialog::Conventions { .. } | Dialog::Question { .. })) {
            self.files.forget_queue();
        }
        if feedback.dialog.take().is_some() || self.files.abandon_read() || feedback.notice.take().is_some() {
            return;
        }
        if self.is_presenting {
            self.is_presenting = false;
        } else {
            ViewCommand::Unpin.run(&mut self.context());
        }
    }
}

/// Compare.
impl Editor {
    fn run_compare(&mut self, command: CompareCommand) {
        let (compare, feedback) = (&mut self.tabs.compare, &mut self.feedback);
        match command {
            CompareCommand::Choose(method) => compare.choose(Chosen::Listed(method)),
            CompareCommand::ChooseMistake(index) => compare.choose(Chosen::Mistake(&MISTAKES[index])),
            CompareCommand::ChooseProgram => compare.choose(Chosen::Program),
            CompareCommand::SetInput(shapes, convention) => compare.set_input(shapes, convention, feedback),
            CompareCommand::RunAgain => {
                compare.run_program(compare.program.method.plan.clone(), None, feedback);
                self.tabs.open = Tab::Compare;
            }
            #[cfg(target_family = "wasm")]
            CompareCommand::Exchange(step) => {
                feedback.request(super::Effect::Exchange(step, compare.program.method.plan.clone()))
            }
            CompareCommand::FindFailure => {
                let scene = self.tabs.workspace().scene().clone();
                if let Some(b) = self.tabs.compare.find_failure(&scene, feedback) {
                    self.move_b(b);
                }
            }
            CompareCommand::ShowSimplestCase => {
                if let Some(scene) = compare.simplest_case() {
                    self.open_scene(scene);
                }
            }
        }
    }

    fn move_b(&mut self, b: Body) {
        let scene = self.workspace().scene().with_shape(Owner::B, b);
        self.context().edit_in_sight(scene);
    }

    fn open_scene(&mut self, scene: Scene) {
        self.files.abandon_read();
        self.loader().open(Draft::new(Document::single(scene)));
    }

    /// Opens Compare on what `satscope test` has judged, with its simplest failure or else a pair that it takes.
    pub fn show_judged(&mut self, plan: TestPlan, overview: Overview) {
        let protocol = plan.rules.protocol;
        self.tabs.compare.run_program(plan, Some(overview), &mut self.feedback);
        let own = self.tabs.own.scene();
        let any_pair = hard_pairs(protocol, 1).next().filter(|_| protocol.express(&own.a, &own.b).is_none());
        if let Some(scene) = self.tabs.compare.program.example().or_else(|| protocol.scene(&any_pair?)) {
            self.open_scene(scene);
        }
        self.tabs.open = Tab::Compare;
    }
}

/// Input and replies.
impl Editor {
    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Resize(size) => {
                self.tabs.resize(size.max(DVec2::ONE));
                self.keep_up_with_slide();
            }
            Input::Pointer(position) => self.input.move_pointer(position, self.tabs.workspace_mut()),
            Input::PanelHover(focus) => self.input.panel_hover = focus,
            Input::Press(button) => self.press(button),
            Input::Release(button) => {
                let click = self.input.release(button, self.tabs.workspace_mut());
                // In the quiz a stray click is no guess.
                if let Some(command) = click.filter(|_| !self.tabs.is_concealing()) {
                    self.run(command);
                }
            }
            Input::Wheel { notches } if self.input.pointer().is_some() => self.run(ViewCommand::Zoom(notches)),
            Input::Wheel { .. } => {}
            Input::Fingers(fingers) => self.move_fingers(fingers),
            Input::KeyDown { key, .. } if let Some(command) = self.clicker_command(key) => self.run(command),
            Input::KeyDown { key, is_repeat } => {
                match self.input.key_down(key, is_repeat, self.feedback.dialog.is_some(), self.feedback.now()) {
                    Some(KeyPress::Once(command)) => self.run(command),
                    Some(KeyPress::Held(command)) => {
                        self.tabs.course.finish_demonstration();
                        self.apply(command);
                    }
                    None => {}
                }
            }
            Input::KeyUp(key) => {
                if self.input.key_up(key) {
                    self.end_gesture();
                }
            }
            Input::Modifiers(modifiers) => self.input.modifiers = modifiers,
            Input::FocusLost => {
                self.end_gesture();
                self.input.lose_focus();
            }
            Input::Tick(now) => self.tick(now),
        }
    }

    fn press(&mut self, button: PointerButton) {
        let is_free = !self.input.is_dragging() && self.feedback.dialog.is_none();
        let Some(at) = self.input.pointer().filter(|_| is_free) else { return };
        self.end_gesture();
        self.feedback.notice = None;
        let target = self.grasp(at);
        self.input.press(button, at, target, self.tabs.workspace_mut());
    }

    /// Keeps what a drag, a held key or a demonstration has done so far, as one step of the history.
    fn end_gesture(&mut self) {
        self.input.end_gesture();
        self.tabs.course.finish_demonstration();
        self.tabs.workspace_mut().commit();
    }

    fn tick(&mut self, now: f64) {
        self.feedback.tick(now);
        for command in self.input.repeats(now) {
            self.apply(command);
        }
        self.tabs.course.tick(now, self.input.is_in_gesture());
        self.animate();
        let solved = self.tabs.learning().and_then(|course| course.earned_lesson());
        self.settings.solved_lessons.extend(solved.map(|lesson| lesson.key.to_owned()));
        if self.tabs.comparing().is_some() {
            self.tabs.compare.follow(&self.tabs.own, &mut self.feedback);
        }
        for outcome in std::mem::take(&mut self.postponed) {
            self.take_outcome(outcome);
        }
        self.tick_pages();
        if self.postponed.is_empty() {
            self.files.read_next(&self.settings, &mut self.feedback);
        }
        self.pair_list.follow(self.tabs.workspace().scene(), self.input.is_in_gesture());
        self.autosaver.tick(self.autosave(), &self.settings, self.files.jobs.is_saving(), &mut self.feedback);
    }

    fn animate(&mut self) {
        let is_in_gesture = self.input.is_in_gesture() || self.tabs.course.is_demonstrating();
        let (workspace, overlays) = self.tabs.on_canvas(&mut self.settings.overlays);
        workspace.animate(overlays, self.feedback.now(), is_in_gesture);
    }

    /// This frame's display list. What the pointer is on is found from it, and drawn in focus at once.
    pub fn frame(&mut self) -> DisplayList {
        self.animate();
        let display_list = self.diagram().draw();
        let pointer = self.input.pointer().filter(|_| !self.input.is_in_gesture());
        let target = pointer.and_then(|pointer| self.diagram().target_at(&display_list, pointer));
        let before = std::mem::replace(&mut self.input.under_pointer, target);
        if before.and_then(Target::focus) == target.and_then(Target::focus) {
            display_list
        } else {
            self.diagram().draw()
        }
    }

    /// Starts to read a dropped file, or some text.
    pub fn read(&mut self, source: Source) {
        if !self.is_presenting && !self.input.is_in_gesture() {
            self.leave_slide();
        }
        if let Source::Text(text) = &source
            && let Some(link) = crate::formats::link::read(text)
        {
            self.end_gesture();
            return self.loader().open_link(link);
        }
        self.files.read(source, &self.settings, &mut self.feedback);
    }

    /// Starts to read files that came together: the first as the document, the next beside it, and a picture under both.
    pub fn read_all(&mut self, mut sources: Vec<Source>) {
        sources.sort_by_key(|source| source.path().is_some_and(Picture::is_named_so));
        let mut sources = sources.into_iter();
        if let Some(first) = sources.next() {
            self.read(first);
        }
        sources.for_each(|source| self.files.read_beside(source));
    }

    pub fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Path { purpose, path, overwrite } => {
                self.feedback.dialog.take_if(|dialog| matches!(dialog, Dialog::TypePath { .. }));
                self.files.use_path(purpose, path, overwrite, &self.settings, &mut self.feedback);
            }
            Reply::TypePath { purpose, suggestion } => {
                self.take_outcome(FileOutcome::Stopped(Dialog::TypePath { purpose, suggestion }));
            }
            Reply::File { job, outcome } => {
                if self.files.jobs.finish(job, &outcome, &mut self.feedback) {
                    // Whatever a last save has to say must be seen.
                    if matches!(outcome, FileOutcome::Stopped(_)) && !self.autosaver.has_quit() {
                        self.autosaver.stay();
                    }
                    self.take_outcome(outcome);
                }
            }
            Reply::WorkKept { work, result } => self.autosaver.work_kept(*work, result, &mut self.feedback),
            Reply::SettingsKept(result) => self.autosaver.settings_kept(result, &mut self.feedback),
            Reply::Program { job, outcome } => {
                let found = self.tabs.compare.take(job, outcome, self.tabs.own.scene(), &mut self.feedback);
                if let Some(b) = found.filter(|_| self.tabs.comparing().is_some() && !self.input.is_in_gesture()) {
                    self.move_b(b);
                    self.tabs.own.commit();
                }
            }
            #[cfg(target_family = "wasm")]
            Reply::Marked(plan, overview) => self.show_judged(plan, *overview),
            Reply::LogDiagnosed(diagnosis) => self.pages.diagnoser.take(diagnosis, self.feedback.now()),
            Reply::Followed { job, change } => self.take_file_change(job, change),
            Reply::TypedWords(words) => self.take_slide_words(words),
            Reply::TypedCommand(text) => match split_command(&text) {
                Ok(command) => {
                    let plan = TestPlan { command, ..self.tabs.compare.program.method.plan.clone() };
                    self.tabs.compare.run_program(plan, None, &mut self.feedback);
                }
                Err(problem) => self.feedback.warn(problem),
            },
            Reply::Pasted(text) => self.read(Source::Text(text.into())),
            Reply::Notice(sentence) => self.feedback.tell(vec![sentence]),
            Reply::Warning(sentence) => self.feedback.warn(sentence),
        }
    }

    fn take_outcome(&mut self, outcome: FileOutcome) {
        if !matches!(outcome, FileOutcome::Written { .. }) {
            let would_hide_a_dialog = matches!(outcome, FileOutcome::Stopped(_)) && self.feedback.dialog.is_some();
            if self.input.is_in_gesture() || would_hide_a_dialog {
                return self.postponed.push(outcome);
            }
            self.end_gesture();
        }
        self.loader().take(outcome);
        self.keep_up();
    }
}
