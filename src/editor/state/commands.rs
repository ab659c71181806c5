//! What a command means right now, and which part carries it out.

use super::Editor;
use crate::diagram::{Diagram, Focus};
use crate::editor::files::DocumentContext;
use crate::editor::history::History;
use crate::editor::slides::NewSlide;
use crate::editor::workspace::CommandContext;
use crate::editor::{
    Action, AppCommand, Command, CourseCommand, Dialog, EditCommand, LogCommand, OthersCommand, PageCommand, Payload,
    SlideCommand, StepControl, Tab, ViewCommand,
};
use crate::export::Image;
use crate::wording::Language;

/// Whether a command would show an answer that is hidden.
fn gives_answer_away(command: Command) -> bool {
    use ViewCommand::{NextCorner, Pin, Step, Toggle, TurnFreeAxis, ZoomToContact};
    matches!(
        command,
        Command::View(Toggle(_) | Step(_) | ZoomToContact | TurnFreeAxis(_) | Pin(_) | NextCorner)
            | Command::Edit(EditCommand::PushOut | EditCommand::SlideToContact)
    )
}

impl Editor {
    /// Whether a command would do anything now.
    pub fn can(&self, command: impl Into<Command>) -> bool {
        self.resolve(command.into()).is_some()
    }

    /// The keys that serve more than one purpose get the one that they have now. `None` if it has none.
    fn interpret(&self, command: Command) -> Option<Command> {
        let (workspace, is_hidden) = (self.workspace(), self.tabs.is_concealing());
        let walks_list = self.pair_list.count() > 0 && workspace.document().count() == 1;
        Some(match (command, self.tabs.learning()) {
            (Command::Page(page), Some(course)) => course.turn(page)?.into(),
            // In the quiz the keys of the axes guess, and the pair stays as it was dealt.
            (Command::View(ViewCommand::Pin(Focus::Axis(axis))), Some(_)) if is_hidden => {
                CourseCommand::Guess(Some(axis)).into()
            }
            (Command::View(ViewCommand::Unpin), Some(_)) if is_hidden => CourseCommand::Guess(None).into(),
            (Command::Edit(_), Some(_)) if is_hidden => return None,
            // A presented slide shows its answer before it turns, and hides it before it turns back.
            (Command::Page(PageCommand::Next), None) if is_hidden => SlideCommand::ShowAnswer(true).into(),
            (Command::Page(PageCommand::Previous), None)
                if !is_hidden && SlideCommand::ShowAnswer(false).can_run(&self.tabs) =>
            {
                SlideCommand::ShowAnswer(false).into()
            }
            (Command::App(AppCommand::Show(Tab::Compare)) | Command::Compare(_), None) if is_hidden => return None,
            _ if is_hidden && gives_answer_away(command) => return None,
            // With no pages to turn, the page keys walk the list of pairs that meet.
            (Command::Page(page @ (PageCommand::Next | PageCommand::Previous)), None) if walks_list => {
                OthersCommand::step(page == PageCommand::Next, &self.pair_list, workspace.scene()).into()
            }
            // P plays the log unless a step-through is open.
            (Command::View(ViewCommand::Step(StepControl::PlayOrPause)), _) if workspace.view.stepper.is_none() => {
                LogCommand::Play.into()
            }
            _ => command,
        })
    }

