//! One run of the whole collision core on a scene.

use crate::scene::Scene;
use crate::{Axis, FirstContact, Gap, Location, Overlap, Owner, Push, Relation, VertexHit};
use glam::DVec2;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub relation: Relation,
    /// The length below which a distance or a depth is f64 rounding.
    pub rounding: f64,
    pub within_rounding: bool,
    pub within_f32_rounding: bool,
    pub axes: Vec<Axis>,
    /// The axis with the widest gap, or the one that the push runs along.
    pub deciding_axis: usize,
    pub vertices: Vec<VertexHit>,
    pub crossings: Vec<DVec2>,
    pub gap: Option<Gap>,
    pub push: Option<Push>,
    pub overlap: Overlap,
    pub a_contains_b: bool,
    pub b_contains_a: bool,
    /// Present where the scene has a motion.
    pub sweep: Option<Sweep>,
    is_rectangle: [bool; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    pub first_contact: Option<FirstContact>,
    /// Both ends of the path are apart, and the path is not.
    pub tunnels: bool,
}

impl Analysis {
    pub fn of(scene: &Scene) -> Self {
        let (a, b) = (&scene.a, &scene.b);
        let relation = crate::relation(a, b);
        let (gap, push) = (crate::gap(a, b), crate::push(a, b));
        let margin = gap.map(|gap| gap.distance).or(push.map(|push| push.depth)).unwrap_or(0.0);
        let rounding = a.rounding_against(b, f64::EPSILON);
        let axes = crate::axes(a, b);
        Self {
            relation,
            rounding,
            within_rounding: margin <= rounding,
            within_f32_rounding: margin <= a.rounding_against(b, f32::EPSILON.into()),
            deciding_axis: deciding_axis(&axes, push, rounding),
            axes,
            vertices: crate::vertex_hits(a, b),
            crossings: crate::crossings(a, b),
            gap,
            push,
            overlap: crate::overlap(a, b),
            a_contains_b: crate::contains(a, b),
            b_contains_a: crate::contains(b, a),
            sweep: scene.motion.map(|motion| sweep(scene, motion, relation)),
            is_rectangle: [a, b].map(|shape| shape.as_rectangle().is_some()),
        }
    }

    pub fn distance(&self) -> f64 {
        self.gap.map_or(0.0, |gap| gap.distance)
    }

    pub fn depth(&self) -> f64 {
        self.push.map_or(0.0, |push| push.depth)
    }

    pub fn vertex(&self, owner: Owner, index: usize) -> Option<&VertexHit> {
        self.vertices.iter().find(|vertex| vertex.owner == owner && vertex.index == index)
    }

    /// The corners that are in or on the other shape.
    pub fn hits(&self) -> impl Iterator<Item = &VertexHit> {
        self.vertices.iter().filter(|vertex| vertex.location != Location::Outside)
    }

    /// The axes along which a push is, to within rounding, as short as the shortest.
    pub fn tied_axes(&self) -> Vec<usize> {
        let is_tied = |axis: &Axis| self.push.is_some() && (axis.separation + self.depth()).abs() <= self.rounding;
        (0..self.axes.len()).filter(|&index| is_tied(&self.axes[index])).collect()
    }

    /// `Ax` and `Ay` for a rectangle's axes; `A1`, `A2` and so on for a polygon's.
    pub fn axis_name(&self, index: usize) -> String {
        let owner = self.axes[index].owner;
        let nth = self.axes[..index].iter().filter(|axis| axis.owner == owner).count();
        let letter = super::letter(owner);
        if self.is_rectangle[usize::from(owner == Owner::B)] {
            format!("{letter}{}", ["x", "y"][nth])
        } else {
            format!("{letter}{}", nth + 1)
        }
    }
}

/// The first of the best axes, so that rounding does not make the choice flicker between equals.
fn deciding_axis(axes: &[Axis], push: Option<Push>, rounding: f64) -> usize {
    let best = axes.iter().map(|axis| axis.separation).fold(f64::NEG_INFINITY, f64::max);
    let slack = if best.abs() > 2.0 * rounding { rounding } else { 0.0 };
    let along_push = |axis: &Axis| push.map_or(0.0, |push| (push.direction.dot(axis.direction).abs() * 1e6).round());
    let candidates = axes.iter().enumerate().filter(|(_, axis)| axis.separation >= best - slack);
    candidates.min_by(|(_, p), (_, q)| along_push(q).total_cmp(&along_push(p))).map_or(0, |(index, _)| index)
}

fn sweep(scene: &Scene, motion: DVec2, relation: Relation) -> Sweep {
    // The reader and the editor both refuse a motion that is out of range.
    let first_contact = crate::first_contact(&scene.a, &scene.b, motion).ok().flatten();
    let ends_apart = scene.b.translated(motion).is_ok_and(|end| !crate::relation(&scene.a, &end).meets());
    Sweep { first_contact, tunnels: !relation.meets() && ends_apart && first_contact.is_some() }
}
