//! Editing a polygon's corners, in such a way that it stays convex and loses none.

use crate::Shape;
use crate::geometry::edge::Edge;
use glam::DVec2;

/// How many pixels a new corner stands out from its edge, where there is room.
const NEW_CORNER_RISE: f64 = 10.0;

/// The polygon, if its hull is exactly these corners.
fn strictly_convex(corners: &[DVec2]) -> Option<Shape> {
    Shape::hull_of(corners).ok().filter(|shape| shape.corners() == corners)
}

/// A corner moved as near to `wanted` as convexity allows.
pub fn with_corner_near(shape: &Shape, index: usize, wanted: DVec2, pixel: f64) -> Option<Shape> {
    place_corner(shape.corners().to_vec(), index, wanted, pixel)
}

/// A new corner on an edge, pulled out of it by `travel`.
pub fn with_new_corner(shape: &Shape, edge_index: usize, travel: DVec2, pixel: f64) -> Option<Shape> {
    let edge = Edge::of(shape.corners(), edge_index);
    let outward = (-edge.vector().perp()).normalize_or(DVec2::X);
    let rise = (NEW_CORNER_RISE * pixel - travel.dot(outward)).max(0.0);
    let wanted = edge.start.midpoint(edge.end) + travel + outward * rise;
    let mut corners = shape.corners().to_vec();
    corners.insert(edge_index + 1, wanted);
    place_corner(corners, edge_index + 1, wanted, pixel)
}

pub fn without_corner(shape: &Shape, index: usize) -> Option<Shape> {
    let mut corners = shape.corners().to_vec();
    (corners.len() > 3 && index < corners.len()).then(|| corners.remove(index)).and_then(|_| strictly_convex(&corners))
}

/// The corner must stay outside the chord between its neighbours, and inside the lines of the two
/// edges beyond them. It is let slide along those walls, a little way off them.
fn place_corner(mut corners: Vec<DVec2>, index: usize, wanted: DVec2, pixel: f64) -> Option<Shape> {
    let count = corners.len();
    if count < 3 {
        corners[index] = wanted;
        return strictly_convex(&corners);
    }
    let [before_previous, previous, next, after_next] =
        [count - 2, count - 1, 1, 2].map(|step| corners[(index + step) % count]);
    let walls =
        [(next, previous), (before_previous, previous), (next, after_next)].map(|(start, end)| Edge { start, end });
    let walls = &walls[..if count == 3 { 1 } else { 3 }];
    // In a many-sided polygon the room is far less than a pixel, so the margin shrinks until it fits.
    std::iter::successors(Some(2.0 * pixel), |margin| Some(margin / 4.0)).take(12).find_map(|margin| {
        corners[index] = nearest_allowed(wanted, walls, margin)?;
        strictly_convex(&corners)
    })
}

/// The nearest point that is at least `margin` on the inner side of every wall.
fn nearest_allowed(wanted: DVec2, walls: &[Edge], margin: f64) -> Option<DVec2> {
    let shortfall = |wall: &Edge, point: DVec2| margin + wall.outward().dot(point - wall.start);
    let onto = |wall: &Edge| wanted - wall.outward() * shortfall(wall, wanted);
    let meeting = |wall: &Edge, other: &Edge| {
        let (foot, along) = (onto(wall), wall.outward().perp());
        foot - along * (shortfall(other, foot) / other.outward().dot(along))
    };
    let meetings =
        walls.iter().enumerate().flat_map(|(nth, wall)| walls[..nth].iter().map(move |other| meeting(wall, other)));
    let candidates = std::iter::once(wanted).chain(walls.iter().map(onto)).chain(meetings);
    let allowed = candidates.filter(|&point| walls.iter().all(|wall| shortfall(wall, point) <= margin / 2.0));
    allowed.min_by(|p, q| p.distance(wanted).total_cmp(&q.distance(wanted)))
}
