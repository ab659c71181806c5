//! The sentences of the Learn tab. A term has its thing's colour, and pointing at either lights both.

use crate::diagram::Focus;
use crate::lessons::{Span, SpanKind, Term};
use crate::panels::lettering::Lettering;
use crate::panels::paint;
use crate::panels::style::{font, italic};
use crate::panels::widgets::Widgets;
use egui::text::LayoutJob;
use egui::{Color32, Context, FontId, Galley, Id, Label, Pos2, Role, Stroke, TextFormat, Ui, WidgetInfo};

fn lit_id() -> Id {
    Id::unique("lit term")
}

/// As it was found at the end of the last frame.
pub(super) fn lit(context: &Context) -> Option<Term> {
    context.data(|data| data.get_temp(lit_id())).flatten()
}

/// Outside Learn it is a plain label.
pub fn show(widgets: &Widgets, ui: &mut Ui, text: &str, lettering: Lettering) {
    let Lettering { size, weight, color } = lettering;
    let Some(glossary) = &widgets.glossary else {
        ui.add(lettering.label(text).wrap());
        return;
    };
    let (spans, lit, line) = (glossary.spans(text), lit(ui.ctx()), (size * 1.36).round());
    let mut job = LayoutJob::default();
    for span in &spans {
        let (font_id, line_height) = match span.kind {
            SpanKind::Words => (font(size, weight), line),
            SpanKind::Variable => (italic(size), line),
            // A shorter line sinks it, since lines are aligned at the bottom.
            SpanKind::Subscript => (italic(size * 0.75), line - 0.56 * size),
            SpanKind::Code => (FontId::monospace(size), line),
        };
        let mut format = TextFormat { line_height: Some(line_height), ..TextFormat::simple(font_id, color.into()) };
        if let Some(term) = span.term {
            let own = term.color(&widgets.diagram);
            format.color = own.unwrap_or(color).into();
            if own.is_none() && span.kind == SpanKind::Words {
                format.underline = Stroke::new(1.0, color.faded(0.45));
            }
            if lit == span.term {
                format.background = own.unwrap_or(color).faded(0.25).into();
            }
        }
        job.append(span.text, 0.0, format);
    }
    let (origin, galley, response) = Label::new(job).wrap().layout_in_ui(ui);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    if let Some(pointer) = ui.pointer_interact_pos().filter(|_| ui.rect_contains_pointer(response.rect)) {
        widgets.pointed_term.set(term_at(&spans, &galley, pointer - origin.to_vec2()));
    }
    ui.painter().galley(origin, galley, Color32::PLACEHOLDER);
}

fn term_at(spans: &[Span], galley: &Galley, pointer: Pos2) -> Option<Term> {
    let glyphs = galley.rows.iter().flat_map(|row| row.glyphs.iter().map(move |glyph| (row, glyph)));
    let terms = spans.iter().flat_map(|span| span.text.chars().filter(|&it| it != '\n').map(|_| span.term));
    glyphs.zip(terms).find_map(|((row, glyph), term)| {
        // A single letter is a small thing to aim at.
        let across = glyph.logical_rect().x_range().expand(3.0);
        term.filter(|_| row.rect().y_range().contains(pointer.y) && across.contains(pointer.x - row.pos.x))
    })
}

/// Lights the term that is pointed at, in the panel or on the canvas. It comes after all the sentences, when the
/// canvas is all that is left of `ui`.
pub fn light(widgets: &mut Widgets, ui: &Ui) {
    let (input, before) = (&widgets.editor.input, lit(ui.ctx()));
    let Some(course) = widgets.editor.tabs.learning() else { return };
    let (lesson, pointed) = (course.open_lesson(), widgets.pointed_term.get());
    let term = match input.pointer() {
        _ if input.is_in_gesture() => None,
        Some(pointer) => {
            let own = Vec::from_iter(lesson.into_iter().flat_map(|lesson| lesson.terms.values().copied()));
            Term::at(pointer, input.under_pointer, &own, &widgets.diagram)
        }
        // A finger cannot hover, so what it has tapped stays lit.
        None if ui.input(|input| input.has_touch_screen() && input.pointer.interact_pos().is_none()) => before,
        None if let Some(Focus::Axis(index)) = widgets.hover => pointed.or(Some(Term::Axis(index))),
        None => pointed,
    };
    if term != before {
        ui.data_mut(|data| data.insert_temp(lit_id(), term));
        ui.ctx().request_repaint();
    }
    if let Some(term) = term.filter(|_| !widgets.diagram.is_close_up()) {
        let canvas = ui.available_rect_before_wrap();
        paint::display_list(&ui.painter_at(canvas), canvas.min, &term.glow(&widgets.diagram));
    }
    widgets.hover = widgets.hover.or(term.and_then(Term::focus));
}
