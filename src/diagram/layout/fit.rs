//! The view in which the pair, its axes and its overlays have room.

use super::AxisLayout;
use super::footprint::{Footprint, joint_span};
use super::search::Placed;
use super::track::MARGIN;
use crate::analysis::center_of;
use crate::diagram::{Camera, Diagram, Overlay, Viewport, spanning_points};
use crate::geometry::Aabb;
use crate::{Body, Owner};
use glam::{DVec2, dvec2};

/// The share of the canvas that is filled.
const FILLED: f64 = 0.95;
/// A window leaves room to play in: this share of each pixel by which its canvas is larger than a modest one.
const PLAY: f64 = 0.45;
const MODEST_CANVAS: f64 = 450.0;
/// The cost of needing a canvas of twice the size, in the units of the layout's other costs.
const SIZE_COST: f64 = 1200.0;
/// Room around the shapes for their corners' names.
const CORNER_NAMES: f64 = 28.0;
/// On a canvas too small for any axis, the pair shrinks no further than this.
const LEAST_SHARE: f64 = 0.25;
/// In a small window, axes are left out rather than let a shape be fewer pixels across than this.
const FOR_A_FINGER: f64 = 104.0;
/// A pair that spans less than this share of the canvas is too small to see well.
const SMALLEST_SPAN: f64 = 0.15;

impl Diagram<'_> {
    /// A view of both shapes, the shown axes, what the overlays draw and any `extra` points.
    pub fn fitted_camera(&self, extra: &[DVec2]) -> Camera {
        let size = self.viewport.size;
        let extra = [extra, &self.pushed_places(), &self.minkowski_places(), &self.traced_places()].concat();
        // What is hovered must not decide the view.
        let mut diagram = Diagram { focus: None, ..self.clone() };
        let without_axes = Camera::fitting(self.scene, &extra, size * Camera::WITHOUT_AXES);
        if AxisLayout::of(&diagram).tracks.is_empty() {
            return without_axes;
        }
        let is_window = self.selected.is_some();
        let shapes_come_first = is_window && self.viewport.is_small();
        let play = if is_window { PLAY * (size.min_element() - MODEST_CANVAS).max(0.0) } else { 0.0 };
        let closest = if shapes_come_first { without_axes } else { Camera::fitting(self.scene, &extra, size - play) };
        let mut scale = closest.scale;
        diagram.viewport.camera = closest;
        let smaller = diagram.pixels_across(Owner::A).min(diagram.pixels_across(Owner::B));
        let least_share = if shapes_come_first { FOR_A_FINGER / smaller } else { LEAST_SHARE };
        // Never zoom out as far as an overview, which hides the axes that the room is for.
        let least = (scale * least_share.max(LEAST_SHARE)).max(self.overview_scale()).min(scale);
        let motion = self.scene.motion.unwrap_or_default();
        let of_b = spanning_points(self.scene.b.corners(), self.scene.b.radius());
        let places: Vec<_> = of_b.iter().map(|point| point + motion).chain(extra).collect();
        loop {
            diagram.viewport.camera = Camera::new(closest.anchor, scale);
            let needed = needed_room(&diagram, &places);
            let excess = (needed.size() / (size * FILLED - play)).max_element();
            let center = diagram.viewport.to_scene(size / 2.0 + needed.min.midpoint(needed.max));
            diagram.viewport.camera = Camera::new(center, scale);
            let has_room = || {
                let layout = AxisLayout::of(&diagram);
                layout.has_room(&layout.best())
            };
            if excess <= 1.0 && has_room() {
                return diagram.viewport.camera;
            }
            if scale <= least {
                return if shapes_come_first { closest } else { diagram.viewport.camera };
            }
            // Rounding can undo a small step, so try larger ones until the scale falls.
            let shrunk = (0..).map(|nth| Camera::round_scale(scale / (excess.max(1.0) + 0.02 * f64::from(nth))));
            scale = shrunk.take(16).find(|&shrunk| shrunk < scale).unwrap_or(least).max(least);
        }
    }

    /// Whether part of the pair or of its overlays is off the canvas, or the pair is too small to see well.
    pub fn needs_fit(&self) -> bool {
        let [a, b] = [&self.scene.a, &self.scene.b].map(Body::bounds);
        let pair = a.union(b);
        let mut points = [vec![pair.min, pair.max], self.pushed_places()].concat();
        if self.shows(Overlay::Minkowski) {
            let center = center_of(&self.scene.b);
            points.extend([a.min + (center - b.max), a.max + (center - b.min)]);
        }
        points.extend(self.scene.motion.into_iter().flat_map(|motion| [b.min + motion, b.max + motion]));
        let pixels: Vec<_> = points.into_iter().map(|point| self.viewport.to_screen(point)).collect();
        let span = Aabb::of(&pixels).size().length();
        (pair.min != pair.max && span < SMALLEST_SPAN * self.viewport.size.min_element())
            || !pixels.iter().all(|&pixel| self.viewport.bounds().contains(pixel))
    }

    /// The corners that a program has worked out, but for those so far off that the pair would be lost.
    fn traced_places(&self) -> Vec<DVec2> {
        let Aabb { min, max } = self.scene.bounds();
        let outlines = self.trace().into_iter().flat_map(|check| Owner::BOTH.map(|owner| check.outline(owner)));
        let points = outlines.flatten().flat_map(|outline| spanning_points(&outline.corners, outline.radius));
        points.filter(|point| point.distance(min.midpoint(max)) <= 2.0 * min.distance(max)).collect()
    }

    /// Points that span B where its push would leave it, if that is shown.
    fn pushed_places(&self) -> Vec<DVec2> {
        let Some(push) = self.analysis.push.filter(|_| self.shows(Overlay::Push)) else { return Vec::new() };
        let points = spanning_points(self.scene.b.corners(), self.scene.b.radius());
        points.into_iter().map(|point| point + push.vector()).collect()
    }
}

/// The bounding box of the most compact good arrangement on an unlimited canvas.
fn needed_room(diagram: &Diagram, places: &[DVec2]) -> Aabb {
    let Viewport { size, .. } = diagram.viewport;
    let layout = AxisLayout::within(diagram, Aabb::around(DVec2::ZERO, size * 100.0));
    let places = Footprint::new(&diagram.viewport, places.iter().copied(), 0.0);
    let [x, y] = [DVec2::X, DVec2::Y].map(|axis| joint_span(layout.obstacles.shapes.iter().chain([&places]), axis));
    let pair = Aabb { min: dvec2(x.min, y.min), max: dvec2(x.max, y.max) }.grown(CORNER_NAMES);
    let around = |placed: &[Placed]| {
        placed.iter().fold(pair, |bounds, Placed { choice, offset, segment, .. }| {
            let bounds = bounds.union(Aabb::of(segment).grown(MARGIN));
            if layout.main == Some(choice.id) {
                bounds.union(layout.track(choice.id).measurement(choice.outward, *offset))
            } else {
                bounds
            }
        })
    };
    let surcharge = |placed: &[Placed]| {
        let bounds = around(placed);
        let left_out = placed.iter().any(|one| !one.choice.is_shown);
        if left_out { f64::INFINITY } else { SIZE_COST * (bounds.size() / size).max_element() }
    };
    layout.best_with(&surcharge).map_or(pair, |placed| around(&placed))
}
