//! Separation against the angle of the axis, with the edge normals marked.

use crate::Interval;
use crate::analysis::project_pair;
use crate::editor::ViewCommand;
use crate::panels::lettering::Lettering;
use crate::panels::widgets::{Widgets, strip};
use crate::wording::number::{signed, significant};
use crate::wording::{msg, tr};
use egui::{Align2, Rect, Sense, Stroke, Ui, pos2, vec2};

/// An axis and its opposite are the same, so half a turn shows them all.
const HALF_TURN: f64 = 180.0;
const TEXT_SIZE: f32 = 11.0;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    curve(widgets, ui, 128.0);
    slider(widgets, ui);
    widgets.note(ui, &msg!("plot-meaning"));
}

pub fn slider(widgets: &mut Widgets, ui: &mut Ui) {
    let angle = widgets.diagram.free_axis.rem_euclid(HALF_TURN);
    ui.spacing_mut().slider_width = ui.available_width();
    if let Some(value) = widgets.slider(ui, angle, HALF_TURN - 1.0, 1.0, &msg!("overlay-free-axis")) {
        widgets.ask(ViewCommand::TurnFreeAxis(value));
    }
}

pub fn curve(widgets: &mut Widgets, ui: &mut Ui, height: f32) {
    let (palette, analysis) = (widgets.palette, widgets.analysis);
    let whole = strip(ui, height);
    let plot = Rect::from_min_max(whole.min + vec2(8.0, 16.0), whole.max - vec2(8.0, 16.0));
    let marks: Vec<_> =
        analysis.axes.iter().map(|axis| axis.direction.to_angle().to_degrees().rem_euclid(HALF_TURN)).collect();
    // The peaks are at the marks, so those are sampled too.
    let mut angles: Vec<f64> = (0..=90).map(|nth| f64::from(nth) * 2.0).chain(marks.iter().copied().take(32)).collect();
    angles.sort_by(f64::total_cmp);
    let samples: Vec<_> =
        angles.into_iter().map(|angle| (angle, project_pair(widgets.scene, angle).separation)).collect();
    let range = Interval::spanning(samples.iter().map(|sample| sample.1).chain([0.0]));
    let (low, high) = (range.min, range.max.max(-0.15 * range.min));
    let place = |angle: f64, separation: f64| {
        let height = if high > low { (separation - low) / (high - low) } else { 0.5 };
        pos2(plot.left() + (angle / HALF_TURN) as f32 * plot.width(), plot.bottom() - height as f32 * plot.height())
    };

    let (painter, zero) = (ui.painter(), place(0.0, 0.0).y);
    painter.rect_filled(plot.with_max_y(zero), 0.0, palette.gap.faded(0.1));
    painter.hline(plot.x_range(), zero, Stroke::new(1.0, palette.gap));
    let points = samples.iter().map(|&(angle, separation)| place(angle, separation)).collect();
    painter.line(points, Stroke::new(1.5, palette.text));
    let mut named: Vec<f32> = Vec::new();
    for (index, (axis, &angle)) in analysis.axes.iter().zip(&marks).enumerate().take(32) {
        let (at, color) = (place(angle, axis.separation), palette.of(axis.owner));
        painter.vline(at.x, plot.y_range(), Stroke::new(1.0, color.faded(0.4)));
        painter.circle_filled(at, 3.5, color);
        if named.iter().all(|x| (x - at.x).abs() > 19.0) {
            named.push(at.x);
            let lettering = Lettering::new(TEXT_SIZE, color).bold();
            lettering.write(ui, pos2(at.x, whole.bottom()), Align2::CENTER_BOTTOM, analysis.axis_name(index));
        }
    }
    if widgets.diagram.shows(crate::diagram::Overlay::FreeAxis) {
        let angle = widgets.diagram.free_axis.rem_euclid(HALF_TURN);
        let separation = project_pair(widgets.scene, angle).separation;
        let at = place(angle, separation);
        painter.vline(at.x, plot.y_range(), Stroke::new(1.5, palette.accent));
        painter.circle_filled(at, 4.5, palette.accent);
        let reading = format!("{}°: {}", significant(angle, 3), signed(separation));
        Lettering::new(TEXT_SIZE, palette.accent).bold().write(ui, whole.right_top(), Align2::RIGHT_TOP, reading);
    }
    Lettering::new(TEXT_SIZE, palette.muted).write(ui, whole.left_top(), Align2::LEFT_TOP, tr!(widgets, "plot-title"));

    let response = ui.interact(whole, ui.scope_id().with("plot"), Sense::CLICK | Sense::DRAG);
    if let Some(pointer) = response.interact_pointer_pos() {
        let share = f64::from((pointer.x - plot.left()) / plot.width());
        widgets.ask(ViewCommand::TurnFreeAxis((share * HALF_TURN).round().clamp(0.0, HALF_TURN - 1.0)));
    }
}
