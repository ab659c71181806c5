//! The vertex-projection routine at work, and the one change that mends it.

use crate::analysis::center_of;
use crate::diagram::labels::Kind;
use crate::diagram::sketch::Sketch;
use crate::diagram::{Overlay, Picture, Target};
use crate::wording::tr;
use crate::{Interval, ReferenceEdge};
use glam::DVec2;

/// A reference edge is drawn this many pixels outside its rectangle.
const STAND_OFF: f64 = 20.0;

pub(super) fn draw(picture: &Picture, sketch: &mut Sketch) {
    let Some(run) = picture.analysis.vertex_projection.filter(|_| picture.shows(Overlay::VertexProjection)) else {
        return;
    };
    let is_fixed = picture.shows(Overlay::ProjectionFix);
    for (index, edge) in run.edges.iter().enumerate() {
        let in_focus = picture.reference_in_focus() == Some(index);
        let is_reached = is_fixed || run.stops_at.is_none_or(|stop| index <= stop);
        let track = Track::of(picture, edge);
        let opacity = if in_focus {
            1.0
        } else if is_reached {
            0.6
        } else {
            0.25
        };
        sketch.arrow(track.at(0.0), track.at(edge.length), picture.palette.of(edge.owner).faded(opacity).pen(2.5));
        sketch.target(Target::ReferenceEdge(index), vec![track.at(0.0), track.at(edge.length)], 9.0);
        if is_reached || in_focus {
            draw_projections(picture, sketch, edge, &track, in_focus);
        }
        if in_focus || run.stops_at == Some(index) {
            draw_outcome(picture, sketch, edge, &track, run.stops_at == Some(index));
        }
    }
}

/// The line on which a reference edge's distances are marked.
struct Track {
    origin: DVec2,
    /// Pixels for one unit of distance.
    along: DVec2,
    outward: DVec2,
}

impl Track {
    fn of(picture: &Picture, edge: &ReferenceEdge) -> Self {
        let (lens, shape) = (&picture.lens, picture.scene.shape(edge.owner));
        let start = shape.corners()[0];
        let along = lens.flip(shape.corners()[edge.to_corner] - start).normalize_or(DVec2::X);
        let outward = along.perp() * along.perp().dot(lens.flip(start - center_of(shape))).signum();
        Self { origin: lens.to_screen(start) + outward * STAND_OFF, along: along * lens.camera.scale, outward }
    }

    fn at(&self, distance: f64) -> DVec2 {
        self.origin + self.along * distance
    }
}

fn draw_projections(picture: &Picture, sketch: &mut Sketch, edge: &ReferenceEdge, track: &Track, in_focus: bool) {
    let palette = picture.palette;
    let color = palette.of(edge.owner.other()).faded(if in_focus { 1.0 } else { 0.6 });
    let span = Interval::spanning(edge.distances);
    if in_focus {
        sketch.background_line(
            track.at(span.min.min(0.0)),
            track.at(span.max.max(edge.length)),
            palette.muted.faded(0.5).pen(1.0),
        );
    }
    if in_focus && picture.shows(Overlay::ProjectionFix) {
        sketch.line(track.at(span.min) + track.outward * 7.0, track.at(span.max) + track.outward * 7.0, color.pen(5.0));
    }
    for ((&corner, distance), lands) in
        picture.scene.other(edge.owner).corners().iter().zip(edge.distances).zip(edge.lands)
    {
        let (at, size) = (track.at(distance), if in_focus { 1.0 } else { 0.7 });
        if in_focus {
            sketch.line(at, picture.lens.to_screen(corner), color.faded(0.7).dashes(1.0));
        }
        if lands {
            sketch.dot(at, 5.0 * size, color);
        } else if in_focus {
            sketch.ring(at, 4.5 * size, color.pen(1.5));
        }
    }
}

fn draw_outcome(picture: &Picture, sketch: &mut Sketch, edge: &ReferenceEdge, track: &Track, stops_here: bool) {
    let palette = picture.palette;
    let span = Interval::spanning(edge.distances);
    let count = edge.lands.iter().filter(|&&lands| lands).count();
    let (id, color) = match picture.shows(Overlay::ProjectionFix) {
        true if span.max >= 0.0 && span.min <= edge.length => ("canvas-intervals-meet", palette.accent),
        true => ("canvas-intervals-apart", palette.gap),
        false if stops_here && picture.analysis.relation.meets() => ("canvas-routine-stops", palette.hit),
        false if stops_here => ("canvas-routine-stops", palette.gap),
        false => ("canvas-corners-land", palette.accent),
    };
    let anchor = track.at(edge.length / 2.0) + track.outward * 6.0;
    sketch.label(Kind::Pill.at(anchor, track.outward, tr!(picture.language, id, count = count), color));
}
