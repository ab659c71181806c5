//! The known mistakes. Each replaces a step or two of the textbook test.
//!
//! To add one, give it an entry here and its messages in `referee.ftl`. Of mistakes that give the very
//! same answers, the earlier is named first.

use super::protocol::ShapeSet;
use super::question::{Figure, Question};
use super::simulation::{AxisView, Simulation};
use crate::geometry::Aabb;
use crate::geometry::edge::{Edge, edges};
use crate::wording::{Message, msg};
use crate::{Interval, Owner};
use glam::{DVec2, dvec2};

pub struct Mistake {
    /// Its name in JSON, and the stem of its messages.
    pub key: &'static str,
    /// The shapes on which it changes an answer.
    pub shapes: &'static [ShapeSet],
    /// The ways in which people make it. The first is the usual one.
    pub(super) variants: &'static [Variant],
}

/// The ending of the id of its cause, and its change to the test.
type Variant = (&'static str, fn(&mut Simulation));

impl Mistake {
    pub fn name(&self) -> Message {
        msg!(format!("referee-{}", self.key))
    }

    /// The cause, for the usual way of making it.
    pub fn usual_cause(&self) -> Message {
        let (ending, _) = self.variants[0];
        self.words(ending)
    }

    pub fn fix(&self) -> Message {
        self.words("fix")
    }

    pub(super) fn words(&self, ending: &str) -> Message {
        msg!(format!("referee-{}-{ending}", self.key))
    }

    #[cfg(test)]
    pub fn all_words(&self) -> impl Iterator<Item = Message> {
        [self.name(), self.fix()].into_iter().chain(self.variants.iter().map(|(ending, _)| self.words(ending)))
    }
}

const ANY: &[ShapeSet] = &[ShapeSet::Rectangles, ShapeSet::Polygons, ShapeSet::Circles];
const WITH_A_BOX: &[ShapeSet] = &[ShapeSet::Rectangles, ShapeSet::Circles];

/// Every mistake that can be diagnosed.
pub fn all_mistakes() -> impl Iterator<Item = &'static Mistake> {
    FLAWED_METHODS.iter().chain(MISTAKES)
}

/// Mistakes that are a whole method. Each has its method's name, and the window lists it only as that method.
static FLAWED_METHODS: &[Mistake] = &[
    Mistake {
        key: "corner_axis_missing",
        shapes: &[ShapeSet::Circles],
        variants: &[("cause", |test| test.has_corner_axis = false)],
    },
    Mistake {
        key: "vertex_inside",
        shapes: ANY,
        variants: &[
            ("cause", |test| {
                test.separation = |_, Question { a, b }, _| corners_outside(a, b).min(corners_outside(b, a));
            }),
            ("one", |test| test.separation = |_, Question { a, b }, _| corners_outside(a, b)),
            ("one", |test| test.separation = |_, Question { a, b }, _| corners_outside(b, a)),
        ],
    },
    Mistake {
        key: "vertex_projection",
        shapes: &[ShapeSet::Rectangles],
        variants: &[("cause", |test| test.separation = projections_outside)],
    },
    Mistake {
        key: "bounding_box",
        shapes: ANY,
        variants: &[("cause", |test| {
            test.outline = |corners| Aabb::of(&corners).corners().into();
            test.has_corner_axis = false;
        })],
    },
];

