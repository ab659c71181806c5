//! The pieces that every panel is made of.

use super::lettering::Lettering;
use super::sections::prose;
use super::style::SMALL;
use super::typing::Typing;
use crate::analysis::Analysis;
use crate::diagram::{Color, Diagram, Focus, Overlay, Palette};
use crate::editor::{Command, Editor, Reply, ViewCommand, shortcut_of};
use crate::lessons::{Glossary, Term};
use crate::scene::Scene;
use crate::wording::{Language, Message, tr};
use egui::{
    Align, Button, Id, Layout, Rect, Response, Role, Sense, Shape, Slider, SliderClamping, Stroke, StrokeKind,
    TextWrapMode, Ui, UiBuilder, UiStackInfo, WidgetInfo, pos2, vec2,
};
use std::cell::Cell;

/// The height of a line of body text.
pub const LINE: f32 = 18.0;
/// Marks a list of more than [`MOST_TAB_STOPS`] rows, in which Tab stops only at the lit one.
pub const LONG_LIST: &str = "long list";
const MOST_TAB_STOPS: usize = 24;

/// What the widgets read in one frame, and what they ask for.
pub struct Widgets<'a> {
    pub editor: &'a Editor,
    pub diagram: Diagram<'a>,
    pub scene: &'a Scene,
    pub analysis: &'a Analysis,
    pub language: Language,
    pub palette: &'static Palette,
    pub commands: Vec<Command>,
    pub reply: Option<Reply>,
    pub typing: Option<Typing>,
    pub hover: Option<Focus>,
    /// The panel has just changed its height, as it does for a keyboard on the screen.
    pub is_resized: bool,
    /// While Learn is open.
    pub glossary: Option<Glossary>,
    /// The term whose word is under the pointer.
    pub pointed_term: Cell<Option<Term>>,
}

impl<'a> Widgets<'a> {
    pub fn new(editor: &'a Editor, typing: Option<Typing>) -> Self {
        let diagram = editor.diagram();
        let Diagram { scene, analysis, language, palette, .. } = diagram;
        Self {
            editor,
            diagram,
            scene,
            analysis,
            language,
            palette,
            commands: Vec::new(),
            reply: None,
            typing,
            hover: None,
            is_resized: false,
            glossary: editor.tabs.learning().map(|course| Glossary::new(course.open_lesson(), analysis, language)),
            pointed_term: Cell::new(None),
        }
    }

    pub fn say(&self, message: &Message) -> String {
        self.language.say(message)
    }

    pub fn name_of(&self, command: impl Into<Command> + Copy) -> String {
        command.into().label().map(|label| self.say(&label)).unwrap_or_default()
    }

    pub fn sentences(&self, ui: &mut Ui, messages: &[Message]) {
        messages.iter().for_each(|message| self.sentence(ui, message));
    }

    pub fn sentence(&self, ui: &mut Ui, message: &Message) {
        self.colored(ui, message, self.palette.text);
    }

    pub fn colored(&self, ui: &mut Ui, message: &Message, color: Color) {
        prose::show(self, ui, &unbroken(&self.say(message)), Lettering::body(color));
    }

    pub fn note(&self, ui: &mut Ui, message: &Message) {
        prose::show(self, ui, &self.say(message), Lettering::small(self.palette.muted));
    }

    pub fn heading(&self, ui: &mut Ui, text: String, size: f32, color: Color) {
        ui.add(Lettering::new(size, color).bold().label(text).wrap());
    }

    /// Runs `command` when the widget is clicked. It is greyed out while the command would do nothing.
    pub fn trigger(&mut self, ui: &mut Ui, command: impl Into<Command> + Copy, widget: Button) -> Response {
        let response = ui.add_enabled(self.editor.can(command), widget);
        self.on_click(&response, command);
        response
    }

