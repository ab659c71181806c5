//! How much the reader takes.

/// The bytes in one scene, table row or paste.
pub const MAX_BYTES: usize = 1 << 20;
/// Brackets within brackets.
pub const MAX_DEPTH: usize = 32;
/// The pairs in a JSON array, or in a file that is held in memory.
pub const MAX_PAIRS: usize = 1_000_000;
