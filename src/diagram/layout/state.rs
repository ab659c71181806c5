//! The layout's state between frames, so that an axis keeps its side until it has no room there.

use super::search::{Placed, SideChoice};
use super::{AxisId, AxisLayout};
use crate::diagram::{Diagram, Viewport};

const CHANGE_SECONDS: f64 = 0.3;
/// An axis has lost its room when more than this share of it is off the canvas.
const BLOCKED: f64 = 0.18;
/// It has room again below this share. The margin between the two keeps it from flickering.
const CLEAR: f64 = 0.05;
/// After a change the axes keep their sides for at least this long.
const REST_SECONDS: f64 = 0.1;

#[derive(Clone, Debug, Default)]
pub struct LayoutState {
    now: f64,
    arrangement: Vec<SideChoice>,
    /// The pieces that the arrangement is for.
    pieces: Option<[usize; 2]>,
    /// Where each axis of the arrangement stood in the last frame.
    offsets: Vec<f64>,
    arrivals: Vec<Arrival>,
    change: Option<Change>,
    /// The view in the last frame.
    viewport: Option<Viewport>,
    /// A shape has turned or the view has moved, so an axis with no room may change sides whatever took its room.
    may_rearrange: bool,
}

#[derive(Clone, Debug)]
struct Change {
    from: Vec<SideChoice>,
    started: f64,
}

/// The animation of one axis after the set of axes has changed.
#[derive(Clone, Debug)]
struct Arrival {
    id: AxisId,
    /// How far from its place an old axis was. It slides from there, while a new one fades in.
    displaced: Option<f64>,
    started: f64,
}

impl LayoutState {
    /// Moves on to the time `now`, in seconds.
    pub fn advance(&mut self, diagram: &Diagram, now: f64) {
        let layout = AxisLayout::of(diagram);
        self.now = now;
        if !self.is_for(&layout) {
            self.start_over(&layout);
        }
        self.change.take_if(|change| now - change.started >= CHANGE_SECONDS + REST_SECONDS);
        self.arrivals.retain(|arrival| now - arrival.started < CHANGE_SECONDS);
        let placed = self.settled(&layout);
        // Rounding turns a moved polygon's normals a little, so only a visible turn counts.
        let has_turned = |(old, new): (&SideChoice, &Placed)| old.outward.distance(new.choice.outward) > 1e-6;
        self.may_rearrange |= self.viewport.replace(diagram.viewport).is_some_and(|old| old != diagram.viewport)
            || self.arrangement.iter().zip(&placed).any(has_turned);
        self.arrangement = choices(&placed);
        self.offsets = placed.iter().map(|one| one.offset + self.arrival(one.choice.id).1).collect();
        if self.change.is_some() {
            return;
        }
        let mut arrangement = self.arrangement.clone();
        for choice in &self.arrangement {
            layout.give_way(&mut arrangement, *choice, self.may_rearrange);
        }
        if arrangement == self.arrangement {
            self.may_rearrange = false;
        } else {
            self.offsets.clear();
            self.change = Some(Change { from: std::mem::replace(&mut self.arrangement, arrangement), started: now });
        }
    }

    fn start_over(&mut self, layout: &AxisLayout) {
        let earlier_pieces = std::mem::replace(&mut self.pieces, layout.pieces);
        self.arrivals.clear();
        if earlier_pieces.and(layout.pieces).is_some() && !self.arrangement.is_empty() {
            let (placed, origins) = layout.carried_over(&self.arrangement);
            for (nth, one) in placed.iter().enumerate() {
                let displaced =
                    origins.get(nth).map(|&origin| self.offsets.get(origin).map_or(0.0, |old| old - one.offset));
                self.arrivals.push(Arrival { id: one.choice.id, displaced, started: self.now });
            }
            self.arrangement = choices(&placed);
            if let Some(change) = &mut self.change {
                change.from = choices(&layout.carried_over(&change.from).0);
            }
            return;
        }
        self.change = None;
        match (&mut self.arrangement[..], &layout.tracks[..]) {
            // A many-sided shape shows one axis at a time, and each takes over the side of the last.
            ([choice], [track]) => choice.id = track.id,
            _ => self.arrangement = choices(&layout.best()),
        }
    }

