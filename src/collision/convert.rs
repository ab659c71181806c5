//! Ways in from a game's own numbers, and back out. They go through arrays, so that they need no
//! particular version of any crate.

use super::{InputError, Push, Shape};
use glam::DVec2;

/// A vector of the API's from anything that converts to an array of two numbers, such as a tuple or a
/// vector of `glam`, `nalgebra` or `mint`. Every `f32` is also an `f64`, so nothing is rounded.
///
/// ```
/// use satscope::{Body, vector};
/// let (center, radius) = ([3.0_f32, 4.0], 0.1_f32);
/// let ball = Body::circle(vector(center), radius.into())?;
/// assert_eq!(ball.corners(), [vector((3, 4))]);
/// # Ok::<(), satscope::InputError>(())
/// ```
#[inline]
pub fn vector<T: Into<f64>>(numbers: impl Into<[T; 2]>) -> DVec2 {
    numbers.into().map(T::into).into()
}

impl Shape {
    /// A [rectangle](Self::rectangle) as a game holds it: its centre and full size as any [`vector`], and
    /// its angle in radians. An `f32` near π/2 is no quarter turn, and is not taken for one.
    ///
    /// ```
    /// use satscope::{Shape, glam::vec2};
    /// let player = Shape::from_pose(vec2(10.0, 20.0), [4.0, 2.0], 0.0_f32)?;
    /// assert_eq!(player.corners()[0].to_array(), [8.0, 19.0]);
    /// # Ok::<(), satscope::InputError>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Self::rectangle`].
    #[inline]
    pub fn from_pose<T: Into<f64>>(
        center: impl Into<[T; 2]>,
        size: impl Into<[T; 2]>,
        radians: T,
    ) -> Result<Self, InputError> {
        Self::rectangle(vector(center), vector(size), radians.into().to_degrees())
    }

    /// A convex [polygon](Self::polygon) whose outline is any [`vector`]s.
    ///
    /// ```
    /// use satscope::Shape;
    /// assert_eq!(Shape::from_points(&[[0.0_f32, 0.0], [4.0, 0.0], [0.0, 3.0]])?.area(), 6.0);
    /// # Ok::<(), satscope::InputError>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Self::polygon`].
    pub fn from_points<T: Into<f64>>(outline: &[impl Into<[T; 2]> + Copy]) -> Result<Self, InputError> {
        Self::polygon(&outline.iter().copied().map(vector).collect::<Vec<_>>())
    }
}

impl Push {
    /// The [move](Self::vector), rounded to `f32`. Adding it to an `f32` position rounds again, so the
    /// pair may be left overlapping by that much.
    #[inline]
    pub fn vector_f32(&self) -> [f32; 2] {
        self.vector().as_vec2().into()
    }
}
