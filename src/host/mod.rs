//! Everything outside the program.

pub mod desktop;
