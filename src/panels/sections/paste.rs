//! The pasted text, with what each number became written under it, and the controls for picking numbers by hand.

use crate::Owner;
use crate::analysis::letter;
use crate::diagram::Color;
use crate::editor::{AngleUnit, PasteCommand, PasteView, PickForm, Picking, Slot};
use crate::panels::lettering::Lettering;
use crate::panels::narrow::has_no_keys;
use crate::panels::style::{BODY, SMALL};
use crate::panels::widgets::{Extra, Widgets};
use crate::wording::typeface::Weight;
use crate::wording::{is_unprintable, msg, tr};
use egui::{Align2, Button, Rect, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

const ROLE_SIZE: f32 = 10.0;
/// Of a line with numbers, which has their roles under it, and of one without.
const LINE_HEIGHTS: [f32; 2] = [31.0, 17.0];

/// A number, or a word between two.
struct Piece {
    text: String,
    number: Option<usize>,
    /// The role, in its shape's colour.
    role: Option<(String, Color)>,
    width: f32,
}

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let Some(view) = widgets.editor.workspace().history().paste() else { return };
    widgets.section(ui, msg!("pick-section"), Extra::Close(PasteCommand::Close.into()), |widgets, ui| {
        let most = ui.ctx().content_rect().height() * 0.27;
        ScrollArea::vertical().max_height(most).min_scrolled_height(0.0).show(ui, |ui| text(widgets, ui, view));
        match &view.picking {
            Some(picking) => controls(widgets, ui, view, picking),
            None => widgets.button(ui, PasteCommand::StartPicking),
        }
    });
}

/// The text in lines that fit a width.
fn lines(widgets: &Widgets, view: &PasteView, width: f32) -> Vec<Vec<Piece>> {
    let (mut lines, mut used, mut from) = (vec![Vec::new()], 0.0, 0);
    let mut push = |piece: Option<Piece>| {
        let is_started = lines.last().is_some_and(|line: &Vec<Piece>| !line.is_empty());
        if is_started && piece.as_ref().is_none_or(|piece| used + piece.width > width) {
            lines.push(Vec::new());
            used = 0.0;
        }
        used += piece.as_ref().map_or(0.0, |piece| piece.width);
        lines.last_mut().into_iter().zip(piece).for_each(|(line, piece)| line.push(piece));
    };
    let numbers = view.numbers.iter().enumerate().map(|(index, number)| (Some(index), number.range.clone()));
    for (number, range) in numbers.chain([(None, view.text.len()..view.text.len())]) {
        for word in view.text[from..range.start].split_inclusive(|next: char| !next.is_alphanumeric()) {
            let text: String = word.chars().map(|it| if is_unprintable(it) { ' ' } else { it }).collect();
            let is_indent = text == " " && view.text[..offset_of(word, &view.text)].ends_with(['\n', ' ', '\t']);
            if !is_indent {
                push(Some(Piece { width: Weight::Regular.width(&text) * SMALL, text, number: None, role: None }));
            }
            if word.ends_with('\n') {
                push(None);
            }
        }
        from = range.end;
        let role = number.and_then(|index| view.role(index)).map(|(shape, role)| {
            let color = Owner::BOTH.get(shape).map_or(widgets.palette.text, |&owner| widgets.palette.of(owner));
            (widgets.say(&role), color)
        });
        let text = view.text[range].to_owned();
        // While numbers are picked their places hold still, so each has room for a role.
        let least = if view.picking.is_some() { 40.0 } else { 0.0 };
        let role_width = role.as_ref().map_or(0.0, |(role, _)| Weight::Regular.width(role) * ROLE_SIZE);
        let width = (Weight::Bold.width(&text) * BODY).max(if least > 0.0 { least } else { role_width }) + 4.0;
        number.into_iter().for_each(|_| push(Some(Piece { text: text.clone(), number, role: role.clone(), width })));
    }
    lines.retain(|line| line.iter().any(|piece| !piece.text.trim().is_empty()));
    lines
}

