//! Tests each pair of convex pieces, and pushes B out of the pair that overlaps deepest. Its answer is
//! right, but its push often leads into the next piece.

use crate::analysis::PiecePair;
use crate::diagram::{Diagram, Painter, draw_wrong_push};
use crate::scene::Scene;
use crate::wording::number::{pair, short};
use crate::wording::{Message, msg};
use crate::{Body, Push};

/// Its push, and how deep the bodies still overlap after it.
fn outcome(scene: &Scene) -> Option<(Push, Option<f64>)> {
    let [a, b] = PiecePair::closest(scene, [None; 2]).bodies(scene);
    let push = a.push(&b).ok()??;
    let after = Scene { b: scene.b.translated(push.vector()).ok()?, ..scene.clone() };
    // The move rounds the corners anew, and an overlap of that size is not the method's fault.
    let depth = -PiecePair::closest(&after, [None; 2]).separation;
    Some((push, (depth > 2.0 * scene.a.rounding_against(&scene.b, f64::EPSILON)).then_some(depth)))
}

pub fn snags(a: &Body, b: &Body) -> bool {
    matches!(outcome(&Scene::new(a.clone(), b.clone())), Some((_, Some(_))))
}

pub fn remark(scene: &Scene) -> Option<Message> {
    let (push, left) = outcome(scene)?;
    let by = pair(push.vector(), 4);
    Some(match left {
        Some(depth) => msg!("piece-push-snags", by = by, depth = short(depth)),
        None => msg!("piece-push-clears", by = by),
    })
}

/// Where its push clears the bodies it is the true push, which is drawn already.
pub fn draw(diagram: &Diagram, painter: &mut Painter) {
    if let Some((push, Some(_))) = outcome(diagram.scene) {
        draw_wrong_push(&diagram.scene.b, push.vector(), "canvas-piece-push", diagram, painter);
    }
}
