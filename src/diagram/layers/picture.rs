//! The picture that the shapes were drawn on.

use crate::diagram::Diagram;
use crate::diagram::painter::Painter;

/// The canvas shows through, so that thin lines stand out on any picture.
const OPACITY: f32 = 0.5;
/// Closer than this, one pixel of the picture fills the canvas, and a tile is too large for f32.
const MOST_SCALE: f64 = 1000.0;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let Some(picture) = diagram.picture.filter(|_| diagram.viewport.camera.scale < MOST_SCALE) else { return };
    for tile in picture.tiles_at(diagram.viewport.camera.scale) {
        painter.picture(tile, OPACITY);
    }
}
