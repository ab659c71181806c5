//! Draws the shortcut, and the one change that fixes it.

use crate::analysis::center_of;
use crate::diagram::{Diagram, LabelKind, Layer, Overlay, Painter, Target};
use crate::wording::tr;
use crate::{Interval, ReferenceEdge};
use glam::DVec2;

/// A reference edge is drawn this many pixels outside its rectangle.
const STAND_OFF: f64 = 20.0;

pub struct ReferenceEdges;

impl Layer for ReferenceEdges {
    fn has_focus(&self, diagram: &Diagram) -> bool {
        super::run(&diagram.scene.a, &diagram.scene.b).is_some_and(|run| super::in_focus(diagram, &run).is_some())
    }

    fn draw(&self, diagram: &Diagram, painter: &mut Painter) {
        let Some(run) = super::run(&diagram.scene.a, &diagram.scene.b) else { return };
        let is_fixed = diagram.shows(Overlay::ProjectionFix);
        for (index, edge) in run.edges.iter().enumerate() {
            let in_focus = super::in_focus(diagram, &run) == Some(index);
            let is_reached = is_fixed || run.stops_at.is_none_or(|stop| index <= stop);
            let track = EdgeRuler::of(diagram, edge);
            let opacity = if in_focus {
                1.0
            } else if is_reached {
                0.6
            } else {
                0.25
            };
            painter.arrow(track.at(0.0), track.at(edge.length), diagram.palette.of(edge.owner).faded(opacity).pen(2.5));
            painter.target(Target::Check(index), vec![track.at(0.0), track.at(edge.length)], 9.0);
            if is_reached || in_focus {
                draw_projections(diagram, painter, edge, &track, in_focus);
            }
            if in_focus || run.stops_at == Some(index) {
                draw_outcome(diagram, painter, edge, &track, run.stops_at == Some(index));
            }
        }
    }
}

/// The line on which a reference edge's distances are marked.
struct EdgeRuler {
    origin: DVec2,
    /// Pixels for one unit of distance.
    along: DVec2,
    outward: DVec2,
}

impl EdgeRuler {
    fn of(diagram: &Diagram, edge: &ReferenceEdge) -> Self {
        let (viewport, shape) = (&diagram.viewport, diagram.scene.shape(edge.owner));
        let start = shape.corners()[0];
        let along = viewport.flip(shape.corners()[edge.to_corner] - start).normalize_or(DVec2::X);
        let outward = along.perp() * along.perp().dot(viewport.flip(start - center_of(shape))).signum();
        Self { origin: viewport.to_screen(start) + outward * STAND_OFF, along: along * viewport.camera.scale, outward }
    }

    fn at(&self, distance: f64) -> DVec2 {
        self.origin + self.along * distance
    }
}

fn draw_projections(diagram: &Diagram, painter: &mut Painter, edge: &ReferenceEdge, track: &EdgeRuler, in_focus: bool) {
    let palette = diagram.palette;
    let color = palette.of(edge.owner.other()).faded(if in_focus { 1.0 } else { 0.6 });
    let span = Interval::spanning(edge.distances);
    if in_focus {
        painter.background_line(
            track.at(span.min.min(0.0)),
            track.at(span.max.max(edge.length)),
            palette.muted.faded(0.5).pen(1.0),
        );
    }
    if in_focus && diagram.shows(Overlay::ProjectionFix) {
        painter.line(
            track.at(span.min) + track.outward * 7.0,
            track.at(span.max) + track.outward * 7.0,
            color.pen(5.0),
        );
    }
    for ((&corner, distance), lands) in
        diagram.scene.other(edge.owner).corners().iter().zip(edge.distances).zip(edge.lands)
    {
        let (at, size) = (track.at(distance), if in_focus { 1.0 } else { 0.7 });
        if in_focus {
            painter.line(at, diagram.viewport.to_screen(corner), color.faded(0.7).dashes(1.0));
        }
        if lands {
            painter.dot(at, 5.0 * size, color);
        } else if in_focus {
            painter.ring(at, 4.5 * size, color.pen(1.5));
        }
    }
}

fn draw_outcome(diagram: &Diagram, painter: &mut Painter, edge: &ReferenceEdge, track: &EdgeRuler, stops_here: bool) {
    let palette = diagram.palette;
    let span = Interval::spanning(edge.distances);
    let count = edge.lands.iter().filter(|&&lands| lands).count();
    let (id, color) = match diagram.shows(Overlay::ProjectionFix) {
        true if span.max >= 0.0 && span.min <= edge.length => ("canvas-intervals-meet", palette.accent),
        true => ("canvas-intervals-apart", palette.gap),
        false if stops_here && diagram.analysis.relation.meets() => ("canvas-routine-stops", palette.hit),
        false if stops_here => ("canvas-routine-stops", palette.gap),
        false => ("canvas-corners-land", palette.accent),
    };
    let anchor = track.at(edge.length / 2.0) + track.outward * 6.0;
    painter.label(LabelKind::Pill.at(anchor, track.outward, tr!(diagram.language, id, count = count), color));
}
