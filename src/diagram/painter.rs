//! The drawing API for layers. It takes screen positions of any size, and clips them.

use super::curves::distinct_corners;
use super::labels::{Label, Labels};
use super::targets::{Region, Target};
use super::{Color, DisplayList, Mark, Palette, Pen, Viewport};
use crate::formats::Tile;
use crate::geometry::Aabb;
use crate::geometry::edge::{Edge, edges};
use crate::{Body, Shape};
use glam::{DVec2, Vec2};

const ARROW_HEAD: f64 = 9.0;
/// In an outline of very many corners, one within this many pixels of the last is skipped.
const FINEST_STEP: f64 = 1.0;

pub struct Painter {
    viewport: Viewport,
    palette: &'static Palette,
    /// A little more than the canvas, so that clipped ends are out of sight.
    bounds: Aabb,
    marks: Vec<Mark>,
    regions: Vec<Region>,
    labels: Labels,
    opacity: f32,
}

impl Painter {
    pub(super) fn new(viewport: Viewport, palette: &'static Palette) -> Self {
        let (bounds, labels) = (viewport.bounds().grown(16.0), Labels::new(viewport.bounds()));
        Self { viewport, palette, bounds, marks: Vec::with_capacity(256), regions: Vec::new(), labels, opacity: 1.0 }
    }

    pub(super) fn finish(mut self) -> DisplayList {
        self.labels.place(self.palette, &mut self.marks);
        let (size, background) = (self.viewport.size.as_vec2(), self.palette.canvas);
        DisplayList { size, background, marks: self.marks, regions: self.regions }
    }

    /// A line that labels avoid.
    pub fn line(&mut self, from: DVec2, to: DVec2, pen: Pen) {
        if let Some([from, to]) = self.bounds.clip_segment(from, to) {
            self.labels.avoid(from, to, f64::from(pen.width) / 2.0, if pen.dashed { 0.4 } else { 1.0 });
            self.marks.push(Mark::Line { from: from.as_vec2(), via: Vec::new(), to: to.as_vec2(), pen });
        }
    }

    /// A line so faint that labels may lie on it.
    pub fn background_line(&mut self, from: DVec2, to: DVec2, pen: Pen) {
        if let Some([from, to]) = self.bounds.clip_segment(from, to) {
            self.marks.push(Mark::Line { from: from.as_vec2(), via: Vec::new(), to: to.as_vec2(), pen });
        }
    }

    /// A line through many points, which labels avoid.
    pub(super) fn path(&mut self, points: Vec<DVec2>, pen: Pen) {
        let mut runs: Vec<Vec<Vec2>> = Vec::new();
        for [from, to] in points.windows(2).filter_map(|ends| self.bounds.clip_segment(ends[0], ends[1])) {
            // A label across a curve touches many of its short pieces, but should cost the same as on one line.
            let share = (from.distance(to) / 12.0).min(1.0);
            self.labels.avoid(from, to, f64::from(pen.width) / 2.0, share * if pen.dashed { 0.4 } else { 1.0 });
            let [from, to] = [from, to].map(|end| end.as_vec2());
            match runs.last_mut().filter(|run| run.last() == Some(&from)) {
                _ if from == to => {}
                Some(run) => run.push(to),
                None => runs.push(vec![from, to]),
            }
        }
        for run in runs {
            if let [from, ref via @ .., to] = run[..] {
                self.marks.push(Mark::Line { from, via: via.to_vec(), to, pen });
            }
        }
    }

    pub fn arrow(&mut self, from: DVec2, to: DVec2, pen: Pen) {
        let Some(along) = (to - from).try_normalize() else { return };
        let head = (ARROW_HEAD + f64::from(pen.width)).min(from.distance(to));
        self.line(from, to - along * head * 0.8, pen);
        let (base, side) = (to - along * head, along.perp() * head * 0.42);
        self.marker(&[to, base + side, base - side], pen.color);
    }

    pub fn area(&mut self, outline: Vec<DVec2>, color: Color) {
        let points = self.bounds.clip_outline(outline);
        if points.len() > 2 {
            self.marks.push(Mark::Area { points: points.iter().map(|point| point.as_vec2()).collect(), color });
        }
    }

    /// One even tint for convex regions that may overlap. Several are painted solid, behind all else.
    pub(super) fn areas(&mut self, mut regions: Vec<Vec<DVec2>>, color: Color, tint: f32) {
        if regions.len() == 1 {
            return self.area(regions.remove(0), color.faded(tint));
        }
        let before = self.marks.len();
        for region in regions {
            self.area(region, color.over(self.palette.canvas, tint));
        }
        let added = self.marks.len() - before;
        self.marks.rotate_right(added);
    }

    pub fn marker(&mut self, points: &[DVec2], color: Color) {
        if points.iter().all(|&point| self.bounds.contains(point)) {
            self.labels.avoid(points[0], points[points.len() / 2], 4.0, 2.0);
            self.marks.push(Mark::Marker { points: points.iter().map(|point| point.as_vec2()).collect(), color });
        }
    }

    pub fn tiles(&mut self, tiles: Vec<[Vec2; 2]>, color: Color) {
        self.marks.push(Mark::Tiles { tiles, color });
    }

    pub(super) fn bitmap(&mut self, tile: &Tile, opacity: f32) {
        let [first, last] = tile.bounds.map(|corner| self.viewport.to_screen(corner));
        if first.min(last).cmplt(self.viewport.size).all() && first.max(last).cmpgt(DVec2::ZERO).all() {
            let corners = [first.as_vec2(), last.as_vec2()];
            self.marks.push(Mark::Bitmap { pixels: tile.pixels.clone(), corners, opacity });
        }
    }

