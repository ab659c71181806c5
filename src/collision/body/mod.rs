//! Convex, round and concave shapes as one type, with its queries in a file each.
//!
//! Every body is some convex pieces grown by a radius, so most queries ask the same of each pair of
//! pieces and combine the answers.

mod axes;
mod concave;
mod concave_push;
mod contacts;
mod containment;
mod curved_area;
mod decompose;
mod distance;
mod obstacles;
mod overlap;
mod piece_pairs;
mod push;
mod relation;
mod separation;
mod sliding;
mod sweep;
mod vertex_hits;

pub use concave::Concave;
#[cfg(feature = "app")]
pub(crate) use concave_push::PushSearch;
pub use contacts::Contact;
pub(super) use contacts::grown_contacts;
pub use push::TooManyPieces;

use super::error::SMALLEST;
use super::{InputError, Shape};
use crate::geometry::clearance::Radii;
use crate::geometry::edge::edges;
use glam::DVec2;
use std::f64::consts::PI;

/// A convex, round or concave shape. Its queries take any pairing, and for two convex bodies they
/// give exactly the answers of [`Shape`]'s.
///
/// In each query `self` is the first shape, A, and `other` is the second, B.
///
/// ```
/// use satscope::{Body, Relation, Shape, glam::dvec2};
/// let block = Body::from(Shape::rectangle(dvec2(-2.0, -2.0), dvec2(4.0, 4.0), 0.0)?);
/// let ball = Body::circle(dvec2(3.0, 4.0), 5.0)?;
/// assert_eq!(block.relation(&ball), Relation::Touching);
/// # Ok::<(), satscope::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    /// A rectangle, a convex polygon, a segment or a point.
    Convex(Shape),
    /// A convex shape grown by a radius.
    Round(Round),
    /// A simple polygon with at least one dent.
    Concave(Concave),
}

/// All the points within a radius of a convex core. A point gives a circle, and a segment a capsule.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    core: Shape,
    radius: f64,
}

impl Round {
    /// The shape that was grown, as it was given.
    pub fn core(&self) -> &Shape {
        &self.core
    }

    /// Always above zero.
    pub fn radius(&self) -> f64 {
        self.radius
    }
}

impl From<Shape> for Body {
    fn from(shape: Shape) -> Self {
        Self::Convex(shape)
    }
}

impl Body {
    /// A disc. With a radius of zero it is a convex point.
    ///
    /// ```
    /// use satscope::{Body, glam::dvec2};
    /// assert_eq!(Body::circle(dvec2(1.0, 2.0), 3.0)?.corners(), [dvec2(1.0, 2.0)]);
    /// # Ok::<(), satscope::InputError>(())
    /// ```
    ///
    /// # Errors
    /// A number that is not finite or is past 1e30, or a negative radius.
    pub fn circle(center: DVec2, radius: f64) -> Result<Self, InputError> {
        Self::from(Shape::polygon(&[center])?).with_radius(radius)
    }

    /// A segment grown by a radius. Its ends may be the same point.
    ///
    /// ```
    /// use satscope::{Body, glam::dvec2};
    /// let capsule = Body::capsule(dvec2(0.0, 0.0), dvec2(5.0, 0.0), 1.0)?;
    /// assert_eq!(capsule.area(), 10.0 + std::f64::consts::PI);
    /// # Ok::<(), satscope::InputError>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Self::circle`].
    pub fn capsule(start: DVec2, end: DVec2, radius: f64) -> Result<Self, InputError> {
        Self::from(Shape::polygon(&[start, end])?).with_radius(radius)
    }

    /// A polygon from its outline, which may run either way round, repeat a point consecutively and have
    /// collinear ones. It is convex if [`Shape::polygon`] accepts it, and concave otherwise.
    ///
    /// ```
    /// use satscope::{Body, InputError, glam::dvec2};
    /// let dart = |x, y| Body::polygon(&[dvec2(0.0, 0.0), dvec2(8.0, 0.0), dvec2(x, y), dvec2(0.0, 8.0)]);
    /// assert!(matches!(dart(4.0, 4.0)?, Body::Convex(_)));
    /// assert!(matches!(dart(3.0, 3.0)?, Body::Concave(_)));
    /// assert_eq!(dart(3.0, 0.0), Err(InputError::TouchesItself(0, 2)));
    /// assert_eq!(dart(3.0, -1.0), Err(InputError::CrossesItself(0, 2)));
    /// # Ok::<(), InputError>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Shape::hull_of`], or an outline that is not convex and crosses or touches itself.
    pub fn polygon(outline: &[DVec2]) -> Result<Self, InputError> {
        match Shape::polygon(outline) {
            Err(InputError::Dented(_)) => Concave::new(outline).map(Self::Concave),
            convex => convex.map(Self::Convex),
        }
    }

