//! B's motion: the swept region, the first contact, and a ghost that can be scrubbed along.

use crate::analysis::{center_of, swept_region};
use crate::collision::edge::Edge;
use crate::diagram::labels::Kind;
use crate::diagram::sketch::Sketch;
use crate::diagram::{Overlay, Picture, Target};
use crate::wording::number::fraction;
use crate::wording::tr;
use crate::{FirstContact, Owner, Shape, gap, overlap, relation};
use glam::{DVec2, dvec2};

pub(super) fn draw_path(picture: &Picture, sketch: &mut Sketch) {
    let Some(motion) = picture.scene.motion.filter(|_| picture.shows(Overlay::Motion)) else { return };
    let Picture { scene, palette, .. } = picture;
    let color = palette.of(Owner::B);
    let swept = swept_region(&scene.b, motion);
    sketch.area(picture.lens.region(&swept), color.faded(0.07));
    let moved = |time: f64| scene.b.translated(motion * time).ok();
    if let Some(end) = moved(1.0) {
        sketch.outline(end.hull(), color.faded(0.8).dashes(1.3));
    }
    if let Some(ghost) = moved(picture.scrub) {
        let color = if relation(&scene.a, &ghost).meets() { palette.hit } else { color };
        sketch.shape(ghost.hull(), color.faded(0.55).pen(1.2), 0.16);
    }
    if let Some(FirstContact { time, normal: Some(normal), .. }) =
        picture.analysis.sweep.and_then(|sweep| sweep.first_contact)
        && let Some(at_contact) = moved(time)
    {
        sketch.outline(at_contact.hull(), palette.touch.dashes(1.3));
        let point = picture.lens.to_screen(contact_point(&scene.a, &at_contact));
        let tip = point + picture.lens.flip(normal) * 44.0;
        sketch.arrow(point, tip, palette.touch.pen(2.0));
        sketch.dot(point, 4.5, palette.touch);
        let text = tr!(picture.language, "canvas-first-contact", time = fraction(time));
        sketch.label(Kind::Pill.at(tip, tip - point, text, palette.touch));
    }
}

/// B at the first contact is rounded, so it may be a hair short of A or a hair into it.
fn contact_point(a: &Shape, b: &Shape) -> DVec2 {
    let shared = overlap(a, b).points;
    gap(a, b).map_or_else(|| shared.iter().sum::<DVec2>() / shared.len() as f64, |gap| gap.on_a)
}

pub(super) fn draw_arrow(picture: &Picture, sketch: &mut Sketch) {
    if !picture.shows(Overlay::Motion) {
        return;
    }
    let Picture { lens, scene, palette, language, .. } = picture;
    let (color, center) = (palette.of(Owner::B), center_of(&scene.b));
    let [from, tip] = match scene.motion {
        Some(motion) => lens.segment(Edge { start: center, end: center + motion }),
        None if picture.selected.is_some() => [lens.to_screen(center), lens.to_screen(center) + dvec2(36.0, 0.0)],
        None => return,
    };
    sketch.arrow(from, tip, color.pen(2.0));
    if scene.motion.is_none() {
        sketch.label(Kind::Pill.at(tip, DVec2::Y, tr!(*language, "canvas-drag-motion"), color));
    } else if picture.analysis.sweep.is_some_and(|sweep| sweep.tunnels) {
        sketch.label(Kind::Pill.at(tip, tip - from, tr!(*language, "canvas-tunnels"), palette.hit));
    }
    if picture.selected.is_some() {
        if let Some(motion) = scene.motion {
            let knob = lens.to_screen(center + motion * picture.scrub);
            sketch.rounded_square(knob, 5.5, 2.0, color, palette.canvas.pen(1.5));
            sketch.target(Target::MotionScrub, vec![knob], 9.0);
        }
        sketch.rounded_square(tip, 11.0, 11.0, color.faded(0.15), color.pen(1.0));
        sketch.target(Target::MotionTip, vec![tip], 12.0);
    }
}
