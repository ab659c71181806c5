//! Each axis's two ways out, of which the nearest to zero is the push.

use super::projections::axis_rows;
use crate::analysis::moves;
use crate::panels::lettering::Lettering;
use crate::panels::widgets::{Widgets, strip};
use crate::wording::number::signed;
use egui::{Rect, Ui};

const ROW: f32 = 20.0;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let (analysis, palette) = (widgets.analysis, widgets.palette);
    let cell = |row: Rect, column: usize| row.with_max_x(row.left() + [150.0, 270.0][column]);
    let header = strip(ui, ROW + 2.0);
    for (column, formula) in ["A.max − B.min", "A.min − B.max"].into_iter().enumerate() {
        Lettering::small(palette.text).bold().write_right(ui, cell(header, column), formula);
    }
    axis_rows(widgets, ui, ROW, 5, |ui, rect, index| {
        let chosen = analysis.signed_depth().filter(|_| index == analysis.deciding_axis);
        for (column, distance) in moves(&analysis.axes[index]).into_iter().enumerate() {
            let is_push = chosen.is_some_and(|depth| usize::from(depth < 0.0) == column);
            let lettering =
                if is_push { Lettering::body(palette.accent).bold() } else { Lettering::body(palette.muted) };
            lettering.write_right(ui, cell(rect, column), signed(distance));
        }
    });
    ui.add_space(4.0);
}
