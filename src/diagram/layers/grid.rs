//! The grid and its scale bar. At a deep zoom, its lines are the values that a float can hold.

use crate::diagram::labels::LabelKind;
use crate::diagram::painter::Painter;
use crate::diagram::{Diagram, Viewport};
use crate::wording::number::significant;
use crate::wording::tr;
use glam::dvec2;

/// In pixels: the least spacing of a decimal grid, and of a grid of representable values.
const DECIMAL_SPACING: f64 = 40.0;
const FLOAT_SPACING: f64 = 7.0;

struct FloatType {
    name: &'static str,
    nearest: fn(f64) -> f64,
    next_up: fn(f64) -> f64,
}

const FLOAT_TYPES: [FloatType; 2] = [
    FloatType { name: "f64", nearest: |value| value, next_up: f64::next_up },
    FloatType { name: "f32", nearest: |value| (value as f32).into(), next_up: |value| (value as f32).next_up().into() },
];

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let viewport = &diagram.viewport;
    let step = decimal_step(DECIMAL_SPACING / viewport.camera.scale);
    let floats = FLOAT_TYPES
        .iter()
        .map(|float| (float, [0, 1].map(|axis| float.lines(viewport, axis))))
        .find(|(_, lines)| lines.iter().any(|lines| lines.len() > 1));
    let (lines, color) = match &floats {
        Some((_, lines)) => (lines.clone(), diagram.palette.border),
        None => ([0, 1].map(|axis| decimal_lines(viewport, axis, step)), diagram.palette.grid),
    };
    for x in &lines[0] {
        painter.background_line(dvec2(*x, 0.0), dvec2(*x, viewport.size.y), color.pen(1.0));
    }
    for y in &lines[1] {
        painter.background_line(dvec2(0.0, *y), dvec2(viewport.size.x, *y), color.pen(1.0));
    }

    let muted = diagram.palette.muted;
    let left = dvec2(14.0, viewport.size.y - 16.0);
    let right = left + dvec2(step * viewport.camera.scale, 0.0);
    painter.line(left, right, muted.pen(1.0));
    for end in [left, right] {
        painter.line(end - dvec2(0.0, 3.0), end + dvec2(0.0, 3.0), muted.pen(1.0));
    }
    let length = significant(step, 1);
    let text = match floats {
        Some((float, [xs, ys])) => {
            let axes = match (xs.is_empty(), ys.is_empty()) {
                (_, true) => "x",
                (true, _) => "y",
                _ => "x, y",
            };
            tr!(diagram.language, "canvas-float-grid", length = length, float = float.name, axes = axes)
        }
        None => length,
    };
    painter.label(LabelKind::Scale.at(right, dvec2(1.0, 0.0), text, muted));
}

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
fn decimal_step(least: f64) -> f64 {
    let power = 10.0_f64.powf(least.log10().floor());
    power * [1.0, 2.0, 5.0].into_iter().find(|multiple| power * multiple >= least).unwrap_or(10.0)
}

/// Screen positions along one axis. The remainder is exact, so the lines hold still at any zoom.
fn decimal_lines(viewport: &Viewport, axis: usize, step: f64) -> Vec<f64> {
    let camera = &viewport.camera;
    let phase =
        (camera.anchor[axis] % step + camera.offset[axis]) * camera.scale * viewport.flip(dvec2(1.0, 1.0))[axis];
    let spacing = step * camera.scale;
    let first = (viewport.middle()[axis] - phase).rem_euclid(spacing);
    (0..=(viewport.size[axis] / spacing) as usize).map(|nth| (first + nth as f64 * spacing).floor() + 0.5).collect()
}

impl FloatType {
    /// Screen positions of its values along one axis; none while any of them are too close to see.
    fn lines(&self, viewport: &Viewport, axis: usize) -> Vec<f64> {
        let (center, reach) = (viewport.camera.anchor[axis], viewport.middle()[axis] / viewport.camera.scale);
        let smallest = (self.nearest)((center.abs() - reach).max(0.0));
        if center.abs() <= reach || ((self.next_up)(smallest) - smallest) * viewport.camera.scale < FLOAT_SPACING {
            return Vec::new();
        }
        let first = -(self.next_up)(-(self.nearest)(center - reach));
        let values = std::iter::successors(Some(first), |&value| Some((self.next_up)(value)));
        let positions = values.map(|value| viewport.to_screen(dvec2(value, value))[axis]);
        let most = (viewport.size[axis] / FLOAT_SPACING) as usize + 4;
        positions.take(most).filter(|position| (0.0..=viewport.size[axis]).contains(position)).collect()
    }
}
