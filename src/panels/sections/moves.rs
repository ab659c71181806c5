//! Each axis's two ways out, of which the nearest to zero is the push.

use crate::analysis::moves;
use crate::diagram::Focus;
use crate::panels::style::{BODY, SMALL};
use crate::panels::widgets::{Widgets, rows, strip, write};
use crate::wording::number::signed;
use crate::wording::typeface::Weight;
use egui::{Align2, Rect, Ui, pos2, vec2};

const ROW: f32 = 20.0;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let (analysis, palette) = (widgets.analysis, widgets.palette);
    let cell = |row: Rect, column: usize| pos2(row.left() + [150.0, 270.0][column], row.center().y);
    let header = strip(ui, ROW + 2.0);
    for (column, formula) in ["A.max − B.min", "A.min − B.max"].into_iter().enumerate() {
        write(ui, cell(header, column), Align2::RIGHT_CENTER, formula, (SMALL, Weight::Bold), palette.text);
    }
    let in_focus = widgets.diagram.axis_in_focus();
    rows(ui, analysis.axes.len(), ROW, 5, in_focus, |ui, rect, index| {
        let (axis, name) = (&analysis.axes[index], analysis.axis_name(index));
        widgets.focus_row(ui, rect.expand2(vec2(8.0, 0.0)), &name, Focus::Axis(index), in_focus == Some(index));
        write(ui, rect.left_center(), Align2::LEFT_CENTER, name, (BODY, Weight::Bold), palette.of(axis.owner));
        let chosen = analysis.signed_depth().filter(|_| index == analysis.deciding_axis);
        for (column, distance) in moves(axis).into_iter().enumerate() {
            let is_push = chosen.is_some_and(|depth| usize::from(depth < 0.0) == column);
            let (weight, color) =
                if is_push { (Weight::Bold, palette.accent) } else { (Weight::Regular, palette.muted) };
            write(ui, cell(rect, column), Align2::RIGHT_CENTER, signed(distance), (BODY, weight), color);
        }
    });
    ui.add_space(4.0);
}
