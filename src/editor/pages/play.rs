//! Playing a log, and the view that holds still meanwhile.

use crate::diagram::Camera;
use crate::editor::files::DocumentContext;
use crate::editor::workspace::Workspace;

use crate::scene::View;

/// Pairs a second. It starts at the first.
const SPEEDS: [usize; 4] = [10, 60, 600, 2];
/// The steady view makes room for up to this many pairs ahead and as many behind,
const PAIRS_FRAMED: usize = 600;
/// as long as they span no more than this many times the current pair.
const MOST_ROOM: f64 = 3.0;
/// A pair that spans fewer pixels is framed anew.
const FEWEST_PIXELS: f64 = 24.0;

#[derive(Default)]
pub struct Player {
    /// While it plays, when the current pair was due.
    shown_since: Option<f64>,
    speed: usize,
    /// From the start of a play until the view is fitted again.
    pub(super) is_steady: bool,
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

    pub fn pause(&mut self) {
        self.shown_since = None;
    }

    /// How many pairs to go on by.
    fn due(&mut self, now: f64) -> usize {
        let speed = self.speed() as f64;
        let Some(since) = &mut self.shown_since else { return 0 };
        let due = ((now - *since) * speed).floor().max(0.0);
        *since += due / speed;
        // A stall must not skip far.
        due.min((speed / 4.0).ceil()) as usize
    }
}

/// A frame's work on the user's labels, or log: grading, diagnosis and playing.
pub fn tick(is_in_gesture: bool, context: &mut DocumentContext) {
    super::images::tick(context);
    let (is_learning, history) = (context.tabs.learning().is_some(), context.tabs.own().history());
    let (id, convention) = (history.id(), history.origin().and_then(|origin| origin.convention));
    let is_editing = is_in_gesture && history.is_changing();
    let Some((log, view)) = context.tabs.own_mut().log_mut() else { return };
    view.list.grade(&log.pairs);
    if !view.list.is_grading(log) {
        view.diagnoser.tick(id, &log.pairs, view.list.grades(), convention, context.feedback);
    }
    if is_editing || is_learning {
        view.player.pause();
    }
    let due = view.player.due(context.feedback.now());
    // A drag works from the scene at the press, so the pair must not change under it.
    let next = view.list.after(log).take(due).last().filter(|_| !is_in_gesture);
    if view.player.is_playing() && view.list.after(log).nth(if next.is_some() { due } else { 0 }).is_none() {
        view.player.pause();
    }
    if let Some(index) = next {
        turn_steadily(index, false, context);
    }
}

/// Goes to a pair of the log, and moves the view only if that has lost the pair.
pub(super) fn turn_steadily(index: usize, may_leave_own_view: bool, context: &mut DocumentContext) {
    let own = context.tabs.own_mut();
    own.step_to(index);
    if let Some(view) = better_view(own, may_leave_own_view) {
        own.view.look_at(view);
        own.record_mut().log_view.player.framed = own.view_to_save();
    }
    own.record_mut().log_view.player.is_steady = true;
}

/// A view of the current pair and its neighbours, if the present one will not do.
fn better_view(workspace: &Workspace, may_leave_own_view: bool) -> Option<View> {
    let (log, log_view) = workspace.log()?;
    let (viewport, here) = (workspace.viewport(), workspace.scene().pair_bounds());
    let [p, q] = [here.min, here.max].map(|corner| viewport.to_screen(corner));
    let is_framed = viewport.bounds().contains(p) && viewport.bounds().contains(q) && p.distance(q) >= FEWEST_PIXELS;
    let must_move = match workspace.view_to_save() {
        None => true,
        view if view == log_view.player.framed || view == workspace.scene().view => !is_framed,
        _ => may_leave_own_view && !workspace.view.shows(workspace.scene()),
    };
    must_move.then(|| {
        let mut room = here;
        let mut widen = |index: usize| {
            let wider = room.union(log.get(index).pair_bounds());
            (wider.size().length() <= MOST_ROOM * here.size().length()).then(|| room = wider)
        };
        log_view.list.after(log).take(PAIRS_FRAMED).try_for_each(&mut widen);
        log_view.list.before(log).take(PAIRS_FRAMED).try_for_each(&mut widen);
        Camera::fitting(workspace.scene(), &[room.min, room.max], viewport.size).view()
    })
}
