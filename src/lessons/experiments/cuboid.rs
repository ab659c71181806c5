//! A hexagon drawn as the outline of a box in space.

use crate::Owner;
use crate::analysis::Analysis;
use crate::diagram::{Diagram, Painter};

/// Whether the only gaps are on A's axes, each of which is the cross product of two edges.
pub fn is_gap_of_a_alone(analysis: &Analysis) -> bool {
    let mut gaps = analysis.axes.iter().filter(|axis| axis.separation > 0.0).peekable();
    gaps.peek().is_some() && gaps.all(|axis| axis.owner == Owner::A)
}

/// The three faces of A that are in sight.
pub fn draw(diagram: &Diagram, painter: &mut Painter) {
    let corners = diagram.scene.a.corners();
    if corners.len() != 6 || diagram.is_close_up() {
        return;
    }
    let at = |index: usize| diagram.viewport.to_screen(corners[index % 6]);
    // Each face is a parallelogram, so three corners of the outline give the one that is nearest the eye.
    let (nearest, color) = (at(0) + at(2) - at(1), diagram.palette.of(Owner::A));
    for (first, tint) in [(0, 0.0), (2, 0.1), (4, 0.22)] {
        painter.area(vec![nearest, at(first), at(first + 1), at(first + 2)], color.faded(tint));
        painter.line(nearest, at(first), color.pen(1.5));
    }
}
