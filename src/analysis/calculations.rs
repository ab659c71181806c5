//! The arithmetic behind one number, with enough digits that a reader can redo it.

use super::{Analysis, corner_name, letter, point_name};
use crate::geometry::edge::{Edge, edges};
use crate::scene::{Kind, Scene, YAxis};
use crate::wording::number::{pair, signed, significant, two};
use crate::wording::{Message, msg};
use crate::{Interval, Location, Owner, VertexHit};
use glam::DVec2;

const FEWEST_DIGITS: usize = 4;
const ALL_DIGITS: usize = 17;

/// The fewest digits with which the operands, as printed, give the result as printed. `None` where
/// even all of them do not: plain f64 arithmetic is then too coarse for this number.
fn digits_to_reproduce<const N: usize>(
    operands: [f64; N],
    formula: impl Fn([f64; N]) -> f64,
    result: f64,
) -> Option<usize> {
    let as_printed = |value: f64, digits| significant(value, digits).replace('−', "-").parse().unwrap_or(value);
    (FEWEST_DIGITS..=ALL_DIGITS)
        .find(|&digits| signed(formula(operands.map(|value| as_printed(value, digits)))) == signed(result))
}

fn operand(value: f64, digits: usize) -> String {
    if value < 0.0 { format!("({})", significant(value, digits)) } else { significant(value, digits) }
}

/// The turn from an edge to a vertex, as it looks on the screen.
pub fn turn_word(cross: f64, y_axis: YAxis) -> Message {
    match (cross == 0.0, (cross > 0.0) == (y_axis == YAxis::Up)) {
        (true, _) => msg!("turn-parallel"),
        (_, true) => msg!("turn-counter-clockwise"),
        (_, false) => msg!("turn-clockwise"),
    }
}

/// The edge that says most about a vertex: the one that it is farthest outside, or least inside.
pub fn telling_edge(hit: &VertexHit, scene: &Scene) -> usize {
    depths(hit, scene).enumerate().min_by(|p, q| p.1.total_cmp(&q.1)).map_or(0, |(edge, _)| edge)
}

/// How far the corner is on the inner side of each edge of the other shape. An edge with no length is no bound.
pub fn depths(hit: &VertexHit, scene: &Scene) -> impl Iterator<Item = f64> {
    let lengths = edges(scene.other(hit.owner).corners()).map(|edge| edge.vector().length());
    hit.crosses.iter().zip(lengths).map(|(cross, length)| if length > 0.0 { cross / length } else { f64::INFINITY })
}

/// The names of the corners at which an edge starts and ends.
pub fn edge_ends(scene: &Scene, owner: Owner, edge: usize) -> [String; 2] {
    [edge, (edge + 1) % scene.shape(owner).corners().len()].map(|corner| corner_name(owner, corner))
}

impl Analysis {
    /// The axis's direction, the two intervals, and their separation.
    pub fn axis_calculation(&self, index: usize) -> [Message; 3] {
        let axis = &self.axes[index];
        let (formula, ends) = match axis.a.is_before(axis.b) {
            true => ("B.min − A.max", [axis.b.min, axis.a.max]),
            false => ("A.min − B.max", [axis.a.min, axis.b.max]),
        };
        let enough = digits_to_reproduce(ends, |[start, end]| start - end, axis.separation);
        let digits = enough.unwrap_or(ALL_DIGITS);
        // A hair's breadth needs its many digits only in the sum.
        let span = |Interval { min, max }| {
            let enough = digits_to_reproduce([max, min], |[max, min]| max - min, max - min).unwrap_or(digits);
            let digits = if digits > enough + 2 { enough } else { digits };
            format!("[{}, {}]", significant(min, digits), significant(max, digits))
        };
        let sum = format!("{formula} = {} − {}", significant(ends[0], digits), operand(ends[1], digits));
        let meaning = match axis.separation {
            separation if separation > 0.0 => msg!("working-gap"),
            0.0 => msg!("working-ends-meet"),
            _ => msg!("working-no-gap"),
        };
        let id = if enough.is_some() { "working-separation" } else { "working-separation-rounded" };
        [
            msg!("working-axis", axis = self.axis_name(index), direction = pair(axis.direction, FEWEST_DIGITS)),
            msg!("working-intervals", a = span(axis.a), b = span(axis.b)),
            msg!(id, sum = sum, plain = signed(ends[0] - ends[1]), result = signed(axis.separation), meaning = meaning),
        ]
    }

