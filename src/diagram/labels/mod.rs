//! Places labels by rank. None covers another, a shape or a gap, and one with no clear place is left out.

mod obstacle;

use super::{Color, Mark, Palette};
use crate::geometry::Aabb;
use crate::wording::typeface::Weight;
use glam::{DVec2, dvec2};
use obstacle::{Area, Obstacle, WITHIN};

/// The angles to try, in degrees from the preferred direction, best first.
const TURNS: [f64; 12] = [0.0, 30.0, -30.0, 60.0, -60.0, 90.0, -90.0, 120.0, -120.0, 150.0, -150.0, 180.0];
/// Extra distances from the anchor, in pixels.
const EXTRA_DISTANCES: [f64; 3] = [0.0, 9.0, 22.0];
/// The extra distances for a measurement, which moves farther to avoid covering a bar.
const MEASUREMENT_DISTANCES: [f64; 10] = [0.0, 9.0, 22.0, 34.0, 46.0, 58.0, 72.0, 88.0, 106.0, 126.0];
/// The steps in which a label slides along the line that it names, in pixels.
const SLIDE: f64 = 12.0;
/// An axis's bars reach this far from its line.
const BARS: f64 = 6.5;
/// An axis's name is at most this far from its axis.
const BY_AXIS: f64 = 14.0;
/// A label that is farther than this from its anchor gets a line to it.
const LEADER: f64 = 26.0;
/// The cost of lying on an axis. That of lying on an ordinary line is 1.
const ON_AXIS: f64 = 50.0;

/// In order of priority: when there is no room, the later kinds are moved or dropped first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LabelKind {
    /// The scale bar's length. Other labels keep off both it and the bar to its left.
    Scale,
    /// An axis's name, for which the layout keeps room at the arrow's tip.
    AxisName,
    /// A measurement, in a rounded box.
    Pill,
    /// An axis's name with more words, such as "Ax: separating axis".
    LongAxisName,
    /// A shape's letter.
    Title,
    Name,
    /// A name that the picture can do without. From here on, a label is dropped rather than put on a line.
    Minor,
    Note,
    /// A letter that must stay at its anchor.
    Symbol,
}

pub struct Label {
    pub kind: LabelKind,
    pub text: String,
    pub color: Color,
    pub anchor: DVec2,
    /// The preferred direction from the anchor. If it is zero, the label prefers the anchor itself.
    pub towards: DVec2,
    /// The far end of the line that it names. It may stand anywhere beside that line.
    pub slides_to: Option<DVec2>,
    /// A shorter text to use if there is no room for the full one.
    pub shorter: Option<String>,
    /// A corner's label should be nearer to this point than to any other label's `home`.
    pub home: Option<DVec2>,
    pub opacity: f32,
}

impl Label {
    pub fn sliding_to(self, end: DVec2) -> Self {
        Self { slides_to: Some(end), ..self }
    }

    /// Sets `home` just inside the shape, which tells apart two corners at the same point.
    pub fn of_corner(self) -> Self {
        Self { home: Some(self.anchor - 2.0 * self.towards), ..self }
    }

    pub fn or_shorter(self, text: String) -> Self {
        Self { shorter: Some(text), ..self }
    }

    fn size(&self) -> DVec2 {
        let (font_size, weight) = self.kind.font();
        let padding = if self.kind == LabelKind::Pill { dvec2(16.0, 9.0) } else { DVec2::ZERO };
        dvec2(f64::from(weight.width(&self.text) * font_size), font_size.into()) + padding
    }

    fn names_an_axis(&self) -> bool {
        matches!(self.kind, LabelKind::AxisName | LabelKind::LongAxisName)
    }

    /// Whether what it names is in there: its anchor, the inner side of an edge, or part of its axis.
    fn may_lie_in(&self, area: &Area) -> bool {
        self.kind == LabelKind::Scale
            || area.contains(self.anchor)
            || (self.home.is_none() && area.contains(self.anchor + self.towards * 3.0 * WITHIN))
            || (self.kind == LabelKind::AxisName
                && self.slides_to.is_some_and(|start| area.is_crossed_by([start, self.anchor])))
    }

    /// The line that ties it to its anchor, where it had to stand far off.
    fn leader(&self, place: Aabb) -> Option<[DVec2; 2]> {
        let nearest = self.anchor.clamp(place.min, place.max);
        let may_have_one = matches!(self.kind, LabelKind::Pill | LabelKind::Name) && self.slides_to.is_none();
        (may_have_one && nearest.distance(self.anchor) > LEADER).then_some([self.anchor, nearest])
    }

