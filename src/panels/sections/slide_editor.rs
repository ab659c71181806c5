//! The words of the current slide, and the buttons that arrange the deck.

use crate::editor::{AppCommand, Command, FileCommand, Reply, SlideCommand, SlideWords, command_for};
use crate::panels::widgets::Widgets;
use crate::wording::{Message, msg, tr};
use egui::{Checkbox, Event, Id, Key, Response, ScrollArea, TextEdit, Ui};

const LONGEST_TITLE: usize = 200;
const LONGEST_CAPTION: usize = 5000;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        widgets.button_saying(ui, SlideCommand::Add, tr!(widgets, "slide-add-short"));
        for command in [SlideCommand::Update, SlideCommand::MoveUp, SlideCommand::MoveDown, SlideCommand::Delete] {
            widgets.button(ui, command);
        }
    });
    words(widgets, ui);
    ui.horizontal_wrapped(|ui| {
        let mut is_hidden = widgets.scene.hides_answer();
        let response = ui.add(Checkbox::new(&mut is_hidden, widgets.name_of(SlideCommand::SwitchHiding)));
        widgets.on_click(&response, SlideCommand::SwitchHiding);
        response.on_hover_text(tr!(widgets, "slide-hide-answer-meaning"));
        widgets.button_saying(ui, AppCommand::Present, tr!(widgets, "slide-present"));
    });
}

fn words(widgets: &mut Widgets, ui: &mut Ui) {
    let (mut title, mut caption) = (widgets.scene.name.clone().unwrap_or_default(), widgets.scene.caption().to_owned());
    let (id, document) = (widgets.editor.workspace().history().id(), widgets.editor.workspace().document());
    // A field keeps an undo history of its own, which must not reach into another slide.
    let field = |ui: &mut Ui, edit: TextEdit, name: Message, longest: usize| -> Response {
        let id = Id::unique((name.id(), id, document.index(), document.count()));
        let edit = edit.id(id).hint_text(widgets.say(&name)).char_limit(longest).desired_width(f32::INFINITY);
        ui.add(edit).accessible_name(widgets.say(&name))
    };
    // A file may hold more than can be typed, and none of it is cut.
    let [most_in_title, most_in_caption] = [LONGEST_TITLE.max(title.len()), LONGEST_CAPTION.max(caption.len())];
    let of_title = field(ui, TextEdit::singleline(&mut title), msg!("slide-title"), most_in_title);
    let caption_field = |ui: &mut Ui| {
        field(ui, TextEdit::multiline(&mut caption).desired_rows(3), msg!("slide-caption"), most_in_caption)
    };
    let of_caption = ScrollArea::vertical().max_height(100.0).show(ui, caption_field).inner;
    let is_done = of_title.lost_focus() || of_caption.lost_focus();
    if of_title.changed() || of_caption.changed() || is_done {
        widgets.reply = Some(Reply::TypedWords(SlideWords { index: document.index(), title, caption, is_done }));
    }
    if of_title.has_focus() || of_caption.has_focus() {
        let commands: Vec<_> = ui.input(|input| input.events.iter().filter_map(shortcut_in_field).collect());
        if !commands.is_empty() {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        widgets.commands.extend(commands);
    }
}

/// The keys that mean nothing to a field still work from inside one.
fn shortcut_in_field(event: &Event) -> Option<Command> {
    let Event::Key { key, pressed: true, repeat: false, modifiers, .. } = *event else { return None };
    command_for(key, modifiers).filter(|command| match command {
        Command::File(command) => matches!(command, FileCommand::Open | FileCommand::Save | FileCommand::SaveAs),
        Command::App(command) => matches!(command, AppCommand::Present | AppCommand::Export(_) | AppCommand::Quit),
        Command::Slide(_) => true,
        _ => matches!(key, Key::PageUp | Key::PageDown),
    })
}
