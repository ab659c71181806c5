//! A concave shape, tested whole and piece by piece.

use crate::analysis::piece;
use crate::diagram::{Diagram, Painter};
use crate::methods::{AS_IF_CONVEX, Answer, DEEPEST_PIECE, draw_hulls};
use crate::scene::Scene;
use crate::wording::{Message, msg};

pub fn verdicts(Scene { a, b, .. }: &Scene) -> Message {
    let truth = Answer::from(a.relation(b).meets());
    msg!("lesson-concave-verdicts", answer = AS_IF_CONVEX.answer(a, b).word(), truth = truth.word())
}

pub fn push_of_deepest(scene: &Scene) -> Message {
    let remark = (DEEPEST_PIECE.remark)(scene);
    remark.map_or_else(|| msg!("lesson-seams-no-push"), |remark| msg!("lesson-seams-push", remark = remark))
}

/// The hull, and once that has failed, a separating line between B and each of A's pieces.
pub fn draw(diagram: &Diagram, painter: &mut Painter) {
    let Diagram { scene: Scene { a, b, .. }, viewport, palette, .. } = diagram;
    draw_hulls(diagram, painter);
    if AS_IF_CONVEX.graded(a, b).defect.is_none() || diagram.is_close_up() {
        return;
    }
    for gap in (0..a.pieces().len()).filter_map(|index| piece(a, index).gap(b)) {
        let middle = viewport.to_screen(gap.on_a.midpoint(gap.on_b));
        let half = viewport.flip(gap.on_b - gap.on_a).normalize_or_zero().perp() * viewport.size.length();
        painter.line(middle - half, middle + half, palette.gap.faded(0.8).pen(1.5));
    }
}
