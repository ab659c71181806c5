//! How much the reader takes.

use crate::InputError;

/// The bytes in one scene, table row or paste.
pub const MAX_BYTES: usize = 1 << 20;
/// Brackets within brackets.
pub const MAX_DEPTH: usize = 32;
/// The pairs in a JSON array, or in a file that is held in memory.
pub const MAX_PAIRS: usize = 1_000_000;
/// The magnitude of a number. It is the collision core's limit, held to for motions and views too.
const MAX_MAGNITUDE: f64 = 1e30;

pub fn check_number(value: f64) -> Result<(), InputError> {
    match value {
        _ if value.abs() <= MAX_MAGNITUDE => Ok(()),
        _ if value.is_finite() => Err(InputError::TooLarge(value)),
        _ => Err(InputError::NotFinite(value)),
    }
}
