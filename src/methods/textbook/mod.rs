//! The plain separating-axis test, computed in f32 or in f64 from the pose on.

mod rounded;

use super::{Answer, Failure, Method};
use crate::analysis::Analysis;
use crate::diagram::{Depth, Diagram, Layer, Overlay, Painter};
use crate::scene::Scene;
use crate::wording::number::{short, signed};
use crate::wording::{Message, msg};
use crate::{Body, Owner};
use glam::Vec2;
use rounded::{RoundedOutline, widest_gap};

pub struct InF32;
pub struct InF64;

impl Method for InF32 {
    fn key(&self) -> &'static str {
        "sat_f32"
    }

    fn answer(&self, a: &Body, b: &Body) -> Answer {
        widest_gap::<f32>(a, b).map_or(Answer::NotApplicable, |gap| (gap <= 0.0).into())
    }

    fn cause(&self, failure: Failure, scene: &Scene, analysis: &Analysis) -> Option<Message> {
        Some(rounding_error(failure, "f32", widest_gap::<f32>(&scene.a, &scene.b)?.into(), analysis))
    }

    fn overlays(&self) -> &'static [Overlay] {
        &[Overlay::Axes, Overlay::Intervals]
    }

    fn layer(&self) -> Option<&dyn Layer> {
        Some(self)
    }

    fn switch(&self) -> Option<Overlay> {
        Some(Overlay::F32Corners)
    }
}

/// The corners as f32 arithmetic finds them.
impl Layer for InF32 {
    fn depth(&self) -> Depth {
        Depth::OverShapes
    }

    fn draw(&self, diagram: &Diagram, painter: &mut Painter) {
        for owner in Owner::BOTH {
            let Some(shape) = diagram.scene.shape(owner).as_convex() else { continue };
            let rounded = RoundedOutline::<f32>::of(shape).corners;
            let corners: Vec<_> = rounded.into_iter().map(|corner| Vec2::from(corner).as_dvec2()).collect();
            painter.outline(&corners, diagram.palette.of(owner).dashes(1.3));
        }
    }
}

impl Method for InF64 {
    fn key(&self) -> &'static str {
        "sat_f64"
    }

    fn answer(&self, a: &Body, b: &Body) -> Answer {
        widest_gap::<f64>(a, b).map_or(Answer::NotApplicable, |gap| (gap <= 0.0).into())
    }

    fn cause(&self, failure: Failure, scene: &Scene, analysis: &Analysis) -> Option<Message> {
        Some(rounding_error(failure, "f64", widest_gap::<f64>(&scene.a, &scene.b)?, analysis))
    }

    fn overlays(&self) -> &'static [Overlay] {
        &[Overlay::Axes, Overlay::Intervals]
    }
}

fn rounding_error(failure: Failure, float: &str, widest_gap: f64, analysis: &Analysis) -> Message {
    let found = signed(widest_gap);
    match failure {
        Failure::Miss => msg!("wrong-float-miss", float = float, found = found, depth = short(analysis.depth())),
        Failure::FalseAlarm => {
            msg!("wrong-float-alarm", float = float, found = found, distance = short(analysis.distance()))
        }
    }
}
