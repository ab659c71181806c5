//! The buttons around the code.

use super::{Author, Place};
use crate::editor::{Editor, Effect, Payload, Tab};
use crate::formats::link;
use crate::lessons::{Example, Starter, as_starter};
use crate::scene::{Code, ShapeSet};
use crate::wording::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CodeCommand {
    /// Whether Compare's program is written in the window, or comes from outside.
    Write(bool),
    /// Lets the code of a link run.
    Run,
    /// Takes the slide's code to Compare, and runs it there.
    RunSlide,
    StartAgain,
    /// By its index among the versions, of which the present one is 0.
    Restore(usize),
    Open(Example),
    SetShapes(ShapeSet),
    ShowSolution,
    /// Puts an exercise's simplest failure on the canvas.
    ShowFailure,
    Download,
    CopyLink,
}

impl CodeCommand {
    pub fn label(self) -> Option<Message> {
        Some(match self {
            Self::Write(true) => msg!("code-write"),
            Self::Write(false) if cfg!(target_family = "wasm") => msg!("code-mark-file"),
            Self::Write(false) => msg!("code-run-command"),
            Self::Run | Self::RunSlide => msg!("referee-run"),
            Self::StartAgain => msg!("lesson-again"),
            Self::Restore(_) => msg!("code-bring-back"),
            Self::Open(example) => example.title(),
            Self::SetShapes(_) => return None,
            Self::ShowSolution => msg!("code-show-solution"),
            Self::ShowFailure => msg!("referee-simplest-case"),
            Self::Download => msg!("code-download"),
            Self::CopyLink => msg!("code-copy-link"),
        })
    }

    pub(in crate::editor) fn can_run(self, editor: &Editor) -> bool {
        let (tabs, drafts) = (&editor.tabs, &editor.settings.code);
        match (self, tabs.code_place()) {
            (Self::Write(_), _) => tabs.open == Tab::Compare,
            (Self::RunSlide, _) => tabs.slide_code().is_some(),
            (_, None) => false,
            (Self::Run, Some(place)) => drafts.versions(place).next().is_some_and(|it| it.author == Author::Stranger),
            (Self::StartAgain, Some(_)) => true,
            (Self::Restore(nth), Some(place)) => nth > 0 && nth < drafts.versions(place).count(),
            (Self::Open(_) | Self::SetShapes(_) | Self::CopyLink, Some(place)) => place == Place::Compare,
            (Self::ShowSolution, _) => tabs.learning().is_some_and(|course| course.has_had_every_hint()),
            (Self::ShowFailure, Some(place)) => place != Place::Compare && tabs.practice.program.example().is_some(),
            (Self::Download, Some(Place::Compare)) => true,
            (Self::Download, Some(Place::Exercise(exercise))) => exercise.is_whole_test(),
        }
    }

    pub(in crate::editor) fn run(self, editor: &mut Editor) {
        let (place, language) = (editor.tabs.code_place().unwrap_or(Place::Compare), editor.language());
        let Editor { tabs, settings, feedback, .. } = editor;
        let (code, drafts) = (settings.code.present(place, language).code, &mut settings.code);
        feedback.notice = None;
        match self {
            Self::Write(is_written) => tabs.compare.set_written(is_written, feedback),
            Self::Run => drafts.change(place, language, |draft| draft.author = Author::User),
            Self::RunSlide => {
                tabs.slide_code().into_iter().for_each(|code| drafts.replace(place, code.clone(), Author::User));
                tabs.show_code(feedback);
            }
            Self::StartAgain => drafts.replace(place, drafts.start(place, language), Author::User),
            Self::Restore(nth) => drafts.restore(place, nth),
            Self::Open(example) => {
                drafts.replace(place, Code { text: example.text(language), shapes: ShapeSet::Rectangles }, Author::User)
            }
            Self::SetShapes(shapes) => drafts.change(place, language, |draft| draft.code.shapes = shapes),
            Self::ShowSolution => {
                if let Place::Exercise(exercise) = place {
                    drafts.replace(place, Code { text: exercise.solution(), ..code }, Author::Solution);
                }
            }
            Self::ShowFailure => {
                tabs.practice.program.example().into_iter().for_each(|scene| tabs.course.workspace.preview(scene));
                tabs.course.workspace.fit();
            }
            Self::Download => {
                editor.documents().save_new(Payload::Text(as_starter(&code)), Starter::Javascript.file_name().into())
            }
            Self::CopyLink => match link::to_code(tabs.workspace().scene(), code) {
                Ok(fragment) => feedback.request(Effect::CopyLink(fragment)),
                Err(cause) => feedback.warn(cause),
            },
        }
    }
}
