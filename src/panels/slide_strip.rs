//! The strip under the canvas while slides are presented: the title, the caption, the answer and the number.

use super::bars::SWITCHES;
use super::lettering::Lettering;
use super::narrow::is_narrow;
use super::sections::{steps, verdict};
use super::style::font;
use super::widgets::{Widgets, from_right};
use crate::editor::{AppCommand, PageCommand, SlideCommand, ViewCommand};
use crate::wording::typeface::Weight;
use crate::wording::{is_unprintable, printable, tr};
use egui::{Align, Galley, Layout, Panel, ScrollArea, Ui};
use std::sync::Arc;

const SIDES: i8 = 20;
/// The sizes of the title and the caption: the first at which they fit their share of the window, or else
/// the last, and then they scroll.
const SIZES: [(f32, f32); 4] = [(22.0, 17.0), (20.0, 15.0), (18.0, 13.5), (16.0, 12.0)];
const MOST_SHARE: f32 = 0.3;
/// A caption of up to so many characters is shown whole.
const LONGEST_SHOWN: usize = 10_000;
const GAP: f32 = 4.0;
const FOOT_HEIGHT: f32 = 34.0;

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let most = ui.available_height() * MOST_SHARE;
    let height_of = |words: &[Arc<Galley>]| words.iter().map(|galley| galley.size().y + GAP).sum::<f32>();
    let width = ui.available_width() - 2.0 * f32::from(SIDES);
    let fitting = SIZES.iter().map(|&sizes| words(widgets, ui, sizes, width)).find(|words| height_of(words) <= most);
    let words = fitting.unwrap_or_else(|| words(widgets, ui, SIZES[SIZES.len() - 1], width));
    let words_height = height_of(&words).min(most).ceil();
    let stepper = widgets.editor.workspace().view.stepper.as_ref();
    let height = 10.0 + words_height + FOOT_HEIGHT + if stepper.is_some() { 80.0 } else { 0.0 };
    Panel::bottom("slide").exact_size(height).resizable(false).frame(widgets.bar_frame(SIDES)).show(ui, |ui| {
        ui.add_space(8.0);
        ui.spacing_mut().item_spacing.y = GAP;
        let area = ScrollArea::vertical().id_salt(widgets.editor.workspace().document().index());
        area.min_scrolled_height(0.0).max_height(words_height).auto_shrink(false).show(ui, |ui| {
            words.into_iter().for_each(|galley| _ = ui.label(galley));
        });
        ui.horizontal(|ui| foot(widgets, ui));
        if let Some(stepper) = stepper {
            steps::brief(widgets, ui, stepper);
        }
    });
}

fn words(widgets: &Widgets, ui: &Ui, (of_title, of_caption): (f32, f32), width: f32) -> Vec<Arc<Galley>> {
    let title = printable(widgets.scene.name.as_deref().unwrap_or_default(), 200);
    let plain = |character| if character != '\n' && is_unprintable(character) { ' ' } else { character };
    let caption: String = widgets.scene.caption().trim().chars().take(LONGEST_SHOWN).map(plain).collect();
    let texts = [(title, font(of_title, Weight::Bold)), (caption, font(of_caption, Weight::Regular))];
    let given = texts.into_iter().filter(|(text, _)| !text.is_empty());
    given.map(|(text, font)| ui.painter().layout(text, font, widgets.palette.text.into(), width)).collect()
}

fn foot(widgets: &mut Widgets, ui: &mut Ui) {
    if is_narrow(ui) {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing.x = 2.0;
    }
    let (document, is_hidden) = (widgets.editor.workspace().document(), widgets.editor.tabs.is_concealing());
    if is_hidden {
        widgets.button(ui, SlideCommand::ShowAnswer(true));
    } else {
        verdict::title(widgets, ui, 17.0);
    }
    from_right(ui, |ui| {
        let number = format!("{} / {}", document.index() + 1, document.count());
        turn_button(widgets, ui, PageCommand::Next, "→");
        ui.label(Lettering::new(15.0, widgets.palette.muted).bold().text(number));
        turn_button(widgets, ui, PageCommand::Previous, "←");
        widgets.trigger(ui, AppCommand::Present, widgets.quiet(tr!(widgets, "command-leave-presentation"), 12.0));
        if !is_hidden && !is_narrow(ui) {
            widgets.menu(ui, widgets.quiet(tr!(widgets, "slide-overlays"), 12.0), |widgets, ui| {
                widgets.menu_commands(ui, SWITCHES.map(ViewCommand::Toggle));
                widgets.more_menu(ui);
            });
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let measures = widgets.say(&widgets.analysis.measures());
                ui.add_space(6.0);
                ui.add(Lettering::body(widgets.palette.muted).label(measures).truncate());
            });
        }
    });
}

fn turn_button(widgets: &mut Widgets, ui: &mut Ui, command: PageCommand, glyph: &str) {
    let name = widgets.name_of(command);
    widgets.trigger(ui, command, widgets.quiet(glyph.to_owned(), 15.0)).accessible_name(name);
}