    /// The centres to try, each with the cost of not being the first choice.
    fn places(&self, size: DVec2) -> impl Iterator<Item = (DVec2, f64)> {
        let anchor = self.anchor;
        let towards = if self.towards == DVec2::ZERO { DVec2::NEG_Y } else { self.towards };
        let retreats: &[f64] = match self.kind {
            LabelKind::AxisName | LabelKind::LongAxisName | LabelKind::Symbol => &[0.0],
            _ if self.home.is_some() => &EXTRA_DISTANCES[..2],
            LabelKind::Pill => &MEASUREMENT_DISTANCES,
            _ => &EXTRA_DISTANCES,
        };
        let turns = TURNS.map(|turn| (turn, DVec2::from_angle(turn.to_radians()).rotate(towards)));
        let count = if self.kind == LabelKind::Symbol { 3 } else { TURNS.len() };
        let around = retreats.iter().flat_map(move |&retreat| {
            turns.into_iter().take(count).map(move |(turn, direction)| {
                let center = anchor + direction * (retreat + ((size / 2.0 + 7.5) / direction.abs()).min_element());
                (center, 0.01 + turn.abs() / 400.0 + retreat / 40.0)
            })
        });
        let line = self.slides_to.map_or(DVec2::ZERO, |end| end - anchor);
        let (along, steps) = (line.normalize_or_zero(), (line.length() / SLIDE).ceil() as usize);
        let aside = along.perp() * (along.perp().abs().dot(size) / 2.0 + BARS + 3.5);
        let beside = (0..steps).flat_map(move |step| {
            let foot = anchor + along * SLIDE * step as f64;
            [foot + aside, foot - aside].map(|center| (center, 0.25 + 0.14 * step as f64 / steps as f64))
        });
        (self.towards == DVec2::ZERO).then_some((anchor, 0.0)).into_iter().chain(around).chain(beside)
    }
}

pub(super) struct Labels {
    canvas: Aabb,
    wanted: Vec<Label>,
    homes: Vec<DVec2>,
    obstacles: Vec<Obstacle>,
    axes: Vec<Obstacle>,
    areas: Vec<Area>,
}

impl LabelKind {
    pub fn at(self, anchor: DVec2, towards: DVec2, text: impl Into<String>, color: Color) -> Label {
        let (text, towards) = (text.into(), towards.normalize_or_zero());
        Label { kind: self, text, color, anchor, towards, slides_to: None, shorter: None, home: None, opacity: 1.0 }
    }

    fn font(self) -> (f32, Weight) {
        match self {
            Self::Title => (20.0, Weight::Bold),
            Self::AxisName | Self::Pill | Self::LongAxisName | Self::Name | Self::Minor => (12.5, Weight::Bold),
            Self::Scale | Self::Note | Self::Symbol => (12.0, Weight::Regular),
        }
    }
}

impl Labels {
    pub fn new(canvas: Aabb) -> Self {
        let obstacles = Vec::with_capacity(128);
        Self { canvas, wanted: Vec::new(), homes: Vec::new(), obstacles, axes: Vec::new(), areas: Vec::new() }
    }

    pub fn add(&mut self, label: Label) {
        if self.canvas.contains(label.anchor) {
            self.homes.extend(label.home);
            self.wanted.push(label);
        }
    }

    /// Records a corner that has no label, so that no other corner's name stands nearer to it.
    pub fn add_home(&mut self, label: &Label) {
        self.homes.extend(label.home);
    }

    pub fn avoid(&mut self, from: DVec2, to: DVec2, radius: f64, cost: f64) {
        self.obstacles.push(Obstacle { from, to, radius, cost });
    }

    pub fn avoid_axis(&mut self, from: DVec2, to: DVec2) {
        self.axes.push(Obstacle { from, to, radius: BARS, cost: ON_AXIS });
    }

    pub fn avoid_area(&mut self, parts: Vec<Vec<DVec2>>) {
        self.areas.push(Area::new(parts));
    }

