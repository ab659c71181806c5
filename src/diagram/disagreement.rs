//! Where on the canvas B's centre would make a method wrong.
//!
//! The method itself is run along rows of the canvas, and each change of answer is narrowed down by
//! bisection. Rows are filled in from coarse to fine, a bounded number in each frame.

use super::Viewport;
use crate::Shape;
use crate::analysis::{Method, Mistake, bounds_of_doubt, center_of, placed_at, relative_cost};
use glam::{DVec2, Vec2, dvec2, vec2};

/// Pixels between the rows of the first pass, and between samples in a row of a cheap pair.
const COARSE: usize = 8;
/// Runs of the method on two rectangles in one frame: a few milliseconds.
const RUNS_PER_FRAME: usize = 12_000;

type Run = (f32, f32, Mistake);

/// What the map depends on. B's position is not among it, so dragging B costs nothing.
#[derive(Debug, PartialEq)]
struct Subject {
    method: Method,
    viewport: Viewport,
    a: Shape,
    /// B's size and angle, or its corners about its centre, coarsely so that the rounding of a move does not count.
    b_form: Vec<DVec2>,
}

#[derive(Debug, Default)]
pub struct DisagreementMap {
    subject: Option<Subject>,
    /// For each row of pixels, its wrong runs once they are known.
    rows: Vec<Option<Vec<Run>>>,
    /// The rows still to do, the next one last.
    queue: Vec<usize>,
}

impl DisagreementMap {
    pub fn is_finished(&self) -> bool {
        self.queue.is_empty()
    }

    /// Starts again if the subject has changed, and does one frame's share of the work.
    pub fn advance(&mut self, method: Method, a: &Shape, b: &Shape, viewport: Viewport) {
        let b_form = match b.as_rectangle() {
            Some(pose) => vec![pose.size, DVec2::splat(pose.angle)],
            None => {
                let center = center_of(b);
                b.corners().iter().map(|corner| ((corner - center) * viewport.camera.scale * 16.0).round()).collect()
            }
        };
        let subject = Some(Subject { method, viewport, a: a.clone(), b_form });
        if self.subject != subject {
            let height = viewport.size.y.ceil() as usize;
            self.subject = subject;
            self.rows = vec![None; height];
            self.queue = (0..height).rev().collect();
            self.queue.sort_by_key(|row| (row | COARSE).trailing_zeros());
        }
        let (cost, [low, high]) = (relative_cost(a, b), bounds_of_doubt(a, b).map(|corner| viewport.to_screen(corner)));
        let (left, right) = ((low.x - 1.0).max(0.0), (high.x + 1.0).min(viewport.size.x));
        let spacing = (COARSE * (1 + cost / 500)) as f64 / 2.0;
        let mut runs_left = RUNS_PER_FRAME;
        while runs_left > 0
            && let Some(row) = self.queue.pop()
        {
            let y = row as f64 + 0.5;
            let mistake_at = |x| {
                runs_left = runs_left.saturating_sub(cost);
                method.mistake(a, &placed_at(b, viewport.to_scene(dvec2(x, y)))?)
            };
            let in_doubt = left < right && (low.y.min(high.y) - 1.0..=low.y.max(high.y) + 1.0).contains(&y);
            // The first pass takes wider strides, so that a whole rough map is there at once.
            let stride = if row % COARSE == 0 { 1.5 * spacing } else { spacing };
            self.rows[row] = Some(if in_doubt { scan(left, right, stride, mistake_at) } else { Vec::new() });
        }
    }

    /// Tiles that cover where the method makes this mistake. A known row stands in for those below it.
    pub(super) fn tiles(&self, mistake: Mistake) -> Vec<[Vec2; 2]> {
        let mut tiles = Vec::new();
        for (top, runs) in self.rows.iter().enumerate().filter_map(|(top, runs)| Some((top, runs.as_ref()?))) {
            let unknown = self.rows[top + 1..].iter().take(COARSE - 1).take_while(|row| row.is_none()).count();
            let wrong = runs.iter().filter(|run| run.2 == mistake);
            tiles.extend(wrong.map(|run| [vec2(run.0, top as f32), vec2(run.1, (top + 1 + unknown) as f32)]));
        }
        tiles
    }

    /// Whether the finished map has no shading at all.
    pub fn is_blank(&self) -> bool {
        self.rows.iter().all(|row| row.as_ref().is_some_and(Vec::is_empty))
    }
}

fn scan(left: f64, right: f64, stride: f64, mut mistake_at: impl FnMut(f64) -> Option<Mistake>) -> Vec<Run> {
    let mut runs = Vec::new();
    let (mut run_start, mut x, mut current) = (left, left, mistake_at(left));
    while x < right {
        let mut next = (x + stride).min(right);
        let mut found = mistake_at(next);
        while found != current && next - x > 0.5 {
            let middle = x.midpoint(next);
            match mistake_at(middle) {
                same if same == current => x = middle,
                other => (next, found) = (middle, other),
            }
        }
        if found != current || next == right {
            runs.extend(current.map(|mistake| (run_start as f32, next as f32, mistake)));
            (run_start, current) = (next, found);
        }
        x = next;
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagram::Camera;
    use crate::scene::YAxis;

    #[test]
    fn the_shading_of_a_plus_sign_is_the_square_where_no_corner_is_inside() {
        let bar = |angle| Shape::rectangle(DVec2::ZERO, dvec2(100.0, 20.0), angle).unwrap();
        let viewport = Viewport { camera: Camera::new(DVec2::ZERO, 2.0), size: dvec2(400.0, 300.0), y_axis: YAxis::Up };
        let mut map = DisagreementMap::default();
        while {
            map.advance(Method::VertexInside, &bar(0.0), &bar(90.0), viewport);
            !map.is_finished()
        } {}
        let tiles = map.tiles(Mistake::Miss);
        assert_eq!(tiles.len(), 160);
        assert!(tiles.iter().all(|[min, max]| (min.x - 120.0).abs() <= 0.5 && (max.x - 280.0).abs() <= 0.5));
        assert!(map.tiles(Mistake::FalseAlarm).is_empty());
    }
}