    /// Where a round body's interval comes from, and what the extra axis is. Nothing for sharp bodies.
    pub fn radius_calculation(&self, index: usize, scene: &Scene) -> Vec<Message> {
        let axis = &self.axes[index];
        let through = axis.joins.map(|[of_a, of_b]| {
            let (from, to) = (point_name(scene, Owner::A, of_a), point_name(scene, Owner::B, of_b));
            msg!("working-corner-axis", axis = self.axis_name(index), from = from, to = to)
        });
        let grown = Owner::BOTH.into_iter().filter(|&owner| self.convex(owner).radius() > 0.0).map(|owner| {
            let body = self.convex(owner);
            let Interval { min, max } = Interval::of(body.corners(), axis.direction);
            let ([min, max], radius) = (two(min, max, FEWEST_DIGITS), significant(body.radius(), FEWEST_DIGITS));
            if body.kind() == Kind::Circle {
                msg!("working-circle", shape = letter(owner), center = min, radius = radius)
            } else {
                msg!("working-grown", shape = letter(owner), core = format!("[{min}, {max}]"), radius = radius)
            }
        });
        through.into_iter().chain(grown).collect()
    }

    /// The axis's edge as a vector, and the axis as its normal. `None` for an axis that is no edge's normal.
    pub fn normal_calculation(&self, index: usize, scene: &Scene) -> Option<[Message; 2]> {
        let axis = &self.axes[index];
        let edge = Edge::of(self.convex(axis.owner).corners(), axis.edge);
        let turned = -edge.vector().perp();
        let agreement = turned.try_normalize()?.dot(axis.direction);
        let [start, end] = [edge.start, edge.end].map(|corner| point_name(scene, axis.owner, corner));
        (axis.joins.is_none() && agreement.abs() > 0.999).then(|| {
            let length = significant(turned.length(), FEWEST_DIGITS);
            let sum = format!("{}{} / {length}", if agreement < 0.0 { "−" } else { "" }, pair(turned, FEWEST_DIGITS));
            let edge = pair(edge.vector(), FEWEST_DIGITS);
            [
                msg!("working-edge", start = start, end = end, edge = edge, length = length),
                msg!("working-normal", axis = self.axis_name(index), sum = sum, direction = pair(axis.direction, 3)),
            ]
        })
    }

    /// The dot product that projects a corner on an axis.
    pub fn projection_calculation(&self, name: String, point: DVec2, axis: usize) -> Message {
        let direction = self.axes[axis].direction;
        let (operands, dot) = ([point.x, point.y, direction.x, direction.y], point.dot(direction));
        let digits = digits_to_reproduce(operands, |[x, y, u, v]| x * u + y * v, dot).unwrap_or(ALL_DIGITS);
        let [point, direction] = [point, direction].map(|vector| pair(vector, digits));
        let (axis, result) = (self.axis_name(axis), signed(dot));
        msg!("step-drop", vertex = name, axis = axis, point = point, direction = direction, result = result)
    }
}

pub fn cross_calculation(hit: &VertexHit, edge_index: usize, scene: &Scene) -> Vec<Message> {
    let edge = Edge::of(scene.other(hit.owner).corners(), edge_index);
    let (along, to_vertex, cross) = (edge.vector(), hit.point - edge.start, hit.crosses[edge_index]);
    let operands = [along.x, to_vertex.y, along.y, to_vertex.x];
    let enough = digits_to_reproduce(operands, |[p, q, r, s]| p * q - r * s, cross);
    let digits = enough.unwrap_or(ALL_DIGITS);
    let [p, q, r, s] = operands.map(|value| operand(value, digits));
    let sum = format!("{p} · {q} − {r} · {s}");
    let [start, end] = edge_ends(scene, hit.owner.other(), edge_index);
    let vertex = corner_name(hit.owner, hit.index);
    let side = match cross {
        cross if cross > 0.0 => "working-inner-side",
        0.0 if along == DVec2::ZERO => "working-no-edge",
        0.0 if hit.location == Location::Outside => "working-in-line",
        0.0 => "working-on-edge",
        _ => "working-outer-side",
    };
    let id = if enough.is_some() { "working-cross-sum" } else { "working-cross-sum-rounded" };
    vec![
        msg!("working-cross", start = &*start, end = &*end, vertex = &*vertex),
        msg!("working-cross-vectors", edge = pair(along, digits), vector = pair(to_vertex, digits)),
        msg!(id, sum = sum, plain = signed(along.perp_dot(to_vertex)), result = signed(cross)),
        msg!(side, start = start, end = end, vertex = vertex, turn = turn_word(cross, scene.y_axis)),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operands_get_the_digits_that_their_result_needs() {
        let difference = |[p, q]: [f64; 2]| p - q;
        assert_eq!(digits_to_reproduce([36.8, -9.2], difference, 46.0), Some(4));
        assert_eq!(digits_to_reproduce([100.000123, 100.0], difference, 0.000123), Some(9));
        assert_eq!(digits_to_reproduce([100.0, 100.0], difference, 1e-15), None);
    }
}
