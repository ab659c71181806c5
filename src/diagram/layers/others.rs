//! The shapes around the pair, in grey. Those that meet A or B are highlighted.

use crate::analysis::{center_of, object_name};
use crate::diagram::curves::distinct_corners;
use crate::diagram::labels::LabelKind;
use crate::diagram::painter::Painter;
use crate::diagram::{Diagram, Focus, Pen};
use crate::geometry::Aabb;
use crate::scene::SceneObjects;
use crate::wording::tr;
use crate::{Body, Owner, Relation};
use glam::{DVec2, Vec2};

/// Outlines are drawn up to this many edges, the largest shapes first, so that a frame takes a bounded time.
const MAX_EDGES: usize = 6000;
/// At most this many outlined shapes are tested against the pair and highlighted.
const MAX_MARKED: usize = 500;
/// At most this many shapes are tinted, because stacked tints would hide the pair.
const MAX_TINTED: usize = 8;
/// A shape under this many pixels is a speck: it is drawn as a small upright box.
const SPECK: f64 = 3.0;
/// The limit for specks when not all shapes can be outlined. Outlining only some would show a false pattern.
const SPECK_IN_A_CROWD: f64 = 12.0;
/// The limit for specks once the budget of edges is used up. A larger shape is left out, and counted.
const LARGEST_SPECK: f64 = 24.0;

struct InSight {
    index: usize,
    bounds: Aabb,
    /// The longer side of its upright box, in pixels.
    size: f64,
}

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let (scene, viewport, palette) = (diagram.scene, &diagram.viewport, diagram.palette);
    let Some(others) = &scene.others else { return };
    let grey = if diagram.bitmap.is_some() { palette.text } else { palette.muted };
    let in_sight = scene.near(viewport.seen()).filter(|&(index, _)| others.owner(index).is_none());
    let size = |bounds: Aabb| bounds.size().max_element() * viewport.camera.scale;
    let mut specks = Vec::from_iter(in_sight.map(|(index, bounds)| InSight { index, bounds, size: size(bounds) }));
    let limit = if 4 * specks.len() > MAX_EDGES { SPECK_IN_A_CROWD } else { SPECK };
    // Split in place, because with very many shapes nearly all are specks.
    let mut large = Vec::from_iter(specks.extract_if(.., |shape| shape.size >= limit));
    large.sort_unstable_by(|p, q| q.size.total_cmp(&p.size).then(p.index.cmp(&q.index)));

    let pair = Owner::BOTH.map(|owner| (scene.shape(owner), scene.shape(owner).bounds()));
    let (mut edges, mut tested, mut left_out) = (0, 0, 0_usize);
    for shape in large {
        let body = scene.body(shape.index);
        edges += body.corners().len() + if body.radius() > 0.0 { 16 } else { 0 };
        let near_pair = || pair.iter().filter(|&&(_, bounds)| shape.bounds.meets(bounds));
        let is_tested = !diagram.hides_answer && tested < MAX_MARKED && near_pair().next().is_some();
        tested += usize::from(is_tested);
        if is_tested && near_pair().any(|(of_pair, _)| of_pair.relation(body) != Relation::Apart) {
            if tested <= MAX_TINTED {
                painter.tint(body, palette.text.faded(0.07));
            }
            outline(diagram, painter, body, pen(others, shape.index, palette.text.faded(0.85).pen(1.5)));
        } else if edges <= MAX_EDGES {
            outline(diagram, painter, body, pen(others, shape.index, grey.faded(0.6).pen(1.0)));
        } else if shape.size < LARGEST_SPECK {
            specks.push(shape);
        } else {
            left_out += 1;
        }
    }
    if !specks.is_empty() {
        painter.tiles(tiles(diagram, &specks), grey.faded(0.4));
    }
    if left_out > 0 {
        let text = tr!(diagram.language, "others-not-drawn", count = left_out);
        let bottom = viewport.middle().with_y(viewport.size.y - 16.0);
        painter.label(LabelKind::Note.at(bottom, DVec2::ZERO, text, palette.muted));
    }
}

/// Highlights and names the shapes that are hovered, on the canvas or in the list.
pub(super) fn draw_highlighted(diagram: &Diagram, painter: &mut Painter) {
    let (Some(Focus::Others([first, second])), Some(others)) = (diagram.focus, &diagram.scene.others) else { return };
    let lit = std::iter::once(first).chain((second != first).then_some(second));
    for index in lit.filter(|&index| index < others.count() && others.owner(index).is_none()) {
        let (body, color) = (diagram.scene.body(index), diagram.palette.text);
        painter.body(body, pen(others, index, color.pen(2.0)), 0.12);
        let anchor = diagram.viewport.to_screen(center_of(body));
        painter.label(LabelKind::Pill.at(anchor, DVec2::NEG_Y, object_name(others, index, 40), color));
    }
}

/// A second file's shapes are dashed.
fn pen(others: &SceneObjects, index: usize, pen: Pen) -> Pen {
    Pen { dashed: others.is_in_second_file(index), ..pen }
}

/// Labels may overlap this outline.
fn outline(diagram: &Diagram, painter: &mut Painter, body: &Body, pen: Pen) {
    if body.radius() == 0.0 {
        return painter.faint_outline(body.corners(), pen);
    }
    painter.faint_loop(diagram.viewport.grown_region(distinct_corners(body), body.radius()), pen);
}

/// The specks as upright boxes of at least a pixel, with at most one for each small cell of the canvas.
fn tiles(diagram: &Diagram, specks: &[InSight]) -> Vec<[Vec2; 2]> {
    const CELL: f64 = 3.0;
    let viewport = &diagram.viewport;
    let cell_of = |pixel: DVec2| (pixel.min(viewport.size) / CELL).to_array().map(|cell| cell as usize);
    let [columns, rows] = cell_of(viewport.size).map(|last| last + 1);
    let mut is_taken = vec![false; columns * rows];
    let tile = |speck: &InSight| {
        let [one, other] = [speck.bounds.min, speck.bounds.max].map(|corner| viewport.to_screen(corner));
        let (low, high) = (one.min(other), one.max(other));
        let [column, row] = cell_of(low);
        let is_new = !std::mem::replace(&mut is_taken[row * columns + column], true);
        is_new.then(|| [low, high.max(low + 1.0)].map(|corner| corner.as_vec2()))
    };
    specks.iter().filter_map(tile).collect()
}
