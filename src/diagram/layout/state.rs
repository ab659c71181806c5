//! The layout's state between frames, so that axes keep their sides.

use super::search::{Placed, SideChoice};
use super::{AxisId, AxisLayout};
use crate::diagram::Viewport;

pub(super) const CHANGE_SECONDS: f64 = 0.3;

#[derive(Clone, Debug, Default)]
pub struct LayoutState {
    pub(super) now: f64,
    pub(super) arrangement: Vec<SideChoice>,
    /// The pieces that the arrangement is for.
    pub(super) pieces: Option<[usize; 2]>,
    /// Where each axis of the arrangement stood in the last frame.
    pub(super) offsets: Vec<f64>,
    pub(super) arrivals: Vec<Arrival>,
    pub(super) change: Option<Change>,
    /// The view in the last frame.
    pub(super) viewport: Option<Viewport>,
    /// A shape has turned or the view has moved, so an axis with no room may change sides whatever took its room.
    pub(super) may_rearrange: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Change {
    pub(super) from: Vec<SideChoice>,
    pub(super) started: f64,
}

/// The animation of one axis after the set of axes has changed.
#[derive(Clone, Debug)]
pub(super) struct Arrival {
    pub(super) id: AxisId,
    /// How far from its place an old axis was. It slides from there, while a new one fades in.
    pub(super) displaced: Option<f64>,
    pub(super) started: f64,
}

impl LayoutState {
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

/// Eases in and out, from 0 to 1.
pub fn ease(elapsed: f64, duration: f64) -> f64 {
    let share = (elapsed / duration).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
