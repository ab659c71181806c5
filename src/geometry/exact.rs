//! Cross products of sums of vectors, with the exact sign and nearly every digit right.
//!
//! `robust::orient2d` gives the sign for three points, but only a rough magnitude near zero, and
//! it cannot take a point that is itself a sum, such as a corner plus a motion.

use super::without_negative_zero;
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
        if left != 0.0 && right != 0.0 {
            let (product, lost) = two_product(left, right);
            self.add(lost);
            self.add(product);
        }
    }

    fn rounded(&self) -> f64 {
        self.parts[..self.len].iter().fold(0.0, |sum, part| sum + part)
    }
}

/// The rounded sum, and exactly what the rounding lost.
pub fn two_sum(left: f64, right: f64) -> (f64, f64) {
    let sum = left + right;
    let right_share = sum - left;
    (sum, (left - (sum - right_share)) + (right - right_share))
}

/// The rounded product, and exactly what the rounding lost.
fn two_product(left: f64, right: f64) -> (f64, f64) {
    let product = left * right;
    (product, left.mul_add(right, -product))
}

/// (sum of `left`) x (sum of `right`), with its exact sign and right to 1e-14 of itself.
#[inline]
pub fn cross_of_sums<const L: usize, const R: usize>(left: [DVec2; L], right: [DVec2; R]) -> f64 {
    const { assert!(L <= MOST_TERMS && R <= MOST_TERMS) };
    let (Some(left_pair), Some(right_pair)) = (as_pair(&left), as_pair(&right)) else {
        return exact_cross(&left, &right);
    };
    let (cross, magnitude) = plain_cross(left_pair, right_pair);
    if 16.0 * cross.abs() >= magnitude { without_negative_zero(cross) } else { cancelling_cross(left_pair, right_pair) }
}

/// A number with the sign of [`cross_of_sums`], or `None` where plain arithmetic cannot tell.
#[inline]
pub fn rough_cross(left: [DVec2; 2], right: [DVec2; 2]) -> Option<f64> {
    let (cross, magnitude) = plain_cross(left, right);
    (cross.abs() >= 2.0 * f64::EPSILON * magnitude).then_some(cross)
}

#[inline]
fn as_pair(terms: &[DVec2]) -> Option<[DVec2; 2]> {
    match *terms {
        [only] => Some([only, DVec2::ZERO]),
        [first, second] => Some([first, second]),
        _ => None,
    }
}

/// The cross product and the sum of its two products' magnitudes. Before its last rounding it is
/// off by at most 3u of that sum, where u = 2^-53, since each factor is rounded only once.
#[inline]
fn plain_cross(left: [DVec2; 2], right: [DVec2; 2]) -> (f64, f64) {
    let (left, right) = (left[0] + left[1], right[0] + right[1]);
    let (plus, minus) = (left.x * right.y, left.y * right.x);
    (plus - minus, plus.abs() + minus.abs())
}

/// For products within a factor of two of each other, so that their difference is exact. Adding
/// back what the sums and the products lost leaves an error under 12u² of their magnitude.
fn cancelling_cross(left: [DVec2; 2], right: [DVec2; 2]) -> f64 {
    let rounded_and_lost = |[first, second]: [DVec2; 2]| {
        let ((x, lost_x), (y, lost_y)) = (two_sum(first.x, second.x), two_sum(first.y, second.y));
        (DVec2::new(x, y), DVec2::new(lost_x, lost_y))
    };
    let ((p, lost_p), (q, lost_q)) = (rounded_and_lost(left), rounded_and_lost(right));
    let ((plus, lost_plus), (minus, lost_minus)) = (two_product(p.x, q.y), two_product(p.y, q.x));
    let cross = (plus - minus) + ((lost_plus - lost_minus) + (p.perp_dot(lost_q) + lost_p.perp_dot(q)));
    let is_accurate = cross.abs() >= f64::EPSILON / 8.0 * (plus.abs() + minus.abs());
    if is_accurate { cross } else { exact_cross(&[lost_p, p], &[lost_q, q]) }
}

fn exact_cross(left: &[DVec2], right: &[DVec2]) -> f64 {
    let mut sum = ExactSum::new();
    for p in left {
        for q in right {
            sum.add_product(p.x, q.y);
            sum.add_product(-p.y, q.x);
        }
    }
    sum.rounded()
}

/// (sum of `left`) . (sum of `right`).
pub fn dot_of_sums<const L: usize, const R: usize>(left: [DVec2; L], right: [DVec2; R]) -> f64 {
    cross_of_sums(left, right.map(DVec2::perp))
}
