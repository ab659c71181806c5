//! The collision tests that people write, one entry each.

use super::method::{MAX_CORNERS, corners, has_too_many_corners};
use super::textbook::{self, rounding_error, widest_gap};
use super::{Drawing, Failure, Method, axis_steps, corner_steps, deepest_piece, gjk, vertex_projection};
use crate::diagram::Depth::{OverAxes, OverShapes};
use crate::diagram::{Diagram, Overlay, Painter};
use crate::scene::Kind;
use crate::wording::msg;
use crate::wording::number::short;
use crate::{Body, Owner, Shape, plain_meets};
use glam::DVec2;

/// In the order in which they are listed.
pub const METHODS: &[&Method] = &[
    &SAT,
    &VERTEX_PROJECTION,
    &NO_CORNER_AXIS,
    &AS_IF_CONVEX,
    &DEEPEST_PIECE,
    &VERTEX_INSIDE,
    &VERTEX_AND_EDGE,
    &BOUNDING_BOX,
    &GJK,
    &SAT_F32,
    &SAT_F64,
];

/// What an entry leaves unsaid.
const DEFAULT: Method = Method {
    key: "",
    applies: |_, _| true,
    says_meet: |a, b| a.relation(b).meets(),
    has_wrong_push: |_, _| false,
    // Past the limit, the methods that are left take little more than a pass over the corners.
    cost: |a, b| if corners(a, b) > MAX_CORNERS { corners(a, b) / 8 } else { corners(a, b).pow(2) / 64 },
    cause: |_, _, _| None,
    remark: |_| None,
    mistake: None,
    overlays: &[],
    layer: None,
    switch: None,
    fix: None,
    checks: |_| None,
    walkthrough: None,
};
const AXES: &[Overlay] = &[Overlay::Axes, Overlay::Intervals];

/// The exact separating-axis test, which gives the verdict.
pub const SAT: Method = Method {
    key: "sat",
    cost: |a, b| corners(a, b) / 8,
    overlays: AXES,
    walkthrough: Some(&axis_steps::AxisByAxis),
    ..DEFAULT
};

pub const VERTEX_PROJECTION: Method = Method {
    key: "vertex_projection",
    applies: |a, b| matches!((a.kind(), b.kind()), (Kind::Rectangle(_), Kind::Rectangle(_))),
    says_meet: |a, b| vertex_projection::run(a, b).is_some_and(|run| run.meets()),
    cause: |_, scene, analysis| vertex_projection::cause(scene, analysis),
    mistake: Some("vertex_projection"),
    layer: Some(&vertex_projection::ReferenceEdges),
    switch: Some(Overlay::VertexProjection),
    fix: Some((Overlay::ProjectionFix, "routine-fix")),
    checks: vertex_projection::table,
    ..DEFAULT
};

/// Tries the edges' normals on a round shape, and forgets its axis to the nearest corner.
const NO_CORNER_AXIS: Method = Method {
    key: "no_corner_axis",
    applies: |a, b| !is_sharp(a, b) && !has_too_many_corners(a, b) && has_edge_normals(a, b),
    says_meet: |a, b| a.axes(b).iter().all(|axis| axis.joins.is_some() || axis.separation <= 0.0),
    cost: |a, b| 8 + corners(a, b).pow(2) / 32,
    cause: |_, _, it| {
        Some(msg!("wrong-no-corner-axis", axis = it.axis_name(it.deciding_axis), distance = short(it.distance())))
    },
    mistake: Some("corner_axis_missing"),
    overlays: AXES,
    ..DEFAULT
};

/// Runs the plain test on a concave outline.
pub const AS_IF_CONVEX: Method = Method {
    key: "as_if_convex",
    applies: |a, b| is_small_and_concave(a, b) && is_sharp(a, b),
    says_meet: |a, b| {
        let [a, b] = [a, b].map(|body| Vec::from_iter(body.corners().iter().map(DVec2::to_array)));
        plain_meets(&a, &b)
    },
    cause: |failure, _, analysis| match failure {
        Failure::FalseAlarm => Some(msg!("wrong-as-if-convex", distance = short(analysis.distance()))),
        Failure::Miss => Some(msg!("wrong-rounded-gap")),
    },
    layer: Some(&Drawing(OverShapes, draw_hulls)),
    ..DEFAULT
};

pub const DEEPEST_PIECE: Method = Method {
    key: "deepest_piece",
    applies: is_small_and_concave,
    has_wrong_push: deepest_piece::snags,
    cost: |a, b| 16 + 4 * a.pieces().len() * b.pieces().len() + b.corners().len().pow(2) / 8,
    remark: deepest_piece::remark,
    overlays: &[Overlay::Push],
    layer: Some(&Drawing(OverAxes, deepest_piece::draw)),
    ..DEFAULT
};

pub const VERTEX_INSIDE: Method = Method {
    key: "vertex_inside",
    // A round body has no corners on its outline.
    applies: is_sharp,
    says_meet: has_corner_inside,
    cause: |_, _, analysis| Some(msg!("wrong-vertex-inside", crossings = analysis.crossings.len())),
    mistake: Some("vertex_inside"),
    overlays: &[Overlay::VertexHits, Overlay::NoCrossings],
    ..DEFAULT
};

