//! What the values of one list come to together: a point, a rectangle, an outline, or some shapes.

use super::names::{Anchor, Extent, Key, Wrapper};
use super::number::Number;
use super::round::circle;
use super::spot::Spot;
use super::value::{Geometry, Item, ListContext, NodeValue, RawRectangle, RawUpright, ShapeNotation, Spelling};
use crate::formats::error::{Fault, excerpt};
use crate::formats::vocabulary::last_segment;
use crate::scene::YAxis;
use crate::wording::msg;

pub fn combine<'a>(spot: Spot<'a>, mut items: Vec<Item<'a>>, context: ListContext) -> Result<NodeValue<'a>, Fault> {
    let has_strings = items.iter().any(|item| matches!(item.value, NodeValue::Blank));
    let has_shapes = items.iter().any(|item| matches!(item.value, NodeValue::Shapes(_)));
    let is_extra = |item: &Item| if has_shapes { item.may_stand_beside_shapes() } else { item.is_extra() };
    items.retain(|item| !matches!(item.value, NodeValue::Blank) && !is_extra(item));
    flatten(&mut items)?;
    let unknown = items.iter().find(|item| matches!(item.value, NodeValue::Unknown));
    let part = items.iter().find(|item| item.is_part());
    let shapes =
        items.iter().flat_map(|item| if let NodeValue::Shapes(shapes) = &item.value { &shapes[..] } else { &[] });
    match (unknown, part, shapes.clone().count()) {
        (None, None, 0) => return Ok(NodeValue::Blank),
        (Some(_), None, 0) => return Ok(NodeValue::Unknown),
        // Beside two shapes it is the code around them; beside one it may be what turns or moves it.
        (Some(unknown), _, 0 | 1) => return Err(unknown.stray()),
        (_, None, _) => return Ok(NodeValue::Shapes(shapes.cloned().collect())),
        (_, Some(part), 1..) => return Err(part.stray()),
        (None, Some(_), 0) => {}
    }
    if let [Item { label: None, value, .. }] = &items[..] {
        return Ok(value.clone());
    }
    let is_number = |item: &Item| matches!(item.value, NodeValue::Number(_)) && item.label.is_none();
    let is_corner = |item: &Item| {
        matches!(item.value, NodeValue::Pair(_, wrapper) if wrapper != Wrapper::Size)
            && (item.label.is_none_or(str::is_empty) || item.key() == Some(Key::Corner))
    };
    let numbers: Vec<Number> = items.iter().flat_map(|item| item.value.numbers()).copied().collect();
    let mut value = if items.iter().all(is_number) {
        flat(spot, &numbers, context)
    } else if items.iter().all(is_corner) {
        let ends_in_point = matches!(items[items.len() - 1].value, NodeValue::Pair(_, Wrapper::Point));
        let are_named = items.iter().all(|item| item.key() == Some(Key::Corner));
        match numbers[..] {
            [x, y, u, v] if !context.wrapper.is_outline() && (are_named || ends_in_point) => {
                Ok(RawUpright { ends_in_point, ..two_points([x, y, u, v], are_named) }.into_value(spot))
            }
            _ => corners(spot, numbers.as_chunks().0, context),
        }
    } else if matches!(items[0].key(), Some(Key::Coordinate(..))) {
        match &numbered_corners(&items)?[..] {
            &[[x, y], [u, v]] if !context.wrapper.is_outline() => Ok(two_points([x, y, u, v], true).into_value(spot)),
            points => corners(spot, points, context),
        }
    } else {
        fields(spot, &items, context.wrapper, has_strings)
    }?;
    let unnamed = |item: &Item| if item.value.numbers().len() == 2 { "pair" } else { "n" };
    for spelling in value.spellings() {
        spelling.fields = items.iter().map(|item| last_segment(item.label.unwrap_or(unnamed(item)))).collect();
    }
    Ok(value)
}

/// Takes out a field `z` that is 0.
fn flatten(items: &mut Vec<Item>) -> Result<(), Fault> {
    let Some(index) = items.iter().position(Item::is_z).filter(|_| items.len() > 1) else { return Ok(()) };
    items.remove(index).check_z()?;
    if let NodeValue::Number(first) = &mut items[0].value {
        first.is_flattened = true;
    }
    Ok(())
}

/// Where they are named as corners, neither is a size.
fn two_points(numbers: [Number; 4], are_named: bool) -> RawUpright {
    let keys = if are_named { &[Key::Size(Extent::End)][..] } else { &[] };
    RawUpright { may_be_segment: true, ..RawUpright::new(numbers, keys) }
}

