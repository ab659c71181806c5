//! The collision core, through its public API.
//!
//! `SATSCOPE_SEED` picks other random pairs, and `SATSCOPE_ROUNDS` multiplies their number.

/// A test for each family, which calls the `check_family` and the `families` of the module that uses this.
macro_rules! family_tests {
    ($($family:ident: $count:literal, $must_show:expr;)*) => {$(
        #[test]
        fn $family() {
            check_family(families::$family, $count, &$must_show);
        }
    )*};
}

mod bodies;
mod convexity;
mod determinism;
mod families;
mod limits;
mod oracle;
mod pinned;
mod plain;
mod promises;
mod properties;
mod reported_pairs;
mod special_cases;
mod vertex_projection;
