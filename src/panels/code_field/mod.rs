//! A field for code: numbered, coloured and indented, with the line of an error marked.

mod indent;

use super::style::SMALL;
use super::widgets::Widgets;
use crate::Owner;
use crate::diagram::Palette;
use crate::lessons::{Lexer, Starter, Token};
use crate::wording::tr;
use egui::text::{CCursorRange, LayoutJob};
use egui::text_edit::TextEditOutput;
use egui::{
    Align2, Event, EventFilter, FontId, Frame, Id, Key, Margin, Modifiers, Rect, ScrollArea, Stroke, TextBuffer,
    TextEdit, TextFormat, Ui, pos2, vec2,
};
use indent::Indenting;

const LINE: f32 = 16.0;
/// The room for the numbers of the lines.
const GUTTER: i8 = 30;

pub struct CodeField<'a> {
    /// A field keeps its cursor and its undo history under this.
    pub id: Id,
    pub text: &'a str,
    /// From 1.
    pub error_line: Option<usize>,
    /// Whether to scroll to that line now.
    pub goes_to_error: bool,
    pub height: f32,
    pub is_read_only: bool,
}

impl CodeField<'_> {
    /// Returns the text, if the user has changed it.
    pub fn show(self, widgets: &Widgets, ui: &mut Ui) -> Option<String> {
        let (palette, mut text) = (widgets.palette, Indenting(self.text.to_owned()));
        let has_focus = ui.memory(|memory| memory.has_focus(self.id));
        let takes_tab = has_focus && !self.is_read_only && self.take_tab(ui, &mut text);
        let outline = Stroke::new(1.0, if has_focus { palette.muted } else { palette.border });
        Frame::new().fill(palette.canvas.into()).stroke(outline).corner_radius(6).show(ui, |ui| {
            let area = ScrollArea::vertical().id_salt(self.id).auto_shrink(false).animated(!widgets.is_resized);
            area.max_height(self.height).min_scrolled_height(self.height).show_viewport(ui, |ui, visible| {
                let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
                    ui.painter().layout_job(colored(text.as_str(), width, palette))
                };
                let mut fixed = self.text;
                let field = TextEdit::multiline(if self.is_read_only { &mut fixed } else { &mut text })
                    .id(self.id)
                    .font(FontId::monospace(SMALL))
                    .layouter(&mut layouter)
                    .frame(Frame::new().inner_margin(Margin { left: GUTTER, right: 6, top: 5, bottom: 5 }))
                    .event_filter(EventFilter {
                        tab: takes_tab,
                        escape: takes_tab,
                        horizontal_arrows: true,
                        vertical_arrows: true,
                    })
                    .cursor_at_end(false)
                    .desired_rows(1)
                    .desired_width(f32::INFINITY)
                    .min_size(vec2(0.0, self.height));
                let output = field.show(ui);
                self.number_lines(ui, &output, palette);
                self.place_cursor_at_tap(ui, &output, has_focus);
                if widgets.is_resized {
                    scroll_to_cursor(ui, &output, visible);
                }
                let response = output.response.response.accessible_name(tr!(widgets, "code-field"));
                let is_editing = response.is_pointer_button_down_on() || (takes_tab && response.has_focus());
                ui.data_mut(|data| data.insert_temp(self.id.with("editing"), is_editing));
            });
        });
        (text.0 != self.text).then_some(text.0)
    }

    /// Tab indents from a click or any other key until Esc. Otherwise it goes on to the next control, so that the
    /// field is no trap for the keyboard. Returns whether the next Tab will indent.
    fn take_tab(&self, ui: &Ui, text: &mut Indenting) -> bool {
        let was_editing = ui.data(|data| data.get_temp(self.id.with("editing"))).unwrap_or(false);
        if was_editing
            && let Some(mut state) = TextEdit::load_state(ui.ctx(), self.id)
            && let Some(selection) = state.cursor.char_range()
        {
            for modifiers in [Modifiers::SHIFT, Modifiers::NONE] {
                if ui.input_mut(|input| input.consume_key(modifiers, Key::Tab)) {
                    state.cursor.set_char_range(Some(text.shift(selection, modifiers.shift)));
                }
            }
            state.store(ui.ctx(), self.id);
        }
        let after = |is_editing, event: &Event| match event {
            Event::Key { key: Key::Tab, .. } => is_editing,
            Event::Key { key, pressed: true, .. } => *key != Key::Escape,
            Event::Text(_) | Event::Paste(_) => true,
            _ => is_editing,
        };
        ui.input(|input| input.events.iter().fold(was_editing, after))
    }

    /// egui leaves the cursor where it was at a finger's first tap.
    fn place_cursor_at_tap(&self, ui: &Ui, output: &TextEditOutput, had_focus: bool) {
        if let Some(tap) = output.response.interact_pointer_pos().filter(|_| output.response.clicked() && !had_focus) {
            let mut state = output.state.clone();
            let cursor = output.galley.cursor_from_pos(tap - output.galley_pos);
            state.cursor.set_char_range(Some(CCursorRange::one(cursor)));
            state.store(ui.ctx(), self.id);
        }
    }

    fn number_lines(&self, ui: &Ui, output: &TextEditOutput, palette: &Palette) {
        let (mut number, mut starts_line) = (1, true);
        for row in &output.galley.rows {
            let place = row.rect().translate(output.galley_pos.to_vec2());
            let place = Rect::from_x_y_ranges(output.response.rect.x_range(), place.y_range());
            let is_wrong = self.error_line == Some(number);
            if is_wrong {
                ui.painter().rect_filled(place, 0.0, palette.hit.faded(0.18));
                if self.goes_to_error {
                    ui.scroll_to_rect(place, Some(egui::Align::Center));
                }
            }
            if starts_line && ui.is_rect_visible(place) {
                let color = if is_wrong { palette.hit } else { palette.muted.faded(0.7) };
                let at = pos2(place.left() + f32::from(GUTTER) - 7.0, place.top());
                ui.painter().text(at, Align2::RIGHT_TOP, number, FontId::monospace(SMALL), color.into());
            }
            starts_line = row.ends_with_newline;
            number += usize::from(starts_line);
        }
    }
}

