//! The few calls that are understood: casts, changes of unit, and methods that change no number.

use super::node::{Body, Group, Node};
use super::number::Number;
use super::wrappers::last_segment;
use crate::formats::error::{Fault, excerpt};
use crate::wording::msg;

/// The type that a `dtype` or a cast gives to the numbers within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Double,
    Single,
    /// An integer or a float narrower than f32.
    Coarse,
}

impl Precision {
    pub fn named(path: &str) -> Option<Self> {
        let name = last_segment(path);
        let is_integer = || {
            let bits = name.trim_start_matches('u').strip_prefix("int");
            bits.is_some_and(|bits| matches!(bits, "" | "p" | "0" | "8" | "16" | "32" | "64"))
        };
        match name.as_str() {
            "float" if path == "torch.float" => Some(Self::Single),
            "float32" | "f32" | "single" | "f4" | "float32array" | "floattensor" => Some(Self::Single),
            "float" | "float64" | "f64" | "double" | "f8" | "float64array" | "doubletensor" => Some(Self::Double),
            "float16" | "bfloat16" | "half" | "long" => Some(Self::Coarse),
            _ => is_integer().then_some(Self::Coarse),
        }
    }

    /// The type that an argument names, as in `dtype=np.float32` or `'float32'`.
    pub fn of_argument(node: &Node) -> Option<Self> {
        match &node.body {
            _ if node.label.is_some_and(|label| label != "dtype") => None,
            Body::Words(words) => Self::named(words.last()?),
            Body::Text(text) => Self::named(text),
            _ => None,
        }
    }

    /// `None` where the type would change the number in a way that is not followed here.
    pub fn apply(self, number: Number) -> Option<Number> {
        match self {
            Self::Double => Some(number),
            Self::Single => Some(number.to_single()),
            Self::Coarse => (number.value.fract() == 0.0).then_some(number),
        }
    }
}

pub fn not_evaluated(text: &str, at: usize) -> Fault {
    Fault::new(at, msg!("read-not-evaluated", text = excerpt(&text[at..])))
}

/// A function or a method of one number.
pub fn apply(name: &str, number: Number) -> Option<Number> {
    let number = Number { is_whole: false, ..number };
    match last_segment(name).as_str() {
        "radians" | "toradians" | "deg2rad" | "degtorad" if number.unit.is_none() => {
            Some(Number { value: number.value.to_radians(), looks_like_radians: true, ..number })
        }
        "degrees" | "todegrees" | "rad2deg" | "radtodeg" if number.unit.is_none() => {
            Some(Number { value: number.value.to_degrees(), looks_like_radians: false, ..number })
        }
        _ => Precision::named(name)?.apply(number),
    }
}

/// The value of `(1.5)`, `np.float32(1.5)` or `math.radians(30)`.
pub fn as_number(group: &Group) -> Option<Number> {
    let ([only], ')') = (&group.items[..], group.close) else { return None };
    let number = only.number().filter(|_| only.label.is_none())?;
    match group.names[..] {
        [] => Some(Number { is_whole: false, ..number }),
        [name] => apply(name, number),
        _ => None,
    }
}

/// What a method does to the array before it.
pub enum Effect {
    Nothing,
    Cast(Precision),
    /// `.reshape(-1, 2)`
    MakesPoints,
}

pub fn effect(method: &Node) -> Option<Effect> {
    let Body::Group(call) = &method.body else { return None };
    let cast = call.items.iter().find_map(Precision::of_argument).map(Effect::Cast);
    match last_segment(call.names.last()?).as_str() {
        "astype" => cast,
        "to" => cast.or(Some(Effect::Nothing)),
        "float" => Some(Effect::Cast(Precision::Single)),
        "cuda" | "cpu" | "numpy" | "detach" | "double" | "tolist" | "tovec" | "clone" | "copy" | "into" | "unwrap" => {
            Some(Effect::Nothing)
        }
        "reshape" | "view" => {
            let sizes = match &call.items[..] {
                [Node { body: Body::Group(tuple), .. }] => &tuple.items,
                sizes => sizes,
            };
            let sizes: Vec<f64> = sizes.iter().map(|size| Some(size.number()?.value)).collect::<Option<_>>()?;
            matches!(sizes[..], [-1.0 | 4.0, 2.0] | [-1.0 | 4.0, 1.0, 2.0]).then_some(Effect::MakesPoints)
        }
        _ => None,
    }
}
