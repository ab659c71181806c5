//! B's motion: the swept region, the first contact, and a ghost that can be scrubbed along.

use crate::analysis::{PiecePair, center_of, swept_region};
use crate::diagram::labels::LabelKind;
use crate::diagram::painter::Painter;
use crate::diagram::{Color, Diagram, Overlay, Target};
use crate::geometry::edge::Edge;
use crate::scene::Scene;
use crate::wording::number::fraction;
use crate::wording::tr;
use crate::{FirstContact, Owner};
use glam::{DVec2, dvec2};

pub(super) fn draw_path(diagram: &Diagram, painter: &mut Painter) {
    let Some(motion) = diagram.scene.motion.filter(|_| diagram.shows(Overlay::Motion) && !diagram.hides_answer) else {
        return;
    };
    let Diagram { scene, palette, .. } = diagram;
    let color = palette.of(Owner::B);
    let swept = |piece| diagram.viewport.grown_region(&swept_region(piece, motion), scene.b.radius());
    painter.areas(scene.b.pieces().iter().map(swept).collect(), color, 0.07);
    let moved = |time: f64| scene.b.translated(motion * time).ok();
    let dashes = color.faded(0.8).dashes(1.3);
    if scene.b.core().is_none() {
        // Only its outline is drawn, so it is not cut into pieces again.
        painter.outline(&scene.b.corners().iter().map(|&corner| corner + motion).collect::<Vec<_>>(), dashes);
    } else if let Some(end) = moved(1.0) {
        painter.body_outline(&end, dashes);
    }
    if let Some(ghost) = moved(diagram.scrub) {
        let color = if scene.a.relation(&ghost).meets() { palette.hit } else { color };
        painter.body(&ghost, color.faded(0.55).pen(1.2), 0.16);
    }
    if let Some(FirstContact { time, normal: Some(normal), .. }) =
        diagram.analysis.sweep.and_then(|sweep| sweep.first_contact)
        && let Some(at_contact) = moved(time)
    {
        painter.body_outline(&at_contact, palette.touch.dashes(1.3));
        let point = diagram.viewport.to_screen(contact_point(&scene.with_shape(Owner::B, at_contact)));
        let tip = point + diagram.viewport.flip(normal) * 44.0;
        painter.arrow(point, tip, palette.touch.pen(2.0));
        painter.dot(point, 4.5, palette.touch);
        let text = tr!(diagram.language, "canvas-first-contact", time = fraction(time));
        painter.label(LabelKind::Pill.at(tip, tip - point, text, palette.touch));
    }
}

/// B at the first contact is rounded, so it may be slightly apart from A or slightly inside it.
fn contact_point(scene: &Scene) -> DVec2 {
    if let Some(gap) = scene.a.gap(&scene.b) {
        return gap.on_a;
    }
    let [a, b] = PiecePair::closest(scene, [None; 2]).bodies(scene);
    let mut shared = a.overlap(&b).points;
    if shared.is_empty() {
        shared = a.contacts(&b).iter().map(|contact| contact.on_a).collect();
    }
    shared.iter().sum::<DVec2>() / shared.len() as f64
}

pub(super) fn draw_arrow(diagram: &Diagram, painter: &mut Painter) {
    if !diagram.shows(Overlay::Motion) {
        return;
    }
    let Diagram { viewport, scene, palette, language, .. } = diagram;
    let (color, center) = (palette.of(Owner::B), center_of(&scene.b));
    let [from, tip] = match scene.motion {
        Some(motion) => viewport.segment(Edge { start: center, end: center + motion }),
        None if diagram.selected.is_some() => [0.0, 36.0].map(|x| viewport.to_screen(center) + dvec2(x, 0.0)),
        None => return,
    };
    painter.arrow(from, tip, color.pen(2.0));
    if scene.motion.is_none() {
        painter.label(LabelKind::Pill.at(tip, DVec2::Y, tr!(*language, "canvas-drag-motion"), color));
    } else if !diagram.hides_answer && diagram.analysis.sweep.is_some_and(|sweep| sweep.tunnels) {
        painter.label(LabelKind::Pill.at(tip, tip - from, tr!(*language, "canvas-tunnels"), palette.hit));
    }
    if diagram.selected.is_some() {
        if let Some(motion) = scene.motion.filter(|_| !diagram.hides_answer) {
            let knob = viewport.to_screen(center + motion * diagram.scrub);
            painter.rounded_square(knob, 5.5, 2.0, color, palette.canvas.pen(1.5));
            painter.target(Target::MotionScrub, vec![knob], 9.0);
        }
        draw_tip_handle(tip, color, painter);
    }
}

fn draw_tip_handle(tip: DVec2, color: Color, painter: &mut Painter) {
    painter.rounded_square(tip, 11.0, 11.0, color.faded(0.15), color.pen(1.0));
    painter.target(Target::MotionTip, vec![tip], 12.0);
}

impl Diagram<'_> {
    /// Draws only the motion's arrow, named v, for a layer that draws the outcome itself.
    pub fn draw_velocity(&self, painter: &mut Painter) {
        let Some(motion) = self.scene.motion.filter(|_| !self.shows(Overlay::Motion)) else { return };
        let (color, center) = (self.palette.of(Owner::B), center_of(&self.scene.b));
        let [from, tip] = self.viewport.segment(Edge { start: center, end: center + motion });
        painter.arrow(from, tip, color.pen(2.5));
        let beyond = tip + (tip - from).normalize_or_zero() * 8.0;
        painter.label(LabelKind::Name.at(beyond, tip - from, "v", color));
        if self.selected.is_some() {
            draw_tip_handle(tip, color, painter);
        }
    }
}
