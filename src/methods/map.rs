//! Where on the canvas B's centre would make a method wrong.
//!
//! The method is tried on a coarse grid, and cells are halved wherever its answer or the truth changes,
//! down to single pixels. The map only poses questions and takes answers, in batches, so those may come
//! in any later frame.

use super::search::{bounds_of_doubt, cost_of_a_try};
use super::{Defect, GradedAnswer, Subject};
use crate::Body;
use crate::analysis::{center_of, placed_at};
use crate::diagram::{Depth, Diagram, Layer, Painter, Viewport};
use crate::geometry::Aabb;
use crate::wording::Message;
use glam::{DVec2, Vec2, dvec2};

/// The side of a cell of the first grid, in pixels.
const FIRST_CELL: usize = 8;
/// Where an answer costs no more than this, a second pass from a finer grid finds specks that the first missed.
const CHEAP: usize = 16;
const SECOND_CELL: usize = 2;
/// A method that can fail anywhere is tried on the whole canvas, so a rough pass comes first.
const ROUGH_CELL: usize = 16;
/// The budget for a frame, in answers for two rectangles: a few milliseconds.
const TRIES_PER_FRAME: usize = 20_000;

#[derive(Debug, Default)]
pub struct FailureMap {
    key: Option<MapKey>,
    /// Changes whenever the questions do, so that answers to earlier ones are refused.
    tag: u64,
    /// The grid that is being filled in, until the map is finished.
    grid: Option<Grid>,
    /// The cell size at which a further pass starts.
    next_pass: Option<usize>,
    is_expensive: bool,
    grids_done: usize,
    grid_count: usize,
    /// From the finest grid so far, and the size of its cells.
    tiles: Vec<(Defect, [Vec2; 2])>,
    tile_size: usize,
}

/// What the map depends on. B's position is not among it, so dragging B costs nothing.
#[derive(Debug)]
struct MapKey {
    name: Message,
    can_fail_anywhere: bool,
    viewport: Viewport,
    a: Body,
    b: Body,
}

/// Positions of B that need an answer.
pub struct MapBatch {
    pub tag: u64,
    pub places: Vec<Body>,
}

#[derive(Debug)]
struct Grid {
    /// The top left corner and the side of a cell, in pixels.
    origin: DVec2,
    cell: usize,
    columns: usize,
    samples: Vec<GradedAnswer>,
    /// The cells to ask about, and how many of those have their answer.
    wanted: Vec<usize>,
    answered: usize,
}

impl FailureMap {
    pub fn is_finished(&self) -> bool {
        self.grid.is_none()
    }

    /// Whether it is unfinished, and so expensive that it will take a while.
    pub fn is_slow(&self) -> bool {
        self.is_expensive && !self.is_finished()
    }

    /// Whether there is no map, since B has too many corners to be rebuilt at thousands of places.
    pub fn is_left_out(&self) -> bool {
        self.key.as_ref().is_some_and(|key| key.b.has_many_corners())
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let Some(grid) = &self.grid else { return 1.0 };
        (self.grids_done as f64 + grid.answered as f64 / grid.wanted.len().max(1) as f64) / self.grid_count as f64
    }

    /// Whether the finished map has no shading at all.
    pub fn is_blank(&self) -> bool {
        self.is_finished() && self.tiles.is_empty()
    }

    /// The defects that it shades somewhere.
    pub fn defects(&self) -> impl Iterator<Item = Defect> {
        Defect::ALL.into_iter().filter(|defect| self.tiles.iter().any(|(kind, _)| kind == defect))
    }

    /// Whether it still wants the answers to a batch.
    pub fn awaits(&self, tag: u64) -> bool {
        tag == self.tag
    }

    /// Discards the map, for when the method itself has changed.
    pub fn forget(&mut self) {
        *self = Self { tag: self.tag + 1, ..Self::default() };
    }

