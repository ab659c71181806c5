//! Asks whether the upright boxes around the shapes meet.

use super::{Answer, Failure, Method};
use crate::analysis::Analysis;
use crate::diagram::{Depth, Diagram, Layer, Overlay, Painter};
use crate::scene::Scene;
use crate::wording::number::short;
use crate::wording::{Message, msg};
use crate::{Body, Interval, Owner};
use glam::{DVec2, dvec2};

pub struct BoundingBox;

/// Along x and along y.
fn extents(shape: &Body) -> [Interval; 2] {
    [DVec2::X, DVec2::Y].map(|axis| shape.interval(axis))
}

impl Method for BoundingBox {
    fn key(&self) -> &'static str {
        "bounding_box"
    }

    fn answer(&self, a: &Body, b: &Body) -> Answer {
        extents(a).into_iter().zip(extents(b)).all(|(a, b)| a.separation(b) <= 0.0).into()
    }

    fn cause(&self, failure: Failure, _: &Scene, analysis: &Analysis) -> Option<Message> {
        if failure == Failure::Miss {
            return Some(msg!("wrong-rounded-radius"));
        }
        if analysis.pieces.is_some() {
            return Some(msg!("wrong-bounding-box-concave", distance = short(analysis.distance())));
        }
        let axis = analysis.axis_name(analysis.deciding_axis);
        Some(msg!("wrong-bounding-box", axis = axis, distance = short(analysis.distance())))
    }

    fn cost(&self, a: &Body, b: &Body) -> usize {
        (a.corners().len() + b.corners().len()) / 8
    }

    fn layer(&self) -> Option<&dyn Layer> {
        Some(self)
    }

    fn switch(&self) -> Option<Overlay> {
        Some(Overlay::BoundingBoxes)
    }
}

impl Layer for BoundingBox {
    fn depth(&self) -> Depth {
        Depth::OverShapes
    }

    fn draw(&self, diagram: &Diagram, painter: &mut Painter) {
        for owner in Owner::BOTH {
            let [x, y] = extents(diagram.scene.shape(owner));
            let corners = [dvec2(x.min, y.min), dvec2(x.max, y.min), dvec2(x.max, y.max), dvec2(x.min, y.max)];
            painter.outline(&corners, diagram.palette.of(owner).dashes(1.3));
        }
    }
}