    pub fn place(mut self, palette: &Palette, marks: &mut Vec<Mark>) {
        let mut wanted = std::mem::take(&mut self.wanted);
        wanted.sort_by_key(|label| label.kind);
        let mut taken = Vec::with_capacity(wanted.len());
        for mut label in wanted {
            let mut best = self.best_place(&label, &taken);
            if let Some(shorter) = label.shorter.take().filter(|_| best.is_none_or(|(_, is_clear)| !is_clear)) {
                label.text = shorter;
                if label.names_an_axis() {
                    label.kind = LabelKind::AxisName;
                }
                best = self.best_place(&label, &taken);
            }
            let Some((center, is_clear)) = best.filter(|&(_, is_clear)| is_clear || label.kind < LabelKind::Minor)
            else {
                continue;
            };
            let ((font_size, weight), size, first_mark) = (label.kind.font(), label.size(), marks.len());
            let place = Aabb::around(center, size).grown(2.5);
            let left = if label.kind == LabelKind::Scale { 0.0 } else { place.min.x };
            taken.push(Aabb { min: place.min.with_x(left), ..place });
            if let Some([from, to]) = label.leader(Aabb::around(center, size)) {
                self.avoid(from, to, 0.5, 1.0);
                let pen = label.color.faded(0.5).pen(0.8);
                marks.push(Mark::Line { from: from.as_vec2(), via: Vec::new(), to: to.as_vec2(), pen });
            }
            let (center, size) = (center.as_vec2(), size.as_vec2());
            if label.kind == LabelKind::Pill {
                let (fill, outline) = (palette.canvas, label.color.pen(1.0));
                marks.push(Mark::RoundedBox { center, size, radius: size.y / 2.0, fill, outline });
            } else if !is_clear {
                let fill = palette.canvas.faded(0.85);
                marks.push(Mark::RoundedBox { center, size: size + 3.0, radius: 3.0, fill, outline: fill.pen(0.0) });
            }
            marks.push(Mark::Text { center, text: label.text, size: font_size, weight, color: label.color });
            for mark in &mut marks[first_mark..] {
                mark.fade(label.opacity);
            }
        }
    }

    /// Whether a place is near an axis, and plainly nearer to it than to any other.
    fn is_by_axis(&self, place: Aabb, own: usize) -> bool {
        let distance = |axis: &Obstacle| {
            if axis.touches(place.grown(BY_AXIS)) { place.distance_to([axis.from, axis.to]) } else { f64::INFINITY }
        };
        let to_own = distance(&self.axes[own]);
        let mut others = self.axes.iter().enumerate().filter(|&(nth, _)| nth != own);
        to_own <= BY_AXIS && others.all(|(_, axis)| distance(axis) > to_own + 3.0)
    }

    /// The centre, and whether the label is clear of every line there.
    fn best_place(&self, label: &Label, taken: &[Aabb]) -> Option<(DVec2, bool)> {
        let size = label.size();
        let reach =
            Aabb::around(label.anchor, 2.0 * size).grown(if label.kind == LabelKind::Pill { 140.0 } else { 40.0 });
        let reach = label.slides_to.map_or(reach, |end| reach.union(Aabb::around(end, 2.0 * size).grown(40.0)));
        // A name may come up to its own arrow head, which is narrower than the bars.
        let own_axis = self.axes.iter().position(|axis| label.names_an_axis() && axis.to == label.anchor);
        let axes = (0..self.axes.len()).filter(|&nth| Some(nth) != own_axis).map(|nth| self.axes[nth]);
        let nearby: Vec<_> = self.obstacles.iter().copied().chain(axes).filter(|one| one.touches(reach)).collect();
        let (open, barred): (Vec<_>, Vec<_>) = self.areas.iter().partition(|area| label.may_lie_in(area));
        let barred: Vec<_> = barred.iter().flat_map(|area| area.parts_near(reach)).collect();
        let room = Aabb { min: self.canvas.min + size / 2.0 + 3.0, max: self.canvas.max - size / 2.0 - 3.0 };
        let mut best: Option<(DVec2, bool, f64)> = None;
        for (center, detour) in label.places(size) {
            let (wanted, center) = (center, center.max(room.min).min(room.max));
            // Being pushed in from the canvas's edge costs too, as the label may then cover what it names.
            let detour = detour + wanted.distance(center) / 20.0;
            let is_nearer =
                |home: DVec2, other: &DVec2| center.distance_squared(*other) < center.distance_squared(home);
            let is_astray = label.home.is_some_and(|home| self.homes.iter().any(|other| is_nearer(home, other)));
            let place = Aabb::around(center, size);

            if best.is_some_and(|best| best.2 <= detour)
                || !room.contains(center)
                || is_astray
                || taken.iter().any(|other| other.overlaps(place))
                || barred.iter().any(|part| part.touches(place))
                || (!label.names_an_axis()
                    && label.kind != LabelKind::Scale
                    && open.iter().any(|area| area.is_straddled_by(place)))
                || label.leader(place).is_some_and(|line| taken.iter().any(|other| other.distance_to(line) < 1.0))
                || (label.kind == LabelKind::Pill && self.axes.iter().any(|axis| axis.touches(place)))
                || own_axis.is_some_and(|own| !self.is_by_axis(place, own))
            {
                continue;
            }
            let mut clutter: f64 =
                nearby.iter().filter(|obstacle| obstacle.touches(place)).map(|obstacle| obstacle.cost).sum();
            if own_axis.is_some() {
                // For an axis's name, being clear matters more than being at the tip.
                clutter *= 10.0;
            }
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
