//! Judges a user's collision code.
