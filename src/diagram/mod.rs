//! Analysis, camera and theme in; a display list and hit regions out.

mod camera;
mod clip;
mod disagreement;
mod labels;
mod layers;
mod lens;
mod marks;
mod overlays;
mod palette;
mod picture;
mod sketch;
mod targets;

#[cfg(test)]
mod tests;

pub use camera::{Camera, f64_step};
pub use disagreement::DisagreementMap;

pub use lens::Lens;
pub use marks::{Color, Diagram, Mark, Pen};
pub use overlays::{Overlay, Overlays};
pub use palette::{Palette, Theme};
pub use picture::{Focus, Picture};
pub use targets::Target;