/// Numbers with nothing but their count to tell what they are.
fn flat<'a>(spot: Spot<'a>, numbers: &[Number], context: ListContext) -> Result<NodeValue<'a>, Fault> {
    let (count, is_outline) = (numbers.len(), context.wrapper.is_outline());
    let cause = match count {
        2 => return Ok(NodeValue::Pair([numbers[0], numbers[1]], Wrapper::Container)),
        _ if count == 8 || is_outline && count.is_multiple_of(2) => {
            return Ok(outline(spot, numbers.as_chunks().0, context));
        }
        3 if context.is_circle => return Ok(circle(spot, [numbers[0], numbers[1]], numbers[2])),
        // An engine's vector in the plane z = 0.
        3 if numbers[2].value == 0.0 && numbers[2].unit.is_none() => {
            return Ok(NodeValue::Pair([Number { is_flattened: true, ..numbers[0] }, numbers[1]], Wrapper::Type));
        }
        3 => msg!("read-three-numbers"),
        _ if is_outline => msg!("read-odd-numbers", count = count),
        4 => return Ok(RawUpright::new(std::array::from_fn(|index| numbers[index]), &[]).into_value(spot)),
        5 => {
            let numbers = std::array::from_fn(|index| numbers[index]);
            return Ok(NodeValue::shape(
                spot,
                Geometry::Rectangle(Box::new(RawRectangle { numbers, ..RawRectangle::default() })),
            ));
        }
        6 => msg!("read-six-numbers"),
        _ => msg!("read-many-numbers", count = count),
    };
    Err(spot.fault(cause))
}

pub fn corners<'a>(spot: Spot<'a>, points: &[[Number; 2]], context: ListContext) -> Result<NodeValue<'a>, Fault> {
    match points.len() {
        1 if !context.wrapper.is_outline() => Ok(NodeValue::Pair(points[0], Wrapper::Container)),
        2 if !context.wrapper.is_outline() => {
            Ok(two_points(std::array::from_fn(|index| points.as_flattened()[index]), false).into_value(spot))
        }
        3 if context.wrapper.is_rectangle() => Err(spot.fault(msg!("read-three-corners"))),
        _ => Ok(outline(spot, points, context)),
    }
}

pub fn outline<'a>(spot: Spot<'a>, points: &[[Number; 2]], context: ListContext) -> NodeValue<'a> {
    let notation = context.notation.unwrap_or(ShapeNotation::Corners);
    NodeValue::shape(spot, Geometry::Outline { points: points.to_vec(), wrapper: context.wrapper, notation })
}

/// `x1, y1, x2, y2, ...`, in any order.
fn numbered_corners(items: &[Item]) -> Result<Vec<[Number; 2]>, Fault> {
    let mut coordinates = Vec::new();
    for item in items {
        let (Some(Key::Coordinate(is_y, index)), NodeValue::Number(number)) = (item.key(), &item.value) else {
            return Err(item.stray());
        };
        coordinates.push(((index, is_y), *number, item));
    }
    coordinates.sort_by_key(|(key, ..)| *key);
    let point = |two: &[((u16, bool), Number, &Item)]| match *two {
        [((first, false), x, _), ((second, true), y, _)] if first == second => Ok([x, y]),
        _ => Err(two[0].2.stray()),
    };
    coordinates.chunks(2).map(point).collect()
}

