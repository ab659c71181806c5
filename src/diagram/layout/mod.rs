//! The layout of the axes: outside the pair, clear of each other, and on the canvas.
//!
//! The layout is a function of the pose and the view. A window adds a [`LayoutState`], which holds on
//! to an arrangement while its axes have room, and eases from one to the next.

mod fit;
mod footprint;
mod placement;
mod search;
mod state;
mod track;

#[cfg(test)]
mod tests;

pub(super) use placement::Placement;
pub use state::{LayoutState, ease};
pub(super) use track::{AxisId, HEAD, TAIL};

use search::Placed;
use track::{AxisTrack, Obstacles};

/// The axes of one diagram, and what they must avoid.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct AxisLayout {
    obstacles: Obstacles,
    tracks: Vec<AxisTrack>,
    /// The axis that is in focus while the pointer is elsewhere.
    main: Option<AxisId>,
    /// Only the candidate in focus is drawn, so the candidates are not in each other's way.
    shows_one_candidate: bool,
    /// The pieces that the axes belong to. `None` for two convex polygons, whose set of axes never changes.
    pieces: Option<[usize; 2]>,
}

impl AxisLayout {
    fn track(&self, id: AxisId) -> &AxisTrack {
        self.tracks.iter().find(|track| track.id == id).expect("an arrangement is made for its layout's axes")
    }

    fn are_drawn_together(&self, one: AxisId, other: AxisId) -> bool {
        !self.shows_one_candidate || one == AxisId::Free || other == AxisId::Free
    }

    /// Whether the pair and every axis are whole on the canvas.
    fn has_room(&self, placed: &[Placed]) -> bool {
        self.obstacles.overflow() <= 0.0
            && placed.iter().all(|one| one.choice.is_shown && self.length_cut_off(one.segment) < 0.01)
    }
}
