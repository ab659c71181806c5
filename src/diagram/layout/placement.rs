//! From a diagram to its layout, and from that to the axes as they are drawn.

use super::AxisLayout;
use super::footprint::Footprint;
use super::search::Placed;
use super::track::{AxisId, AxisTrack, Obstacles, Side};
use crate::diagram::clip::distance_between;
use crate::diagram::handle_places::{HANDLE_RADIUS, handle_places};
use crate::diagram::{Diagram, Overlay, Step};
use crate::geometry::{Aabb, direction};
use crate::{Interval, Owner};
use glam::DVec2;

/// When two axes come close, one fades out between these two distances, in pixels.
const FADING_DISTANCES: [f64; 2] = [21.0, 14.0];
/// Axes leave room for a push of up to this many pixels.
const LONGEST_PUSH: f64 = 50.0;

/// One axis as it is to be drawn, in pixels from the middle of the canvas.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub id: AxisId,
    pub along: DVec2,
    /// The unit normal that points away from the shapes.
    pub outward: DVec2,
    pub offset: f64,
    /// A's interval and B's.
    pub spans: [Interval; 2],
    /// The projection of both whole bodies.
    pub whole: Interval,
    /// The projection of the two bodies, or pieces, on `outward`.
    pub pair: Interval,
    pub opacity: f64,
    /// How far a new axis has faded in, from 0 to 1.
    pub arrival: f64,
}

impl AxisTrack {
    fn placement(&self, &Side { outward, pair, .. }: &Side, offset: f64, opacity: f64) -> Placement {
        let Self { id, along, spans, whole, .. } = *self;
        Placement { id, along, outward, offset, spans, whole, pair, opacity, arrival: 1.0 }
    }
}

impl AxisLayout {
    pub fn of(diagram: &Diagram) -> Self {
        Self::within(diagram, Aabb::around(DVec2::ZERO, diagram.viewport.size))
    }

    pub(super) fn within(diagram: &Diagram, canvas: Aabb) -> Self {
        let Diagram { viewport, scene, analysis, .. } = diagram;
        let obstacles = Obstacles {
            canvas,
            lane: (viewport.size.min_element() / 16.0).clamp(34.0, 46.0),
            shapes: [&scene.a, &scene.b].map(|shape| Footprint::of(viewport, shape)),
            handles: [&scene.a, &scene.b]
                .map(|shape| Footprint::on_screen(viewport, handle_places(viewport, shape), HANDLE_RADIUS)),
            ghost: ghost_of_b(diagram),
        };
        let ids = shown_axes(diagram);
        let projected = Owner::BOTH.map(|owner| Footprint::of(viewport, analysis.convex(owner)));
        let track = |&id: &AxisId| match id {
            AxisId::Candidate(index) => {
                let axis = &analysis.axes[index];
                let track = AxisTrack::new(id, viewport.flip(axis.direction), &projected, &obstacles);
                AxisTrack { is_extra: axis.joins.is_some(), ..track }
            }
            AxisId::Free => {
                AxisTrack::new(id, viewport.flip(direction(diagram.free_axis)), &obstacles.shapes, &obstacles)
            }
        };
        let are_polygons = scene.a.as_convex().and(scene.b.as_convex()).is_some();
        let pieces = (!are_polygons).then(|| analysis.pieces.as_ref().map_or([0, 0], |pair| pair.indices));
        let deciding = AxisId::Candidate(analysis.deciding_axis);
        let main = [AxisId::Free, deciding].into_iter().find(|id| ids.contains(id)).or(ids.first().copied());
        let shows_one_candidate = diagram.shows(Overlay::OneAxis) && diagram.step.is_none();
        Self { tracks: ids.iter().map(track).collect(), obstacles, main, shows_one_candidate, pieces }
    }

    /// An axis in any direction that is drawn with no other, on the side that has more room.
    pub fn lone(diagram: &Diagram, direction: DVec2) -> Placement {
        let obstacles = Self::of(diagram).obstacles;
        let track = AxisTrack::new(AxisId::Free, diagram.viewport.flip(direction), &obstacles.shapes, &obstacles);
        let [one, other] = &track.sides;
        let side = if one.least <= other.least { one } else { other };
        track.placement(side, track.offset_in_sight(side, side.alone, &obstacles), 1.0)
    }