/// The rest, which the window lists as known mistakes.
pub static MISTAKES: &[Mistake] = &[
    Mistake {
        key: "degrees_as_radians",
        shapes: WITH_A_BOX,
        variants: &[("cause", |test| test.radians = |degrees| degrees)],
    },
    Mistake {
        key: "radians_as_degrees",
        shapes: WITH_A_BOX,
        variants: &[
            ("cause", |test| test.radians = |angle| angle.to_radians().to_radians()),
            ("backwards", |test| test.radians = f64::to_degrees),
        ],
    },
    Mistake {
        key: "angle_reversed",
        shapes: WITH_A_BOX,
        variants: &[("cause", |test| test.degrees = |degrees| -degrees)],
    },
    Mistake { key: "angle_ignored", shapes: WITH_A_BOX, variants: &[("cause", |test| test.degrees = |_| 0.0)] },
    Mistake { key: "size_doubled", shapes: WITH_A_BOX, variants: &[("cause", |test| test.half_size = |size| size)] },
    Mistake {
        key: "size_halved",
        shapes: WITH_A_BOX,
        variants: &[
            ("cause", |test| test.half_size = |size| size / 4.0),
            ("radius", |test| test.circle = |center, radius| (center, radius / 2.0)),
        ],
    },
    Mistake {
        key: "position_is_corner",
        shapes: WITH_A_BOX,
        variants: &[
            ("cause", |test| test.pivot = |position, half| (position, half)),
            ("centred", |test| test.pivot = |position, half| (position + half, DVec2::ZERO)),
        ],
    },
    Mistake {
        key: "turns_about_origin",
        shapes: WITH_A_BOX,
        variants: &[("cause", |test| test.place = |corner, pivot, turn| turn(pivot + corner))],
    },
    Mistake {
        key: "position_twice",
        shapes: WITH_A_BOX,
        variants: &[
            ("cause", |test| test.place = |corner, pivot, turn| 2.0 * pivot + turn(corner)),
            ("cause", |test| {
                test.place = |corner, pivot, turn| 2.0 * pivot + turn(corner);
                test.circle = |center, radius| (2.0 * center, radius);
            }),
            ("turned", |test| test.place = |corner, pivot, turn| pivot + turn(pivot + corner)),
        ],
    },
    Mistake {
        key: "x_overwritten",
        shapes: WITH_A_BOX,
        variants: &[("cause", |test| {
            test.turn = |point, turn| {
                let x = point.x * turn.x - point.y * turn.y;
                dvec2(x, x * turn.y + point.y * turn.x)
            };
        })],
    },
    Mistake {
        key: "truncated",
        shapes: ANY,
        variants: &[
            ("cause", |test| cut_inputs(test, f64::trunc)),
            ("cause", |test| cut_inputs(test, f64::floor)),
            ("cause", |test| (test.read_position, test.read_size) = (f64::trunc, f64::trunc)),
            ("cause", |test| test.read_position = f64::trunc),
            ("cause", |test| {
                cut_inputs(test, f64::trunc);
                test.half_size = |size| (size / 2.0).trunc();
            }),
            ("half", |test| test.half_size = |size| (size / 2.0).trunc()),
            ("corners", |test| test.store = f64::trunc),
            ("corners", |test| test.store = f64::floor),
            ("corners", |test| test.store = f64::round),
        ],
    },
    Mistake {
        key: "one_shapes_axes",
        shapes: &[ShapeSet::Rectangles, ShapeSet::Polygons],
        variants: &[("cause", |test| test.owners = &[Owner::A]), ("b", |test| test.owners = &[Owner::B])],
    },
    Mistake {
        key: "edge_as_axis",
        shapes: &[ShapeSet::Polygons],
        variants: &[("cause", |test| test.axis = |edge| edge)],
    },
    Mistake {
        key: "closing_edge_skipped",
        shapes: &[ShapeSet::Polygons],
        variants: &[("cause", |test| test.edge_count = |count| count - 1)],
    },
    Mistake {
        key: "interval_starts_at_zero",
        shapes: ANY,
        variants: &[
            ("cause", |test| test.interval = |Interval { min, max }| Interval { min, max: max.max(0.0) }),
            ("cause", |test| test.interval = |Interval { min, max }| Interval { min: min.min(0.0), max }),
            // Both intervals then hold 0. A program for which touching is apart still sees a gap around 0.
            ("both", |test| test.gap = |on| on.b.min.min(-on.a.max).max(on.a.min.min(-on.b.max))),
        ],
    },
    Mistake {
        key: "interval_ends_only",
        shapes: ANY,
        variants: &[
            ("cause", |test| test.gap = |on| ends_outside((on.a, on.b))),
            ("cause", |test| test.gap = |on| ends_outside((on.b, on.a))),
            ("cause", |test| test.gap = |on| ends_outside(on.own_and_other())),
            ("cause", |test| test.gap = |on| ends_outside(swap(on.own_and_other()))),
        ],
    },
    Mistake {
        key: "interval_one_sided",
        shapes: ANY,
        variants: &[
            ("cause", |test| test.gap = |on| gap_after((on.a, on.b))),
            ("cause", |test| test.gap = |on| gap_after((on.b, on.a))),
            ("cause", |test| test.gap = |on| gap_after(on.own_and_other())),
        ],
    },
    Mistake { key: "push_reversed", shapes: ANY, variants: &[("cause", |test| test.push = |push| -push)] },
    Mistake { key: "push_unoriented", shapes: ANY, variants: &[("cause", |test| test.side = |_, _| f64::INFINITY)] },
    Mistake {
        key: "push_unnormalised",
        shapes: ANY,
        variants: &[
            ("cause", |test| test.scale = |length| (length, length * length)),
            ("cause", |test| test.scale = |length| (length, length)),
            ("cause", |test| test.scale = |length| (length, 1.0)),
            ("cause", |test| test.scale = |length| (1.0, length)),
            ("radius", |test| {
                test.scale = |length| (length, length * length);
                test.reach = |radius, length| radius / length;
            }),
        ],
    },
    Mistake {
        key: "push_shared_length",
        shapes: ANY,
        variants: &[
            ("cause", |test| test.depth = shared_length),
            // This depth does not say which end is nearer, so programs ask the centres.
            ("cause", |test| {
                test.depth = shared_length;
                test.side = |on, Question { a, b }| on.direction.dot(b.center() - a.center());
            }),
        ],
    },
];

