//! Rectangles from a position, a size and an angle, named or in order.

use super::found::{Form, Found};
use super::keys::{Anchor, Extent, Key};
use super::lists::refuse_units;
use super::number::{Number, Unit};
use super::value::{Interpreter, Item, Value};
use super::wrappers::Wrapper;
use crate::formats::Convention;
use crate::formats::convention::Meaning;
use crate::formats::error::{Fault, excerpt};
use crate::wording::msg;

impl Interpreter<'_> {
    pub fn bare_rectangle(&mut self, at: usize, numbers: [Number; 5]) -> Result<Value, Fault> {
        self.rectangle(at, numbers, None, &[])
    }

    /// `{x: 1, y: 2}`, `((1, 2), (3, 4), 30)`, `RotatedRect(center=..., size=..., angle=...)`.
    pub fn fields(&mut self, at: usize, items: &[Item], wrapper: Wrapper, has_strings: bool) -> Result<Value, Fault> {
        let mut slots = [None; 5];
        let mut keys = Vec::new();
        for item in items {
            let numbers = item.value.numbers();
            let key = if item.label.is_some() { item.key() } else { next_key(&slots, &item.value, keys.last()) };
            let key = key.filter(|key| key.slots().len() == numbers.len()).ok_or_else(|| self.stray(item))?;
            for (&slot, &number) in key.slots().iter().zip(numbers) {
                if slots[slot].replace(number).is_some() {
                    return Err(Fault::new(
                        item.at,
                        msg!("read-repeated", name = excerpt(item.label.unwrap_or_default())),
                    ));
                }
            }
            keys.push(key);
        }
        let form = own_form(items, &keys, wrapper, has_strings);
        match slots {
            [Some(x), Some(y), None, None, None] if items.len() == 2 => Ok(Value::Pair([x, y], Wrapper::Container)),
            [None, None, Some(width), Some(height), None] if !keys.iter().any(is_half) => {
                Ok(Value::Pair([width, height], Wrapper::Size))
            }
            [Some(x), Some(y), Some(width), Some(height), angle] if angle.is_some() || form.is_some() => {
                self.rectangle(at, [x, y, width, height, angle.unwrap_or_default()], form, &keys)
            }
            [Some(_), Some(_), Some(_), Some(_), None] => Err(Fault::new(at, msg!("read-no-angle"))),
            _ => Err(self.stray(&items[0])),
        }
    }

    /// What the text itself says about a number holds under any convention.
    fn rectangle(&mut self, at: usize, numbers: [Number; 5], form: Option<Form>, keys: &[Key]) -> Result<Value, Fault> {
        refuse_units(at, &numbers[..4])?;
        let (form, mut meaning) = match (form, self.options.convention) {
            (Some(form), convention) => {
                if convention.is_some_and(|convention| convention != Convention::OpenCv) {
                    self.note(msg!("read-note-explains-itself"));
                }
                (form, Meaning::default())
            }
            (None, Some(convention)) => (Form::Numbers(convention), convention.meaning()),
            (None, None) => return Err(Fault::needs_convention(at, msg!("read-five-numbers"))),
        };
        let angle = numbers[4];
        let named_unit = keys.iter().find_map(|key| if let Key::Angle(unit) = key { *unit } else { None });
        let unit = angle.unit.or(named_unit);
        meaning.radians = unit.map_or(meaning.radians, |unit| unit == Unit::Radians);
        meaning.half_size |= keys.iter().any(is_half);
        meaning.from_corner &= !keys.iter().any(is_center);
        if angle.looks_like_radians && !meaning.radians && unit.is_none() {
            self.note(msg!("read-note-pi-as-degrees"));
        }
        let shape =
            meaning.rectangle(numbers.map(|number| number.value)).map_err(|error| Fault::of_input(at, error))?;
        Ok(Value::Shapes(vec![Found { at, shape, form, letter: None }]))
    }
}

fn is_half(key: &Key) -> bool {
    matches!(key, Key::Width(Extent::Half) | Key::Height(Extent::Half) | Key::Size(Extent::Half))
}

fn is_center(key: &Key) -> bool {
    matches!(key, Key::X(Anchor::Center) | Key::Y(Anchor::Center) | Key::Position(Anchor::Center))
}

/// What a value without a label is, after those that have been read.
fn next_key(slots: &[Option<Number>; 5], value: &Value, last: Option<&Key>) -> Option<Key> {
    // Box2D has the size first: `SetAsBox(hx, hy, center, angle)`.
    let is_after_pair = matches!(last, Some(Key::Position(_)));
    let filled = slots.iter().take_while(|slot| slot.is_some()).count();
    Some(match (filled, value) {
        (0, Value::Pair(_, Wrapper::Size)) => return None,
        (0, Value::Pair(..)) => Key::Position(Anchor::Unsaid),
        (0, _) => Key::X(Anchor::Unsaid),
        (1, _) => Key::Y(Anchor::Unsaid),
        (2, Value::Pair(..)) if is_after_pair => Key::Size(Extent::Unsaid),
        (2, _) => Key::Width(Extent::Unsaid),
        (3, _) => Key::Height(Extent::Unsaid),
        (4, _) => Key::Angle(None),
        _ => return None,
    })
}

/// The form of a rectangle that explains itself. Other programs' types look much the same, and many
/// of them take radians, so anything unusual leaves it to the convention.
fn own_form(items: &[Item], keys: &[Key], wrapper: Wrapper, has_strings: bool) -> Option<Form> {
    let is_usual = |(item, key): (&Item, &Key)| match (item.label, key) {
        (None, Key::Position(_) | Key::Size(_) | Key::Angle(_)) => true,
        (label, _) => label.is_some_and(|label| ["center", "size", "angle"].contains(&&*label.to_lowercase())),
    };
    let is_foreign = |item: &Item| matches!(item.value, Value::Pair(_, Wrapper::Type));
    let labelled = items.iter().filter(|item| item.label.is_some()).count();
    if !items.iter().zip(keys).all(is_usual) {
        return None;
    }
    match wrapper {
        Wrapper::SceneRectangle => Some(Form::Scene),
        Wrapper::RotatedRect => {
            Some(Form::OpenCv).filter(|_| !items.iter().any(|item| is_foreign(item) && labelled > 0))
        }
        _ if wrapper != Wrapper::Container || items.iter().any(is_foreign) => None,
        _ if labelled == 0 && items.len() == 3 => Some(Form::OpenCv),
        // A string beside them may name the unit.
        _ => (labelled == items.len() && !has_strings).then_some(Form::Scene),
    }
}