    /// The axes as they are to be drawn now, with those in focus brought into sight.
    pub fn placements(&self, diagram: &Diagram) -> Vec<Placement> {
        let remembered = diagram.layout.filter(|state| state.is_for(self));
        let animated = remembered.filter(|_| diagram.selected.is_some());
        let after = remembered.map_or_else(|| self.best(), |state| state.settled(self));
        let (before, progress) = animated.and_then(|state| state.change(self)).unwrap_or((Vec::new(), 1.0));
        let focus = diagram.leading_axis().map(AxisId::Candidate);
        let is_in_focus = |id| id == AxisId::Free || Some(id) == focus;
        let placement = |after: &Placed| {
            let id = after.choice.id;
            let before = before.iter().find(|one| one.choice.id == id).unwrap_or(after);
            let (arrival, displaced) = animated.map_or((1.0, 0.0), |state| state.arrival(id));
            let [before, after] = [before, after].map(|one| Placed { offset: one.offset + displaced, ..*one });
            Placement { arrival, ..self.between(&before, &after, progress, is_in_focus(id)) }
        };
        let mut placements: Vec<_> = after.iter().map(placement).collect();
        placements.retain(|one| !self.shows_one_candidate || is_in_focus(one.id));

        // Axes can meet while they slide, or when one was moved onto the canvas. The fainter one fades out.
        let rank = |one: &Placement| one.opacity + if is_in_focus(one.id) { 2.0 } else { 0.0 };
        placements.sort_by(|p, q| rank(q).total_cmp(&rank(p)));
        let segment = |one: &Placement| self.track(one.id).segment(one.outward, one.offset);
        for nth in 0..placements.len() {
            let (stronger, [one, ..]) = placements.split_at_mut(nth) else { continue };
            let is_kept = Some(one.id) == focus || (one.id == AxisId::Free && focus.is_none());
            for other in stronger.iter().filter(|other| other.opacity > 0.0 && !is_kept) {
                let [clear, hidden] = FADING_DISTANCES;
                let distance = distance_between(segment(one), segment(other));
                one.opacity *= ((distance - hidden) / (clear - hidden)).clamp(0.0, 1.0);
            }
        }
        placements
    }

    /// Interpolates an axis between two positions. It slides, or fades out and in if it changes sides.
    fn between(&self, before: &Placed, after: &Placed, progress: f64, is_in_focus: bool) -> Placement {
        let track = self.track(after.choice.id);
        let [was, is] = [before, after].map(|one| if one.choice.is_shown || is_in_focus { 1.0 } else { 0.0 });
        let (outward, offset, opacity) = if before.choice.outward == after.choice.outward {
            let offset = before.offset + (after.offset - before.offset) * progress;
            (after.choice.outward, offset, was + (is - was) * progress)
        } else if progress < 0.5 {
            (before.choice.outward, before.offset, was * (1.0 - 2.0 * progress))
        } else {
            (after.choice.outward, after.offset, is * (2.0 * progress - 1.0))
        };
        let side = track.side_towards(outward);
        let offset = if is_in_focus { track.offset_in_sight(side, offset, &self.obstacles) } else { offset };
        track.placement(side, offset, opacity)
    }
}

/// Where B is drawn a second time, at the end of its motion or of its push.
fn ghost_of_b(diagram: &Diagram) -> Option<Footprint> {
    let (viewport, corners) = (&diagram.viewport, diagram.scene.b.corners().iter());
    if let Some(motion) = diagram.scene.motion.filter(|_| diagram.shows(Overlay::Motion)) {
        return Some(Footprint::new(viewport, corners.map(|corner| corner + motion), diagram.scene.b.radius()));
    }
    // A push changes direction all at once, which would jolt the axes, so it is given room all round.
    let reach = diagram.analysis.depth().min(LONGEST_PUSH / viewport.camera.scale);
    diagram.shows(Overlay::Push).then(|| Footprint::new(viewport, corners.copied(), diagram.scene.b.radius() + reach))
}

/// A step-through lays out all its axes from the start, so that the earlier ones keep still.
fn shown_axes(diagram: &Diagram) -> Vec<AxisId> {
    let count = diagram.analysis.axes.len();
    let is_stepping = matches!(diagram.step, Some(Step::Axis { .. } | Step::NoGap));
    let is_shown = diagram.shows(Overlay::Axes) || diagram.shows(Overlay::Intervals);
    let mut ids = Vec::new();
    if !diagram.has_many_axes() && (is_stepping || is_shown) {
        ids.extend((0..count).map(AxisId::Candidate));
    } else if is_stepping || diagram.shows(Overlay::Intervals) {
        ids.extend(diagram.leading_axis().map(AxisId::Candidate));
    }
    ids.extend(diagram.shows(Overlay::FreeAxis).then_some(AxisId::Free));
    ids
}
