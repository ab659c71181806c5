//! The collision tests that people write.
