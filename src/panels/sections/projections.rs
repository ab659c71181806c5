//! A strip for each axis, with both intervals and the separation.

use crate::diagram::Focus;
use crate::editor::Tab;
use crate::panels::style::{BODY, SMALL};
use crate::panels::widgets::{Extra, Widgets, rows, write};
use crate::wording::msg;
use crate::wording::number::signed;
use crate::wording::typeface::Weight;
use crate::{Axis, Owner};
use egui::{Align2, Rect, Ui, pos2, vec2};

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    widgets.section(ui, msg!("section-projections"), Extra::Note(msg!("section-projections-note")), |widgets, ui| {
        let axes = &widgets.analysis.axes;
        let in_focus = widgets.diagram.axis_in_focus();
        // One scale for all, so that the strips can be compared.
        let widest =
            axes.iter().map(|axis| axis.a.max.max(axis.b.max) - axis.a.min.min(axis.b.min)).fold(0.0, f64::max);
        let height = if axes.len() > 4 { 22.0 } else { 30.0 };
        rows(ui, axes.len(), height, 7, in_focus, |ui, rect, index| {
            let (axis, name, palette) = (&axes[index], widgets.analysis.axis_name(index), widgets.palette);
            let is_lit = in_focus == Some(index);
            widgets.focus_row(ui, rect.expand2(vec2(8.0, 0.0)), &name, Focus::Axis(index), is_lit);
            write(ui, rect.left_center(), Align2::LEFT_CENTER, name, (BODY, Weight::Bold), palette.of(axis.owner));
            let stands_out = is_lit || axis.separation > 0.0;
            let (weight, color) = if stands_out {
                (Weight::Bold, palette.of_separation(axis.separation))
            } else {
                (Weight::Regular, palette.muted)
            };
            write(
                ui,
                rect.right_center() - vec2(4.0, 0.0),
                Align2::RIGHT_CENTER,
                signed(axis.separation),
                (SMALL, weight),
                color,
            );
            bars(widgets, ui, rect.with_min_x(rect.left() + 40.0).with_max_x(rect.right() - 80.0), axis, widest);
        });
        if widgets.editor.tabs.open == Tab::Explore && widgets.editor.settings.solved_lessons.is_empty() {
            widgets.note(ui, &msg!("projections-for-newcomers"));
        }
    });
}

fn bars(widgets: &Widgets, ui: &Ui, room: Rect, axis: &Axis, widest: f64) {
    let middle = axis.a.min.min(axis.b.min).midpoint(axis.a.max.max(axis.b.max));
    let x = |value: f64| {
        room.center().x + if widest > 0.0 { ((value - middle) / widest) as f32 * room.width() } else { 0.0 }
    };
    for (owner, span, top) in [(Owner::A, axis.a, -7.0), (Owner::B, axis.b, 1.0)] {
        let top = room.center().y + top;
        let bar = Rect::from_min_max(pos2(x(span.min), top), pos2(x(span.max).max(x(span.min) + 1.5), top + 6.0));
        ui.painter().rect_filled(bar, 1.0, widgets.palette.of(owner));
    }
}
