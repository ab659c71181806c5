//! What the referee has found, about a program or a log.

use crate::diagram::Color;
use crate::panels::lettering::Lettering;
use crate::panels::style::SMALL;
use crate::panels::widgets::Widgets;
use crate::referee::Paragraph;
use egui::Ui;

/// The first heading is the result, and has a colour of its own.
pub fn show(widgets: &Widgets, ui: &mut Ui, paragraphs: &[Paragraph], first_color: Color) {
    for (nth, Paragraph { heading, details }) in paragraphs.iter().enumerate() {
        ui.add_space(3.0);
        widgets.steady(ui, 0.0, |ui| {
            widgets.heading(ui, widgets.say(heading), SMALL, if nth == 0 { first_color } else { widgets.palette.text });
            for detail in details {
                ui.label(Lettering::small(widgets.palette.text).text(widgets.say(detail)));
            }
        });
    }
}