    /// Has the command run at the end of the frame.
    pub fn ask(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    /// For buttons that a click replaces: the second half of a double click would land on what came in their place.
    pub fn single_clicks(&mut self, ui: &mut Ui, add: impl FnOnce(&mut Self, &mut Ui)) {
        let before = self.commands.len();
        add(self, ui);
        let button = egui::PointerButton::Primary;
        if ui.input(|it| it.pointer.button_double_clicked(button) || it.pointer.button_triple_clicked(button)) {
            self.commands.truncate(before);
        }
    }

    pub fn on_click(&mut self, response: &Response, command: impl Into<Command>) {
        if response.clicked() {
            self.ask(command);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
    }

    pub fn button(&mut self, ui: &mut Ui, command: impl Into<Command> + Copy) {
        self.button_saying(ui, command, self.name_of(command));
    }

    pub fn button_saying(&mut self, ui: &mut Ui, command: impl Into<Command> + Copy, text: String) {
        let response = self.trigger(ui, command, Button::new(text).wrap_mode(TextWrapMode::Extend));
        if let Some(keys) = shortcut_of(command) {
            response.on_hover_text(keys);
        }
    }

    pub fn buttons(&mut self, ui: &mut Ui, commands: &[Command]) {
        ui.horizontal_wrapped(|ui| commands.iter().for_each(|&command| self.button(ui, command)));
    }

    /// Text that shows its frame only under the pointer.
    pub fn quiet(&self, text: String, size: f32) -> Button<'static> {
        Button::new(Lettering::new(size, self.palette.muted).text(text)).frame_when_inactive(false)
    }

    /// Filled while on, hollow while off.
    pub fn pill(&self, text: String, is_on: bool) -> Button<'static> {
        let color = if is_on { self.palette.text } else { self.palette.muted };
        let pill =
            Button::new(Lettering::new(12.5, color).text(text)).corner_radius(12).wrap_mode(TextWrapMode::Extend);
        if is_on { pill.fill(self.palette.border) } else { pill }
    }

    /// A pill that a screen reader takes for a check box.
    pub fn toggle(&mut self, ui: &mut Ui, command: impl Into<Command> + Copy, is_on: bool) -> Response {
        let response = self.trigger(ui, command, self.pill(self.name_of(command), is_on));
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_on, self.name_of(command)));
        response
    }

    pub fn switch(&mut self, ui: &mut Ui, overlay: Overlay) {
        self.toggle(ui, ViewCommand::Toggle(overlay), self.editor.overlays().has(overlay));
    }

    /// A row that lights its thing on the canvas when hovered, and pins it when clicked.
    pub fn focus_row(&mut self, ui: &Ui, rect: Rect, name: &str, focus: Focus, is_lit: bool) -> Response {
        let response = self.row(ui, rect, name, ViewCommand::Pin(focus), is_lit);
        if response.hovered() || response.has_focus() {
            self.hover = Some(focus);
        }
        response
    }

    pub fn row(&mut self, ui: &Ui, rect: Rect, name: &str, command: impl Into<Command>, is_lit: bool) -> Response {
        let is_tab_stop = is_lit || !ui.stack().iter().any(|parent| parent.tags().contains(LONG_LIST));
        let response =
            ui.interact(rect, Id::unique(("row", name)), if is_tab_stop { Sense::click() } else { Sense::CLICK });
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        self.on_click(&response, command);
        if is_lit || response.hovered() {
            ui.painter().rect_filled(rect, 6.0, self.palette.raised.faded(if is_lit { 1.0 } else { 0.5 }));
        }
        self.focus_ring(ui, &response);
        response
    }

    /// A slider from zero to `most`. Returns the new value, if the user has moved it.
    pub fn slider(&self, ui: &mut Ui, mut value: f64, most: f64, step: f64, name: &Message) -> Option<f64> {
        let slider =
            Slider::new(&mut value, 0.0..=most).step_by(step).show_value(false).clamping(SliderClamping::Edits);
        let response = ui.add(slider).accessible_name(self.say(name));
        self.focus_ring(ui, &response);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        // A finger that moves up or down means to scroll. Until it has moved, that cannot be told from a tap.
        let may_be_scroll = |input: &egui::InputState| {
            let travel = input.pointer.total_drag_delta().unwrap_or_default().abs();
            input.has_touch_screen() && travel.x <= travel.y && !input.pointer.primary_clicked()
        };
        let is_ignored = response.interact_pointer_pos().is_some() && ui.input(may_be_scroll);
        (response.changed() && !is_ignored).then_some(value)
    }

    pub fn focus_ring(&self, ui: &Ui, response: &Response) {
        if response.has_focus() {
            ui.painter().rect_stroke(response.rect, 6.0, Stroke::new(1.0, self.palette.text), StrokeKind::Inside);
        }
    }

    /// A section that folds.
    pub fn section(&mut self, ui: &mut Ui, title: Message, extra: Extra, body: impl FnOnce(&mut Self, &mut Ui)) {
        let (id, title) = (Id::unique(("section", title.id())), self.say(&title));
        ui.painter().hline(ui.clip_rect().x_range(), ui.cursor().top(), Stroke::new(1.0, self.palette.border));
        let padding = if ui.ctx().content_rect().height() < 760.0 { 5.0 } else { 8.0 };
        ui.add_space(padding);
        let header = strip(ui, 22.0);
        let response = ui.interact(header.expand2(vec2(6.0, 0.0)), id, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &title));
        self.focus_ring(ui, &response);
        // Not within `data_mut`: `clicked` takes the same lock.
        let is_folded = ui.data(|data| data.get_temp(id).unwrap_or(false)) != response.clicked();
        ui.data_mut(|data| data.insert_temp(id, is_folded));
        let title = Lettering::body(self.palette.text).bold().write_left(ui, header, title);
        let arms =
            if is_folded { [(-2.0, -3.5), (1.5, 0.0), (-2.0, 3.5)] } else { [(-3.5, -1.5), (0.0, 2.0), (3.5, -1.5)] };
        let chevron = arms.map(|(x, y)| pos2(title.right() + 11.0 + x, header.center().y + y));
        ui.painter().add(Shape::line(chevron.into(), Stroke::new(1.2, self.palette.muted)));
        match extra {
            Extra::Note(note) if !is_folded => {
                let (note, small) = (self.say(&note), Lettering::small(self.palette.muted));
                if small.width(&note) < header.right() - title.right() - 26.0 {
                    small.write_right(ui, header, note);
                }
            }
            Extra::Close(command) => {
                let place = header.with_min_x(header.right() - 48.0).with_max_x(header.right() + 6.0);
                let response = ui.place(place, self.quiet(tr!(self, "command-close"), SMALL));
                self.on_click(&response, command);
            }
            Extra::Note(_) | Extra::Nothing => {}
        }
        if !is_folded {
            ui.push_id(id, |ui| body(self, ui));
        }
        ui.add_space(padding);
    }

    /// Sentences in a space that does not shrink below `lines`, so that what follows holds still.
    pub fn steady(&self, ui: &mut Ui, lines: f32, add: impl FnOnce(&mut Ui)) {
        ui.scope(|ui| {
            ui.set_min_height(lines * LINE);
            ui.spacing_mut().item_spacing.y = 2.0;
            add(ui);
        });
    }
}

