//! The two corners on which the free axis's gap rests, and how far it can rock before it lies flat on an edge.

use crate::Owner;
use crate::analysis::project_pair;
use crate::diagram::{Diagram, LabelKind, Painter};
use crate::geometry::direction;
use crate::geometry::edge::{next_index, previous_index};
use glam::DVec2;

/// In pixels.
const WEDGE: f64 = 46.0;
/// An edge that is within this many degrees of the band is drawn as lying flat on it.
const FLAT: f64 = 2.5;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let Diagram { viewport, palette, scene, .. } = diagram;
    let (axis, shadows) = (direction(diagram.free_axis), project_pair(scene, diagram.free_axis));
    if shadows.separation <= 0.0 {
        return;
    }
    let towards_b = if shadows.a.is_before(scene.b.interval(axis)) { axis } else { -axis };
    let radius = WEDGE.min(viewport.size.min_element() / 12.0);
    let mut pivots = Vec::new();
    for owner in Owner::BOTH {
        let (corners, outward) = (scene.shape(owner).corners(), owner.pick(towards_b, -towards_b));
        let reach = |&index: &usize| corners[index].dot(outward);
        let Some(resting) = (0..corners.len()).max_by(|p, q| reach(p).total_cmp(&reach(q))) else { continue };
        let (at, color) = (viewport.to_screen(corners[resting]), palette.of(owner));
        // Corners run counter-clockwise, so the next one lies to the left of `outward`.
        let sides =
            [(next_index(corners, resting), outward.perp()), (previous_index(corners, resting), -outward.perp())];
        for (neighbor, along_band) in sides {
            let (end, along_band) = (viewport.to_screen(corners[neighbor]), viewport.flip(along_band));
            let Some(along_edge) = (end - at).try_normalize() else { continue };
            let turn = along_band.angle_to(along_edge);
            let rim = |share: f64| at + DVec2::from_angle(turn * share).rotate(along_band) * radius;
            if turn.abs().to_degrees() <= FLAT {
                painter.line(at, end, palette.gap.pen(4.5));
            } else {
                let arc = (0..=12).map(|nth| rim(f64::from(nth) / 12.0));
                painter.area(std::iter::once(at).chain(arc).collect(), color.faded(0.3));
                let text = format!("{:.0}°", turn.abs().to_degrees());
                painter.label(LabelKind::Note.at(rim(0.5), (rim(0.5) - at) / radius, text, color));
            }
        }
        pivots.push(at);
    }
    // The band would have no width if it lay along this line.
    if let [on_a, on_b] = pivots[..] {
        painter.line(on_a, on_b, palette.gap.dashes(1.3));
    }
    pivots.into_iter().for_each(|at| painter.ring(at, 6.0, palette.gap.pen(2.0)));
}
