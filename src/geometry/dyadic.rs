//! Sums and products of floats with no rounding, overflow or underflow.

use num_bigint::BigInt;
use num_traits::{Float, Signed, ToPrimitive, Zero};
use std::ops::{Add, Mul, Sub};

/// A whole number times a power of two. Every finite `f64` is one, and so are their sums and products.
#[derive(Clone)]
pub struct Dyadic {
    digits: BigInt,
    exponent: i32,
}

impl Dyadic {
    pub fn of(value: f64) -> Self {
        let (digits, exponent, sign) = value.integer_decode();
        let exponent = if digits == 0 { 0 } else { exponent.into() };
        Self { digits: BigInt::from(digits) * sign, exponent }
    }

    pub fn sum(terms: impl IntoIterator<Item = f64>) -> Self {
        terms.into_iter().map(Self::of).fold(Self::of(0.0), Add::add)
    }

    pub fn squared(&self) -> Self {
        Self { digits: &self.digits * &self.digits, exponent: 2 * self.exponent }
    }

    /// The rounded quotient by a positive number. It keeps its sign even if it is too small for an `f64`.
    pub fn over(&self, divisor: &Self) -> f64 {
        if self.digits.is_zero() {
            return 0.0;
        }
        let ((top, top_exponent), (bottom, bottom_exponent)) = (self.leading_digits(), divisor.leading_digits());
        let magnitude = libm::scalbn(top / bottom, top_exponent - bottom_exponent).max(f64::MIN_POSITIVE);
        if self.digits.is_negative() { -magnitude } else { magnitude }
    }

    /// The digits that give this number with a smaller exponent.
    fn digits_at(self, exponent: i32) -> BigInt {
        self.digits << (self.exponent - exponent)
    }

    /// The magnitude as a float and a power of two, so that neither overflows.
    fn leading_digits(&self) -> (f64, i32) {
        let dropped = self.digits.bits().saturating_sub(64);
        let leading = (self.digits.magnitude() >> dropped).to_f64().expect("64 bits fit in a float");
        (leading, self.exponent + dropped as i32)
    }
}

impl Add for Dyadic {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let exponent = self.exponent.min(other.exponent);
        Self { digits: self.digits_at(exponent) + other.digits_at(exponent), exponent }
    }
}

impl Sub for Dyadic {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + Self { digits: -other.digits, ..other }
    }
}

impl Mul for Dyadic {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self { digits: self.digits * other.digits, exponent: self.exponent + other.exponent }
    }
}