fn cut_inputs(test: &mut Simulation, cut: fn(f64) -> f64) {
    (test.read_position, test.read_size, test.read_angle) = (cut, cut, cut);
}

fn swap((first, second): (Interval, Interval)) -> (Interval, Interval) {
    (second, first)
}

fn gap_after((first, second): (Interval, Interval)) -> f64 {
    second.min - first.max
}

/// How far the nearest of some values is from lying in an interval; below zero if one does.
fn outside(interval: Interval, values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().map(|value| (interval.min - value).max(value - interval.max)).fold(f64::INFINITY, f64::min)
}

fn ends_outside((container, other): (Interval, Interval)) -> f64 {
    outside(container, [other.min, other.max])
}

/// Below zero if a corner of `other` is in `container`. A circle's centre serves as its corner.
fn corners_outside(container: &Figure, other: &Figure) -> f64 {
    let outline = container.corners();
    let outside = |corner: DVec2| match container {
        Figure::Circle { center, radius } => corner.distance(*center) - radius,
        Figure::Rectangle { .. } | Figure::Polygon(_) => edges(&outline)
            .map(|Edge { start, end }| (corner - start).perp_dot((end - start).normalize_or_zero()))
            .fold(f64::NEG_INFINITY, f64::max),
    };
    other.corners().into_iter().map(outside).fold(f64::INFINITY, f64::min)
}

/// Above zero if on some axis no corner of the other shape lands within the owner's interval.
fn projections_outside(_: &Simulation, seen: &Question, axes: &[AxisView]) -> f64 {
    let on_axis = |on: &AxisView| {
        let corners = on.owner.pick(&seen.b, &seen.a).corners();
        outside(on.own(), corners.iter().map(|corner| corner.dot(on.direction)))
    };
    axes.iter().map(on_axis).fold(f64::NEG_INFINITY, f64::max)
}

fn shared_length(on: &AxisView) -> f64 {
    on.a.max.min(on.b.max) - on.a.min.max(on.b.min)
}
