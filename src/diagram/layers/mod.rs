//! The layers of the picture, one a file. Each decides for itself whether it has anything to draw.

mod axes;
mod corners;
mod cross_product;
mod free_axis;
mod grid;
mod handles;
mod methods;
mod minkowski;
mod motion;
mod pose;
mod rail;
mod resolution;
mod shapes;
mod vertex_projection;

use super::Diagram;
use super::painter::Painter;

/// From the back to the front.
pub(super) const ALL: [fn(&Diagram, &mut Painter); 16] = [
    grid::draw,
    methods::draw_map,
    minkowski::draw,
    motion::draw_path,
    shapes::draw,
    methods::draw_outlines,
    resolution::draw_overlap,
    axes::draw,
    free_axis::draw,
    vertex_projection::draw,
    resolution::draw_push,
    pose::draw,
    cross_product::draw,
    motion::draw_arrow,
    handles::draw,
    corners::draw,
];
