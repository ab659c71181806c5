//! How far an answer about one pair may be off. Each command builds one, and passes it to the grader.

use crate::Body;
use crate::scene::Quantity;

/// The share that `check` and the window pass to [`Tolerance::of_size`].
pub const DEFAULT_TOLERANCE: f64 = 0.001;

/// A number that is printed to six significant digits, as C++ does, is off by less than this share.
pub const SIX_DIGITS: f64 = 1e-5;

/// One step of the last decimal, for numbers that are printed with from two to six of them. Otherwise zero.
pub fn last_decimal(numbers: impl Iterator<Item = f64> + Clone) -> f64 {
    let finite = numbers.filter(|number| number.is_finite());
    let holds_all = |scale: &f64| finite.clone().all(|number| (number * scale).round() / scale == number);
    [1e2, 1e3, 1e4, 1e5, 1e6].into_iter().find(holds_all).map_or(0.0, f64::recip)
}

/// How far storing an IoU as an `f32` can move it, with some steps to spare.
const IOU_ROUNDING: f64 = 1e-6;

/// A number may be off by `absolute`, plus `share` of its true value or of `scale`, whichever is greater.
#[derive(Clone, Copy, Debug)]
pub struct Tolerance {
    /// Either verdict passes for shapes this near to touching. `None` demands the exact one.
    pub margin: Option<f64>,
    pub absolute: PerUnit,
    pub share: f64,
    pub scale: PerUnit,
    /// A push that parts the shapes may be longer than the shortest by this share.
    pub push_slack: f64,
    /// An IoU must also be on the right side of every hundredth, since thresholds are set there.
    pub checks_thresholds: bool,
}

/// A value for each unit that a quantity can have.
#[derive(Clone, Copy, Debug, Default)]
pub struct PerUnit {
    pub length: f64,
    pub area: f64,
    pub iou: f64,
}

impl PerUnit {
    pub fn of(self, quantity: Quantity) -> f64 {
        match quantity {
            Quantity::Depth | Quantity::Distance => self.length,
            Quantity::Area => self.area,
            Quantity::Iou => self.iou,
        }
    }
}

impl Tolerance {
    /// The exact verdict, and numbers to within a share of the smaller shape. A share means the same in
    /// pixels, metres and fractions of an image.
    pub fn of_size(a: &Body, b: &Body, share: f64) -> Self {
        let [of_a, of_b] = [a, b].map(|body| body.bounds().size().max_element());
        // A point has no size.
        let size = if of_a.min(of_b) > 0.0 { of_a.min(of_b) } else { of_a.max(of_b) };
        let (area, rounding) = (a.area().min(b.area()), a.rounding_against(b, f64::EPSILON));
        let iou_rounding = if area > 0.0 { (rounding * size / area).min(IOU_ROUNDING) } else { 0.0 };
        Self {
            margin: None,
            absolute: PerUnit { length: rounding, area: rounding * size, iou: iou_rounding },
            share,
            scale: PerUnit { length: size, area, iou: 1.0 },
            push_slack: 0.0,
            // Otherwise a share of a hundredth or more would have no effect on an IoU.
            checks_thresholds: share < 0.01,
        }
    }

    /// How far a quantity may be from its `right` value. A push may be off as far as a depth.
    pub fn allowed(&self, quantity: Quantity, right: f64) -> f64 {
        self.absolute.of(quantity) + self.share * right.max(self.scale.of(quantity))
    }

    /// A hundredth between two IoUs, if that counts. A number rounded to the hundredth is on neither side of it.
    pub(super) fn crossed_threshold(&self, p: f64, q: f64) -> Option<f64> {
        let hundredth = ((p.min(q) + IOU_ROUNDING) * 100.0).ceil() / 100.0;
        (self.checks_thresholds && hundredth < p.max(q) - IOU_ROUNDING).then_some(hundredth)
    }
}