/// `{x: 1, y: 2}`, `((1, 2), (3, 4), 30)`, `RotatedRect(center=..., size=..., angle=...)`.
fn fields<'a>(spot: Spot<'a>, items: &[Item], wrapper: Wrapper, has_strings: bool) -> Result<NodeValue<'a>, Fault> {
    let mut slots = [None; 5];
    let mut keys = Vec::new();
    let has_label =
        |wanted: &str| items.iter().any(|item| item.label.is_some_and(|label| last_segment(label) == wanted));
    for item in items {
        let numbers = item.value.numbers();
        let key = match item.label {
            None => next_key(&slots, &item.value, keys.last()),
            // With a height, y points up from it.
            Some(label) if last_segment(label) == "bottom" && (has_label("h") || has_label("height")) => {
                Some(Key::Y(Anchor::Least))
            }
            Some(_) => item.key(),
        };
        if let (Some(Key::Corner), Some(label)) = (key, item.label) {
            return Err(item.spot.fault(msg!("read-pivot", name = excerpt(label))));
        }
        let key = key.filter(|key| key.slots().len() == numbers.len()).ok_or_else(|| item.stray())?;
        for (&slot, &number) in key.slots().iter().zip(numbers) {
            if slots[slot].replace(number).is_some() {
                return Err(item.spot.fault(msg!("read-repeated", name = excerpt(item.label.unwrap_or_default()))));
            }
        }
        keys.push(key);
    }
    let notation = own_notation(items, &keys, wrapper, has_strings);
    if let Some(bound) = items.iter().find(|item| item.key().is_some_and(Key::is_bound)) {
        let name = excerpt(bound.label.unwrap_or_default());
        if slots[4].is_some() {
            return Err(bound.spot.fault(msg!("read-pivot", name = name)));
        }
        let upright = slots[0].zip(slots[1]).zip(slots[2].zip(slots[3]));
        let upright = upright.map(|((x, y), (u, v))| RawUpright::new([x, y, u, v], &keys));
        let upright = upright
            .filter(|upright| !upright.layouts.is_empty())
            .ok_or_else(|| bound.spot.fault(msg!("read-no-bounds", name = name)))?;
        let y_axis = has_label("top").then_some(YAxis::Down);
        return Ok(RawUpright { y_axis, ..upright }.into_value(spot));
    }
    let is_half_size = keys.iter().any(|key| key.extent() == Some(Extent::Half));
    if is_half_size && (keys.contains(&Key::Width(Extent::Unsaid)) || keys.contains(&Key::Height(Extent::Unsaid))) {
        return Err(spot.fault(msg!("read-half-and-full")));
    }
    match slots {
        [Some(x), Some(y), None, None, None] if items.len() == 2 => Ok(NodeValue::Pair([x, y], Wrapper::Container)),
        [None, None, Some(width), Some(height), None] if !is_half_size => {
            Ok(NodeValue::Pair([width, height], Wrapper::Size))
        }
        [Some(_), Some(_), None, None, Some(_)] if has_label("r") && wrapper == Wrapper::Container => {
            Err(spot.fault(msg!("read-round-shape", name = "r")))
        }
        [None, None, Some(_), Some(_), _] => Err(spot.fault(msg!("read-no-position"))),
        [Some(x), Some(y), Some(width), Some(height), None] if notation.is_none() => {
            Ok(RawUpright::new([x, y, width, height], &keys).into_value(spot))
        }
        [Some(x), Some(y), Some(width), Some(height), angle] => {
            let rectangle = RawRectangle {
                numbers: [x, y, width, height, angle.unwrap_or_default()],
                notation,
                is_centered: keys.iter().any(|key| key.anchor() == Some(Anchor::Center)),
                is_half_size,
                unit: keys.iter().find_map(|key| if let Key::Angle(unit) = key { *unit } else { None }),
                spelling: Spelling::default(),
            };
            Ok(NodeValue::shape(spot, Geometry::Rectangle(Box::new(rectangle))))
        }
        _ => Err(items[0].stray()),
    }
}

/// What a value without a label is, after those that have been read.
fn next_key(slots: &[Option<Number>; 5], value: &NodeValue, last: Option<&Key>) -> Option<Key> {
    // Box2D has the size first: `SetAsBox(hx, hy, center, angle)`.
    let is_after_pair = matches!(last, Some(Key::Position(_)));
    let filled = slots.iter().take_while(|slot| slot.is_some()).count();
    Some(match (filled, value) {
        (0, NodeValue::Pair(_, Wrapper::Size)) => return None,
        (0, NodeValue::Pair(..)) => Key::Position(Anchor::Unsaid),
        (0, _) => Key::X(Anchor::Unsaid),
        (1, _) => Key::Y(Anchor::Unsaid),
        (2, NodeValue::Pair(..)) if is_after_pair => Key::Size(Extent::Unsaid),
        (2, _) => Key::Width(Extent::Unsaid),
        (3, _) => Key::Height(Extent::Unsaid),
        (4, _) => Key::Angle(None),
        _ => return None,
    })
}

/// The notation of a rectangle that explains itself. Other programs' types look much the same, and many
/// of them take radians, so anything unusual leaves it to the convention.
fn own_notation(items: &[Item], keys: &[Key], wrapper: Wrapper, has_strings: bool) -> Option<ShapeNotation> {
    let is_usual = |(item, key): (&Item, &Key)| match (item.label, key) {
        (None, Key::Position(_) | Key::Size(_) | Key::Angle(_)) => true,
        (label, _) => label.is_some_and(|label| ["center", "size", "angle"].contains(&&*label.to_lowercase())),
    };
    let is_foreign = |item: &Item| matches!(item.value, NodeValue::Pair(_, Wrapper::Type));
    let labelled = items.iter().filter(|item| item.label.is_some()).count();
    if !items.iter().zip(keys).all(is_usual) {
        return None;
    }
    match wrapper {
        Wrapper::SceneRectangle => Some(ShapeNotation::Scene),
        Wrapper::RotatedRect => {
            Some(ShapeNotation::OpenCv).filter(|_| !items.iter().any(|item| is_foreign(item) && labelled > 0))
        }
        _ if wrapper != Wrapper::Container || items.iter().any(is_foreign) => None,
        _ if labelled == 0 && items.len() == 3 => Some(ShapeNotation::OpenCv),
        // A string beside them may name the unit.
        _ => (labelled == items.len() && !has_strings).then_some(ShapeNotation::Scene),
    }
}
