//! Number literals in the common languages, and the constants that may stand for them.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_3, FRAC_PI_4, FRAC_PI_6, FRAC_PI_8, PI, TAU};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Number {
    pub value: f64,
    /// It has been rounded to f32.
    pub is_single: bool,
    /// Written with nothing but digits.
    pub is_whole: bool,
    /// Written with pi or a conversion to radians.
    pub looks_like_radians: bool,
    pub unit: Option<Unit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Degrees,
    Radians,
}

impl Unit {
    pub fn named(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "°" | "deg" | "degs" | "degree" | "degrees" | "度" => Some(Self::Degrees),
            "rad" | "rads" | "radian" | "radians" | "弧度" => Some(Self::Radians),
            _ => None,
        }
    }
}

impl Number {
    pub fn of(value: f64) -> Self {
        Self { value, ..Self::default() }
    }

    pub fn to_single(self) -> Self {
        Self { value: f64::from(self.value as f32), is_single: true, ..self }
    }

    /// Pi and its relatives, NaN or infinity, under any path such as `np.` or `std::f32::consts::`.
    pub fn constant(path: &str) -> Option<Self> {
        let path = path.to_lowercase();
        let name = path.rsplit(['.', ':']).next()?;
        let value = match name.trim_start_matches("m_").trim_start_matches("cv_").trim_start_matches("b2_") {
            "pi" | "π" => PI,
            "tau" | "2pi" | "two_pi" | "twopi" => TAU,
            "frac_pi_2" | "pi_2" | "half_pi" | "piover2" => FRAC_PI_2,
            "frac_pi_3" => FRAC_PI_3,
            "frac_pi_4" | "pi_4" | "quarter_pi" | "piover4" => FRAC_PI_4,
            "frac_pi_6" => FRAC_PI_6,
            "frac_pi_8" => FRAC_PI_8,
            "nan" => f64::NAN,
            "inf" | "infinity" | "∞" => f64::INFINITY,
            _ => return None,
        };
        let number = Self { looks_like_radians: true, ..Self::of(value) };
        Some(if path.contains("f32") || path.starts_with("mathf.") { number.to_single() } else { number })
    }

    /// The length of the unsigned literal that starts the text, and its value unless it is malformed.
    pub fn scan(text: &str) -> (usize, Option<Self>) {
        let digits_from = |start: usize| {
            start + text[start..].bytes().take_while(|byte| byte.is_ascii_digit() || *byte == b'_').count()
        };
        let whole = digits_from(0);
        let mut end = whole;
        if text[end..].starts_with('.') && !text[end + 1..].starts_with("to_") {
            end = digits_from(end + 1);
        }
        if let Some(exponent) = text[end..].strip_prefix(['e', 'E']) {
            let unsigned = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
            if unsigned.starts_with(|next: char| next.is_ascii_digit()) {
                end = digits_from(text.len() - unsigned.len());
            }
        }
        let after = text[end..].trim_start_matches(|next: char| next.is_alphanumeric() || next == '°');
        let length = text.len() - after.len();
        // A leading zero means octal to C, and is what is left of `1,024` after its comma.
        let is_padded = end == whole && whole > 1 && text.starts_with('0');
        let runs_on = after.strip_prefix('.').is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit()));
        let number = Self::with_suffix(&text[..end].replace('_', ""), &text[end..length]);
        let number = number.filter(|_| !is_padded && !runs_on);
        (length, number.map(|number| Self { is_whole: length == whole, ..number }))
    }

    fn with_suffix(digits: &str, suffix: &str) -> Option<Self> {
        let number = Self::of(digits.parse().ok()?);
        Some(match suffix {
            // Parsed afresh, since rounding twice can give another f32.
            "f" | "F" | "f32" => Self::of(digits.parse::<f32>().ok()?.into()).to_single(),
            "" | "f64" | "d" | "D" | "l" | "L" | "m" | "u" | "U" | "px" | "i32" | "i64" | "u32" | "u64" => number,
            "pi" | "π" => Self { looks_like_radians: true, ..Self::of(number.value * PI) },
            _ => Self { unit: Some(Unit::named(suffix)?), ..number },
        })
    }
}