    pub fn dot(&mut self, center: DVec2, radius: f32, color: Color) {
        self.rounded_square(center, radius, radius, color, color.pen(0.0));
    }

    /// A hollow circle.
    pub fn ring(&mut self, center: DVec2, radius: f32, pen: Pen) {
        self.rounded_square(center, radius, radius, self.palette.canvas, pen);
    }

    pub fn rounded_square(&mut self, center: DVec2, half_side: f32, radius: f32, fill: Color, outline: Pen) {
        if self.bounds.contains(center) {
            self.labels.avoid(center, center, half_side.into(), 2.0);
            let (center, size) = (center.as_vec2(), Vec2::splat(2.0 * half_side));
            self.marks.push(Mark::RoundedBox { center, size, radius, fill, outline });
        }
    }

    /// An arc that starts in the direction `from` and turns by `angle` radians, with a head at its end.
    pub fn turning_arrow(&mut self, center: DVec2, radius: f64, from: DVec2, angle: f64, pen: Pen) {
        let point = |turned: f64| center + DVec2::from_angle(turned).rotate(from) * radius;
        let head = ((ARROW_HEAD + 1.0) / radius).min(angle.abs()).copysign(angle);
        let pieces = (angle.abs() * 6.0).ceil().max(1.0);
        for piece in 0..pieces as usize {
            let [start, end] = [piece, piece + 1].map(|nth| point((angle - head) * nth as f64 / pieces));
            self.line(start, end, pen);
        }
        self.arrow(point(angle - head), point(angle), pen);
    }

    /// An edge in the scene's units.
    pub fn edge(&mut self, edge: Edge, pen: Pen) {
        let [from, to] = self.viewport.segment(edge);
        self.line(from, to, pen);
    }

    /// A closed outline in the scene's units.
    pub fn outline(&mut self, outline: &[DVec2], pen: Pen) {
        if outline.len() > Shape::MANY_CORNERS {
            // As one path it takes far fewer marks, and its dashes run on from one short edge to the next.
            let mut points: Vec<_> = outline.iter().map(|&point| self.viewport.to_screen(point)).collect();
            if points.iter().all(|&point| self.viewport.is_near(point)) {
                points.dedup_by(|point, last| point.distance_squared(*last) < FINEST_STEP * FINEST_STEP);
                points.push(points[0]);
                if points.len() > 2 {
                    return self.path(points, pen);
                }
            }
        }
        for edge in edges(outline).take(if outline.len() == 2 { 1 } else { outline.len() }) {
            self.edge(edge, pen);
        }
    }

    /// An outline in the scene's units that labels may lie on.
    pub(super) fn faint_outline(&mut self, outline: &[DVec2], pen: Pen) {
        for edge in edges(outline).take(if outline.len() > 2 { outline.len() } else { outline.len() - 1 }) {
            let [from, to] = self.viewport.segment(edge);
            self.background_line(from, to, pen);
        }
    }

    /// The edge of a region that has been clipped already. Labels may lie on it.
    pub(super) fn faint_loop(&mut self, region: Vec<DVec2>, pen: Pen) {
        let mut points = region.iter().map(|point| point.as_vec2());
        if let Some(first) = points.next() {
            self.marks.push(Mark::Line { from: first, via: points.collect(), to: first, pen });
        }
    }

    /// An outline in the scene's units, grown by a radius. With a radius it must be convex.
    pub(super) fn grown_outline(&mut self, outline: &[DVec2], radius: f64, pen: Pen) {
        if radius == 0.0 {
            return self.outline(outline, pen);
        }
        // Where the region is cut off, its edge is out of sight.
        let mut points = self.viewport.grown_region(outline, radius);
        points.extend(points.first().copied());
        self.path(points, pen);
    }

    pub fn body_outline(&mut self, body: &Body, pen: Pen) {
        self.grown_outline(distinct_corners(body), body.radius(), pen);
    }

    /// Tinted and then outlined.
    pub fn body(&mut self, body: &Body, pen: Pen, tint: f32) {
        self.tint(body, pen.color.faded(tint));
        self.body_outline(body, pen);
    }

    pub(super) fn tint(&mut self, body: &Body, color: Color) {
        for piece in body.pieces() {
            self.area(self.viewport.grown_region(piece.hull(), body.radius()), color);
        }
    }

    /// Records an axis, so that labels avoid its bars and no other axis's name is put beside it.
    pub(super) fn axis(&mut self, from: DVec2, to: DVec2) {
        self.labels.avoid_axis(from, to);
    }

    /// Records a shape or a gap by its convex parts, so that labels keep off it.
    pub(super) fn keep_clear(&mut self, parts: Vec<Vec<DVec2>>) {
        self.labels.avoid_area(parts.into_iter().map(|part| self.bounds.clip_outline(part)).collect());
    }

    /// Draws with everything made fainter.
    pub(super) fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let first_mark = self.marks.len();
        self.opacity = opacity;
        draw(self);
        self.opacity = 1.0;
        for mark in &mut self.marks[first_mark..] {
            mark.fade(opacity);
        }
    }

    pub fn label(&mut self, label: Label) {
        self.labels.add(Label { opacity: self.opacity, ..label });
    }

    /// For a corner's label that is left out, so that no other is taken for it.
    pub(super) fn omit_label(&mut self, label: &Label) {
        self.labels.add_home(label);
    }

    /// Adds a hit region: everything within `reach` of a point, a segment or an outline.
    pub fn target(&mut self, target: Target, points: Vec<DVec2>, reach: f64) {
        let points = self.bounds.clip_outline(points);
        if !points.is_empty() {
            self.regions.push(Region { target, points, reach });
        }
    }
}
