//! Analysis, camera and theme in; a display list and hit regions out.

mod camera;
mod clip;
mod content;
mod disagreement;
mod display_list;
mod labels;
mod layers;
mod overlays;
mod painter;
mod palette;
mod targets;
mod viewport;

#[cfg(test)]
mod tests;

pub use camera::{Camera, f64_step};
pub use disagreement::DisagreementMap;

pub use content::{Diagram, Focus};
pub use display_list::{Color, DisplayList, Mark, Pen};
pub use overlays::{Overlay, Overlays};
pub use palette::{Palette, Theme};
pub use targets::Target;
pub use viewport::Viewport;