/// Keeps a point or an interval on one line.
fn unbroken(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut since_bracket = LONGEST;
    let bind = |character| {
        since_bracket = match character {
            '(' | '[' => 0,
            ')' | ']' => LONGEST,
            _ => since_bracket + 1,
        };
        if character == ' ' && since_bracket < LONGEST { '\u{a0}' } else { character }
    };
    text.chars().map(bind).collect()
}

/// What stands at the right of a section's title.
pub enum Extra {
    Nothing,
    Note(Message),
    Close(Command),
}

/// Whether a value differs from the one given under this id the last time. The first time, it does.
pub fn has_changed<T: Copy + PartialEq + Send + Sync + 'static>(ui: &Ui, id: Id, value: T) -> bool {
    ui.data_mut(|data| data.get_temp_mut_or(id, None).replace(value)) != Some(value)
}

/// A row that is filled from its right end.
pub fn from_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) {
    ui.with_layout(Layout::right_to_left(Align::Center), add);
}

/// A row for widgets within a place that is painted by hand.
pub fn row_in(ui: &mut Ui, place: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(place).layout(Layout::left_to_right(Align::Center)))
}

/// Takes the full width, to be painted by hand.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Rows of one height. Past `most` they scroll, and only those in sight are built.
pub fn rows(
    ui: &mut Ui,
    count: usize,
    height: f32,
    most: usize,
    keep_in_sight: Option<usize>,
    mut row: impl FnMut(&mut Ui, Rect, usize),
) {
    let info = UiStackInfo::default();
    let info = if count > MOST_TAB_STOPS { info.with_tag(LONG_LIST) } else { info };
    ui.scope_builder(UiBuilder::new().ui_stack_info(info), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut add = |ui: &mut Ui, range: std::ops::Range<usize>| {
            for index in range {
                let rect = strip(ui, height);
                row(ui, rect, index);
            }
        };
        if count <= most {
            return add(ui, 0..count);
        }
        let span = (most as f32 - 0.5) * height;
        let mut area = egui::ScrollArea::vertical().max_height(span).min_scrolled_height(span).auto_shrink(false);
        let is_new = has_changed(ui, ui.scope_id(), keep_in_sight);
        let is_pointed_at =
            ui.rect_contains_pointer(Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), span)));
        if let Some(index) = keep_in_sight.filter(|_| is_new && !is_pointed_at) {
            area = area.vertical_scroll_offset((index as f32 * height - (span - height) / 2.0).max(0.0));
        }
        area.show_rows(ui, height, count, add);
    });
}
