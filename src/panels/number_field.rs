//! Fields that take a number at full precision. Only typing in one changes anything.

use super::lettering::Lettering;
use super::style::font;
use super::typing::Typing;
use super::widgets::{Widgets, strip};
use crate::diagram::Color;
use crate::editor::Field;
use crate::wording::Message;
use crate::wording::number::{exact, significant};
use crate::wording::typeface::Weight;
use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Id, Rect, Role, TextEdit, Ui, WidgetInfo, pos2, vec2};

const LABEL_WIDTH: f32 = 22.0;
const SPACE: f32 = 4.0;
/// Room for all the digits of an f64.
const TYPING_WIDTH: f32 = 178.0;

impl Widgets<'_> {
    /// The names of the columns of the rows below.
    pub fn field_heads(&self, ui: &mut Ui, names: &[Message]) {
        let row = strip(ui, 14.0);
        for (name, cell) in names.iter().zip(cells(row, names.len(), None)) {
            Lettering::small(self.palette.muted).write(ui, cell.center(), Align2::CENTER_CENTER, self.say(name));
        }
    }

    /// Gives back the place of the row's label.
    pub fn field_row(&mut self, ui: &mut Ui, label: &str, color: Color, fields: &[Field]) -> Rect {
        let row = strip(ui, 25.0);
        let typing_in = fields.iter().position(|&field| ui.memory(|memory| memory.has_focus(Id::unique(field))));
        Lettering::small(color).bold().write_left(ui, row, label);
        for (&field, cell) in fields.iter().zip(cells(row, fields.len(), typing_in)) {
            self.number_field(ui, cell, field, label);
        }
        row.with_max_x(row.left() + LABEL_WIDTH)
    }

    fn number_field(&mut self, ui: &mut Ui, cell: Rect, field: Field, label: &str) {
        let Some(value) = field.value(self.scene) else { return };
        let id = Id::unique(field);
        let at_first = exact(value);
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        // Typing starts afresh if the number has changed under it, as when a file is dropped.
        let typed = self.typing.take_if(|typing| typing.field == field).filter(|typing| typing.at_first == at_first);
        let is_typing = has_focus || typed.is_some();
        let mut text = match typed {
            Some(typing) => typing.text,
            None if has_focus => {
                select_all(ui, id);
                at_first.clone()
            }
            None => fitted(value, if matches!(field, Field::Angle(_)) { "°" } else { "" }, cell.width() - 8.0),
        };
        let editor = TextEdit::singleline(&mut text).id(id).font(font(12.5, Weight::Regular)).char_limit(400);
        let editor = editor.margin(vec2(2.0, 2.0)).align(Align2::CENTER_CENTER).desired_width(cell.width());
        let response = ui.place(cell, editor);
        let name = || format!("{label} {}", self.say(&field.name()));
        response.widget_info(|| WidgetInfo::labeled(Role::TextInput, true, name()));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if is_typing {
            self.typing = Some(Typing { field, at_first, text, place: response.rect });
        } else {
            response.on_hover_text(at_first);
        }
    }
}

/// The field that is being typed in widens, at the others' expense.
fn cells(row: Rect, count: usize, wide: Option<usize>) -> impl Iterator<Item = Rect> {
    let room = row.width() - LABEL_WIDTH - SPACE * (count - 1) as f32;
    let (even, mut left) = (room / count as f32, row.left() + LABEL_WIDTH);
    let wide = wide.filter(|_| even < TYPING_WIDTH);
    (0..count).map(move |index| {
        let width = match wide {
            None => even,
            Some(wide) if wide == index => TYPING_WIDTH,
            Some(_) => (room - TYPING_WIDTH) / (count - 1) as f32,
        };
        let cell = Rect::from_min_size(pos2(left, row.top()), vec2(width, row.height()));
        left += width + SPACE;
        cell
    })
}

/// As many digits as there is room for, up to seven.
fn fitted(value: f64, unit: &str, width: f32) -> String {
    let plain = (1..=7).rev().map(|digits| significant(value, digits));
    let powers = (0..3).rev().map(|decimals| format!("{value:.decimals$e}").replace('-', "−"));
    // Past the first few digits, a long whole number is better shown as a power than rounded to none.
    let mut candidates = plain.chain(powers).map(|text| text + unit);
    candidates.find(|text| Weight::Regular.width(text) * 12.5 <= width).unwrap_or_else(|| "…".to_owned())
}

pub fn select_all(ui: &Ui, id: Id) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(10_000))));
    state.store(ui.ctx(), id);
}
