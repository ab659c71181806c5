//! One method beside the verdict: its answer, and its checks as a table.

use crate::diagram::{Color, Focus};
use crate::methods::{Defect, GradedAnswer, Method};
use crate::panels::lettering::Lettering;
use crate::panels::widgets::{Widgets, rows};
use crate::wording::{Message, msg};
use egui::{Stroke, Ui, vec2};

/// What the method says, and whether that is right.
pub fn verdict_on(widgets: &Widgets, method: &'static Method) -> (Message, Color) {
    let GradedAnswer { answer, defect } = method.graded(&widgets.scene.a, &widgets.scene.b);
    let (id, color) = match defect {
        Some(Defect::Push | Defect::Measure) => ("checks-right-verdict", widgets.palette.text),
        Some(Defect::Verdict(_)) => ("checks-wrong", widgets.palette.hit),
        None if answer.says_meet().is_none() => ("checks-not-applicable", widgets.palette.text),
        None => ("checks-right", widgets.palette.text),
    };
    (msg!(id, method = method.name(), answer = answer.word()), color)
}

/// The method's answer, and why it differs from the verdict where it does.
pub fn answer(widgets: &Widgets, ui: &mut Ui, method: &'static Method) {
    widgets.steady(ui, 3.2, |ui| {
        let (says, color) = verdict_on(widgets, method);
        widgets.colored(ui, &says, color);
        if let Some(why) = method.why_wrong(widgets.scene, widgets.analysis) {
            widgets.note(ui, &why);
        }
    });
}

pub fn table(widgets: &mut Widgets, ui: &mut Ui, method: &'static Method) {
    let Some(checks) = (method.checks)(&widgets.diagram) else {
        return widgets.note(ui, &msg!("checks-not-applicable", method = method.name()));
    };
    rows(ui, checks.rows.len(), 23.0, 4, None, |ui, rect, index| {
        let (check, palette) = (&checks.rows[index], widgets.palette);
        let is_lit = checks.in_focus == Some(index);
        widgets.focus_row(ui, rect.expand2(vec2(8.0, 0.0)), &check.name, Focus::Check(index), is_lit);
        Lettering::small(palette.of(check.owner)).bold().write_left(ui, rect, &check.name);
        for (corner, &passes) in check.passes.iter().enumerate() {
            let color = palette.of(check.owner.other());
            let center = rect.left_center() + vec2(72.0 + 16.0 * corner as f32, 0.0);
            ui.painter().circle(center, 3.5, if passes { color } else { color.faded(0.0) }, Stroke::new(1.2, color));
        }
        let color = if check.is_deciding { palette.text } else { palette.muted };
        Lettering::small(color).write_right(ui, rect, widgets.say(&check.outcome));
    });
    widgets.steady(ui, 2.0, |ui| widgets.note(ui, &checks.note));
}