fn offset_of(part: &str, text: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

fn text(widgets: &mut Widgets, ui: &mut Ui, view: &PasteView) {
    let (palette, width) = (widgets.palette, ui.available_width() - 8.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    for line in lines(widgets, view, width) {
        let height = LINE_HEIGHTS[usize::from(line.iter().all(|piece| piece.number.is_none()))];
        let (_, row) = ui.allocate_space(vec2(width, height));
        let mut left = row.left_top();
        for Piece { text, number, role, width } in line {
            let place = Rect::from_min_size(left, vec2(width, height - 1.0));
            left.x += width;
            let at = place.center_top() + vec2(0.0, 9.0);
            if let Some(index) = number.filter(|_| view.picking.is_some()) {
                let response = ui.interact(place, ui.scope_id().with(index), Sense::click());
                response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &text));
                let has_shift = ui.input(|input| input.modifiers.shift);
                let take = if has_shift { PasteCommand::TakeUpTo(index) } else { PasteCommand::Take(index) };
                widgets.on_click(&response, take);
                ui.painter().rect_filled(place, 4.0, palette.raised.faded(if response.hovered() { 1.0 } else { 0.6 }));
                widgets.focus_ring(ui, &response);
            }
            let lettering = match (&role, number.filter(|_| view.picking.is_some())) {
                (Some((_, color)), _) => Lettering::body(*color).bold(),
                (None, Some(_)) => Lettering::body(palette.text),
                (None, None) => Lettering::small(palette.muted),
            };
            lettering.write(ui, at, Align2::CENTER_CENTER, text);
            if let Some((role, color)) = role {
                let size = ROLE_SIZE.min((width + 4.0) / Weight::Regular.width(&role));
                Lettering::new(size, color).write(ui, at + vec2(0.0, 13.5), Align2::CENTER_CENTER, role);
            }
        }
    }
}

fn controls(widgets: &mut Widgets, ui: &mut Ui, view: &PasteView, picking: &Picking) {
    let (pick, color) = (picking.pick(), widgets.palette.of(picking.owner));
    ui.horizontal_wrapped(|ui| {
        for owner in Owner::BOTH {
            let pill = Button::new(RichText::new(letter(owner)).color(widgets.palette.of(owner))).corner_radius(12);
            let pill = if owner == picking.owner { pill.fill(widgets.palette.border) } else { pill };
            let name = tr!(widgets, "pick-for", shape = letter(owner));
            widgets.trigger(ui, PasteCommand::Choose(owner), pill).accessible_name(name);
        }
        widgets.menu(ui, Button::new(widgets.say(&pick.form.name()) + "…"), |widgets, ui| {
            for form in PickForm::ALL {
                widgets.menu_choice(ui, PasteCommand::SetForm(form), widgets.say(&form.name()), form == pick.form);
            }
        });
        widgets.trigger(ui, PasteCommand::Clear, widgets.quiet(widgets.name_of(PasteCommand::Clear), SMALL));
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().item_spacing.x = 3.0;
        let own = match pick.form.count() {
            Some(count) => Vec::from_iter((0..count).map(Slot::Own)),
            None => Vec::from_iter(Some(picking.slot).filter(|it| matches!(it, Slot::Own(_))).or(pick.next_own_slot())),
        };
        for slot in own.into_iter().chain([Slot::Angle, Slot::Position(0), Slot::Position(1)]) {
            let shade = if pick.numbers.contains_key(&slot) { color } else { widgets.palette.muted };
            let name = Lettering::small(shade).text(widgets.say(&pick.form.name_of(slot)));
            let button = Button::new(name).wrap_mode(egui::TextWrapMode::Extend);
            let place = widgets.trigger(ui, PasteCommand::ChooseSlot(slot), button).rect;
            if slot == picking.slot {
                ui.painter().rect_stroke(place, 6.0, Stroke::new(1.5, color), StrokeKind::Inside);
            }
        }
        widgets.menu(ui, widgets.quiet(widgets.say(&pick.unit.name()) + "…", SMALL), |widgets, ui| {
            for unit in AngleUnit::all() {
                widgets.menu_choice(ui, PasteCommand::SetUnit(unit), widgets.say(&unit.name()), unit == pick.unit);
            }
        });
    });
    widgets.steady(ui, 3.0, |ui| match view.problem() {
        Some(problem) => widgets.colored(ui, &problem, widgets.palette.hit),
        None => {
            let slot = pick.form.name_of(picking.slot);
            widgets.note(ui, &msg!("pick-hint", shape = letter(picking.owner), slot = slot));
            if pick.form == PickForm::Points && !has_no_keys(ui) {
                widgets.note(ui, &msg!("pick-run"));
            }
            if let Some(owner) = view.unpicked() {
                widgets.colored(ui, &msg!("pick-not-yet", shape = letter(owner)), widgets.palette.touch);
            }
        }
    });
}
