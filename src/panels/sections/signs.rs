//! The table of signs: each corner against each edge of the other shape.

use crate::analysis::{corner_name, location_word};
use crate::diagram::Focus;
use crate::editor::ViewCommand;
use crate::panels::lettering::Lettering;
use crate::panels::widgets::{Extra, Widgets, rows};
use crate::wording::msg;
use crate::{Location, Owner, VertexHit};
use egui::{Align2, Rect, Ui, pos2, vec2};

const ROW: f32 = 24.0;
/// The narrowest cell that can hold a sign. With more edges than fit, the signs are counted instead.
const NARROWEST_CELL: f32 = 10.0;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let has_signs = widgets.analysis.vertices.iter().any(|hit| !hit.crosses.is_empty());
    let extra = if has_signs { Extra::Note(msg!("section-signs-note")) } else { Extra::Nothing };
    widgets.section(ui, msg!("overlay-vertex-hits"), extra, |widgets, ui| {
        let vertices = &widgets.analysis.vertices;
        let (of_a, of_b) = vertices.split_at(vertices.partition_point(|hit| hit.owner == Owner::A));
        if of_a.len().max(of_b.len()) <= 4 {
            rows(ui, of_a.len().max(of_b.len()), ROW, 4, None, |ui, rect, index| {
                let (left, right) = rect.split_left_right_at_fraction(0.5);
                let halves = [left.with_max_x(left.right() - 6.0), right.with_min_x(right.left() + 6.0)];
                for (hits, half) in [of_a, of_b].into_iter().zip(halves) {
                    if let Some(hit) = hits.get(index) {
                        row(widgets, ui, half, hit);
                    }
                }
            });
        } else {
            let corner = widgets.diagram.corner_in_focus();
            let in_focus = corner.and_then(|(hit, _)| vertices.iter().position(|other| std::ptr::eq(hit, other)));
            rows(ui, vertices.len(), ROW - 3.0, 7, in_focus, |ui, rect, index| {
                row(widgets, ui, rect, &vertices[index])
            });
        }
        if let Some(limit) = widgets.analysis.limit_of_signs() {
            widgets.note(ui, &limit);
        }
    });
}

fn sign(cross: f64) -> &'static str {
    match cross {
        cross if cross > 0.0 => "+",
        0.0 => "0",
        _ => "−",
    }
}

fn row(widgets: &mut Widgets, ui: &Ui, rect: Rect, hit: &VertexHit) {
    let (palette, name) = (widgets.palette, corner_name(hit.owner, hit.index));
    let lit_edge = widgets.diagram.corner_in_focus().filter(|(lit, _)| std::ptr::eq(*lit, hit)).map(|(_, edge)| edge);
    let is_half = rect.width() < 200.0;
    let left = rect.left() + if is_half { 21.0 } else { 40.0 };
    let room = rect.right() - if is_half { 58.0 } else { 68.0 } - left;
    let cell = (room / hit.crosses.len() as f32).min(18.0);
    let shows_each = cell >= NARROWEST_CELL;

    let pointed_at =
        ui.pointer_hover_pos().filter(|pointer| rect.contains(*pointer) && pointer.x >= left && shows_each);
    let edge = pointed_at.map(|pointer| ((pointer.x - left) / cell) as usize).filter(|&edge| edge < hit.crosses.len());
    let against = |edge| Focus::Corner { owner: hit.owner, index: hit.index, edge };
    let response = widgets.focus_row(ui, rect.expand2(vec2(5.0, 0.0)), &name, against(edge), lit_edge.is_some());
    // From the keyboard, each press goes on to the next edge.
    if let Some(edge) = lit_edge.filter(|_| response.clicked() && response.has_focus() && pointed_at.is_none()) {
        widgets.commands.pop();
        widgets.ask(ViewCommand::Pin(against(Some((edge + 1) % hit.crosses.len()))));
    }
    if response.has_focus()
        && matches!(widgets.editor.workspace().view.pinned, Some(Focus::Corner { owner, index, .. }) if (owner, index) == (hit.owner, hit.index))
    {
        widgets.hover = None;
    }

    Lettering::small(palette.of(hit.owner)).bold().write_left(ui, rect, name);
    if shows_each {
        for (edge, &cross) in hit.crosses.iter().enumerate() {
            let center = pos2(left + (edge as f32 + 0.5) * cell, rect.center().y);
            if lit_edge == Some(edge) {
                let place = Rect::from_center_size(center, vec2(cell, 17.0));
                ui.painter().rect_filled(place, 4.0, palette.accent.faded(0.35));
            }
            let lettering =
                if cross < 0.0 { Lettering::body(palette.muted) } else { Lettering::body(palette.text).bold() };
            lettering.write(ui, center, Align2::CENTER_CENTER, sign(cross));
        }
    } else {
        let count = |wanted| hit.crosses.iter().filter(|&&cross| sign(cross) == wanted).count();
        let counts = msg!("signs-counted", plus = count("+"), zero = count("0"), minus = count("−"));
        Lettering::small(palette.text).write_left(ui, rect.with_min_x(left), widgets.say(&counts));
    }
    let lettering = match hit.location {
        Location::Inside => Lettering::small(palette.hit).bold(),
        Location::Boundary => Lettering::small(palette.touch),
        Location::Outside => Lettering::small(palette.muted),
    };
    lettering.write_left(ui, rect.with_min_x(left + room + 4.0), widgets.say(&location_word(hit.location)));
}
