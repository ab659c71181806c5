//! Searches for the cheapest arrangement: a side for each axis, outside the axes placed before it.
//!
//! Costs are in pixels of needless distance from the pair.

use super::AxisLayout;
use super::track::{AxisId, AxisTrack, MARGIN, Side};
use crate::geometry::Aabb;
use glam::{DVec2, dvec2};

/// The cost of two axes on the same side.
const CROWDED: f64 = 70.0;
/// The cost of each pixel of an axis that is off the canvas, up to a limit, and then that of the whole axis.
const CUT_PIXEL: f64 = 9.0;
const CUT_LIMIT: f64 = 330.0;
const CUT_WHOLE: f64 = 900.0;
/// The cost of hiding an axis, which is that of cutting off half of it.
const LEFT_OUT: f64 = CUT_LIMIT + CUT_WHOLE / 2.0;
/// The cap on each extra cost of the main axis.
const MAIN_LIMIT: f64 = 70.0;
/// Two axes run the same way if the sine of the angle between them is less than this.
const SAME_WAY: f64 = 0.25;
/// The corner of the canvas that the scale bar takes.
const SCALE_BAR: DVec2 = dvec2(150.0, 34.0);

/// The choices made for one axis. A list of them, in the order of placing, is an arrangement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SideChoice {
    pub id: AxisId,
    /// The side is kept as a direction, so that it still means the same after a shape has turned.
    pub outward: DVec2,
    pub is_shown: bool,
    pub is_extra: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub choice: SideChoice,
    pub offset: f64,
    pub segment: [DVec2; 2],
    pub cost: f64,
}

impl AxisLayout {
    /// An arrangement applied to the present pose.
    pub(super) fn place_all(&self, arrangement: &[SideChoice]) -> Vec<Placed> {
        let mut placed = Vec::with_capacity(arrangement.len());
        for choice in arrangement {
            let track = self.track(choice.id);
            placed.push(self.place(track, track.side_towards(choice.outward), choice.is_shown, &placed));
        }
        placed
    }

    /// Adapts an arrangement that was made for other axes: each choice goes to an axis that runs the same
    /// way. Each new axis takes its better side, beyond the old ones. The second list has the places that
    /// the old ones had in the arrangement.
    pub(super) fn carried_over(&self, arrangement: &[SideChoice]) -> (Vec<Placed>, Vec<usize>) {
        let (mut new, mut kept): (Vec<&AxisTrack>, _) = (self.tracks.iter().collect(), Vec::new());
        let mut origins = Vec::new();
        for (origin, old) in arrangement.iter().enumerate() {
            let is_alike = |track: &AxisTrack| {
                (track.id == AxisId::Free, track.is_extra) == (old.id == AxisId::Free, old.is_extra)
            };
            let turn = |&nth: &usize| new[nth].along.dot(old.outward).abs();
            let alike = (0..new.len()).filter(|&nth| is_alike(new[nth]));
            if let Some(nth) = alike.min_by(|p, q| turn(p).total_cmp(&turn(q))).filter(|nth| turn(nth) < SAME_WAY) {
                kept.push(SideChoice { id: new.remove(nth).id, ..*old });
                origins.push(origin);
            }
        }
        let mut placed = self.place_all(&kept);
        for track in &new {
            let options =
                [true, false].into_iter().flat_map(|is_shown| track.sides.each_ref().map(|side| (side, is_shown)));
            let options = options.map(|(side, is_shown)| self.place(track, side, is_shown, &placed));
            placed.extend(options.min_by(|p, q| p.cost.total_cmp(&q.cost)));
        }
        (placed, origins)
    }

    pub(super) fn best(&self) -> Vec<Placed> {
        self.best_with(&|_| 0.0).unwrap_or_default()
    }

    /// The cheapest arrangement of finite cost. `surcharge` must not fall as axes are added.
    pub(super) fn best_with(&self, surcharge: &dyn Fn(&[Placed]) -> f64) -> Option<Vec<Placed>> {
        let mut order: Vec<&AxisTrack> = self.tracks.iter().collect();
        // Whole pixels, so that rounding does not decide between axes of one length.
        order.sort_by(|p, q| p.extent.length().round().total_cmp(&q.extent.length().round()));
        let mut search =
            ArrangementSearch { layout: self, surcharge, placed: Vec::new(), best: None, bound: f64::INFINITY };
        for _ in 0..2 {
            // An extra axis is placed last, so that no other moves when it goes.
            order.sort_by_key(|track| track.is_extra);
            search.extend(&order);
            order.reverse();
        }
        search.best
    }

