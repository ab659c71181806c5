//! An axis laid beside the pair, and what is drawn on it.

use crate::diagram::labels::LabelKind;
use crate::diagram::painter::Painter;
use crate::diagram::{Color, Diagram};
use crate::geometry::edge::Edge;
use crate::wording::number::short;
use crate::wording::tr;
use crate::{Axis, Interval, Owner};
use glam::DVec2;

/// How far the line runs past the intervals, and how far each bar lies beside it, in pixels.
const OVERHANG: f64 = 22.0;
const BAR_OFFSET: f64 = 4.0;
const BRACKET_OFFSET: f64 = 17.0;
/// The cosine of 30 degrees.
const NEARLY_PARALLEL: f64 = 0.866;

/// Positions along a rail are pixels from the foot of the canvas's middle.
pub(super) struct Rail<'a> {
    diagram: &'a Diagram<'a>,
    origin: DVec2,
    pub along: DVec2,
    /// Away from the shapes.
    pub outward: DVec2,
    /// From the rail back to the far side of the shapes, in pixels.
    depth: f64,
    visible: [f64; 2],
    /// A's interval and B's.
    spans: [Interval; 2],
}

impl<'a> Rail<'a> {
    /// `direction` and `side` are unit vectors in the scene, and `lane` is the room to leave, in pixels.
    /// Every choice here is continuous, so a rail glides while a shape is dragged.
    pub fn new(diagram: &'a Diagram<'a>, direction: DVec2, side: DVec2, lane: f64) -> Self {
        let viewport = &diagram.viewport;
        let (along, outward) = (viewport.flip(direction), viewport.flip(side));
        let shadow = |owner, onto: DVec2| {
            let corners = diagram.scene.shape(owner).corners().iter();
            Interval::spanning(corners.map(|&corner| (viewport.to_screen(corner) - viewport.middle()).dot(onto)))
        };
        let both = |[a, b]: [Interval; 2]| Interval::spanning([a.min, a.max, b.min, b.max]);
        let spans = Owner::BOTH.map(|owner| shadow(owner, along));
        let (length, width) = (both(spans), both(Owner::BOTH.map(|owner| shadow(owner, outward))));

        // A long rail stands farther out, which keeps it from cutting across its neighbours.
        let wanted = width.max + lane + 0.3 * ((length.max - length.min) - (width.max - width.min) * 0.7).max(0.0);
        let room = viewport.bounds().grown(-(100.0 - lane).min(viewport.size.min_element() / 4.0) / 2.0);
        let farthest =
            |t: f64| room.chord(viewport.middle() + along * t, outward).map_or(f64::NEG_INFINITY, |chord| chord[1]);
        let ends_in_sight = farthest(length.min - OVERHANG).min(farthest(length.max + OVERHANG));
        // A tangent of the ellipse within the canvas always has a good stretch in sight.
        let limit = (outward * (room.max - room.min - 70.0).max(viewport.size / 4.0) / 2.0).length();
        let offset = wanted.min(ends_in_sight.max(width.max + lane * 0.75)).clamp(-limit, limit);

        let mut rail =
            Self { diagram, origin: viewport.middle(), along, outward, depth: -width.min, visible: [0.0; 2], spans };
        rail.move_out(offset);
        rail
    }

    /// A's axes stand on one side of the pair, and B's on the other and farther out.
    pub fn of_axis(diagram: &'a Diagram<'a>, index: usize) -> Self {
        let axes = &diagram.analysis.axes;
        let side_of = |index: usize| {
            let owner = axes[index].owner;
            let is_second = index > 0 && axes[index - 1].owner == owner;
            let is_y = is_second && diagram.scene.shape(owner).as_rectangle().is_some();
            axes[index].direction.perp() * if is_y == (owner == Owner::A) { 1.0 } else { -1.0 }
        };
        let (axis, side) = (&axes[index], side_of(index));
        let (lane, giving_way) = axis.owner.pick((46.0, -14.0), (70.0, 30.0));
        let mut rail = Self::new(diagram, axis.direction, side, lane);
        // At a quarter or a half turn between the shapes, two rails come to the same side after all.
        let rivals = (0..axes.len()).filter(|&other| axes[other].owner != axis.owner);
        let nearest = rivals.map(|other| side_of(other).dot(side)).fold(NEARLY_PARALLEL, f64::max);
        rail.move_out(giving_way * (nearest - NEARLY_PARALLEL) / (1.0 - NEARLY_PARALLEL));
        rail.pin_facing_ends(axis);
        rail
    }

