//! What can be drawn over the two shapes.

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use strum::VariantArray;

/// The names are saved in settings and used in lessons. The comments on the public ones are the help of `--overlays`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumMessage,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Overlay {
    Axes,
    Intervals,
    VertexHits,
    Overlap,
    Push,
    VertexProjection,
    Minkowski,
    FreeAxis,
    Motion,
    /// From B's centre, size and angle to a corner
    Pose,
    BoundingBoxes,
    /// The corners as f32 arithmetic finds them
    F32Corners,
    /// Leaves out the axes that are not in focus
    OneAxis,
    /// The origin, and where it falls on each axis
    Origin,
    /// Leaves the bracket and the separating line off the free axis.
    ShadowsOnly,
    /// Changes `VertexProjection` to compare intervals.
    ProjectionFix,
    /// Leaves the edge crossings out of `VertexHits`.
    NoCrossings,
    /// For a picture that is not about corners.
    NoCornerNames,
    DisagreementMap,
}

impl Overlay {
    /// Those that the manual lists, up to `Origin`. The rest serve lessons and Compare.
    pub const PUBLIC: [Self; Self::Origin as usize + 1] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overlays(BTreeSet<Overlay>);

impl Default for Overlays {
    fn default() -> Self {
        Self::from_iter([Overlay::Axes, Overlay::Intervals, Overlay::VertexHits])
    }
}

impl FromIterator<Overlay> for Overlays {
    fn from_iter<I: IntoIterator<Item = Overlay>>(overlays: I) -> Self {
        Self(overlays.into_iter().collect())
    }
}

impl Overlays {
    /// The default ones, and the motion if the scene has one.
    pub fn usual_for(scene: &super::Scene) -> Self {
        let mut usual = Self::default();
        usual.set(Overlay::Motion, scene.motion.is_some());
        usual
    }

    pub fn has(&self, overlay: Overlay) -> bool {
        self.0.contains(&overlay)
    }

    pub fn set(&mut self, overlay: Overlay, on: bool) {
        if on {
            self.0.insert(overlay);
        } else {
            self.0.remove(&overlay);
        }
    }
}
