//! The notice that floats over the canvas for a few seconds.

use super::style::BODY;
use crate::diagram::{DisplayList, Mark};
use crate::editor::Editor;
use crate::wording::typeface::Weight;
use egui::{Align2, Area, Frame, Id, Label, Margin, Rect, Stroke, Ui, vec2};

/// From the canvas's top, and from its bottom, where the scale bar is.
const TOP_MARGIN: f32 = 10.0;
const BOTTOM_MARGIN: f32 = 44.0;
const USUAL_HEIGHT: f32 = 60.0;

/// At the top or the bottom, whichever hides fewer of the diagram's labels.
pub fn show(ui: &Ui, canvas: Rect, editor: &Editor, display_list: &DisplayList) {
    let Some(notice) = &editor.feedback.notice else { return };
    let text = notice.sentences.iter().map(|sentence| editor.language().say(sentence)).collect::<Vec<_>>().join(" ");
    let outline = if notice.is_warning { editor.palette().hit } else { editor.palette().border };
    let width = (Weight::Regular.width(&text) * BODY + 4.0).min(canvas.width() - 72.0).clamp(40.0, 560.0);
    let labels_under = |&(pivot, at): &(Align2, egui::Pos2)| {
        let place = pivot.anchor_size(at, vec2(width + 26.0, USUAL_HEIGHT)).translate(-canvas.min.to_vec2());
        let is_under = |mark: &&Mark| {
            let Mark::Text { center, text, size, weight, .. } = mark else { return false };
            place.intersects(Rect::from_center_size(center.to_array().into(), vec2(weight.width(text), 1.0) * *size))
        };
        display_list.marks.iter().filter(is_under).count()
    };
    let top = (Align2::CENTER_TOP, canvas.center_top() + vec2(0.0, TOP_MARGIN));
    let bottom = (Align2::CENTER_BOTTOM, canvas.center_bottom() - vec2(0.0, BOTTOM_MARGIN));
    let (pivot, at) = std::cmp::min_by_key(top, bottom, labels_under);
    let area = Area::new(Id::unique("notice")).pivot(pivot).fixed_pos(at).interactable(false).fade_in(false);
    let frame = Frame::popup(ui.style()).stroke(Stroke::new(1.0, outline)).inner_margin(Margin::symmetric(12, 8));
    area.show(ui.ctx(), |ui| {
        frame.show(ui, |ui| {
            ui.set_width(width);
            ui.add(Label::new(text).wrap());
        });
    });
}
