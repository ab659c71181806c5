//! Places labels so that none covers another, and so that they keep off lines where they can.

use super::clip::Bounds;
use super::{Color, Mark, Palette};
use crate::wording::typeface::Weight;
use glam::{DVec2, dvec2};

/// Turns from the preferred direction, in degrees, from the best to the worst.
const TURNS: [f64; 12] = [0.0, 30.0, -30.0, 60.0, -60.0, 90.0, -90.0, 120.0, -120.0, 150.0, -150.0, 180.0];
/// Extra distances from the anchor, in pixels.
const RETREATS: [f64; 3] = [0.0, 9.0, 22.0];

/// Where room runs out, labels of a later kind give way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LabelKind {
    /// The scale bar's. It keeps the others off the bar to its left too.
    Scale,
    /// A measurement, in a rounded box.
    Pill,
    /// A shape's letter.
    Title,
    Name,
    Note,
}

pub struct Label {
    pub kind: LabelKind,
    pub text: String,
    pub color: Color,
    pub anchor: DVec2,
    /// The preferred direction from the anchor. With none, the label would rather sit on it.
    pub towards: DVec2,
}

struct Obstacle {
    from: DVec2,
    to: DVec2,
    radius: f64,
    cost: f64,
}

pub(super) struct Labels {
    canvas: Bounds,
    wanted: Vec<Label>,
    obstacles: Vec<Obstacle>,
}

impl LabelKind {
    pub fn at(self, anchor: DVec2, towards: DVec2, text: impl Into<String>, color: Color) -> Label {
        Label { kind: self, text: text.into(), color, anchor, towards: towards.normalize_or_zero() }
    }

    fn font(self) -> (f32, Weight) {
        match self {
            Self::Title => (20.0, Weight::Bold),
            Self::Pill | Self::Name => (12.5, Weight::Bold),
            Self::Scale | Self::Note => (12.0, Weight::Regular),
        }
    }
}

impl Obstacle {
    fn touches(&self, place: Bounds) -> bool {
        let place = place.grown(self.radius + 1.0);
        if !place.overlaps(Bounds { min: self.from.min(self.to), max: self.from.max(self.to) }) {
            return false;
        }
        let normal = (self.to - self.from).perp();
        normal.dot(place.min.midpoint(place.max) - self.from).abs() <= normal.abs().dot(place.max - place.min) / 2.0
    }
}

impl Labels {
    pub fn new(canvas: Bounds) -> Self {
        Self { canvas, wanted: Vec::new(), obstacles: Vec::with_capacity(128) }
    }

    pub fn add(&mut self, label: Label) {
        if self.canvas.contains(label.anchor) {
            self.wanted.push(label);
        }
    }

    pub fn avoid(&mut self, from: DVec2, to: DVec2, radius: f64, cost: f64) {
        self.obstacles.push(Obstacle { from, to, radius, cost });
    }

    pub fn place(mut self, palette: &Palette, marks: &mut Vec<Mark>) {
        let mut wanted = std::mem::take(&mut self.wanted);
        wanted.sort_by_key(|label| label.kind);
        let mut taken = Vec::with_capacity(wanted.len());
        for label in wanted {
            let (font_size, weight) = label.kind.font();
            let padding = if label.kind == LabelKind::Pill { dvec2(16.0, 9.0) } else { DVec2::ZERO };
            let size = dvec2(f64::from(weight.width(&label.text) * font_size), font_size.into()) + padding;
            let Some((center, is_clear)) = self.best_place(&label, size, &taken) else { continue };
            let place = Bounds::around(center, size).grown(2.5);
            taken.push(if label.kind == LabelKind::Scale {
                Bounds { min: place.min.with_x(0.0), ..place }
            } else {
                place
            });
            let (center, size) = (center.as_vec2(), size.as_vec2());
            if label.kind == LabelKind::Pill {
                marks.push(Mark::RoundedBox {
                    center,
                    size,
                    radius: size.y / 2.0,
                    fill: palette.canvas,
                    outline: label.color.pen(1.0),
                });
            } else if !is_clear {
                let fill = palette.canvas.faded(0.85);
                marks.push(Mark::RoundedBox { center, size: size + 3.0, radius: 3.0, fill, outline: fill.pen(0.0) });
            }
            marks.push(Mark::Text { center, text: label.text, size: font_size, weight, color: label.color });
        }
    }

    /// The centre, and whether the label is clear of every line there.
    fn best_place(&self, label: &Label, size: DVec2, taken: &[Bounds]) -> Option<(DVec2, bool)> {
        let reach = Bounds::around(label.anchor, 2.0 * size).grown(40.0);
        let nearby: Vec<_> = self.obstacles.iter().filter(|obstacle| obstacle.touches(reach)).collect();
        let towards = if label.towards == DVec2::ZERO { DVec2::NEG_Y } else { label.towards };
        let around =
            RETREATS.into_iter().flat_map(|retreat| TURNS.map(|turn| (retreat, turn))).map(|(retreat, turn)| {
                let direction = DVec2::from_angle(turn.to_radians()).rotate(towards);
                let center =
                    label.anchor + direction * (retreat + ((size / 2.0 + 7.5) / direction.abs()).min_element());
                (center, 0.01 + turn.abs() / 400.0 + retreat / 40.0)
            });
        let on_anchor = (label.towards == DVec2::ZERO).then_some((label.anchor, 0.0));
        let room = Bounds { min: self.canvas.min + size / 2.0 + 3.0, max: self.canvas.max - size / 2.0 - 3.0 };
        let mut best: Option<(DVec2, bool, f64)> = None;
        for (center, detour) in on_anchor.into_iter().chain(around) {
            let (wanted, center) = (center, center.max(room.min).min(room.max));
            // Pushed in from the canvas's edge, it may come to lie on the very thing that it names.
            let detour = detour + wanted.distance(center) / 20.0;
            let place = Bounds::around(center, size);

            if best.is_some_and(|best| best.2 <= detour)
                || !room.contains(center)
                || taken.iter().any(|other| other.overlaps(place))
            {
                continue;
            }
            let clutter: f64 =
                nearby.iter().filter(|obstacle| obstacle.touches(place)).map(|obstacle| obstacle.cost).sum();
            if best.is_none_or(|best| detour + clutter < best.2) {
                best = Some((center, clutter == 0.0, detour + clutter));
            }
            if label.kind == LabelKind::Scale || clutter == 0.0 && detour < 0.1 {
                break;
            }
        }
        best.map(|(center, is_clear, _)| (center, is_clear))
    }
}
