//! `serde` for shapes. Only what a shape was made from is written, and loading makes it anew, with every check.

use super::{Body, Shape};
use glam::DVec2;
use serde::de::Error;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The fields of a shape in a scene file.
#[derive(Deserialize)]
#[serde(rename = "Shape", deny_unknown_fields)]
struct Fields {
    center: Option<[f64; 2]>,
    size: Option<[f64; 2]>,
    angle: Option<f64>,
    points: Option<Vec<[f64; 2]>>,
    radius: Option<f64>,
}

fn write<S: Serializer>(core: Option<&Shape>, given: &[DVec2], radius: f64, to: S) -> Result<S::Ok, S::Error> {
    fn field<S: SerializeStruct>(
        to: &mut S,
        name: &'static str,
        value: Option<impl Serialize>,
        all: bool,
    ) -> Result<(), S::Error> {
        if all || value.is_some() { to.serialize_field(name, &value) } else { to.skip_field(name) }
    }
    let (pose, radius) = (core.and_then(Shape::as_rectangle), (radius > 0.0).then_some(radius));
    let points = pose.is_none().then(|| given.iter().map(DVec2::to_array).collect::<Vec<_>>());
    // A binary format may know its fields only by their order.
    let all = !to.is_human_readable();
    let count = if all { 5 } else { pose.map_or(1, |_| 3) + usize::from(radius.is_some()) };
    let mut to = to.serialize_struct("Shape", count)?;
    field(&mut to, "center", pose.map(|pose| pose.center.to_array()), all)?;
    field(&mut to, "size", pose.map(|pose| pose.size.to_array()), all)?;
    field(&mut to, "angle", pose.map(|pose| pose.angle), all)?;
    field(&mut to, "points", points, all)?;
    field(&mut to, "radius", radius, all)?;
    to.end()
}

impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        write(Some(self), self.given_points(), 0.0, to)
    }
}

impl Serialize for Body {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        write(self.core(), self.given_points(), self.radius(), to)
    }
}

impl<'de> Deserialize<'de> for Body {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Fields { center, size, angle, points, radius } = Fields::deserialize(from)?;
        let core = match (center, size, angle, points) {
            (Some(center), Some(size), angle, None) => {
                Shape::rectangle(center.into(), size.into(), angle.unwrap_or(0.0)).map(Self::from)
            }
            (Some(center), None, None, None) if radius.is_some() => Self::polygon(&[center.into()]),
            (None, None, None, Some(points)) => Self::polygon(&points.into_iter().map(DVec2::from).collect::<Vec<_>>()),
            _ => return Err(Error::custom("a shape has `center` and `size`, `center` and `radius`, or `points`")),
        };
        core.and_then(|core| core.with_radius(radius.unwrap_or(0.0))).map_err(Error::custom)
    }
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match Body::deserialize(from)? {
            Body::Convex(shape) => Ok(shape),
            Body::Round(_) => Err(Error::custom("a `Shape` has no radius: load it as a `Body`")),
            Body::Concave(_) => Err(Error::custom("a `Shape` is convex: load it as a `Body`")),
        }
    }
}