    fn move_out(&mut self, pixels: f64) {
        self.origin += self.outward * pixels;
        self.depth += pixels;
        self.visible = self.diagram.viewport.bounds().grown(-6.0).chord(self.origin, self.along).unwrap_or([0.0; 2]);
    }

    /// Projecting a far-off corner loses more than the gap, so close in, the two ends that face each
    /// other are placed from the edge and the exact separation instead.
    fn pin_facing_ends(&mut self, axis: &Axis) {
        let viewport = &self.diagram.viewport;
        let edge = Edge::of(self.diagram.scene.shape(axis.owner).corners(), axis.edge);
        if self.diagram.analysis.rounding * viewport.camera.scale < 0.5 || edge.start == edge.end {
            return;
        }
        let side = viewport.inner_side(edge);
        let facing = -side.normal.dot(self.along);
        let at_edge = side.height(viewport.middle()) * facing.signum();
        let beyond = at_edge + axis.separation * viewport.camera.scale * facing.signum();
        let [a, b] = &mut self.spans;
        let (own, other) = axis.owner.own_and_other(a, b);
        if facing > 0.999 {
            (own.max, other.min) = (at_edge.max(own.min), beyond.min(other.max));
        } else if facing < -0.999 {
            (own.min, other.max) = (at_edge.min(own.max), beyond.max(other.min));
        }
    }

    pub fn at(&self, t: f64, aside: f64) -> DVec2 {
        self.origin + self.along * t + self.outward * aside
    }

    fn in_sight(&self, t: f64) -> f64 {
        t.clamp(self.visible[0], self.visible[1])
    }

    /// The two ends of the line.
    pub fn ends(&self) -> [DVec2; 2] {
        let [a, b] = self.spans;
        let start = (a.min.min(b.min) - OVERHANG).min(self.visible[1] - 60.0);
        let end = (a.max.max(b.max) + OVERHANG).max(self.visible[0] + 60.0);
        [start, end].map(|t| self.at(self.in_sight(t), 0.0))
    }

    pub fn draw_line(&self, painter: &mut Painter, color: Color) {
        let [start, end] = self.ends();
        painter.arrow(start, end, color.pen(1.0));
    }

    pub fn draw_name(&self, painter: &mut Painter, name: String, color: Color) {
        painter.label(LabelKind::Name.at(self.ends()[1], self.along, name, color));
    }

    fn bar_side(owner: Owner) -> f64 {
        owner.pick(-1.0, 1.0)
    }

    pub fn draw_bars(&self, painter: &mut Painter, opacity: f32) {
        for (owner, span) in Owner::BOTH.into_iter().zip(self.spans) {
            if span.max >= self.visible[0] && span.min <= self.visible[1] {
                // The shadow of a point is still drawn.
                let padding = (1.0 - (span.max - span.min) / 2.0).max(0.0);
                let ends = [span.min - padding, span.max + padding];
                let [from, to] = ends.map(|t| self.at(self.in_sight(t), BAR_OFFSET * Self::bar_side(owner)));
                painter.line(from, to, self.diagram.palette.of(owner).faded(opacity).pen(5.0));
            }
        }
    }

    /// A tick for a corner's projection, with its drop line at some opacity.
    pub fn draw_projection(&self, painter: &mut Painter, owner: Owner, corner: DVec2, line_opacity: f32) {
        let (viewport, color) = (&self.diagram.viewport, self.diagram.palette.of(owner));
        let from = viewport.to_screen(corner);
        let t = (from - viewport.middle()).dot(self.along);
        if viewport.is_near(from) && self.in_sight(t) == t {
            painter.line(self.at(t, 0.0), self.at(t, 10.5 * Self::bar_side(owner)), color.pen(1.5));
            if line_opacity > 0.0 {
                painter.line(self.at(t, 0.0), from, color.faded(line_opacity).dashes(1.0));
            }
        }
    }

