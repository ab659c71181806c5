//! The drop-down menus.

use super::bars::EXTRAS;
use super::narrow::{has_no_keys, is_narrow};
use super::sections::precision::PRECISION_TOOLS;
use super::widgets::Widgets;
use crate::analysis::letter;
use crate::diagram::Overlay;
use crate::editor::{
    AppCommand, Command, CourseCommand, EditCommand, FileCommand, Form, LogCommand, SlideCommand, StepControl,
    ViewCommand, shortcut_of,
};
use crate::export::ImageFormat;
use crate::formats::CopyFormat;
use crate::lessons::CASES;
use crate::methods::METHODS;
use crate::wording::{Message, file_name, msg, printable, tr};
use egui::containers::menu::MenuButton;
use egui::{Button, Ui};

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

    /// `right` stands at its right end, where a shortcut would.
    pub fn menu_item(&mut self, ui: &mut Ui, command: impl Into<Command> + Copy, text: String, right: Option<String>) {
        let button = Button::new(text).shortcut_text(format!("    {}", right.unwrap_or_default()));
        if self.trigger(ui, command, button).clicked() {
            ui.close();
        }
    }

    /// An item with a tick while it is chosen.
    pub fn menu_choice(&mut self, ui: &mut Ui, command: impl Into<Command> + Copy, text: String, is_chosen: bool) {
        self.menu_item(ui, command, text, is_chosen.then(|| "✓".to_owned()));
    }

    /// Commands by their own names, each with its tick or else its keys.
    pub fn menu_commands(&mut self, ui: &mut Ui, commands: impl IntoIterator<Item = impl Into<Command>>) {
        for command in commands.into_iter().map(Into::into) {
            let is_on = match command {
                Command::View(ViewCommand::Toggle(overlay)) => self.editor.overlays().has(overlay),
                Command::File(FileCommand::TypePaths) => self.editor.settings.types_paths,
                _ => false,
            };
            let right = if is_on { Some("✓".to_owned()) } else { shortcut_of(command).filter(|_| !has_no_keys(ui)) };
            self.menu_item(ui, command, self.name_of(command), right);
        }
    }

    /// The same, under a rule.
    fn menu_group(&mut self, ui: &mut Ui, commands: impl IntoIterator<Item = impl Into<Command>>) {
        ui.separator();
        self.menu_commands(ui, commands);
    }

    pub fn file_menu(&mut self, ui: &mut Ui) {
        let is_browser = cfg!(target_family = "wasm");
        self.menu_commands(ui, [FileCommand::Open, FileCommand::OpenBeside, FileCommand::Save]);
        // In a browser every save is a new download.
        self.menu_commands(ui, (!is_browser).then_some(FileCommand::SaveAs));
        self.menu_group(ui, ImageFormat::ALL.map(AppCommand::Export));
        ui.separator();
        if self.editor.can(LogCommand::Follow) {
            let is_following = self.editor.workspace().record().log_view.is_following;
            self.menu_choice(ui, LogCommand::Follow, tr!(self, "log-follow-file"), is_following);
        }
        ui.menu_button(tr!(self, "slide-menu"), |ui| self.scrolling(ui, Self::slides_menu));
        if self.editor.autosaver.earlier_count() > 0 {
            ui.menu_button(tr!(self, "menu-earlier-work"), |ui| self.scrolling(ui, Self::earlier_work));
        }
        if is_narrow(ui) {
            self.menu_commands(ui, EXTRAS);
        }
        if is_browser {
            // F5 is the browser's, and Learn has no other way to it.
            self.menu_commands(ui, [AppCommand::Present]);
        } else {
            self.menu_commands(ui, [FileCommand::TypePaths]);
            self.menu_group(ui, [AppCommand::Quit]);
        }
    }

    fn slides_menu(&mut self, ui: &mut Ui) {
        self.menu_commands(ui, [SlideCommand::Add, SlideCommand::AddToNewDeck, SlideCommand::UseFile]);
        self.menu_group(ui, [AppCommand::Present]);
        self.menu_group(ui, ImageFormat::ALL.map(SlideCommand::ExportAll));
        self.menu_group(ui, [SlideCommand::OpenExample]);
    }

    fn earlier_work(&mut self, ui: &mut Ui) {
        for (index, earlier) in self.editor.autosaver.earlier_work().iter().enumerate() {
            let name = earlier.file.as_deref().map(file_name).or(earlier.name.as_ref().map(|name| printable(name, 48)));
            let name = name.unwrap_or_else(|| tr!(self, "menu-unnamed"));
            let is_edited = earlier.is_unsaved && earlier.file.is_some();
            let text = if is_edited { tr!(self, "status-edited", name = name) } else { name };
            let age = self.say(&ago(self.editor.feedback.now() - earlier.written));
            let age = if earlier.key.is_some() { age } else { tr!(self, "menu-not-kept") };
            ui.horizontal(|ui| {
                let delete = FileCommand::DeleteEarlierWork(Some(index));
                let name = format!("{} {text}", self.name_of(delete));
                let response = self.trigger(ui, delete, self.quiet("×".to_owned(), 14.0));
                response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &name));
                if response.clicked() {
                    ui.close();
                }
                self.menu_item(ui, FileCommand::OpenEarlierWork(index), text, Some(age));
            });
        }
        self.menu_group(ui, [FileCommand::DeleteEarlierWork(None)]);
        if cfg!(target_family = "wasm") {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
            self.note(ui, &msg!("browser-storage-note"));
        }
    }

    pub fn edit_menu(&mut self, ui: &mut Ui) {
        let (editor, workspace) = (self.editor, self.editor.workspace());
        let convention = workspace.history().origin().and_then(|origin| origin.convention);
        let links = [AppCommand::CopyLink, AppCommand::CopySlideLink];
        self.menu_commands(ui, [EditCommand::Undo, EditCommand::Redo, EditCommand::Reset]);
        self.menu_group(ui, links.into_iter().filter(|&link| editor.can(link)));
        self.menu_group(ui, CopyFormat::offered(convention).map(FileCommand::Copy));
        self.menu_group(ui, [FileCommand::Paste, FileCommand::ChangeConvention]);
        ui.separator();
        let title = tr!(self, "menu-reshape", shape = letter(workspace.view.selected));
        ui.menu_button(title, |ui| self.scrolling(ui, Self::reshape_menu));
        self.menu_commands(ui, PRECISION_TOOLS.into_iter().chain([EditCommand::FlipY.into()]));
    }

    fn reshape_menu(&mut self, ui: &mut Ui) {
        self.menu_commands(ui, [Form::Rectangle, Form::Polygon].map(EditCommand::Reshape));
        self.menu_group(ui, [3, 4, 5, 6, 8, 12].map(Form::Regular).map(EditCommand::Reshape));
        self.menu_group(ui, [Form::Circle, Form::Capsule, Form::RoundedBox].map(EditCommand::Reshape));
        self.menu_group(ui, [Form::L, Form::Star].map(EditCommand::Reshape));
    }

    pub fn cases_menu(&mut self, ui: &mut Ui) {
        for (index, case) in CASES.iter().enumerate() {
            if index == 0 || CASES[index - 1].group != case.group {
                ui.add_space(if index == 0 { 0.0 } else { 5.0 });
                ui.horizontal(|ui| {
                    ui.add_space(8.0);
                    self.heading(ui, tr!(self, case.group), 12.0, self.palette.muted);
                });
            }
            self.menu_item(ui, FileCommand::OpenCase(index), self.say(&case.title()), None);
        }
    }

    pub fn more_menu(&mut self, ui: &mut Ui) {
        let overlays = [Overlay::VertexProjection, Overlay::FreeAxis, Overlay::Minkowski, Overlay::Motion];
        self.menu_commands(ui, overlays.map(ViewCommand::Toggle));
        let with_steps = METHODS.iter().filter(|method| method.walkthrough.is_some());
        self.menu_group(ui, with_steps.map(|&method| ViewCommand::Step(StepControl::Start(method))));
        self.menu_group(ui, [Command::from(CourseCommand::Predict), AppCommand::Present.into()]);
    }
}

fn ago(seconds: f64) -> Message {
    match seconds as usize / 60 {
        minutes @ ..120 => msg!("menu-minutes-ago", count = minutes),
        minutes @ ..2880 => msg!("menu-hours-ago", count = minutes / 60),
        minutes => msg!("menu-days-ago", count = minutes / 1440),
    }
}