/// Not `scroll_to_rect`, which aims at only the part of the field that the panel shows.
fn scroll_to_cursor(ui: &Ui, output: &TextEditOutput, visible: Rect) {
    let Some(selection) = output.cursor_range else { return };
    let cursor = output.galley.pos_from_cursor(selection.primary).translate(output.galley_pos - ui.max_rect().min);
    let (above, below) = (visible.top() - cursor.top(), cursor.bottom() - visible.bottom());
    ui.scroll_with_delta(vec2(0.0, above.max(0.0) - below.max(0.0)));
}

fn colored(code: &str, width: f32, palette: &Palette) -> LayoutJob {
    let (mut job, mut lexer) =
        (LayoutJob { keep_trailing_whitespace: true, ..LayoutJob::default() }, Lexer::new(Starter::Javascript));
    job.wrap.max_width = width;
    // The empty token gives an empty field its line, and so its cursor.
    let tokens = code.split_inclusive('\n').flat_map(|line| lexer.tokens(line)).chain([("", Token::Plain)]);
    for (text, token) in tokens {
        job.append(text, 0.0, TextFormat { line_height: Some(LINE), ..token_format(text, token, palette) });
    }
    job
}

pub fn token_format(text: &str, token: Token, palette: &Palette) -> TextFormat {
    let color = match (token, text) {
        (Token::Plain, "a") => palette.of(Owner::A),
        (Token::Plain, "b") => palette.of(Owner::B),
        (Token::Plain, _) => palette.text,
        (Token::Comment, _) => palette.muted,
        (Token::Keyword, _) => palette.accent,
        (Token::Literal, _) => palette.touch,
        (Token::Function, _) => palette.gap,
    };
    TextFormat::simple(FontId::monospace(SMALL), color.into())
}