    /// Whether more frames are needed even without input.
    pub fn is_animating(&self) -> bool {
        self.change.is_some() || !self.arrivals.is_empty()
    }

    /// How far an axis has faded in, from 0 to 1, and how far it still has to slide.
    pub(super) fn arrival(&self, id: AxisId) -> (f64, f64) {
        let Some(arrival) = self.arrivals.iter().find(|arrival| arrival.id == id) else { return (1.0, 0.0) };
        let progress = ease(self.now - arrival.started, CHANGE_SECONDS);
        arrival.displaced.map_or((progress, 0.0), |displaced| (1.0, displaced * (1.0 - progress)))
    }

    /// Whether the state is for the same axes as the layout.
    pub(super) fn is_for(&self, layout: &AxisLayout) -> bool {
        let remembered = |id| self.arrangement.iter().any(|choice| choice.id == id);
        self.pieces == layout.pieces
            && self.arrangement.len() == layout.tracks.len()
            && layout.tracks.iter().all(|track| remembered(track.id))
    }

    pub(super) fn settled(&self, layout: &AxisLayout) -> Vec<Placed> {
        layout.place_all(&self.arrangement)
    }

    /// During a change: the old positions of the axes, and the progress from them, from 0 to 1.
    pub(super) fn change(&self, layout: &AxisLayout) -> Option<(Vec<Placed>, f64)> {
        let Change { from, started } = self.change.as_ref()?;
        Some((layout.place_all(from), ease(self.now - started, CHANGE_SECONDS)))
    }
}

fn choices(placed: &[Placed]) -> Vec<SideChoice> {
    placed.iter().map(|one| one.choice).collect()
}

impl AxisLayout {
    /// Hides an axis that has no room, shows one that has room again, or moves it to its other side. It
    /// changes sides only if a shape has pushed it to the edge of the canvas, or `may_rearrange`.
    fn give_way(&self, arrangement: &mut Vec<SideChoice>, choice: SideChoice, may_rearrange: bool) {
        let track = self.track(choice.id);
        let share_cut = |segment| self.length_cut_off(segment) / track.extent.length();
        let Some(nth) = arrangement.iter().position(|one| one.id == choice.id) else { return };
        if choice.is_shown && share_cut(self.place_all(arrangement)[nth].segment) <= BLOCKED {
            return;
        }
        let mut others = arrangement.clone();
        others.remove(nth);
        let shown_on = |outward| SideChoice { outward, is_shown: true, ..choice };
        // It returns outside all the others, so that none of them has to move for it.
        let has_room = |outward| {
            let placed = self.place_all(&[&others[..], &[shown_on(outward)]].concat());
            share_cut(placed[others.len()].segment) < CLEAR
        };
        let cut_alone = |outward| share_cut(track.segment(outward, track.side_towards(outward).alone));
        let (own, other) = (choice.outward, -choice.outward);
        let is_run_into = cut_alone(own) > 0.0 || track.side_towards(own).alone < track.side_towards(own).wanted;
        let new = if has_room(own) {
            shown_on(own)
        } else if (is_run_into || may_rearrange) && has_room(other) {
            shown_on(other)
        } else {
            // A hidden axis still has a side, for when it comes into focus.
            let outward = if cut_alone(own) > BLOCKED && cut_alone(other) < CLEAR { other } else { own };
            SideChoice { outward, is_shown: false, ..choice }
        };
        if new.is_shown || new != choice {
            others.push(new);
            *arrangement = others;
        }
    }
}

/// Eases in and out, from 0 to 1.
pub fn ease(elapsed: f64, duration: f64) -> f64 {
    let share = (elapsed / duration).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