    /// Does one frame's share of the work, for a method that answers at once.
    pub fn advance(&mut self, method: Subject, a: &Body, b: &Body, viewport: Viewport) {
        self.follow(method, a, b, viewport);
        let mut tries_left = (TRIES_PER_FRAME / cost_of_a_try(method, a, b)).max(8);
        while tries_left > 0 && !self.is_finished() {
            let MapBatch { tag, places } = self.questions(tries_left.min(256));
            tries_left -= places.len();
            let answers: Vec<_> = places.iter().map(|b| method.graded(a, b)).collect();
            self.record(tag, &answers);
        }
    }

    /// Starts again if anything that the map depends on has changed.
    pub fn follow(&mut self, method: Subject, a: &Body, b: &Body, viewport: Viewport) {
        let is_same = |old: &MapKey| {
            old.name == method.name() && old.viewport == viewport && old.a == *a && is_same_form(&old.b, b, viewport)
        };
        if self.key.as_ref().is_some_and(is_same) {
            return;
        }
        let key = MapKey {
            name: method.name(),
            can_fail_anywhere: method.can_fail_anywhere(),
            viewport,
            a: a.clone(),
            b: b.clone(),
        };
        let is_expensive = cost_of_a_try(method, a, b) > CHEAP;
        let (first_cell, next_pass) = if method.can_fail_anywhere() {
            (ROUGH_CELL, Some(FIRST_CELL))
        } else {
            (FIRST_CELL, (!is_expensive).then_some(SECOND_CELL))
        };
        let grid_count = [first_cell].into_iter().chain(next_pass).map(|cell| cell.ilog2() as usize + 1).sum();
        let grid = (!b.has_many_corners()).then(|| Grid::over(&key, first_cell));
        *self = Self {
            key: Some(key),
            tag: self.tag + 1,
            grid,
            next_pass,
            is_expensive,
            grid_count,
            tile_size: first_cell,
            ..Self::default()
        };
    }

    /// The next positions of B that need an answer, up to `most`. They stay the same until they are recorded.
    pub fn questions(&self, most: usize) -> MapBatch {
        let (Some(MapKey { viewport, b, .. }), Some(grid)) = (&self.key, &self.grid) else {
            return MapBatch { tag: self.tag, places: Vec::new() };
        };
        let place = |&index: &usize| placed_at(b, viewport.to_scene(grid.center(index))).unwrap_or_else(|| b.clone());
        MapBatch { tag: self.tag, places: grid.wanted[grid.answered..].iter().take(most).map(place).collect() }
    }

    /// Takes the method's answers to [`Self::questions`], unless it no longer [awaits](Self::awaits) them.
    pub fn record(&mut self, tag: u64, answers: &[GradedAnswer]) {
        let (true, Some(key), Some(grid)) = (self.awaits(tag), &self.key, &mut self.grid) else { return };
        self.tag += 1;
        for (&cell, &answer) in grid.wanted[grid.answered..].iter().zip(answers) {
            grid.samples[cell] = answer;
            grid.answered += 1;
        }
        if grid.answered < grid.wanted.len() {
            return;
        }
        if grid.cell <= self.tile_size {
            (self.tiles, self.tile_size) = (grid.tiles(), grid.cell);
        }
        self.grids_done += 1;
        self.grid = match grid.cell {
            1 => self.next_pass.take().map(|cell| Grid::over(key, cell)),
            _ => Some(grid.halved()),
        };
    }
}

/// Whether one is a translation of the other. Moving a polygon rounds it, so it is compared to within a pixel.
fn is_same_form(one: &Body, other: &Body, viewport: Viewport) -> bool {
    if one.radius() != other.radius() {
        return false;
    }
    match (one.kind().pose(), other.kind().pose()) {
        (Some(one), Some(other)) => (one.size, one.angle) == (other.size, other.angle),
        (None, None) => {
            let offset = center_of(other) - center_of(one);
            let is_same = |(p, q): (&DVec2, &DVec2)| (p + offset).distance(*q) * viewport.camera.scale < 0.1;
            one.corners().len() == other.corners().len() && one.corners().iter().zip(other.corners()).all(is_same)
        }
        _ => false,
    }
}

