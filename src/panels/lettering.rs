//! The size, weight and colour of a piece of text, for a label or for painting it by hand.

use super::style::{BODY, SMALL, font};
use crate::diagram::Color;
use crate::wording::typeface::Weight;
use egui::{Align2, Label, Pos2, Rect, RichText, Ui};

#[derive(Clone, Copy)]
pub struct Lettering {
    pub size: f32,
    pub weight: Weight,
    pub color: Color,
}

impl Lettering {
    pub fn new(size: f32, color: Color) -> Self {
        Self { size, weight: Weight::Regular, color }
    }

    pub fn body(color: Color) -> Self {
        Self::new(BODY, color)
    }

    pub fn small(color: Color) -> Self {
        Self::new(SMALL, color)
    }

    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        self.weight.width(text) * self.size
    }

    pub fn text(self, text: impl Into<String>) -> RichText {
        RichText::new(text).font(font(self.size, self.weight)).color(self.color)
    }

    pub fn label(self, text: impl Into<String>) -> Label {
        Label::new(self.text(text))
    }

    pub fn write(self, ui: &Ui, at: Pos2, anchor: Align2, text: impl ToString) -> Rect {
        ui.painter().text(at, anchor, text, font(self.size, self.weight), self.color.into())
    }

    pub fn write_left(self, ui: &Ui, row: Rect, text: impl ToString) -> Rect {
        self.write(ui, row.left_center(), Align2::LEFT_CENTER, text)
    }

    pub fn write_right(self, ui: &Ui, row: Rect, text: impl ToString) -> Rect {
        self.write(ui, row.right_center(), Align2::RIGHT_CENTER, text)
    }
}
