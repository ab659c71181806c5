//! The display list: plain data that the window and the exporter both draw.

use super::targets::Region;
use crate::wording::typeface::Weight;
use glam::Vec2;
use image::RgbaImage;
use std::sync::Arc;

/// sRGB, with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity).round() as u8])
    }

    /// The solid colour that this one gives at some opacity on a background.
    pub(super) fn over(self, background: Self, opacity: f32) -> Self {
        let mix = |nth: usize| f32::from(self.0[nth]) * opacity + f32::from(background.0[nth]) * (1.0 - opacity);
        Self(std::array::from_fn(|nth| mix(nth).round() as u8))
    }

    pub fn pen(self, width: f32) -> Pen {
        Pen { color: self, width, dashed: false }
    }

    pub fn dashes(self, width: f32) -> Pen {
        Pen { color: self, width, dashed: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub color: Color,
    pub width: f32,
    pub dashed: bool,
}

impl Pen {
    /// The length of a dash, and of the space after it.
    pub const DASH: f32 = 4.0;
}

/// Positions are logical pixels from the canvas's top left corner.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Line {
        from: Vec2,
        /// The points between the ends of a flattened curve. A straight line has none.
        via: Vec<Vec2>,
        to: Vec2,
        pen: Pen,
    },
    /// A convex tint, of any thinness. Its edges need no smoothing.
    Area {
        points: Vec<Vec2>,
        color: Color,
    },
    /// A small convex marker with smooth edges.
    Marker {
        points: Vec<Vec2>,
        color: Color,
    },
    /// Upright tiles, as opposite corners.
    Tiles {
        tiles: Vec<[Vec2; 2]>,
        color: Color,
    },
    /// Stretched from the outer corner of its first pixel to that of its last.
    Bitmap {
        pixels: Arc<RgbaImage>,
        corners: [Vec2; 2],
        opacity: f32,
    },
    /// A circle where the radius is half of each side.
    RoundedBox {
        center: Vec2,
        size: Vec2,
        radius: f32,
        fill: Color,
        outline: Pen,
    },
    Text {
        center: Vec2,
        text: String,
        size: f32,
        weight: Weight,
        color: Color,
    },
}

impl Mark {
    pub(super) fn fade(&mut self, opacity: f32) {
        match self {
            Self::Line { pen: Pen { color, .. }, .. }
            | Self::Area { color, .. }
            | Self::Marker { color, .. }
            | Self::Tiles { color, .. }
            | Self::Text { color, .. } => *color = color.faded(opacity),
            Self::Bitmap { opacity: own, .. } => *own *= opacity,
            Self::RoundedBox { fill, outline, .. } => {
                (*fill, outline.color) = (fill.faded(opacity), outline.color.faded(opacity));
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct DisplayList {
    pub size: Vec2,
    pub background: Color,
    /// From the back to the front.
    pub marks: Vec<Mark>,
    pub(super) regions: Vec<Region>,
}
