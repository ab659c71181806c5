//! The answer for programs: one line of JSON a pair. Its names are a public interface.

use super::console::say;
use crate::analysis::Analysis;
use crate::formats::relation_name;
use crate::methods::METHODS;
use crate::scene::{DEFAULT_TOLERANCE, Scene, Snag, Unchecked};
use crate::wording::{is_unprintable, msg};
use crate::{Body, Location, Owner, TooManyPieces};
use glam::DVec2;
use serde::{Serialize, Serializer};

type Point = [f64; 2];

#[derive(Serialize)]
struct AnswerJson<'a> {
    name: Option<&'a str>,
    line: usize,
    #[serde(flatten)]
    objects: Option<ObjectsJson<'a>>,
    relation: &'static str,
    expect_met: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unchecked: Vec<&'a str>,
    within_rounding: bool,
    within_f32_rounding: bool,
    a: BodyJson<'a>,
    b: BodyJson<'a>,
    axes: Vec<AxisJson>,
    vertices: Vec<Vertex<'a>>,
    crossings: Vec<Crossing>,
    distance: f64,
    closest_points: Option<ClosestPoints>,
    depth: Option<f64>,
    mtv: Option<Point>,
    contacts: Vec<ContactJson>,
    a_contains_b: bool,
    b_contains_a: bool,
    overlap: OverlapJson,
    first_contact: Option<f64>,
    contact_normal: Option<Point>,
    #[serde(serialize_with = "methods")]
    methods: &'a Scene,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

/// Which of a file's shapes A and B are.
#[derive(Serialize)]
pub struct ObjectsJson<'a> {
    pub image: Option<&'a str>,
    pub indices: [usize; 2],
    pub lines: [Option<usize>; 2],
    pub names: [Option<&'a str>; 2],
    pub scores: [Option<f64>; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub snag: Option<Snag>,
}

#[derive(Serialize)]
struct BodyJson<'a> {
    corners: Vec<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    radius: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces: Option<&'a [Vec<usize>]>,
}

#[derive(Serialize)]
struct ContactJson {
    a: Point,
    b: Point,
    depth: f64,
}

#[derive(Serialize)]
struct AxisJson {
    owner: &'static str,
    direction: Point,
    a: [f64; 2],
    b: [f64; 2],
    separation: f64,
}

#[derive(Serialize)]
struct Vertex<'a> {
    owner: &'static str,
    point: Point,
    location: &'static str,
    crosses: &'a [f64],
}

#[derive(Serialize)]
struct Crossing {
    point: Point,
}

#[derive(Serialize)]
struct ClosestPoints {
    a: Point,
    b: Point,
}

#[derive(Serialize)]
struct OverlapJson {
    points: Vec<Point>,
    area: f64,
    iou: f64,
}

pub fn answer(
    scene: &Scene,
    line: usize,
    is_mismatch: bool,
    objects: Option<ObjectsJson>,
) -> serde_json::Result<String> {
    // What cannot be checked is the same at any tolerance.
    let grading = scene.grading(DEFAULT_TOLERANCE).unwrap_or_default();
    let unchecked: Vec<_> = grading.unchecked.iter().map(Unchecked::field).collect();
    let names = objects
        .iter()
        .flat_map(|objects| objects.names.into_iter().chain([objects.image]))
        .chain([scene.name.as_deref()]);
    let needs_escapes = names.flatten().chain(unchecked.iter().copied()).any(|name| name.contains(is_unprintable));
    let analysis = &Analysis::of(scene);
    let contact = analysis.sweep.and_then(|sweep| sweep.first_contact);
    let overlap = &analysis.overlap;
    let text = serde_json::to_string(&AnswerJson {
        name: scene.name.as_deref(),
        line,
        objects,
        relation: relation_name(analysis.relation),
        expect_met: (is_mismatch || (scene.expect.is_some() && unchecked.is_empty())).then_some(!is_mismatch),
        unchecked,
        within_rounding: analysis.within_rounding,
        within_f32_rounding: analysis.within_f32_rounding,
        a: body(&scene.a),
        b: body(&scene.b),
        // With a concave body the analysis has the axes of two pieces, which do not decide the pair.
        axes: if analysis.pieces.is_some() { Vec::new() } else { analysis.axes.iter().map(axis).collect() },
        vertices: analysis.vertices.iter().map(vertex).collect(),
        crossings: analysis.crossings.iter().map(|point| Crossing { point: point.to_array() }).collect(),
        distance: analysis.distance(),
        closest_points: analysis.gap.map(|gap| ClosestPoints { a: gap.on_a.into(), b: gap.on_b.into() }),
        depth: analysis.no_push.is_none().then(|| analysis.depth()),
        mtv: analysis.push.map(|push| push.vector().into()),
        contacts: analysis
            .contacts
            .iter()
            .map(|contact| ContactJson { a: contact.on_a.into(), b: contact.on_b.into(), depth: contact.depth })
            .collect(),
        a_contains_b: analysis.a_contains_b,
        b_contains_a: analysis.b_contains_a,
        overlap: OverlapJson { points: points(&overlap.points), area: overlap.area, iou: overlap.iou },
        first_contact: contact.map(|contact| contact.time),
        contact_normal: contact.and_then(|contact| contact.normal).map(Point::from),
        methods: scene,
        note: analysis.no_push.map(|_| say(&msg!("push-too-many-pieces", limit = TooManyPieces::LIMIT))),
    })?;
    Ok(if needs_escapes { escaped(&text) } else { text })
}

/// JSON has to escape only the ASCII control characters, but terminals obey others too.
fn escaped(json: &str) -> String {
    let escape = |next: char| if is_unprintable(next) { format!("\\u{:04x}", u32::from(next)) } else { next.into() };
    json.chars().map(escape).collect()
}

fn points(points: &[DVec2]) -> Vec<Point> {
    points.iter().map(DVec2::to_array).collect()
}

fn body(body: &Body) -> BodyJson<'_> {
    let (radius, pieces) = match body {
        Body::Convex(_) => (None, None),
        Body::Round(round) => (Some(round.radius()), None),
        Body::Concave(concave) => (None, Some(concave.piece_corners())),
    };
    BodyJson { corners: points(body.corners()), radius, pieces }
}

fn owner(owner: Owner) -> &'static str {
    owner.pick("a", "b")
}

fn axis(axis: &crate::Axis) -> AxisJson {
    AxisJson {
        owner: owner(axis.owner),
        direction: axis.direction.into(),
        a: [axis.a.min, axis.a.max],
        b: [axis.b.min, axis.b.max],
        separation: axis.separation,
    }
}

fn vertex(hit: &crate::VertexHit) -> Vertex<'_> {
    let location = match hit.location {
        Location::Inside => "inside",
        Location::Boundary => "boundary",
        Location::Outside => "outside",
    };
    Vertex { owner: owner(hit.owner), point: hit.point.into(), location, crosses: &hit.crosses }
}

fn methods<S: Serializer>(scene: &&Scene, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(METHODS.iter().map(|method| (method.key, method.answer(&scene.a, &scene.b).says_meet())))
}
