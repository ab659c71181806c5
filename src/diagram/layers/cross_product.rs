//! One cross product drawn out: two vectors, the turn between them, and their parallelogram.

use crate::analysis::turn_word;
use crate::diagram::clip::HalfPlane;
use crate::diagram::labels::LabelKind;
use crate::diagram::painter::Painter;
use crate::diagram::{Color, Diagram};
use crate::geometry::edge::Edge;
use crate::wording::number::signed;
use crate::wording::tr;
use glam::DVec2;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let Some((hit, edge_index)) = diagram.corner_in_focus() else { return };
    let Diagram { viewport, palette, language, .. } = diagram;
    let edge = Edge::of(diagram.scene.other(hit.owner).corners(), edge_index);
    if edge.start == edge.end {
        return;
    }
    let (cross, edge_color) = (hit.crosses[edge_index], palette.of(hit.owner.other()));
    let [start, end] = viewport.segment(edge);
    draw_inner_side(diagram, painter, viewport.inner_side(edge), [start, end], edge_color);

    let vertex = viewport.to_screen(hit.point);
    let is_whole =
        [edge.start, edge.end, hit.point].into_iter().all(|point| viewport.is_near(viewport.to_screen(point)));
    if !is_whole {
        return;
    }
    let opposite = end + (vertex - start);
    painter.area(vec![start, end, opposite, vertex], palette.accent.faded(0.2));
    painter.line(end, opposite, palette.accent.dashes(1.0));
    painter.line(vertex, opposite, palette.accent.dashes(1.0));
    painter.arrow(start, end, edge_color.pen(3.5));
    painter.arrow(start, vertex - (vertex - start).normalize_or_zero() * 5.0, palette.text.pen(2.0));
    let area = tr!(*language, "canvas-cross-area", area = signed(cross));
    painter.label(LabelKind::Pill.at(start.lerp(opposite, 0.62), DVec2::ZERO, area, palette.accent));

    let along = (end - start).normalize_or(DVec2::X);
    let angle = along.angle_to((vertex - start).normalize_or(along));
    let radius = (0.55 * start.distance(end).min(start.distance(vertex))).clamp(16.0, 46.0);
    if cross != 0.0 {
        painter.turning_arrow(start, radius, along, angle, palette.accent.pen(1.8));
    }
    let halfway = DVec2::from_angle(angle / 2.0).rotate(along);
    let turn = language.say(&turn_word(cross, diagram.scene.y_axis));
    painter.label(LabelKind::Name.at(start + halfway * radius, halfway, turn, palette.accent));
}

fn draw_inner_side(diagram: &Diagram, painter: &mut Painter, side: HalfPlane, [start, end]: [DVec2; 2], color: Color) {
    let viewport = &diagram.viewport;
    painter.area(side.keep(&viewport.bounds().corners()), color.faded(0.07));
    let foot = viewport.middle() - side.normal * side.height(viewport.middle());
    let along = side.normal.perp() * side.normal.perp().dot(end - start).signum();
    let reach = along * viewport.size.length();
    painter.line(foot - reach, foot + reach, color.faded(0.6).dashes(1.0));
    if let Some([first, _]) = viewport.bounds().grown(-50.0).chord(foot, along) {
        let anchor = foot + along * first.max((start - foot).dot(along) - 110.0);
        let tip = anchor + side.normal * 20.0;
        painter.arrow(anchor, tip, color.pen(1.2));
        painter.label(LabelKind::Note.at(tip, side.normal, tr!(diagram.language, "canvas-inner-side"), color));
    }
}
