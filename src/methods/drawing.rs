//! A layer that has no state of its own.

use crate::diagram::{Depth, Diagram, Layer, Painter};

pub struct Drawing(pub Depth, pub fn(&Diagram, &mut Painter));

impl Layer for Drawing {
    fn depth(&self) -> Depth {
        self.0
    }

    fn draw(&self, diagram: &Diagram, painter: &mut Painter) {
        self.1(diagram, painter);
    }
}