impl Grid {
    /// Covers the part of the canvas where a method could be wrong, with every cell still to be asked.
    fn over(MapKey { can_fail_anywhere, viewport, a, b, .. }: &MapKey, cell: usize) -> Self {
        let doubt = || bounds_of_doubt(a, b).corners().map(|corner| viewport.to_screen(corner));
        let Aabb { min, max } = Aabb::of(&if *can_fail_anywhere { viewport.bounds().corners() } else { doubt() });
        let on_canvas = |point: DVec2| point.max(DVec2::ZERO).min(viewport.size);
        let (origin, end) = (on_canvas(min - 1.0).floor(), on_canvas(max + 1.0));
        let [columns, rows] = ((end - origin) / cell as f64).ceil().to_array().map(|count| (count as usize).max(1));
        let samples = vec![GradedAnswer::NOT_APPLICABLE; columns * rows];
        Self { origin, cell, columns, wanted: (0..samples.len()).collect(), samples, answered: 0 }
    }

    fn corner(&self, column: usize, row: usize) -> DVec2 {
        self.origin + dvec2(column as f64, row as f64) * self.cell as f64
    }

    fn center(&self, index: usize) -> DVec2 {
        self.corner(index % self.columns, index / self.columns) + self.cell as f64 / 2.0
    }

    /// Each cell becomes four. A quarter is asked about if a cell that it touches differs from its own,
    /// or if it is on the border, where there is no such cell to compare with.
    fn halved(&self) -> Self {
        let (columns, rows) = (2 * self.columns, 2 * self.samples.len() / self.columns);
        let old = |column: usize, row: usize| self.samples[row / 2 * self.columns + column / 2];
        let beside = |at: usize, count: usize| if at % 2 == 1 { (at + 1).min(count - 1) } else { at.saturating_sub(1) };
        let (mut samples, mut wanted) = (Vec::with_capacity(columns * rows), Vec::new());
        for row in 0..rows {
            for column in 0..columns {
                let (own, across, down) = (old(column, row), beside(column, columns), beside(row, rows));
                let is_on_border = across == column || down == row;
                if is_on_border || old(across, row) != own || old(column, down) != own || old(across, down) != own {
                    wanted.push(samples.len());
                }
                samples.push(own);
            }
        }
        Self { origin: self.origin, cell: self.cell / 2, columns, samples, wanted, answered: 0 }
    }

    /// One for each run of wrong cells in a row.
    fn tiles(&self) -> Vec<(Defect, [Vec2; 2])> {
        let mut tiles = Vec::new();
        for (row, samples) in self.samples.chunks(self.columns).enumerate() {
            let mut start = 0;
            for run in samples.chunk_by(|p, q| p == q) {
                let corners = [self.corner(start, row), self.corner(start + run.len(), row + 1)];
                tiles.extend(run[0].defect.map(|defect| (defect, corners.map(|corner| corner.as_vec2()))));
                start += run.len();
            }
        }
        tiles
    }
}

impl Layer for FailureMap {
    fn depth(&self) -> Depth {
        Depth::UnderShapes
    }

