//! A number while it is being typed, and what ends the typing.

use crate::editor::{AppCommand, Command, EditCommand, Editor, Field, FileCommand, command_for};
use crate::wording::{msg, printable};
use egui::{Event, Id, Key, Rect, Ui};

pub struct Typing {
    pub field: Field,
    /// The field's value, with every digit.
    pub at_first: String,
    pub text: String,
    pub place: Rect,
}

/// The shortcuts that work from inside a field.
fn is_for_files(event: &Event) -> bool {
    let Event::Key { key, pressed: true, modifiers, .. } = *event else { return false };
    use FileCommand::{Open, Save, SaveAs};
    matches!(
        command_for(key, modifiers),
        Some(Command::File(Open | Save | SaveAs) | Command::App(AppCommand::Export(_) | AppCommand::Quit))
    )
}

impl Typing {
    pub fn is_over(&self, ui: &Ui) -> bool {
        let ends_it = |event: &Event| match *event {
            Event::PointerButton { pos, pressed: true, .. } => !self.place.contains(pos),
            Event::Key { key: Key::Enter | Key::Tab | Key::Escape, pressed: true, .. } => true,
            _ => is_for_files(event),
        };
        !ui.memory(|memory| memory.has_focus(Id::unique(self.field)))
            || ui.input(|input| input.events.iter().any(ends_it))
    }

    pub fn finish(self, ui: &Ui, editor: &mut Editor) {
        if ui.input(|input| input.events.iter().any(is_for_files)) {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        if self.text == self.at_first || ui.input(|input| input.key_pressed(Key::Escape)) {
            return;
        }
        match self.text.trim().trim_end_matches('°').replace('−', "-").parse() {
            Ok(value) => editor.run(EditCommand::Set(self.field, value)),
            Err(_) => editor.feedback.warn(msg!("notice-not-a-number", text = printable(&self.text, 40))),
        }
    }
}
