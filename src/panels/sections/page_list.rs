//! The list of a file's pairs. It scrolls by rows: egui scrolls by an f32 of pixels, which is too coarse for
//! a million of them.

use crate::analysis::relation_word;
use crate::editor::PageCommand;
use crate::panels::lettering::Lettering;
use crate::panels::widgets::{LONG_LIST, Widgets, has_changed, row_in, strip};
use crate::scene::Grade;
use crate::wording::number::significant;
use crate::wording::{msg, printable, tr};
use egui::{Rect, Sense, Ui, UiBuilder, UiStackInfo, pos2, vec2};

const ROW_HEIGHT: f32 = 21.0;
const BAR_WIDTH: f32 = 10.0;
const SHORTEST_THUMB: f32 = 20.0;

/// It takes up to a share of the window's height.
pub fn show(widgets: &mut Widgets, ui: &mut Ui, share: f32) {
    let workspace = widgets.editor.workspace();
    let (document, log, list) =
        (workspace.document(), workspace.document().as_log(), &workspace.record().log_view.list);
    // Only a log is filtered or sorted.
    let count = log.map_or(document.count(), |log| list.count(log));
    let index_in = |row| log.map_or((row < count).then_some(row), |log| list.index(log, row));
    if count == 0 {
        if log.is_some_and(|log| !list.is_grading(log)) && !list.grades().contains(&Some(Grade::Unchecked)) {
            widgets.note(ui, &msg!("notice-no-mismatch"));
        }
        return;
    }
    let in_sight = ((ui.ctx().content_rect().height() * share / ROW_HEIGHT) as usize).max(3).min(count);
    let area = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), in_sight as f32 * ROW_HEIGHT));
    let (id, last_top) = (ui.scope_id().with("page list"), (count - in_sight) as f64);
    // The first row in sight, with what is left over of a turn of the wheel.
    let mut top: f64 = ui.data(|data| data.get_temp(id).unwrap_or_default());
    let current = (workspace.history().id(), document.index(), list.has_only_mismatches, list.is_by_error);
    if has_changed(ui, id, current) {
        // A row that is clicked is in sight already, and stays under the pointer.
        let row = log.map_or(document.index(), |log| list.place(log).unwrap_or_else(|row| row)) as f64;
        let is_far = row < top - 2.0 || row > top + in_sight as f64 + 1.0;
        top = if is_far { row - (in_sight / 2) as f64 } else { top.clamp(row + 1.0 - in_sight as f64, row) };
    }
    if count > in_sight {
        if ui.rect_contains_pointer(area) {
            let pixels = ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y));
            top -= f64::from(pixels / ROW_HEIGHT);
        }
        let bar = area.with_min_x(area.right() - BAR_WIDTH);
        let moved = scroll_bar(widgets, ui, bar, in_sight as f32 / count as f32, (top / last_top) as f32);
        top = moved.map_or(top, |share| f64::from(share) * last_top);
    }
    top = top.clamp(0.0, last_top);
    ui.data_mut(|data| data.insert_temp(id, top));
    let right = area.right() - if count > in_sight { BAR_WIDTH } else { 0.0 };
    ui.scope_builder(UiBuilder::new().ui_stack_info(UiStackInfo::default().with_tag(LONG_LIST)), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for index in (top.round() as usize..).take(in_sight).filter_map(index_in) {
            let rect = strip(ui, ROW_HEIGHT).with_max_x(right);
            row(widgets, ui, rect, index);
        }
    });
}

/// How far down the user has put it, from 0 to 1, while they hold it.
fn scroll_bar(widgets: &Widgets, ui: &Ui, bar: Rect, share_in_sight: f32, position: f32) -> Option<f32> {
    let response = ui.interact(bar, ui.scope_id().with("page list bar"), Sense::DRAG);
    let length = (bar.height() * share_in_sight).max(SHORTEST_THUMB);
    let travel = bar.height() - length;
    let moved = response.interact_pointer_pos().map(|at| ((at.y - bar.top() - length / 2.0) / travel).clamp(0.0, 1.0));
    let top = bar.top() + travel * moved.unwrap_or(position).clamp(0.0, 1.0);
    let color = widgets.palette.muted.faded(if response.hovered() || response.dragged() { 0.9 } else { 0.45 });
    ui.painter().rect_filled(Rect::from_min_size(pos2(bar.right() - 6.0, top), vec2(5.0, length)), 2.5, color);
    moved
}

fn row(widgets: &mut Widgets, ui: &mut Ui, rect: Rect, index: usize) {
    let (document, log, palette) =
        (widgets.editor.workspace().document(), widgets.editor.workspace().log(), widgets.palette);
    let (scene, number) = (document.get(index), (index + 1).to_string());
    widgets.row(ui, rect, &number, PageCommand::GoTo(index), index == document.index());
    let word = || widgets.say(&relation_word(scene.a.relation(&scene.b)));
    let muted = Lettering::small(palette.muted);
    let (text, lettering) = match log.and_then(|(log, view)| view.error(log, index)) {
        Some(error) => (format!("{}   ✗ {}", percent(error), word()), Lettering::small(palette.hit).bold()),
        None if log.is_some_and(|(_, view)| view.list.grades().get(index) == Some(&Some(Grade::Unchecked))) => {
            (format!("? {}", word()), Lettering::small(palette.touch).bold())
        }
        None if document.as_labels().is_some() => {
            let count = widgets.editor.workspace().record().pair_counts.get(index);
            (count.map_or("…".to_owned(), |count| tr!(widgets, "others-meet", count = count)), muted)
        }
        None if scene.hides_answer() => (tr!(widgets, "slide-is-question"), muted),
        None if log.is_none() => (String::new(), muted),
        None => (word(), muted),
    };
    let outcome = lettering.write_right(ui, rect.with_max_x(rect.right() - 6.0), text);
    let words = scene.name.as_deref().or(scene.caption().lines().next()).unwrap_or_default();
    let room = rect.with_min_x(rect.left() + 6.0).with_max_x(outcome.left() - 8.0);
    let name = Lettering::small(palette.text).label(format!("{number}   {}", printable(words, 60)));
    row_in(ui, room).add(name.truncate().show_tooltip_when_elided(false));
}

fn percent(error: f32) -> String {
    format!("{}%", significant(100.0 * f64::from(error), 2))
}
