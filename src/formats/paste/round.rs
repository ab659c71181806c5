//! The round shapes whose text settles what its numbers mean. Any other is refused by name.

use super::names::{Key, RoundForm, Wrapper, is_extra_number};
use super::number::Number;
use super::spot::Spot;
use super::tree::{Group, Node};
use super::value::{Geometry, Item, NodeValue, RawRound, ShapeNotation};
use crate::formats::error::{Fault, excerpt};
use crate::formats::vocabulary::{is_among, last_segment, plain, words_in};
use crate::wording::msg;

/// A bracket that holds a round shape, parted into its radius and the rest.
pub struct RoundBracket<'a> {
    form: RoundForm,
    /// The word that makes it round.
    name: &'a str,
    pub radius: Number,
    pub radius_spot: Spot<'a>,
    pub core: Vec<Node<'a>>,
}

impl<'a> RoundBracket<'a> {
    pub fn of(group: &Group<'a>) -> Option<Self> {
        let type_name = group.type_name();
        let form = match type_name.map(RoundForm::named) {
            Some(Some(form)) => form,
            // Under any other type a radius may be a regular polygon's, or that of its corners.
            None if group.wrapper() == Wrapper::Container => RoundForm::Grown,
            _ => return None,
        };
        let is_radius = |node: &Node| match node.label.map(plain).as_deref() {
            Some("radius") => true,
            Some("r") => form != RoundForm::Grown,
            _ => false,
        };
        // p5.js has `circle(x, y, diameter)`.
        let is_matters = group.names.last().is_some_and(|name| name.ends_with("Bodies.circle"));
        let may_be_diameter = type_name == Some("circle") && group.items.len() == 3 && !is_matters;
        let last = group.items.iter().rposition(|node| node.label.is_none_or(|label| !is_extra_number(label)))?;
        let by_place = form != RoundForm::Grown && !may_be_diameter && group.items[last].label.is_none();
        // Bevy's `BoundingCircle` holds a `Circle` of nothing but a radius.
        let holds_radius = |node: &Node| node.label == Some("circle") && is_radius(node.innermost());
        let index = group.items.iter().position(|node| is_radius(node) || holds_radius(node));
        let index = index.or(by_place.then_some(last))?;
        let radius =
            if holds_radius(&group.items[index]) { group.items[index].innermost() } else { &group.items[index] };
        let core = [&group.items[..index], &group.items[index + 1..]].concat();
        Some(Self { form, name: type_name.or(radius.label)?, radius: radius.number()?, radius_spot: radius.spot, core })
    }

    /// What the numbers beside the radius are read within.
    pub fn wrapper(&self) -> Wrapper {
        if self.core.iter().any(|node| node.key() == Some(Key::Outline)) {
            Wrapper::Polygon
        } else {
            Wrapper::Container
        }
    }

    /// Whether the rest is a shape by itself: a scene's rectangle, or its points.
    pub fn has_whole_core(&self) -> bool {
        let is_whole = |node: &Node| matches!(node.key(), Some(Key::Outline | Key::Size(_)));
        self.form == RoundForm::Grown && self.core.iter().any(is_whole)
    }

    /// From the value of a [whole core](Self::has_whole_core).
    pub fn around(&self, spot: Spot<'a>, core: NodeValue<'a>, radius: Number) -> Result<NodeValue<'a>, Fault> {
        grown(spot, core, radius).ok_or_else(|| self.refusal(spot))
    }

    /// From the values of [`Self::core`], which are points or their coordinates.
    pub fn of_parts(&self, spot: Spot<'a>, mut items: Vec<Item<'a>>, radius: Number) -> Result<NodeValue<'a>, Fault> {
        items.retain(|item| item.label.is_none() || !matches!(item.value, NodeValue::Blank) && !item.is_extra());
        if items.is_empty() {
            return Err(spot.fault(msg!("read-no-position")));
        }
        let is_named = self.form != RoundForm::Grown;
        let mut numbers: Vec<Number> = Vec::new();
        for item in &items {
            let own = item.value.numbers();
            let slots = Vec::from_iter(numbers.len()..numbers.len() + own.len());
            let is_in_place = match item.label {
                None => is_named,
                // A capsule's third and fourth numbers are no size.
                Some(label) if self.form == RoundForm::Capsule => is_capsule_end(label),
                Some(_) => item.key().filter(|key| !key.is_bound()).is_some_and(|key| key.slots() == slots),
            };
            if own.is_empty() || !is_in_place {
                return Err(self.refusal(spot));
            }
            numbers.extend(own);
        }
        let core = match (self.form, &numbers[..], items.len()) {
            (RoundForm::Circle | RoundForm::Grown, &[x, y], _) => points(vec![[x, y]]),
            // Four bare numbers may be a position and a size.
            (RoundForm::Capsule, &[x, y, u, v], 2) => points(vec![[x, y], [u, v]]),
            (RoundForm::RoundRect, &[x, y, width, height], 4) if items.iter().all(|item| item.label.is_none()) => {
                return Ok(NodeValue::shape(spot, Geometry::RoundRect([x, y, width, height, radius])));
            }
            _ => return Err(self.refusal(spot)),
        };
        Ok(NodeValue::shape(spot, Geometry::Round(Box::new(RawRound { core, radius, form: self.form }))))
    }

    fn refusal(&self, spot: Spot) -> Fault {
        spot.fault(msg!("read-round-shape", name = excerpt(self.name)))
    }
}

pub fn is_capsule_end(label: &str) -> bool {
    is_among("center1 center2 point1 point2 p1 p2 start end a b", &plain(label))
}

pub fn circle(spot: Spot, center: [Number; 2], radius: Number) -> NodeValue {
    let round = RawRound { core: points(vec![center]), radius, form: RoundForm::Circle };
    NodeValue::shape(spot, Geometry::Round(Box::new(round)))
}

/// As `circle` and `ballCircle2` do, and `circle_position` does not. libGDX prints only the three numbers.
pub fn names_a_circle(label: &str) -> bool {
    let stem = label.trim_end_matches(|last: char| last.is_ascii_digit() || last == '_');
    plain(stem).ends_with("circle") && words_in(stem).iter().any(|word| word == "circle")
}

fn points(points: Vec<[Number; 2]>) -> Geometry {
    Geometry::Outline { points, wrapper: Wrapper::Polygon, notation: ShapeNotation::Round }
}

/// The argument of this crate's `.with_radius(...)`.
pub fn radius_of_method(method: &Node) -> Option<Number> {
    let call =
        method.group().filter(|call| call.names.last().is_some_and(|name| last_segment(name) == "withradius"))?;
    if let [only] = &call.items[..] { only.number() } else { None }
}

/// `None` unless the value is one shape as a scene has it. In other rectangles a radius cuts the corners.
pub fn grown<'a>(spot: Spot<'a>, value: NodeValue<'a>, radius: Number) -> Option<NodeValue<'a>> {
    let NodeValue::Shapes(mut shapes) = value else { return None };
    let core = shapes.pop().filter(|_| shapes.is_empty())?.geometry;
    let can_grow = match &core {
        Geometry::Rectangle(rectangle) => rectangle.notation == Some(ShapeNotation::Scene),
        Geometry::Outline { .. } => true,
        Geometry::Upright(_) | Geometry::Round(_) | Geometry::RoundRect(_) => false,
    };
    can_grow
        .then(|| NodeValue::shape(spot, Geometry::Round(Box::new(RawRound { core, radius, form: RoundForm::Grown }))))
}
