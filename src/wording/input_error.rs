//! Why the core refused some numbers, in words.

use super::number::exact;
use super::{Message, msg};
use crate::InputError;

pub fn input_error(error: InputError) -> Message {
    match error {
        InputError::NotFinite(value) => msg!("input-not-finite", value = value.to_string()),
        InputError::TooLarge(value) => msg!("input-too-large", value = exact(value)),
        InputError::NegativeSize(value) => msg!("input-negative-size", value = exact(value)),
        InputError::NoPoints => msg!("input-no-points"),
        InputError::TooManyPoints(count) => msg!("input-too-many-points", count = count),
        InputError::Dented(vertex) => msg!("input-dented", vertex = vertex),
        InputError::CrossesItself(first, second) => msg!("input-crosses-itself", first = first, second = second),
        InputError::TouchesItself(first, second) => msg!("input-touches-itself", first = first, second = second),
        InputError::NegativeRadius(value) => msg!("input-negative-radius", value = exact(value)),
        InputError::RadiusOnConcave => msg!("input-radius-on-concave"),
    }
}
