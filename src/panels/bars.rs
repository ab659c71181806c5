//! The bars above and below the canvas.

use super::lettering::Lettering;
use super::narrow::{self, is_narrow};
use super::style::SMALL;
use super::widgets::{Widgets, from_right};
use crate::diagram::Overlay;
use crate::editor::{AppCommand, EditCommand, FileCommand, Tab};
use crate::scene::YAxis;
use crate::wording::typeface::Weight;
use crate::wording::{file_name, msg, tr};
use egui::{Align, Button, Frame, Layout, Margin, Panel, Stroke, Ui, vec2};

/// In a narrower window the switches get a row of their own, over the canvas only.
const WIDE: f32 = 1120.0;
/// At the end of the top bar, or on a narrow screen in the File menu.
pub const EXTRAS: [AppCommand; 3] = [AppCommand::SwitchLanguage, AppCommand::SwitchTheme, AppCommand::Help];

/// The overlays that have a switch of their own. The rest are under More.
pub const SWITCHES: [Overlay; 5] =
    [Overlay::Axes, Overlay::Intervals, Overlay::VertexHits, Overlay::Overlap, Overlay::Push];

impl Widgets<'_> {
    pub fn bar_frame(&self, sides: i8) -> Frame {
        Frame::new().fill(self.palette.panel.into()).inner_margin(Margin::symmetric(sides, 0))
    }

    pub fn switches(&mut self, ui: &mut Ui) {
        for overlay in SWITCHES {
            self.switch(ui, overlay);
        }
        self.menu(ui, self.pill(tr!(self, "menu-more"), false), Self::more_menu);
    }
}

pub fn top(widgets: &mut Widgets, ui: &mut Ui) {
    let is_wide = ui.available_width() >= WIDE;
    Panel::top("top bar").exact_size(44.0).resizable(false).frame(widgets.bar_frame(8)).show(ui, |ui| {
        narrow::row(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let [file, edit, cases] = [msg!("menu-file"), msg!("menu-edit"), msg!("menu-cases")]
                .map(|title| widgets.quiet(widgets.say(&title), 14.0));
            widgets.menu(ui, file, Widgets::file_menu);
            widgets.menu(ui, edit, Widgets::edit_menu);
            widgets.menu(ui, cases, Widgets::cases_menu);
            ui.add(egui::Separator::default().spacing(14.0).shrink(12.0));
            for which in [Tab::Explore, Tab::Learn, Tab::Compare] {
                tab(widgets, ui, which);
            }
            if is_wide && widgets.editor.tabs.learning().is_none() {
                ui.add_space(44.0);
                ui.spacing_mut().item_spacing.x = 6.0;
                widgets.switches(ui);
            }
            if is_narrow(ui) {
                return;
            }
            let width: f32 =
                EXTRAS.iter().map(|&command| Weight::Regular.width(&widgets.name_of(command)) * 13.0 + 22.0).sum();
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.add_space((ui.available_width() - width).max(0.0));
            for command in EXTRAS {
                widgets.trigger(ui, command, widgets.quiet(widgets.name_of(command), 13.0));
            }
        });
    });
}

fn tab(widgets: &mut Widgets, ui: &mut Ui, tab: Tab) {
    let (command, is_open) = (AppCommand::Show(tab), widgets.editor.tabs.open == tab);
    let color = if is_open { widgets.palette.text } else { widgets.palette.muted };
    let text = Lettering::new(14.0, color).bold().text(widgets.name_of(command));
    let response = widgets.trigger(ui, command, Button::new(text).frame_when_inactive(false));
    if is_open {
        ui.painter().hline(response.rect.x_range().shrink(10.0), ui.max_rect().bottom() - 1.5, Stroke::new(2.5, color));
    }
}

pub fn narrow_switches(widgets: &mut Widgets, ui: &mut Ui) {
    if ui.ctx().content_rect().width() < WIDE && widgets.editor.tabs.learning().is_none() {
        Panel::top("switches").exact_size(36.0).resizable(false).frame(widgets.bar_frame(12)).show(ui, |ui| {
            narrow::row(ui, |ui| widgets.switches(ui));
        });
    }
}

pub fn status(widgets: &mut Widgets, ui: &mut Ui) {
    Panel::bottom("status bar").exact_size(28.0).resizable(false).frame(widgets.bar_frame(12)).show(ui, |ui| {
        from_right(ui, |ui| {
            ui.spacing_mut().button_padding = vec2(6.0, 2.0);
            ui.spacing_mut().interact_size.y = 20.0;
            let y_axis = msg!(if widgets.scene.y_axis == YAxis::Up { "status-y-up" } else { "status-y-down" });
            let flip = widgets.trigger(ui, EditCommand::FlipY, widgets.quiet(widgets.say(&y_axis), SMALL));
            flip.on_hover_text(widgets.name_of(EditCommand::FlipY));
            let origin = widgets.editor.workspace().history().origin();
            if let Some(convention) = origin.and_then(|origin| origin.convention) {
                let chip = widgets.quiet(tr!(widgets, "status-convention", name = convention.name()), SMALL);
                let chip = widgets.trigger(ui, FileCommand::ChangeConvention, chip.frame_when_inactive(true));
                chip.on_hover_text(widgets.say(&convention.summary()));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let (editor, palette) = (widgets.editor, widgets.palette);
                if let Some(warning) = editor.autosaver.warning() {
                    ui.label(Lettering::small(palette.hit).text(widgets.say(&warning)));
                }
                if let Some(job) = editor.files.jobs.slow(editor.feedback.now()) {
                    ui.add(egui::Spinner::new().size(SMALL).color(palette.text));
                    ui.add(Lettering::small(palette.text).label(widgets.say(job)).truncate());
                } else {
                    ui.add(Lettering::small(palette.muted).label(status_text(widgets, ui)).truncate());
                }
            });
        });
    });
}

/// The file's name, or else the longest hint that fits.
fn status_text(widgets: &Widgets, ui: &Ui) -> String {
    if let Some(file) = widgets.editor.workspace().file() {
        let name = file_name(&file.path);
        let is_edited = widgets.editor.workspace().work().is_unsaved();
        return if is_edited { tr!(widgets, "status-edited", name = name) } else { name };
    }
    let hints = if is_narrow(ui) || ui.input(|input| input.has_touch_screen()) {
        [msg!("status-hint-touch"), msg!("status-hint-touch-short")]
    } else {
        [msg!("status-hint"), msg!("status-hint-short")]
    };
    let (hints, width) = (hints.map(|hint| widgets.say(&hint)), ui.available_width());
    hints.into_iter().find(|hint| Weight::Regular.width(hint) * SMALL <= width).unwrap_or_default()
}
