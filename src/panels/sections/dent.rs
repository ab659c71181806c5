//! Why the test needs convex shapes.

use crate::Owner;
use crate::panels::widgets::Widgets;
use crate::wording::msg;
use egui::{Rect, Shape, Stroke, StrokeKind, Ui, vec2};

/// A cup, in pixels.
const CUP: [(f32, f32); 8] =
    [(24.0, 4.0), (4.0, 4.0), (4.0, 62.0), (92.0, 62.0), (92.0, 4.0), (72.0, 4.0), (66.0, 48.0), (30.0, 48.0)];

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    ui.horizontal_top(|ui| {
        let origin = ui.allocate_space(vec2(100.0, 66.0)).1.min;
        let [a, b] = Owner::BOTH.map(|owner| widgets.palette.of(owner));
        let cup = CUP.map(|(x, y)| origin + vec2(x, y));
        ui.painter().add(Shape::closed_line(cup.into(), Stroke::new(2.0, a)));
        let block = Rect::from_center_size(origin + vec2(48.0, 27.0), vec2(22.0, 22.0));
        ui.painter().rect(block, 0.0, b.faded(0.16), Stroke::new(2.0, b), StrokeKind::Middle);
        widgets.note(ui, &msg!("dent-meaning"));
    });
}
