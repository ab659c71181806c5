//! The display list as a file: SVG, and PNG made from that.

mod caption;
mod deck;
mod png;
mod svg;
#[cfg(test)]
mod tests;

pub use deck::{Look, SlideImages};

use crate::diagram::{Diagram, DisplayList};
use crate::wording::{Message, msg, tr};
use caption::Caption;
use std::path::{Path, PathBuf};

/// The longest side of an exported image, in pixels.
pub const LARGEST_SIDE: u32 = 8192;

/// `talk-2.svg` for `talk.svg` and `-2`.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ImageFormat {
    Svg,
    Png,
}

impl ImageFormat {
    pub const ALL: [Self; 2] = [Self::Svg, Self::Png];

    pub fn extension(self) -> &'static str {
        self.into()
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

#[derive(Clone, Debug)]
pub struct Image {
    display_list: DisplayList,
    title: String,
    /// Under the diagram.
    caption: Option<Caption>,
}

impl Image {
    pub fn of(diagram: &Diagram) -> Self {
        let title = diagram.scene.name.clone().unwrap_or_else(|| tr!(diagram.language, "figure-title"));
        Self { display_list: diagram.draw(), title, caption: None }
    }

    /// The file's bytes, with each logical pixel `zoom` pixels wide.
    pub fn encode(&self, format: ImageFormat, zoom: f32) -> Result<Vec<u8>, Message> {
        match format {
            ImageFormat::Svg => Ok(svg::document(self, format, zoom).into_bytes()),
            ImageFormat::Png => {
                png::encode(self, zoom).map_err(|cause| msg!("export-failed", cause = cause.to_string()))
            }
        }
    }
}