    /// Every corner's tick, and drop lines from the corners that end an interval.
    pub fn draw_projections(&self, painter: &mut Painter) {
        let viewport = &self.diagram.viewport;
        for owner in Owner::BOTH {
            let corners = self.diagram.scene.shape(owner).corners();
            let place = |index: usize| {
                let from_rail = viewport.to_screen(corners[index]) - self.origin;
                (from_rail.dot(self.along), from_rail.dot(self.outward))
            };
            // Of two corners that end an interval together, the farther one's line passes through both.
            let end = |sign: f64| {
                let reach = |index| sign * place(index).0 - 1e-6 * place(index).1;
                (0..corners.len()).max_by(|&p, &q| reach(p).total_cmp(&reach(q)))
            };
            let ends = [end(1.0), end(-1.0)];
            for (index, &corner) in corners.iter().enumerate() {
                if ends.contains(&Some(index)) {
                    self.draw_projection(painter, owner, corner, 0.75);
                } else if corners.len() <= 16 {
                    self.draw_projection(painter, owner, corner, 0.0);
                }
            }
        }
    }

    /// The two interval ends whose difference is the separation, the lower first.
    fn facing_ends(&self) -> [f64; 2] {
        let [a, b] = self.spans;
        let (one, other) = if a.is_before(b) { (a.max, b.min) } else { (b.max, a.min) };
        [one.min(other), one.max(other)]
    }

    pub fn draw_bracket(&self, painter: &mut Painter, separation: f64) {
        let color = self.diagram.palette.of_separation(separation);
        let ends = self.facing_ends();
        let [from, to] = ends.map(|t| self.at(self.in_sight(t), BRACKET_OFFSET));
        painter.line(from, to, color.pen(1.5));
        for t in ends.into_iter().filter(|&t| self.in_sight(t) == t) {
            painter.line(self.at(t, BRACKET_OFFSET - 4.0), self.at(t, BRACKET_OFFSET + 4.0), color.pen(1.5));
        }
        let [a, b] = self.spans;
        let id = match separation {
            separation if separation > 0.0 => "canvas-gap",
            0.0 => "canvas-no-gap",
            // One interval within the other: the bracket is then longer than what they share.
            _ if (a.min - b.min) * (a.max - b.max) < 0.0 => "canvas-push",
            _ => "canvas-overlap",
        };
        let text = tr!(self.diagram.language, id, length = short(separation.abs()));
        let anchor = from.midpoint(to).clamp(DVec2::ZERO, self.diagram.viewport.size);
        painter.label(LabelKind::Pill.at(anchor, self.outward, text, color));
    }

    /// The band of the gap, and the line down its middle, at right angles to the axis.
    pub fn draw_separating_line(&self, painter: &mut Painter) {
        let (viewport, color) = (&self.diagram.viewport, self.diagram.palette.gap);
        let far = viewport.size.length();
        let [low, high] = self.facing_ends().map(|t| t.clamp(-far, far));
        let back = -(self.depth + 34.0).max(60.0).min(2.0 * far);
        // Close in, the rail stands among the shapes, and the line runs on past it.
        let front = if self.depth > far { far } else { 0.0 };
        painter.area(
            vec![self.at(low, front), self.at(high, front), self.at(high, back), self.at(low, back)],
            color.faded(0.1),
        );
        let (from, to) = (self.at(low.midpoint(high), front), self.at(low.midpoint(high), back));
        painter.line(from, to, color.pen(1.6));
        if let Some([_, end]) = viewport.bounds().grown(-10.0).clip_segment(from, to) {
            painter.label(LabelKind::Name.at(
                end,
                -self.outward,
                tr!(self.diagram.language, "canvas-separating-line"),
                color,
            ));
        }
    }
}