    /// The same core with this radius in place of its own. A radius under 1e-100 counts as zero, and
    /// gives the convex core itself.
    ///
    /// ```
    /// use satscope::{Body, Shape, glam::dvec2};
    /// let sharp = Body::from(Shape::rectangle(dvec2(0.0, 0.0), dvec2(4.0, 2.0), 30.0)?);
    /// let rounded = sharp.clone().with_radius(0.5)?;
    /// assert_eq!(rounded.radius(), 0.5);
    /// assert_eq!(rounded.with_radius(0.0)?, sharp);
    /// # Ok::<(), satscope::InputError>(())
    /// ```
    ///
    /// # Errors
    /// A radius that is negative, not finite or past 1e30, or is above zero on a concave body.
    pub fn with_radius(self, radius: f64) -> Result<Self, InputError> {
        InputError::check_number(radius)?;
        if radius < 0.0 {
            return Err(InputError::NegativeRadius(radius));
        }
        let is_zero = radius < SMALLEST;
        match self {
            Self::Convex(core) | Self::Round(Round { core, .. }) => {
                Ok(if is_zero { Self::Convex(core) } else { Self::Round(Round { core, radius }) })
            }
            Self::Concave(_) if is_zero => Ok(self),
            Self::Concave(_) => Err(InputError::RadiusOnConcave),
        }
    }

    /// The same body moved by `offset`, with its corners rounded again.
    ///
    /// ```
    /// use satscope::{Body, glam::dvec2};
    /// let moved = Body::circle(dvec2(1.0, 0.0), 3.0)?.translated(dvec2(0.0, 2.0))?;
    /// assert_eq!(moved, Body::circle(dvec2(1.0, 2.0), 3.0)?);
    /// # Ok::<(), satscope::InputError>(())
    /// ```
    ///
    /// # Errors
    /// A number that is not finite or ends up past 1e30, or a concave outline that the rounding
    /// makes touch or cross itself.
    pub fn translated(&self, offset: DVec2) -> Result<Self, InputError> {
        match self.core() {
            Some(core) => Self::from(core.translated(offset)?).with_radius(self.radius()),
            None => Self::polygon(&self.given_points().iter().map(|&point| point + offset).collect::<Vec<_>>()),
        }
    }

    /// A convex body's shape or a round body's core. A concave body has none.
    #[inline]
    pub fn core(&self) -> Option<&Shape> {
        match self {
            Self::Convex(core) | Self::Round(Round { core, .. }) => Some(core),
            Self::Concave(_) => None,
        }
    }

    /// Zero unless the body is round.
    #[inline]
    pub fn radius(&self) -> f64 {
        match self {
            Self::Round(round) => round.radius,
            Self::Convex(_) | Self::Concave(_) => 0.0,
        }
    }

    /// The [corners](Shape::corners) of the core, or those of a concave outline: counter-clockwise,
    /// without repeated or collinear points.
    pub fn corners(&self) -> &[DVec2] {
        match self {
            Self::Convex(core) | Self::Round(Round { core, .. }) => core.corners(),
            Self::Concave(concave) => &concave.corners,
        }
    }

    /// The points of the core or the outline as they were given, to the bit, or a rectangle's corners.
    pub fn given_points(&self) -> &[DVec2] {
        match self {
            Self::Convex(core) | Self::Round(Round { core, .. }) => core.given_points(),
            Self::Concave(concave) => &concave.given,
        }
    }

    /// The convex shapes that make up the body when grown by its radius: the core alone, or the
    /// pieces of a concave outline, which share only their seams.
    pub fn pieces(&self) -> &[Shape] {
        match self {
            Self::Convex(core) | Self::Round(Round { core, .. }) => std::slice::from_ref(core),
            Self::Concave(concave) => &concave.pieces,
        }
    }

    /// The area, with what the radius adds.
    pub fn area(&self) -> f64 {
        match self {
            Self::Convex(shape) => shape.area(),
            Self::Round(Round { core, radius }) => {
                let perimeter: f64 = edges(core.hull()).map(|edge| edge.vector().length()).sum();
                core.area() + radius * (perimeter + PI * radius)
            }
            Self::Concave(concave) => concave.pieces.iter().map(Shape::area).sum(),
        }
    }

    /// The corners without the repeats that a collapsed rectangle has.
    fn outline(&self) -> &[DVec2] {
        self.core().map_or(self.corners(), Shape::hull)
    }

    /// Whether the body is a point or a segment, and so has no inside.
    fn is_collapsed(&self) -> bool {
        self.radius() == 0.0 && self.outline().len() < 3
    }

    #[inline]
    fn radii(&self, other: &Self) -> Radii {
        Radii(self.radius(), other.radius())
    }
}
