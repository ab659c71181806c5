//! Sliding: a move that meets A loses its part along the normal, and goes on with the rest.

use crate::analysis::{center_of, placed_at};
use crate::diagram::{Diagram, LabelKind, Painter};
use crate::scene::Scene;
use crate::wording::number::{pair, short};
use crate::wording::{Message, msg, tr};
use crate::{Body, FirstContact, Owner};
use glam::DVec2;

/// B is left this many times the pair's rounding clear of A, so that it can move along A without meeting it.
const SKIN: f64 = 1e4;
/// In a dent each slide can lead into the next wall.
const MOST_SLIDES: usize = 8;

/// B's velocity, split where it takes B into A.
struct Split {
    velocity: DVec2,
    /// The share of the move that comes before the contact.
    time: f64,
    normal: DVec2,
}

impl Split {
    fn of(a: &Body, b: &Body, velocity: DVec2) -> Option<Self> {
        let FirstContact { time, normal, .. } = a.first_contact(b, velocity).ok()??;
        Some(Self { velocity, time, normal: normal? })
    }

    fn in_scene(scene: &Scene) -> Option<Self> {
        Self::of(&scene.a, &scene.b, scene.motion?)
    }

    fn kept(&self) -> DVec2 {
        self.velocity - self.normal * self.velocity.dot(self.normal)
    }
}

/// The `wanted` scene, but with B only as far from its place `before` as it can slide.
pub fn kept_solid(before: &Scene, wanted: Scene) -> Scene {
    match slid(&wanted.a, &wanted.b, center_of(&before.b)) {
        Some(b) if !wanted.a.relation(&b).meets() => Scene { b, ..wanted },
        _ => before.clone(),
    }
}

fn slid(a: &Body, wanted: &Body, from: DVec2) -> Option<Body> {
    let skin = SKIN * a.rounding_against(wanted, f64::EPSILON);
    let mut b = placed_at(wanted, from)?;
    // Turning or resizing B, or moving A, can make them overlap where B stands.
    if let Some(push) = a.push(&b).ok()? {
        b = b.translated(push.direction * (push.depth + skin)).ok()?;
    }
    for _ in 0..MOST_SLIDES {
        let Some(split) = Split::of(a, &b, center_of(wanted) - center_of(&b)) else { return Some(wanted.clone()) };
        b = b.translated(split.velocity * split.time + split.normal * skin).ok()?;
        let along = split.kept() * (1.0 - split.time);
        let stop = Split::of(a, &b, along).map_or(along, |next| along * next.time + next.normal * skin);
        b = b.translated(stop).ok()?;
    }
    Some(b)
}

pub fn finding(scene: &Scene) -> Message {
    let Some(split) = Split::in_scene(scene) else { return msg!("lesson-slide-free") };
    msg!(
        "lesson-slide-split",
        v = pair(split.velocity, 3),
        n = pair(split.normal, 2),
        along_normal = short(split.velocity.dot(split.normal)),
        kept = pair(split.kept(), 3),
    )
}

/// Whether a velocity that does not point up takes B up.
pub fn climbs(scene: &Scene) -> bool {
    Split::in_scene(scene).is_some_and(|split| split.velocity.y <= 0.0 && split.kept().y > 0.0)
}

pub fn draw(diagram: &Diagram, painter: &mut Painter) {
    let Diagram { scene, viewport, palette, language, .. } = diagram;
    if let Some(split) = Split::in_scene(scene) {
        let (before, after) = (split.velocity * split.time, split.kept() * (1.0 - split.time));
        if let Ok(end) = scene.b.translated(before + after) {
            painter.body_outline(&end, palette.of(Owner::B).faded(0.7).dashes(1.3));
        }
        let [contact, end, tip] =
            [before, before + after, split.velocity].map(|offset| viewport.to_screen(center_of(&scene.b) + offset));
        let normal = viewport.flip(split.normal);
        painter.arrow(end, tip, palette.hit.dashes(1.6));
        painter.arrow(contact, end, palette.gap.pen(3.0));
        let (lost, kept) = (tr!(*language, "canvas-slide-lost"), tr!(*language, "canvas-slide-kept"));
        painter.label(LabelKind::Name.at(end.midpoint(tip), end - contact, lost, palette.hit));
        painter.label(LabelKind::Name.at(end, end - contact, kept, palette.gap));
        painter.arrow(end, end + normal * 70.0, palette.accent.pen(2.0));
        painter.label(LabelKind::Name.at(end + normal * 70.0, normal, "n", palette.accent));
    }
    diagram.draw_velocity(painter);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Shape;
    use glam::dvec2;

    fn block(x: f64, y: f64, angle: f64) -> Body {
        Shape::rectangle(dvec2(x, y), dvec2(20.0, 20.0), angle).unwrap().into()
    }

    fn floor() -> Body {
        Shape::rectangle(dvec2(0.0, -5.0), dvec2(400.0, 10.0), 0.0).unwrap().into()
    }

    #[test]
    fn a_move_through_a_thin_floor_keeps_only_its_part_along_it() {
        let before = Scene::new(floor(), block(0.0, 40.0, 0.0));
        let after = kept_solid(&before, before.with_shape(Owner::B, block(70.0, -100.0, 0.0)));
        assert!(center_of(&after.b).distance(dvec2(70.0, 10.0)) < 1e-6, "{after:?}");
        let split = Split::of(&before.a, &before.b, dvec2(70.0, -140.0)).unwrap();
        assert_eq!((split.normal, split.kept()), (DVec2::Y, dvec2(70.0, 0.0)));
    }

    #[test]
    fn a_move_that_meets_nothing_is_left_as_it_is() {
        let before = Scene::new(floor(), block(0.0, 40.0, 0.0));
        let wanted = before.with_shape(Owner::B, block(0.1, 33.3, 12.0));
        assert_eq!(kept_solid(&before, wanted.clone()), wanted);
    }

    #[test]
    fn no_edit_leaves_b_in_a_or_holds_it_fast() {
        let cup = [(-90.0, -60.0), (90.0, -60.0), (90.0, 60.0), (0.0, -20.0), (-90.0, 60.0)];
        let cup = Body::polygon(&cup.map(|(x, y)| dvec2(x, y))).unwrap();
        let mut random = fastrand::Rng::with_seed(5);
        for a in [block(0.0, 0.0, 25.0), floor(), cup, Body::circle(DVec2::ZERO, 70.0).unwrap()] {
            let mut scene = Scene::new(a, block(0.0, 150.0, 0.0));
            for _ in 0..150 {
                let [x, y, angle] = [(); 3].map(|()| random.f64() * 200.0 - 100.0);
                let after = kept_solid(&scene, scene.with_shape(Owner::B, block(x, y, angle)));
                assert!(after != scene && !after.a.relation(&after.b).meets(), "{after:?}");
                scene = after;
            }
        }
    }
}
