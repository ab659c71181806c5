//! The egui widgets. They read the editor's state and emit commands.

mod bars;
mod canvas;
mod caption;
mod code_field;
mod dialogs;
mod help;
mod lettering;
mod menus;
mod narrow;
mod notice;
mod number_field;
mod paint;
mod sections;
mod side_panel;
mod slide_strip;
mod style;
mod touch;
mod typing;
mod widgets;

#[cfg(test)]
mod tests;

pub use style::install_fonts;

use crate::diagram::Theme;
use crate::editor::{Editor, Input, Reply};
use typing::Typing;
use widgets::Widgets;

pub struct Panels {
    /// Where the canvas was in the last frame.
    canvas: egui::Rect,
    /// Whether a menu or a list was open in the last frame. egui can tell only once they are drawn.
    had_popup: bool,
    theme: Option<Theme>,
    typing: Option<Typing>,
}

impl Default for Panels {
    fn default() -> Self {
        Self { canvas: egui::Rect::NOTHING, had_popup: false, theme: None, typing: None }
    }
}

impl Panels {
    /// One frame of the whole window.
    pub fn show(&mut self, ui: &mut egui::Ui, editor: &mut Editor) {
        editor.handle(Input::Tick(ui.input(|input| input.time)));
        // A typed number goes to the scene that it was typed for, before this frame's input can change that.
        if let Some(typing) = self.typing.take_if(|typing| typing.is_over(ui)) {
            typing.finish(ui, editor);
        }
        canvas::pass_input(ui, self.canvas, self.had_popup, editor);
        if self.theme.replace(editor.settings.theme) != self.theme {
            style::apply(ui, editor.settings.theme);
        }

        let mut widgets = Widgets::new(editor, self.typing.take());
        if editor.tabs.is_presenting_slides() {
            slide_strip::show(&mut widgets, ui);
            side_panel::show_slide_code(&mut widgets, ui);
        } else if editor.is_presenting() {
            caption::show(&mut widgets, ui);
        } else {
            bars::top(&mut widgets, ui);
            side_panel::show(&mut widgets, ui);
            bars::narrow_switches(&mut widgets, ui);
            bars::status(&mut widgets, ui);
        }
        sections::lesson::show_under_canvas(&mut widgets, ui);
        sections::prose::light(&mut widgets, ui);
        self.canvas = ui.available_rect_before_wrap();

        dialogs::show(&mut widgets, ui);

        canvas::fit_button(&mut widgets, ui, self.canvas);
        self.had_popup = ui.ctx().any_popup_open();

        let Widgets { commands, mut reply, typing, hover, .. } = widgets;
        self.typing = typing;
        editor.handle(Input::PanelHover(hover));
        // Typed code goes to the version that it was typed into, before a command can replace that.
        if let Some(typed) = reply.take_if(|reply| matches!(reply, Reply::TypedCode(..))) {
            editor.receive(typed);
        }
        for command in commands {
            editor.run(command);
        }
        if let Some(reply) = reply {
            editor.receive(reply);
        }

        canvas::show(ui, self.canvas, editor);
    }
}
