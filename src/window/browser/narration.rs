//! The canvas in words, for screen readers.

use crate::analysis::relation_word;
use crate::editor::{Dialog, Editor};
use crate::lessons::Passage;
use crate::wording::{Message, msg};
use egui::PlatformOutput;
use egui::output::OutputEvent;

fn joined(editor: &Editor, sentences: &[Message]) -> String {
    sentences.iter().map(|sentence| editor.language().say(sentence)).collect::<Vec<_>>().join("\n")
}

pub fn description(editor: &Editor) -> String {
    if editor.tabs.is_concealing() {
        return joined(editor, &[msg!("command-predict")]);
    }
    let analysis = editor.workspace().analysis();
    let mut sentences = vec![relation_word(analysis.relation), editor.diagram().reason(), analysis.measures()];
    if let Some(lesson) = editor.tabs.learning().and_then(|course| course.open_lesson()) {
        sentences.push(lesson.words(Passage::Title));
        sentences.extend(editor.settings.solved_lessons.contains(lesson.key).then(|| msg!("browser-solved")));
    }
    let program = editor.tabs.testing().map(|compare| &compare.program);
    sentences.extend(program.and_then(|program| program.error()).map(|error| error.located()));
    sentences.extend(program.is_some_and(|program| program.is_judging()).then(|| msg!("referee-testing")));
    if let Some(overview) = program.and_then(|program| program.overview.as_ref()) {
        sentences
            .extend(overview.paragraphs.iter().flat_map(|it| [&it.heading].into_iter().chain(&it.details)).cloned());
    }
    joined(editor, &sentences)
}

pub fn announcement(editor: &Editor) -> String {
    let sentences = match (&editor.feedback.dialog, &editor.feedback.notice) {
        (Some(Dialog::Problem { title, causes }), _) => [title].into_iter().chain(causes).cloned().collect(),
        (Some(Dialog::Question { title, question, .. }), _) => vec![title.clone(), question.clone()],
        (Some(Dialog::Conventions { .. }), _) => vec![msg!("dialog-conventions")],
        (_, Some(notice)) => notice.sentences.clone(),
        (_, None) => Vec::new(),
    };
    joined(editor, &sentences)
}

/// The name of the widget that Tab has just reached.
pub fn focused(output: &PlatformOutput) -> Option<String> {
    let widget = output.events.iter().rev().find_map(|event| match event {
        OutputEvent::FocusGained(widget) => Some(widget),
        _ => None,
    })?;
    // A name from `accessible_name` is only in AccessKit's tree.
    let node = output.accesskit_update.as_ref().and_then(|tree| tree.nodes.iter().find(|(id, _)| *id == tree.focus));
    let name = node.and_then(|(_, node)| node.label()).or(widget.label.as_deref());
    Some(name.map_or_else(|| widget.description(), str::to_owned))
}
