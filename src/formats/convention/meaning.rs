//! What the five numbers of a rotated rectangle mean.

use crate::geometry::{direction, without_negative_zero};
use crate::{InputError, Shape};
use glam::{DVec2, dvec2};

/// How to take x, y, width, height and angle.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Meaning {
    pub from_corner: bool,
    pub half_size: bool,
    pub radians: bool,
    /// A positive angle turns +y towards +x.
    pub reversed: bool,
}

impl Meaning {
    /// As in scene JSON: the centre, the full size, and degrees from +x towards +y.
    pub const PLAIN: Self = Self { from_corner: false, half_size: false, radians: false, reversed: false };

    /// The five numbers for a rectangle.
    pub fn write(self, center: DVec2, size: DVec2, degrees: f64) -> [f64; 5] {
        let position = if self.from_corner { center - direction(degrees).rotate(size / 2.0) } else { center };
        let size = if self.half_size { size / 2.0 } else { size };
        let angle = if self.radians { degrees.to_radians() } else { degrees };
        [position.x, position.y, size.x, size.y, if self.reversed { -angle } else { angle }]
    }

    /// The pivot, the full size and degrees from +x towards +y.
    pub fn read(self, [x, y, width, height, angle]: [f64; 5]) -> (DVec2, DVec2, f64) {
        let (position, size) = (dvec2(x, y), dvec2(width, height));
        let degrees = if self.radians { angle.to_degrees() } else { angle };
        (position, if self.half_size { size * 2.0 } else { size }, if self.reversed { -degrees } else { degrees })
    }

    pub fn rectangle(self, numbers: [f64; 5]) -> Result<Shape, InputError> {
        // Checked before they are converted, so that an error quotes the number as it was written.
        numbers.into_iter().try_for_each(InputError::check_number)?;
        let [_, _, width, height, _] = numbers;
        if width.min(height) < 0.0 {
            return Err(InputError::NegativeSize(width.min(height)));
        }
        let (position, size, degrees) = self.read(numbers);
        let degrees = if self.reversed { without_negative_zero(degrees) } else { degrees };
        InputError::check_number(degrees)?;
        let center = if self.from_corner { position + direction(degrees).rotate(size / 2.0) } else { position };
        Shape::rectangle(center, size, degrees)
    }
}
