//! The drop-down menus.

use super::widgets::{Widgets, file_name};
use crate::analysis::letter;
use crate::diagram::Overlay;
use crate::editor::{Command, Form, StepControl, shortcut_of};
use crate::export::Format;
use crate::formats::CopyFormat;
use crate::lessons::CASES;
use crate::methods::METHODS;
use crate::wording::{Message, msg, printable};
use egui::containers::menu::MenuButton;
use egui::{Button, Ui};
use std::time::Duration;

impl Widgets<'_> {
    pub fn menu(&mut self, ui: &mut Ui, button: Button, items: impl FnOnce(&mut Self, &mut Ui)) {
        MenuButton::from_button(button).ui(ui, |ui| self.scrolling(ui, items));
    }

    /// A menu's items, which scroll where the window is too low for them.
    fn scrolling(&mut self, ui: &mut Ui, items: impl FnOnce(&mut Self, &mut Ui)) {
        let room = ui.ctx().content_rect().height() - 110.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| items(self, ui));
    }

    pub fn menu_item(&mut self, ui: &mut Ui, command: Command, text: String, right: Option<String>) {
        if self
            .trigger(ui, command, Button::new(text).shortcut_text(format!("    {}", right.unwrap_or_default())))
            .clicked()
        {
            ui.close();
        }
    }

    /// Groups of commands, with a rule between them.
    fn menu_groups(&mut self, ui: &mut Ui, groups: &[&[Command]]) {
        for (nth, group) in groups.iter().enumerate() {
            if nth > 0 {
                ui.separator();
            }
            for &command in *group {
                let is_on = match command {
                    Command::Toggle(overlay) => self.editor.overlays().has(overlay),
                    Command::TypePaths => self.editor.settings.types_paths,
                    _ => false,
                };
                self.menu_item(
                    ui,
                    command,
                    self.name_of(command),
                    if is_on { Some("✓".to_owned()) } else { shortcut_of(command) },
                );
            }
        }
    }

    pub fn file_menu(&mut self, ui: &mut Ui) {
        let exports = [Format::Svg, Format::Png].map(Command::Export);
        self.menu_groups(ui, &[&[Command::Open, Command::Save, Command::SaveAs], &exports]);
        ui.separator();
        if !self.editor.earlier_work.is_empty() {
            ui.menu_button(self.say(&msg!("menu-earlier-work")), |ui| self.scrolling(ui, Self::earlier_work));
        }
        self.menu_groups(ui, &[&[Command::TypePaths], &[Command::Quit]]);
    }

    fn earlier_work(&mut self, ui: &mut Ui) {
        for (index, earlier) in self.editor.earlier_work.iter().enumerate() {
            let name = earlier.file.as_deref().map(file_name).or(earlier.name.as_ref().map(|name| printable(name, 48)));
            let name = name.unwrap_or_else(|| self.say(&msg!("menu-unnamed")));
            let text = if earlier.is_edited { self.say(&msg!("status-edited", name = name)) } else { name };
            let age = self.say(&ago(earlier.written.elapsed().unwrap_or_default()));
            self.menu_item(ui, Command::OpenEarlierWork(index), text, Some(age));
        }
    }

    pub fn edit_menu(&mut self, ui: &mut Ui) {
        let copies = [CopyFormat::Scene, CopyFormat::Wkt, CopyFormat::OpenCv, CopyFormat::RustTest].map(Command::Copy);
        self.menu_groups(ui, &[&[Command::Undo, Command::Redo, Command::Reset], &copies, &[Command::Paste]]);
        ui.separator();
        let title = self.say(&msg!("menu-reshape", shape = letter(self.editor.workspace().selected)));
        ui.menu_button(title, |ui| {
            let regular = [3, 4, 5, 6, 8, 12].map(|sides| Command::Reshape(Form::Regular(sides)));
            self.menu_groups(ui, &[&[Form::Rectangle, Form::Polygon].map(Command::Reshape), &regular]);
        });
        self.menu_groups(
            ui,
            &[&[
                Command::ZoomToContact,
                Command::RoundToF32,
                Command::MoveToOrigin,
                Command::NegateAngles,
                Command::FlipY,
            ]],
        );
    }

    pub fn cases_menu(&mut self, ui: &mut Ui) {
        for (index, case) in CASES.iter().enumerate() {
            self.menu_item(ui, Command::OpenCase(index), self.say(&case.title()), None);
        }
    }

    pub fn more_menu(&mut self, ui: &mut Ui) {
        let overlays =
            [Overlay::VertexProjection, Overlay::FreeAxis, Overlay::Minkowski, Overlay::Motion].map(Command::Toggle);
        let with_steps = METHODS.iter().filter(|method| method.walkthrough().is_some());
        let steps: Vec<_> = with_steps.map(|&method| Command::Step(StepControl::Start(method))).collect();
        self.menu_groups(ui, &[&overlays, &steps, &[Command::Predict, Command::Present]]);
    }
}

fn ago(age: Duration) -> Message {
    match age.as_secs() as usize / 60 {
        minutes @ ..120 => msg!("menu-minutes-ago", count = minutes),
        minutes @ ..2880 => msg!("menu-hours-ago", count = minutes / 60),
        minutes => msg!("menu-days-ago", count = minutes / 1440),
    }
}
