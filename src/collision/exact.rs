//! Cross products of sums of vectors, with the exact sign and nearly every digit right.
//!
//! `robust::orient2d` gives the sign for three points, but only a rough magnitude near zero, and
//! it cannot take a point that is itself a sum, such as a corner plus a motion.

use glam::DVec2;

/// Each side of a cross product has at most this many terms.
const MOST_TERMS: usize = 3;

/// A sum held without error, as non-overlapping parts from the smallest to the largest.
struct ExactSum {
    parts: [f64; 4 * MOST_TERMS * MOST_TERMS],
    len: usize,
}

impl ExactSum {
    fn new() -> Self {
        Self { parts: [0.0; _], len: 0 }
    }

    fn add(&mut self, mut carry: f64) {
        let mut kept = 0;
        for index in 0..self.len {
            let (sum, error) = two_sum(carry, self.parts[index]);
            if error != 0.0 {
                self.parts[kept] = error;
                kept += 1;
            }
            carry = sum;
        }
        if carry != 0.0 {
            self.parts[kept] = carry;
            kept += 1;
        }
        self.len = kept;
    }

    fn add_product(&mut self, left: f64, right: f64) {
        let product = left * right;
        self.add(left.mul_add(right, -product));
        self.add(product);
    }

    fn rounded(&self) -> f64 {
        self.parts[..self.len].iter().fold(0.0, |sum, part| sum + part)
    }
}

/// The rounded sum, and exactly what the rounding lost.
pub(crate) fn two_sum(left: f64, right: f64) -> (f64, f64) {
    let sum = left + right;
    let right_share = sum - left;
    (sum, (left - (sum - right_share)) + (right - right_share))
}

/// (sum of `left`) x (sum of `right`).
pub(crate) fn cross_of_sums<const L: usize, const R: usize>(left: [DVec2; L], right: [DVec2; R]) -> f64 {
    const { assert!(L <= MOST_TERMS && R <= MOST_TERMS) };
    if L <= 2 && R <= 2 {
        // Each factor is rounded at most once, so the error is at most 3 units of rounding of the
        // two products. Unless they nearly cancel, that is under 1e-14 of their difference.
        let (u, v): (DVec2, DVec2) = (left.iter().sum(), right.iter().sum());
        let (plus, minus) = (u.x * v.y, u.y * v.x);
        if 16.0 * (plus - minus).abs() >= plus.abs() + minus.abs() {
            return plus - minus + 0.0;
        }
    }
    let mut sum = ExactSum::new();
    for u in left {
        for v in right {
            sum.add_product(u.x, v.y);
            sum.add_product(-u.y, v.x);
        }
    }
    sum.rounded()
}

/// (sum of `left`) . (sum of `right`).
pub(crate) fn dot_of_sums<const L: usize, const R: usize>(left: [DVec2; L], right: [DVec2; R]) -> f64 {
    cross_of_sums(left, right.map(DVec2::perp))
}
