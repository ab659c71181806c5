//! The image that the shapes were drawn on, its size, and the shapes that could not be read.

use crate::editor::{FileCommand, Labels};
use crate::formats::parse_image_size;
use crate::panels::widgets::Widgets;
use crate::wording::{msg, tr};
use egui::{Button, Id, Key, TextEdit, Ui, vec2};

/// The buttons that a document's files call for, to go in a row with others.
pub fn buttons(widgets: &mut Widgets, ui: &mut Ui) {
    let workspace = widgets.editor.workspace();
    if workspace.record().image.is_some() {
        widgets.toggle(ui, FileCommand::ToggleImage, workspace.shown_image().is_some());
    }
    if let Some(labels) = workspace.document().as_labels().filter(|labels| labels.problem_count > 0) {
        let text = tr!(widgets, "others-bad-shapes", count = labels.problem_count);
        widgets.button_saying(ui, FileCommand::ShowBadShapes, text);
    }
}

/// While the coordinates are fractions: a warning, and a field for the size that mends it.
pub fn size_field(widgets: &mut Widgets, ui: &mut Ui) {
    if !widgets.editor.workspace().document().as_labels().is_some_and(Labels::has_fractions) {
        return;
    }
    widgets.colored(ui, &msg!("image-size-wanted"), widgets.palette.touch);
    ui.horizontal(|ui| {
        let id = Id::unique("image size");
        let mut text: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let field = TextEdit::singleline(&mut text).id(id).hint_text("1920x1080").desired_width(110.0);
        let field = ui.add(field.margin(vec2(6.0, 4.0))).accessible_name(tr!(widgets, "image-size"));
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let size = parse_image_size(&text);
        let is_clicked = ui.add_enabled(size.is_some(), Button::new(tr!(widgets, "image-scale"))).clicked();
        if let Some(size) = size.filter(|_| is_entered || is_clicked) {
            widgets.ask(FileCommand::SetImageSize(size));
        }
        ui.data_mut(|data| data.insert_temp(id, text));
    });
}