    /// What a command means now, if it can be run.
    fn resolve(&self, command: Command) -> Option<Command> {
        let (command, workspace) = (self.interpret(command)?, self.workspace());
        let can_run = match command {
            Command::App(AppCommand::CopySlideLink) => workspace.document().as_deck().is_some(),
            Command::App(_) | Command::View(_) => true,
            Command::File(command) => command.can_run(workspace, &self.autosaver),
            Command::Edit(command) => command.can_run(workspace, self.focus()),
            Command::Page(command) => command.can_run(workspace),
            Command::Log(command) => command.can_run(workspace),
            Command::Paste(command) => command.can_run(workspace),
            Command::Slide(command) => command.can_run(&self.tabs),
            Command::Others(command) => command.can_run(&self.pair_list, workspace.scene()),
            Command::Course(command) => self.tabs.course.can(command, self.tabs.learning().is_some()),
            Command::Compare(command) => self.tabs.compare.can(command, workspace),
            Command::Code(command) => command.can_run(self),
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

    pub(super) fn apply(&mut self, command: Command) {
        let Some(command) = self.resolve(command) else { return };
        match command {
            Command::App(command) => self.run_app(command),
            Command::File(command) => {
                let Self { files, tabs, settings, feedback, autosaver, .. } = self;
                DocumentContext { files, tabs, settings, feedback }.run(command, autosaver);
            }
            Command::Edit(EditCommand::Undo) => self.tabs.undo_or_redo(History::undo),
            Command::Edit(EditCommand::Redo) => self.tabs.undo_or_redo(History::redo),
            Command::Edit(command) => command.run(&mut self.context()),
            Command::View(command) => command.run(&mut self.context()),
            Command::Page(command) => {
                // A slide's code is tried in Compare, and the talk goes on from there.
                if self.tabs.is_presenting() && self.tabs.code_place().is_some() {
                    self.tabs.open = Tab::Explore;
                }
                command.run(&mut self.documents());
            }
            Command::Log(command) => command.run(&mut self.documents()),
            Command::Paste(command) => {
                self.feedback.notice = None;
                command.run(self.tabs.workspace_mut());
            }
            Command::Slide(command) => {
                let code = self.draft().filter(|_| self.tabs.open == Tab::Compare).map(|draft| draft.code);
                command.run(NewSlide::of(&self.tabs, &self.figure(), code), self.language(), &mut self.documents());
            }
            Command::Others(command) => {
                self.feedback.notice = None;
                command.run(&mut self.pair_list, self.tabs.workspace_mut());
            }
            Command::Course(command) => {
                (self.tabs.open, self.feedback.notice) = (Tab::Learn, None);
                self.tabs.course.run(command, &mut self.settings, &mut self.feedback);
            }
            Command::Compare(command) => self.run_compare(command),
            Command::Code(command) => command.run(self),
        }
    }

    /// The canvas with no handles, with its axes at rest, and with nothing lit by the pointer.
    fn figure(&self) -> Diagram<'_> {
        Diagram { focus: self.pinned(), selected: None, ..self.diagram() }
    }

    pub(super) fn context(&mut self) -> CommandContext<'_> {
        let (focus, is_close_up) = (self.focus(), self.diagram().is_close_up());
        let (workspace, overlays) = self.tabs.on_canvas(Some(&mut self.settings.overlays));
        let (pointer, modifiers) = (self.input.pointer(), self.input.modifiers);
        CommandContext { workspace, overlays, feedback: &mut self.feedback, focus, is_close_up, pointer, modifiers }
    }

    pub(in crate::editor) fn documents(&mut self) -> DocumentContext<'_> {
        let Self { files, tabs, settings, feedback, .. } = self;
        DocumentContext { files, tabs, settings, feedback }
    }

    fn run_app(&mut self, command: AppCommand) {
        match command {
            AppCommand::Show(tab) => (self.tabs.open, self.feedback.notice) = (tab, None),
            AppCommand::Present => self.tabs.set_presenting(!self.tabs.is_presenting()),
            AppCommand::Export(format) => {
                let image = Image::of(&self.figure());
                self.documents().export(Payload::Image(image, format), format);
            }
            AppCommand::CopyLink | AppCommand::CopySlideLink => {
                self.documents().copy_link(command == AppCommand::CopySlideLink);
            }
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
                    Some(Action::DeleteWork(ids, keys)) => {
                        self.tabs.own_mut().history_mut().forget_originals(&keys);
                        self.autosaver.delete(&ids, &keys, &mut self.feedback);
                    }
                    Some(Action::Pick(view)) => self.documents().start_picking(view),
                    Some(Action::Quit) => self.autosaver.quit_anyway(),
                    None => {}
                }
            }
            AppCommand::Cancel => self.cancel(),
            AppCommand::Quit => {
                // Each page that it turned would have to be stored again.
                self.tabs.own_mut().record_mut().log_view.player.pause();
                self.autosaver.quit(&mut self.feedback);
            }
        }
    }

    /// Takes away the topmost thing that is in the way.
    fn cancel(&mut self) {
        let feedback = &mut self.feedback;
        if matches!(feedback.dialog, Some(Dialog::Conventions(_) | Dialog::Question { .. })) {
            self.files.clear_queue();
        }
        if feedback.dialog.take().is_some() || self.files.abandon_read() || feedback.notice.take().is_some() {
            return;
        }
        if self.tabs.is_presenting() {
            self.tabs.set_presenting(false);
        } else {
            ViewCommand::Unpin.run(&mut self.context());
        }
    }
}