pub const VERTEX_AND_EDGE: Method = Method {
    key: "vertex_and_edge",
    applies: is_sharp,
    says_meet: |a, b| has_corner_inside(a, b) || !a.crossings(b).is_empty(),
    overlays: &[Overlay::VertexHits],
    walkthrough: Some(&corner_steps::CornerByCorner),
    ..DEFAULT
};

pub const BOUNDING_BOX: Method = Method {
    key: "bounding_box",
    says_meet: |a, b| a.bounds().meets(b.bounds()),
    cost: |a, b| corners(a, b) / 8,
    cause: |failure, _, analysis| {
        let distance = short(analysis.distance());
        Some(match failure {
            Failure::Miss => msg!("wrong-rounded-radius"),
            _ if analysis.pieces.is_some() => msg!("wrong-bounding-box-concave", distance = distance),
            _ => msg!("wrong-bounding-box", axis = analysis.axis_name(analysis.deciding_axis), distance = distance),
        })
    },
    mistake: Some("bounding_box"),
    layer: Some(&Drawing(OverShapes, |diagram, painter| {
        draw_seen(diagram, painter, |it| Some(it.bounds().corners().into()))
    })),
    switch: Some(Overlay::BoundingBoxes),
    ..DEFAULT
};

pub const GJK: Method = Method {
    key: "gjk",
    says_meet: |a, b| gjk::Run::of(a, b).says_meet(),
    cost: |a, b| corners(a, b) / 4,
    cause: gjk::cause,
    remark: gjk::remark,
    layer: Some(&Drawing(OverShapes, gjk::draw_last_round)),
    walkthrough: Some(&gjk::RoundByRound),
    ..DEFAULT
};

pub const SAT_F32: Method = Method {
    key: "sat_f32",
    says_meet: |a, b| widest_gap::<f32>(a, b).is_some_and(|gap| gap <= 0.0),
    cause: rounding_error::<f32>,
    layer: Some(&Drawing(OverShapes, |diagram, painter| draw_seen(diagram, painter, textbook::f32_corners))),
    switch: Some(Overlay::F32Corners),
    ..SAT_F64
};

const SAT_F64: Method = Method {
    key: "sat_f64",
    applies: |a, b| a.as_convex().is_some() && b.as_convex().is_some() && !has_too_many_corners(a, b),
    says_meet: |a, b| widest_gap::<f64>(a, b).is_some_and(|gap| gap <= 0.0),
    cause: rounding_error::<f64>,
    overlays: AXES,
    ..DEFAULT
};

fn is_sharp(a: &Body, b: &Body) -> bool {
    a.radius() + b.radius() == 0.0
}

fn is_small_and_concave(a: &Body, b: &Body) -> bool {
    [a.kind(), b.kind()].contains(&Kind::Concave) && !has_too_many_corners(a, b)
}

/// Two circles have none, and a concave body has no axes at all.
fn has_edge_normals(a: &Body, b: &Body) -> bool {
    a.core().zip(b.core()).is_some_and(|(a, b)| a.hull().len() > 1 || b.hull().len() > 1)
}

fn has_corner_inside(a: &Body, b: &Body) -> bool {
    a.holds_corner_of(b) || b.holds_corner_of(a)
}

/// They cast the same shadows as the concave outlines.
pub fn draw_hulls(diagram: &Diagram, painter: &mut Painter) {
    let hull = |body: &Body| Some(Shape::hull_of(body.corners()).ok()?.corners().to_vec());
    draw_seen(diagram, painter, |body| Some(body).filter(|body| body.kind() == Kind::Concave).and_then(hull));
}

/// Each shape as a method sees it, dashed.
fn draw_seen(diagram: &Diagram, painter: &mut Painter, seen: impl Fn(&Body) -> Option<Vec<DVec2>>) {
    for owner in Owner::BOTH {
        if let Some(corners) = seen(diagram.scene.shape(owner)) {
            painter.outline(&corners, diagram.palette.of(owner).dashes(1.3));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::dvec2;

    #[test]
    fn edge_normals_are_foreseen_without_finding_the_axes() {
        let rectangle = |width, height| Shape::rectangle(dvec2(3.0, 1.0), dvec2(width, height), 30.0).unwrap();
        let outline = [dvec2(0.0, 0.0), dvec2(4.0, 0.0), dvec2(4.0, 4.0), dvec2(3.0, 1.0)];
        let hulls = (1..=3).map(|count| Shape::hull_of(&outline[..count]).unwrap());
        let cores = hulls.chain([rectangle(4.0, 2.0), rectangle(4.0, 0.0), rectangle(0.0, 2.0), rectangle(0.0, 0.0)]);
        let round = Vec::from_iter(cores.map(|core| Body::from(core).with_radius(1.0).unwrap()));
        let concave = Body::polygon(&outline).unwrap();
        assert_eq!(concave.kind(), Kind::Concave);
        for a in round.iter().chain([&concave]) {
            for b in &round {
                assert_eq!(has_edge_normals(a, b), a.axes(b).iter().any(|axis| axis.joins.is_none()), "{a:?} {b:?}");
            }
        }
    }
}
