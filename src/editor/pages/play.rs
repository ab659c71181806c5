//! Playing a log, and the view that holds still meanwhile.

use super::list::PageList;
use crate::diagram::Camera;
use crate::editor::workspace::Workspace;
use crate::scene::{Scene, View};
use glam::DVec2;

/// Pairs a second. It starts at the first.
const SPEEDS: [usize; 4] = [10, 60, 600, 2];
/// The steady view makes room for up to this many pairs ahead and as many behind,
const PAIRS_FRAMED: usize = 600;
/// as long as they span no more than this many times the pair on show.
const MOST_ROOM: f64 = 3.0;
/// A pair that spans fewer pixels is framed anew.
const FEWEST_PIXELS: f64 = 24.0;

#[derive(Default)]
pub struct Player {
    /// While it plays, when the pair on show was due.
    shown_since: Option<f64>,
    speed: usize,
    /// From the start of a play until the view is fitted again.
    is_steady: bool,
    /// The steady view, unless that is the user's own.
    framed: Option<View>,
}

impl Player {
    pub fn is_playing(&self) -> bool {
        self.shown_since.is_some()
    }

    /// In pairs a second.
    pub fn speed(&self) -> usize {
        SPEEDS[self.speed]
    }

    pub(super) fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    pub(super) fn play(&mut self, now: f64) {
        self.shown_since = Some(now);
    }

    pub(super) fn pause(&mut self) {
        self.shown_since = None;
    }

    /// For another document.
    pub(super) fn stop(&mut self) {
        *self = Self { speed: self.speed, ..Self::default() };
    }

    /// How many pairs to go on by.
    pub(super) fn due(&mut self, now: f64) -> usize {
        let speed = self.speed() as f64;
        let Some(since) = &mut self.shown_since else { return 0 };
        let due = ((now - *since) * speed).floor().max(0.0);
        *since += due / speed;
        // A stall must not skip far.
        due.min((speed / 4.0).ceil()) as usize
    }

    /// Whether turning a page should leave the view as it is.
    pub(super) fn is_steady(&mut self, workspace: &Workspace) -> bool {
        self.is_steady &= workspace.view_to_save().is_some();
        self.is_steady
    }

    /// Moves the view only where it has lost the pair. It leaves the user's own view alone unless `may_leave_own`.
    pub(super) fn hold_view(&mut self, workspace: &mut Workspace, list: &PageList, may_leave_own: bool) {
        self.is_steady = true;
        let (viewport, here) = (workspace.viewport(), bounds(workspace.scene()));
        let [p, q] = here.map(|corner| viewport.to_screen(corner));
        let is_framed =
            p.min(q).min_element() >= 0.0 && p.max(q).cmple(viewport.size).all() && p.distance(q) >= FEWEST_PIXELS;
        let must_move = match workspace.view_to_save() {
            None => true,
            view if view == self.framed || view == workspace.scene().view => !is_framed,
            _ => may_leave_own && !workspace.view.shows(workspace.scene()),
        };
        if !must_move {
            return;
        }
        let (draft, mut room) = (workspace.draft(), here);
        let mut widen = |index: usize| {
            let [min, max] = bounds(draft.pair(index));
            let wider = [room[0].min(min), room[1].max(max)];
            (wider[0].distance(wider[1]) <= MOST_ROOM * here[0].distance(here[1])).then(|| room = wider)
        };
        list.after(draft).take(PAIRS_FRAMED).try_for_each(&mut widen);
        list.before(draft).take(PAIRS_FRAMED).try_for_each(&mut widen);
        workspace.view.look_at(Camera::fitting(workspace.scene(), &room, viewport.size).view());
        self.framed = workspace.view_to_save();
    }
}

/// The least and the greatest corner of a box around the pair.
fn bounds(scene: &Scene) -> [DVec2; 2] {
    let [a, b] = [&scene.a, &scene.b].map(|body| body.bounds());
    [a[0].min(b[0]), a[1].max(b[1])]
}
