//! A strip for each axis, with both intervals and the separation.

use crate::diagram::{Focus, Palette};
use crate::editor::Tab;
use crate::panels::lettering::Lettering;
use crate::panels::widgets::{Extra, Widgets, rows};
use crate::wording::msg;
use crate::wording::number::signed;
use crate::{Axis, Owner};
use egui::{Rect, Ui, pos2, vec2};

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    widgets.section(ui, msg!("section-projections"), Extra::Note(msg!("section-projections-note")), |widgets, ui| {
        let (axes, palette) = (&widgets.analysis.axes, widgets.palette);
        let in_focus = widgets.diagram.axis_in_focus();
        // One scale for all, so that the strips can be compared.
        let widest =
            axes.iter().map(|axis| axis.a.max.max(axis.b.max) - axis.a.min.min(axis.b.min)).fold(0.0, f64::max);
        let height = if axes.len() > 4 { 22.0 } else { 30.0 };
        axis_rows(widgets, ui, height, 7, |ui, rect, index| {
            let axis = &axes[index];
            let lettering = if in_focus == Some(index) || axis.separation > 0.0 {
                Lettering::small(palette.of_separation(axis.separation)).bold()
            } else {
                Lettering::small(palette.muted)
            };
            lettering.write_right(ui, rect.with_max_x(rect.right() - 4.0), signed(axis.separation));
            bars(ui, palette, rect.with_min_x(rect.left() + 40.0).with_max_x(rect.right() - 80.0), axis, widest);
        });
        if widgets.editor.tabs.open == Tab::Explore && widgets.editor.settings.solved_lessons.is_empty() {
            widgets.note(ui, &msg!("projections-for-newcomers"));
        }
    });
}

/// A row for each axis, with its name. `rest` paints what follows the name.
pub fn axis_rows(widgets: &mut Widgets, ui: &mut Ui, height: f32, most: usize, rest: impl Fn(&Ui, Rect, usize)) {
    let (analysis, in_focus) = (widgets.analysis, widgets.diagram.axis_in_focus());
    rows(ui, analysis.axes.len(), height, most, in_focus, |ui, rect, index| {
        let name = analysis.axis_name(index);
        widgets.focus_row(ui, rect.expand2(vec2(8.0, 0.0)), &name, Focus::Axis(index), in_focus == Some(index));
        Lettering::body(widgets.palette.of(analysis.axes[index].owner)).bold().write_left(ui, rect, name);
        rest(ui, rect, index);
    });
}

fn bars(ui: &Ui, palette: &Palette, room: Rect, axis: &Axis, widest: f64) {
    let middle = axis.a.min.min(axis.b.min).midpoint(axis.a.max.max(axis.b.max));
    let x = |value: f64| {
        room.center().x + if widest > 0.0 { ((value - middle) / widest) as f32 * room.width() } else { 0.0 }
    };
    for (owner, span, top) in [(Owner::A, axis.a, -7.0), (Owner::B, axis.b, 1.0)] {
        let top = room.center().y + top;
        let bar = Rect::from_min_max(pos2(x(span.min), top), pos2(x(span.max).max(x(span.min) + 1.5), top + 6.0));
        ui.painter().rect_filled(bar, 1.0, palette.of(owner));
    }
}