    fn place(&self, track: &AxisTrack, side: &Side, is_shown: bool, earlier: &[Placed]) -> Placed {
        let (mut offset, mut crowding) = (side.alone, 0.0);
        let is_in_the_way =
            |other: &&Placed| is_shown && other.choice.is_shown && self.are_drawn_together(track.id, other.choice.id);
        let others = || earlier.iter().filter(is_in_the_way);
        for other in others() {
            offset = offset.max(track.offset_beyond(side.outward, other.segment));
            crowding += CROWDED * side.outward.dot(other.choice.outward).max(0.0).powi(2);
        }
        let segment = track.segment(side.outward, offset);
        let is_main = self.main == Some(track.id);
        let cost = if is_shown {
            let cut = self.length_cut_off(segment);
            let room = (cut * CUT_PIXEL).min(CUT_LIMIT) + CUT_WHOLE * (cut / track.extent.length()).min(1.0);
            let distance = (offset - side.wanted).max(2.0 * (side.wanted - offset)).min(CUT_LIMIT);
            // The main axis should be next to the pair, with room for the label on its bracket.
            let as_main =
                if is_main { distance.min(MAIN_LIMIT) + self.measurement_cost(track, side, offset) } else { 0.0 };
            let main = others().find(|other| self.main == Some(other.choice.id));
            let measurement = main.map(|main| self.track(main.choice.id).measurement(main.choice.outward, main.offset));
            let covers =
                measurement.is_some_and(|place| place.grown(6.0).clip_segment(segment[0], segment[1]).is_some());
            room + distance + crowding + as_main + if covers { MAIN_LIMIT } else { 0.0 }
        } else {
            // It still has a side, the roomier one, for when it comes into focus.
            let shortfall = side.least - track.farthest_in_sight(side, self.obstacles.canvas);
            LEFT_OUT * if is_main { 1.5 } else { 1.0 } + (shortfall + 30.0).clamp(0.0, 60.0) * 3.0
        };
        // Other things being equal, axes stand below and to the left, as on a chart.
        let habit = 5.0 * (1.0 + side.outward.dot(dvec2(0.6, -0.8)));
        let choice = SideChoice { id: track.id, outward: side.outward, is_shown, is_extra: track.is_extra };
        Placed { choice, offset, segment, cost: cost + habit }
    }

    fn measurement_cost(&self, track: &AxisTrack, side: &Side, offset: f64) -> f64 {
        let Aabb { min, max } = track.measurement(side.outward, offset);
        (max.max(-min) - self.obstacles.canvas.max).max_element().clamp(0.0, MAIN_LIMIT / 4.0) * 4.0
    }

    /// How much of an axis is off the canvas or on the scale bar.
    pub(super) fn length_cut_off(&self, [from, to]: [DVec2; 2]) -> f64 {
        let canvas = self.obstacles.canvas;
        let corner = dvec2(canvas.min.x, canvas.max.y);
        let scale_bar = Aabb { min: corner - SCALE_BAR.with_x(0.0), max: corner + SCALE_BAR.with_y(0.0) };
        let within = |bounds: Aabb| bounds.clip_segment(from, to).map_or(0.0, |[from, to]| from.distance(to));
        let on_scale_bar = if from.y.max(to.y) > scale_bar.min.y { within(scale_bar) / 4.0 } else { 0.0 };
        (from.distance(to) - within(canvas.grown(-MARGIN))).max(0.0) + on_scale_bar
    }
}

struct ArrangementSearch<'a> {
    layout: &'a AxisLayout,
    surcharge: &'a dyn Fn(&[Placed]) -> f64,
    placed: Vec<Placed>,
    best: Option<Vec<Placed>>,
    bound: f64,
}

impl ArrangementSearch<'_> {
    fn extend(&mut self, remaining: &[&AxisTrack]) {
        let cost = self.placed.iter().map(|one| one.cost).sum::<f64>() + (self.surcharge)(&self.placed);
        if cost >= self.bound {
            return;
        }
        let Some((track, rest)) = remaining.split_first() else {
            (self.best, self.bound) = (Some(self.placed.clone()), cost);
            return;
        };
        for is_shown in [true, false] {
            if !is_shown && cost + LEFT_OUT >= self.bound {
                return;
            }
            let mut options = track.sides.each_ref().map(|side| self.layout.place(track, side, is_shown, &self.placed));
            options.sort_by(|p, q| p.cost.total_cmp(&q.cost));
            // A hidden axis blocks no other, so only its cheaper side is tried.
            for &option in &options[..if is_shown { 2 } else { 1 }] {
                self.placed.push(option);
                self.extend(rest);
                self.placed.pop();
            }
        }
    }
}
