//! The code that is being written, with its error and its console. Compare and the exercises add their own buttons.

use super::own_code::shapes_name;
use crate::editor::{AppCommand, Author, CodeCommand, Command, Draft, Place, ProgramState, Reply, SlideCommand, Tab};
use crate::lessons::Example;
use crate::panels::code_field::CodeField;
use crate::panels::lettering::Lettering;
use crate::panels::narrow::is_narrow;
use crate::panels::style::SMALL;
use crate::panels::widgets::Widgets;
use crate::scene::{Code, ShapeSet};
use crate::wording::{msg, tr};
use egui::{Id, Label, RichText, ScrollArea, Sense, Ui};

/// It holds still as lines are added, and leaves room for the results.
fn field_height(ui: &Ui) -> f32 {
    let window = ui.ctx().content_rect().height();
    if is_narrow(ui) { (window * 0.22).max(60.0) } else { (window * 0.6 - 160.0).max(120.0) }.round()
}

fn error_clicked() -> Id {
    Id::unique("error clicked")
}

pub fn field(widgets: &mut Widgets, ui: &mut Ui, place: Place, draft: &Draft, program: &ProgramState) {
    let field = CodeField {
        // The field's own undo must not reach into another version, which may be a stranger's.
        id: Id::unique(("code", &draft.place, draft.number)),
        text: &draft.code.text,
        error_line: program.error().and_then(|error| error.line),
        goes_to_error: ui.data_mut(|data| data.remove_temp(error_clicked())).unwrap_or(false),
        height: field_height(ui),
        is_read_only: false,
    };
    if let Some(text) = field.show(widgets, ui) {
        widgets.reply = Some(Reply::TypedCode(place, text));
    }
}

/// Start again, or the way back from it, and a menu of the rest.
pub fn buttons(widgets: &mut Widgets, ui: &mut Ui, place: Place, draft: &Draft) {
    let can_go_back = !draft.is_edited && widgets.editor.can(CodeCommand::Restore(1));
    widgets.button(ui, if can_go_back { CodeCommand::Restore(1) } else { CodeCommand::StartAgain });
    let earlier = Vec::from_iter(widgets.editor.settings.code.versions(place).enumerate().skip(1));
    if earlier.is_empty() && !widgets.editor.can(CodeCommand::Download) {
        return;
    }
    widgets.menu(ui, widgets.quiet(tr!(widgets, "code-more"), SMALL), |widgets, ui| {
        let in_compare = [Command::from(CodeCommand::CopyLink), SlideCommand::Add.into()];
        if place == Place::Compare || widgets.editor.can(CodeCommand::Download) {
            widgets.menu_commands(ui, [CodeCommand::Download]);
            widgets.menu_commands(ui, in_compare.into_iter().filter(|_| place == Place::Compare));
            ui.separator();
        }
        widgets.menu_commands(ui, [CodeCommand::StartAgain]);
        for (nth, Draft { number, code, .. }) in earlier {
            let name = msg!("code-version", number = number.to_string(), lines = code.text.lines().count());
            widgets.menu_item(ui, CodeCommand::Restore(nth), widgets.say(&name), None);
        }
    });
}

/// The error, and what was logged on the present pair.
pub fn output(widgets: &mut Widgets, ui: &mut Ui, program: &ProgramState) {
    if let Some(error) = program.error() {
        let text = Lettering::small(widgets.palette.hit).label(widgets.say(&error.located()));
        if ui.add(text.wrap().sense(Sense::CLICK)).clicked() {
            ui.data_mut(|data| data.insert_temp(error_clicked(), true));
        }
    }
    let console = &program.console;
    if console.lines.is_empty() {
        return;
    }
    let omitted = (console.omitted > 0).then(|| tr!(widgets, "code-omitted", count = console.omitted));
    let text = Vec::from_iter(console.lines.iter().cloned().chain(omitted)).join("\n");
    ScrollArea::vertical().id_salt("console").max_height(66.0).auto_shrink([false, true]).show(ui, |ui| {
        let text = RichText::new(text).monospace().size(SMALL).color(widgets.palette.muted);
        ui.add(Label::new(text).wrap().selectable(true));
    });
}

/// All of it, for Compare.
pub fn show(widgets: &mut Widgets, ui: &mut Ui, draft: &Draft, program: &ProgramState) {
    if draft.author == Author::Stranger {
        invitation(widgets, ui, CodeCommand::Run);
    }
    field(widgets, ui, Place::Compare, draft, program);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        widgets.menu(ui, egui::Button::new(tr!(widgets, "code-examples")), |widgets, ui| {
            widgets.menu_commands(ui, Example::all().map(CodeCommand::Open));
        });
        widgets.single_clicks(ui, |widgets, ui| buttons(widgets, ui, Place::Compare, draft));
        let input = tr!(widgets, "referee-input", shapes = shapes_name(draft.code.shapes));
        widgets.menu(ui, widgets.quiet(input, SMALL), |widgets, ui| {
            for shapes in [ShapeSet::Rectangles, ShapeSet::Polygons, ShapeSet::Circles] {
                let name = widgets.say(&shapes_name(shapes));
                widgets.menu_choice(ui, CodeCommand::SetShapes(shapes), name, shapes == draft.code.shapes);
            }
        });
        if widgets.editor.is_presenting() && widgets.editor.workspace().document().as_deck().is_some() {
            widgets.button_saying(ui, AppCommand::Show(Tab::Explore), tr!(widgets, "code-back-to-slide"));
        }
    });
    output(widgets, ui, program);
}

fn invitation(widgets: &mut Widgets, ui: &mut Ui, run: CodeCommand) {
    ui.horizontal(|ui| {
        widgets.button(ui, run);
        widgets.note(ui, &msg!("code-not-run"));
    });
}

/// A slide's code, to be read. Run takes it to Compare, where it can be changed.
pub fn of_slide(widgets: &mut Widgets, ui: &mut Ui, code: &Code) {
    invitation(widgets, ui, CodeCommand::RunSlide);
    let height = if widgets.editor.is_presenting() { ui.available_height() - 12.0 } else { field_height(ui) };
    let id = Id::unique(("slide's code", widgets.editor.workspace().document().index()));
    CodeField { id, text: &code.text, error_line: None, goes_to_error: false, height, is_read_only: true }
        .show(widgets, ui);
    ui.add_space(6.0);
}