    fn draw(&self, diagram: &Diagram, painter: &mut Painter) {
        // A trace is drawn in thin lines, which a strong tint would drown.
        let tint = if diagram.trace().is_some() { 0.1 } else { 0.2 };
        for defect in self.defects() {
            let tiles = self.tiles.iter().filter(|(kind, _)| *kind == defect).map(|(_, tile)| *tile).collect();
            painter.tiles(tiles, defect.color(diagram.palette).faded(tint));
        }
        // The map is about this one point of B.
        let center = diagram.viewport.to_screen(center_of(&diagram.scene.b));
        for arm in [DVec2::X * 7.0, DVec2::Y * 7.0] {
            painter.line(center - arm, center + arm, diagram.palette.text.pen(1.5));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Shape;
    use crate::diagram::Camera;
    use crate::methods::{BOUNDING_BOX, Failure, VERTEX_INSIDE};
    use crate::scene::YAxis;

    fn viewport(scale: f64) -> Viewport {
        Viewport { camera: Camera::new(DVec2::ZERO, scale), size: dvec2(400.0, 300.0), y_axis: YAxis::Up }
    }

    fn bar(angle: f64) -> Body {
        Body::from(Shape::rectangle(DVec2::ZERO, dvec2(100.0, 20.0), angle).unwrap())
    }

    fn finished(method: Subject, a: &Body, b: &Body, viewport: Viewport) -> FailureMap {
        let mut map = FailureMap::default();
        map.follow(method, a, b, viewport);
        while !map.is_finished() {
            let before = map.progress();
            map.advance(method, a, b, viewport);
            assert!(map.progress() > before);
        }
        map
    }

    #[test]
    fn the_shading_of_a_plus_sign_is_the_square_where_no_corner_is_inside() {
        let tiles = finished(Subject::Method(&VERTEX_INSIDE), &bar(0.0), &bar(90.0), viewport(2.0)).tiles;
        assert_eq!(tiles.len(), 160);
        assert!(tiles.iter().all(|(failure, [min, max])| (*failure, min.x, max.x) == (Defect::Verdict(Failure::Miss), 120.0, 280.0)));
    }

    #[test]
    fn small_regions_are_shaded_for_the_largest_polygons() {
        let corner = |nth: usize| {
            let middle = DVec2::from_angle((nth / 64) as f64 * std::f64::consts::FRAC_PI_2).rotate(DVec2::splat(40.0));
            middle
                + DVec2::from_angle(((nth / 64) as f64 + (nth % 64) as f64 / 63.0) * std::f64::consts::FRAC_PI_2) * 10.0
        };
        let rounded = Body::from(Shape::hull_of(&(0..256).map(corner).collect::<Vec<_>>()).unwrap());
        let map = finished(Subject::Method(&BOUNDING_BOX), &rounded, &rounded, viewport(1.0));
        // The four corners of a square that a circle of radius 20 leaves uncovered.
        let shaded: f32 = map.tiles.iter().map(|(_, [min, max])| (max - min).element_product()).sum();
        assert!((shaded - 400.0 * (4.0 - std::f32::consts::PI)).abs() < 15.0, "{shaded}");
    }

    #[test]
    fn answers_from_before_a_restart_or_given_twice_are_refused() {
        let (a, b, viewport) = (bar(0.0), bar(90.0), viewport(1.0));
        let mut map = FailureMap::default();
        let answer = |map: &FailureMap, a| {
            let MapBatch { tag, places } = map.questions(100);
            (tag, places.iter().map(|b| VERTEX_INSIDE.graded(a, b)).collect::<Vec<_>>())
        };
        let turned = bar(45.0);
        map.follow(Subject::Method(&VERTEX_INSIDE), &turned, &b, viewport);
        let (old_tag, old_answers) = answer(&map, &turned);
        map.follow(Subject::Method(&VERTEX_INSIDE), &a, &b, viewport);
        map.record(old_tag, &old_answers);
        assert_eq!(map.progress(), 0.0);
        let (tag, answers) = answer(&map, &a);
        map.record(tag, &answers);
        let progress = map.progress();
        map.record(tag, &answers);
        assert!(progress > 0.0 && map.progress() == progress);
    }

    #[test]
    fn answers_that_come_late_and_in_any_batches_give_the_same_map() {
        let (a, b, viewport) = (bar(10.0), bar(75.0), viewport(1.0));
        let (mut map, mut random) = (FailureMap::default(), fastrand::Rng::with_seed(1));
        map.follow(Subject::Method(&VERTEX_INSIDE), &a, &b, viewport);
        while !map.is_finished() {
            let MapBatch { tag, places } = map.questions(random.usize(1..500));
            // B is dragged on while the answers are on their way.
            map.follow(Subject::Method(&VERTEX_INSIDE), &a, &b.translated(dvec2(random.f64(), 5.0)).unwrap(), viewport);
            map.record(tag, &places.iter().map(|b| VERTEX_INSIDE.graded(&a, b)).collect::<Vec<_>>());
        }
        assert_eq!(map.tiles, finished(Subject::Method(&VERTEX_INSIDE), &a, &b, viewport).tiles);
    }
}
