//! Rationals whose denominator is a power of two: every `f64`, and all their sums and products.

use num_bigint::BigInt;
use num_traits::{Float, Signed, ToPrimitive, Zero};
use std::ops::{Add, Mul, Sub};

/// Bits kept of a quotient. Quotients are measurements; no yes or no rests on one.
const QUOTIENT_BITS: u64 = 192;

/// `digits` times two to the `exponent`. Unlike a general fraction it needs no slow reduction.
#[derive(Clone, Debug)]
pub struct Number {
    digits: BigInt,
    exponent: i64,
}

impl Number {
    pub fn of(value: f64) -> Self {
        assert!(value.is_finite(), "{value} is not finite");
        let (digits, exponent, sign) = value.integer_decode();
        let exponent = if digits == 0 { 0 } else { exponent.into() };
        Self { digits: BigInt::from(digits as i64 * i64::from(sign)), exponent }
    }

    pub fn sign(&self) -> i32 {
        i32::from(self.digits.is_positive()) - i32::from(self.digits.is_negative())
    }

    pub fn over(&self, divisor: &Self) -> Self {
        let shift = QUOTIENT_BITS + divisor.digits.bits();
        let exponent = self.exponent - divisor.exponent - shift as i64;
        Self { digits: (&self.digits << shift) / &divisor.digits, exponent }
    }

    pub fn rounded(&self) -> f64 {
        let dropped = self.digits.bits().saturating_sub(128);
        let leading = (&self.digits >> dropped).to_f64().unwrap();
        libm::scalbn(leading, (self.exponent + dropped as i64) as i32)
    }

    fn aligned(&self, other: &Self, combine: impl Fn(&BigInt, &BigInt) -> BigInt) -> Self {
        let digits = match self.exponent - other.exponent {
            0 => combine(&self.digits, &other.digits),
            ahead @ 1.. => combine(&(&self.digits << ahead), &other.digits),
            behind => combine(&self.digits, &(&other.digits << -behind)),
        };
        let exponent = if digits.is_zero() { 0 } else { self.exponent.min(other.exponent) };
        Self { digits, exponent }
    }
}

impl Add for &Number {
    type Output = Number;
    fn add(self, other: Self) -> Number {
        self.aligned(other, |left, right| left + right)
    }
}

impl Sub for &Number {
    type Output = Number;
    fn sub(self, other: Self) -> Number {
        self.aligned(other, |left, right| left - right)
    }
}

impl Mul for &Number {
    type Output = Number;
    fn mul(self, other: Self) -> Number {
        Number { digits: &self.digits * &other.digits, exponent: self.exponent + other.exponent }
    }
}
